"""The Python half of the page that checks coursework."""

import pytest

from huntbox.core.errors import BadInput
from huntbox.tomb.files.level_file import BUNDLED
from huntbox.tomb.grading.output import row_text
from huntbox.web.pages.tomb_coursework.kept_files import Slot, kept_file
from huntbox.web.pages.tomb_coursework.page import CourseworkPage

LEVEL = "Player,100,100,3\nZombie,300,100\nTreasure,400,100\n"
TRACE = [row_text((160 + 25 * step, 100)) for step in range(6)]  # She fires on tick 7.


@pytest.fixture
def page(tmp_path, monkeypatch):
    monkeypatch.setenv("HUNTBOX_DATA", str(tmp_path / "data"))
    return CourseworkPage()


@pytest.fixture
def drop(page, tmp_path):
    def drop(text, encoding="utf-8", slot=None):
        (path := tmp_path / "file.csv").write_bytes(text.encode(encoding))
        page.take(path, slot)
        return page.diagnose("")

    return drop


def test_the_diagnosis_has_the_words_of_the_command(page, huntbox):
    page.take_example()
    page.take_printed("7, Success")
    diagnosis = page.diagnose("classic")
    level, output, printed = map(kept_file, Slot)
    lines = huntbox("tomb", "compare", str(level), str(output), "--final", str(printed)).stdout
    trace, final = diagnosis.differences
    ((sentence, advice),) = diagnosis.mistakes
    sentences = page.go_to(diagnosis.first_difference, is_close_up=True).sentences
    assert [line.strip() for line in lines.splitlines()] == [
        *(trace.heading, f"yours: {trace.yours}", f"ours:  {trace.ours}"),
        *(f"On tick {diagnosis.first_difference}:", *sentences),
        *(final.heading, "yours: 7, Success", f"ours:  {final.ours}"),
        *(f"Likely mistake: {sentence}", advice),
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_from_windows_read_as_clean_ones_in_either_order(drop, encoding):
    assert drop("\r\n".join(TRACE), encoding) is None
    from_a_spreadsheet = '"Player";100;100;3\r\n"Zombie";300;100;\r\n"Treasure";400;100;\r\n;;;\r\n'
    assert drop(from_a_spreadsheet, encoding).agreement


def test_an_output_from_a_spreadsheet_has_the_right_numbers(drop):
    drop(LEVEL)
    diagnosis = drop("sep=;\r\n" + "".join(f"{160 + 25 * step};100\r\n" for step in range(6)))
    assert diagnosis.agreement.startswith("Every number is the same as ours.")
    assert diagnosis.first_wrong_number is None


def test_positions_are_paired_however_they_are_written(page, drop):
    drop(LEVEL)
    diagnosis = drop("\n".join(["x,y", "160;100", TRACE[1], "213.00,104.00", "NaN,NaN"]))
    assert (diagnosis.first_difference, diagnosis.first_wrong_number) == (7, 8)
    assert [each.yours for each in diagnosis.differences] == ["x,y", "213.00,104.00"]
    assert [(line.number, line.remark) for line in page.go_to(7, False).lines] == [
        *((2, "same numbers"), (3, "same"), (4, "5 away"), (5, "no position")),
        *((None, "missing"), (None, "missing")),
    ]
    diagnosis = drop("\n".join([*TRACE, "1e99,0"]))
    assert diagnosis.first_difference == diagnosis.ticks
    assert page.go_to(diagnosis.ticks, True).lines[-1].remark == "extra"


def test_an_encounter_is_known_by_its_level(page, drop):
    drop((BUNDLED / "encounter.csv").read_text())
    assert (page.inputs().rulesets, page.inputs().has_final_line) == (["encounter"], False)
    assert drop("880.00,120.00,2\n").differences[0].heading == "Line 2 differs, on tick 2."


@pytest.mark.parametrize(
    ("text", "slot", "words"),
    [
        ("Player,1,two,3\n", None, "line 1"),
        (TRACE[0], Slot.LEVEL, "file.csv"),
        (LEVEL, Slot.OUTPUT, "this is a level"),
        (LEVEL + "Wall,0,0,8,8\n", None, "this level is a labyrinth"),
        ("1,2\n" * 600_000, None, "larger than 2 MB"),
    ],
    ids=["broken level", "output as level", "level as output", "labyrinth", "too large"],
)
def test_a_file_that_is_refused_leaves_the_last_ones_in_place(page, drop, text, slot, words):
    drop(LEVEL)
    drop("\n".join(TRACE))
    with pytest.raises(BadInput, match=words):
        drop(text, slot=slot)
    assert page.diagnose("").agreement


def test_a_game_that_is_too_long_for_a_browser_is_refused(drop):
    drop(TRACE[0])
    with pytest.raises(BadInput, match="over 10,000 ticks"):
        drop("Player,-60000,0,3\nTreasure,60000,0\n")
