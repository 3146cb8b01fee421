import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from huntbox.core.errors import BadInput
from huntbox.pirate.files.journal import parse_journal, read_journal
from huntbox.pirate.rules.ruleset import CAPTAIN, CLASSIC
from huntbox.pirate.rules.square import SQUARES
from tests.support.command import assert_refused

FORMS = [
    "{c}{r}",
    "{r} {c}",
    "{r},{c}",
    "{r}{c}",
    "{c}{r};",
    "{c}|{r}",
    "{c}-{r}",
    "({r}, {c})",
    '"{c}"\t"{r}"',
    "row {r} column {c}",
    "Col: {n}, Row: {r}",
    "row={r} col={c}",
    "{r} {n}",
    "{r}.0,{c},,",
    "- {c}{r}.",
    "{c}\n{r}",
    "{r}\n\n{c}",
    "{r}\n{n}",
]
ELEVEN = " ".join(list(SQUARES)[:11])


def squares(journal):
    return " ".join(square.name for square in journal)


@given(
    st.lists(st.sampled_from(list(SQUARES)), min_size=1, max_size=4, unique=True),
    st.sampled_from([str.lower, str.upper]),
)
def test_every_way_of_writing_squares_reads_the_same(names, case):
    for form in FORMS:
        written = [form.format(c=n[0], r=n[1:], n=SQUARES[n].column) for n in names]
        for gap in ["\n", "  # a note, B2\n\n"] + ([] if "\n" in form else [" ", ", "]):
            assert squares(parse_journal(case(gap.join(written)), CLASSIC)) == " ".join(names)


@pytest.mark.parametrize(
    "title",
    [
        "Pirate Pete's journal\n=====",
        "COL|ROW",
        "row,column",
        "x,y",
        "sep=;",
        "A treasure map (10 x 10)",
        "Top 4 treasures",
        "Table 1",
        "Exported 2026-03-01 09:30\n\nRow;Column",
    ],
)
def test_a_title_or_header_is_skipped(title):
    assert squares(parse_journal(f"{title}\nA\n7\nC6", CLASSIC)) == "A7 C6"


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("C6\nK7", 2, "column K is off"),
        ("C6\nA11", 2, "row 11 is off"),
        ("C6\nA\n0", 3, "row 0 is off"),
        ("C6\n7,11", 2, "column 11 is off"),
        ("C6\nA,-7", 2, "a row is off"),
        ("C6\nA,7.5", 2, "a row is off"),
        ("C6\nA" + "9" * 5000, 2, "is off"),
        ("C6\nA", 2, "partner"),
        ("A\nC\n6", 1, "partner"),
        ("7\nC6", 1, "partner"),
        ("A7 C\n6", 1, "partner"),
        ("C|C", 1, "partner"),
        ("1 A7 2", 1, "partner"),
        ("A7\n\n7,a", 3, "repeats"),
        ("A7 B7\nC7 D7\nE7", 3, "too many"),
        ("Journal\n# A7\n", 2, "no square"),
        ("A7\nThe end", 2, "cannot be read"),
        ("A7\nrow", 2, "after 'row'"),
        ("A7=35", 1, "--rules captain"),
        ("#REF!,C\n7,A", 1, "spreadsheet"),
        # None of these first lines may pass for a title.
        ("AA7\nC6", 1, "cannot be read"),
        ("AB\nC6", 1, "cannot be read"),
        ("A seven\nC6", 1, "cannot be read"),
        ("Treasure: A7\nC6", 1, "cannot be read"),
        ("row 7 colum A\nC6", 1, "cannot be read"),
        ("row seven column A\nC6", 1, "cannot be read"),
        ("A?\nC6", 1, "cannot be read"),
    ],
)
def test_a_refusal_names_the_line_and_never_a_square(text, line, cause):
    with pytest.raises(BadInput, match=cause) as refusal:
        parse_journal(text, CLASSIC)
    assert refusal.value.line == line
    assert not re.search(r"\b([A-J] ?\d+|row 7|column [AC])\b", str(refusal.value))


def test_a_captains_journal_holds_ten_squares_with_values():
    journal = parse_journal("A1=10 B,2 = 50\nC\n3=35\n" + "D1 D2 D3 D4 D5 D6 D7", CAPTAIN)
    assert list(journal.values()) == [10, 50, 35] + [None] * 7


@pytest.mark.parametrize(
    "text",
    ["A7=9", "A7=51", "A7=20.5", "A7=-20", "A7=", "A7=B", "A7=20=30", "A=20 7", "=20", ELEVEN],
)
def test_a_captains_journal_has_limits_too(text):
    with pytest.raises(BadInput):
        parse_journal(text, CAPTAIN)


@given(st.text("AaJKß710 ,;=-.#\n()|²٣row"))
def test_any_text_is_read_or_refused_with_a_line(text):
    try:
        assert set(parse_journal(text, CAPTAIN)) <= set(SQUARES.values())
    except BadInput as error:
        assert 1 <= error.line <= text.count("\n") + 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_windows_reads_like_a_clean_one(tmp_path, encoding):
    path = tmp_path / "journal.txt"
    path.write_bytes("Pete’s journal\r\nA\r\n7\r\n".encode(encoding))
    assert squares(read_journal(path, CLASSIC)) == "A7"


def test_our_own_journal_is_valid():
    assert len(read_journal(Path(__file__).parents[2] / "PiratePete.txt", CLASSIC)) == 4


def test_the_courses_journals(samples):
    folder = samples / "pirate"
    assert squares(read_journal(folder / "letter-number-lines.txt", CLASSIC)) == "A7 C6 D1"
    assert squares(read_journal(folder / "row-comma-letter.txt", CLASSIC)) == "C3 J2 D5 F10"
    with pytest.raises(BadInput, match="line 1: column N is off the 10 x 10 map"):
        read_journal(folder / "letter-number-lines-20x20.txt", CLASSIC)
    with pytest.raises(BadInput, match=r"line 2: row 0 .* Rows run from 1 to 10"):
        read_journal(folder / "pipe-header-zero-based.txt", CLASSIC)


def test_the_command_prints_the_squares_or_one_message(huntbox):
    (huntbox.folder / "j.txt").write_text("7,a=35\nC6\n")
    result = huntbox("pirate", "journal", "j.txt", "--rules", "captain")
    assert (result.returncode, result.stdout, result.stderr) == (0, "A7 C6\n", "Values: A7=35\n")
    assert_refused(huntbox("pirate", "journal", "j.txt"), "j.txt, line 1", "--rules captain")
