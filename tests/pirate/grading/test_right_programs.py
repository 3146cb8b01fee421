"""Right programs get full marks, however they ask for a square, keep a journal and talk."""

import io
import sys
from unittest import mock

import pytest
from pydantic import ValidationError

from huntbox.pirate.commands.main import app
from huntbox.pirate.grading.marker import PirateOptions
from tests.pirate.grading.marking import marked, student


def assert_full_marks(findings):
    assert [(each.check, each.message) for each in findings.results if each.share != 1] == []
    assert not findings.mistakes


@pytest.mark.parametrize(
    ("square", "journal", "habits"),
    [
        ("C7", "C7", ""),
        ("7\nC", "C\n7", "waits-for-enter map-first offers-shovel"),
        ("C\n7", "7,C", "name-in-two menus complains-on-stderr plays-on-anyway"),
        ("7 C", "7 3", "no-hints score-table journal-first"),
        ("7,C", "3 7", "colours prompt-below plays-again"),
        ("7\n3", "C 7", "deals-in-turn scores-below-name waits-for-enter"),
        ("6 2", "6 2", "waits-for-a-word scenery"),
        ("C\n6", "C7", ""),
    ],
)
def test_its_ways_are_found_by_trying(square, journal, habits):
    findings = marked(student(*habits.split(), square=square, journal=journal))
    assert_full_marks(findings)
    for note, example in zip(findings.notes, (square, journal), strict=True):
        assert " and then ".join(f'"{line}"' for line in example.split("\n")) in note


@pytest.mark.parametrize(
    ("square", "habits", "words"),
    [
        (
            "7\nC",
            "",
            "count=It takes 2 to 4 to play. Crew size?|name=Who be ye, old salt?"
            "|age=Nice name, {}! How many summers have ye seen?"
            "|row=How far down?|column=Row {} it is. Which letter hides the gold?",
        ),
        (
            "C\n7",
            "",
            "count=Name the size of yer crew:|name=Sign Pete's journal:"
            "|age=How many years have ye sailed?|column=X:|row=Column {}, good luck! Number?",
        ),
        (
            "C7",
            "name-in-two",
            "count=Players, all of age:|first=What do they call ye?|last=Of which clan?"
            "|age=Winters survived (hit Enter after):|column and row=Name yer path, matey:",
        ),
        (
            "3\n7",
            "",
            "count=Type a number and press Enter:|name=Pirate:|age=Yer years, {}?"
            "|column=Across:|row=Choose a path down:",
        ),
    ],
)
def test_its_questions_are_known_by_their_order_whatever_their_words(square, habits, words):
    words = [each.split("=") for each in words.split("|")]
    assert_full_marks(marked(student(*habits.split(), square=square, words=words)))


@pytest.mark.parametrize(
    ("journal", "handed_in"),
    [
        ("C|6", b"COL|ROW\nB|0\nH|4\nA|9\n"),
        ("(7/C)", b"Pete's secret places\r\n(2/B) (10/J)\r\n"),
        ("C#\n7", b"D# \r4 \rE# \r9 \r"),
        ("C=7;", "\ufeffD=4;E=9;".encode()),
    ],
)
def test_a_format_is_learnt_from_the_journal_handed_in(journal, handed_in):
    assert_full_marks(marked(student(journal=journal, handed_in=handed_in)))


@pytest.mark.parametrize(
    ("name", "journal"),
    [
        ("letter-number-lines.txt", "C\n7"),
        ("letter-number-lines-20x20.txt", "C\n7"),
        ("pipe-header-zero-based.txt", "C|6"),
        ("row-comma-letter.txt", "7,C"),
    ],
)
def test_a_format_is_learnt_from_real_journals(samples, name, journal):
    handed_in = (samples / "pirate" / name).read_bytes()
    assert_full_marks(marked(student(journal=journal, handed_in=handed_in)))


def test_the_assignment_can_give_ways_that_would_not_be_found():
    files = student(square="C--7", journal="C@7", path="data/loot")
    assert_full_marks(marked(files, square="C--7", journal_square="C@7", journal_file="data/loot"))


@pytest.mark.parametrize(
    "options",
    [{"square": "B4"}, {"journal_square": "7"}, {"journal_file": "../a"}, {"journal_file": "/a"}],
)
def test_a_senseless_option_is_refused(options):
    with pytest.raises(ValidationError, match=r"row 7, column C|within the project"):
        PirateOptions(**options)


def test_our_own_game_gets_full_marks(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    journal = tmp_path / "PiratePete.txt"

    def run(files, chance, dialogue):
        journal.unlink(missing_ok=True)
        if files[journal.name] is not None:
            journal.write_bytes(files[journal.name])
        streams = {"stdin": io.StringIO(), "stdout": dialogue.out, "stderr": dialogue.err}
        with mock.patch.multiple(sys, **streams), mock.patch("builtins.input", dialogue.input):
            app(["--seed", str(chance.getrandbits(32))])

    assert_full_marks(marked({journal.name: b"A7 C6 D1"}, run=run))
