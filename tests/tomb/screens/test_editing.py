from dataclasses import replace
from pathlib import Path

import pytest

from huntbox.tomb.bots.par import check_level
from huntbox.tomb.commands import show_screens
from huntbox.tomb.files.level_file import read_level, write_level
from huntbox.tomb.level import MAX_ROWS
from huntbox.tomb.rules.rulesets import Rules
from huntbox.tomb.screens.editing import TOOLBAR_HEIGHT, EditScreen
from tests.tomb.screens.rig import CORRIDOR, Rig, pixel_of

FILE = Path("level.csv")


@pytest.fixture
def edit(sitting, monkeypatch):
    def open_(level=CORRIDOR, path=FILE):
        if path:
            write_level(path, level)
        editor = EditScreen(sitting, level, Rules.CLASSIC, path)
        sitting.screens.push(editor)
        return Rig(sitting.screens, TOOLBAR_HEIGHT, monkeypatch), editor.draft

    return open_


def at(point):
    return pixel_of(point, CORRIDOR, TOOLBAR_HEIGHT)


def has_closed(rig):
    rig.run(0.05)
    return rig.screen.is_done


def test_each_change_is_one_step_of_undo_and_redo(edit):
    rig, draft = edit()
    levels = [draft.level]
    for change in (
        lambda: rig.click(at(600 + 200j)),
        lambda: (rig.press("2"), rig.drag(at(500 + 600j), at(700 + 610j))),
        lambda: rig.drag(at(110 + 405j), at(210 + 105j)),
        lambda: rig.click(at(305 + 395j), "right"),
        lambda: (rig.press("4"), rig.click(at(900 + 90j))),
        lambda: rig.press("+"),
    ):
        change()
        levels.append(draft.level)
    assert draft.level == type(CORRIDOR)(200 + 100j, 4, 900 + 90j, (600 + 200j,), (700 + 610j,))
    for level in levels[-2::-1]:
        rig.press("z", ctrl=True)
        assert draft.level == level
    assert not draft.can_undo
    for level in levels[1:]:
        rig.press("y", ctrl=True)
        assert draft.level == level
    rig.press("z", "c")
    assert not draft.can_redo and draft.level.rows == 2


def test_a_click_does_not_round_a_piece_and_a_drag_stays_in_view(edit):
    level = replace(CORRIDOR, start=100.25 + 400.5j)
    rig, draft = edit(level)
    rig.click(at(100 + 400j))
    assert draft.level == level and not draft.can_undo
    rig.drag(at(100 + 400j), -5000 + 5000j)
    assert draft.level.start == 768j


def test_the_explorer_cannot_be_deleted_nor_the_row_limit_passed(edit):
    level = replace(CORRIDOR, energy=0, zombies=(900 + 700j,) * (MAX_ROWS - 2))
    rig, draft = edit(level, None)
    rig.click(at(level.start), "right")
    assert "needs its explorer" in rig.look()
    rig.click(at(600 + 100j))
    assert "at most 10,000 rows" in rig.look() and draft.level == level


def test_energy_is_typed_checked_and_never_negative(edit):
    rig, draft = edit()
    rig.press(*"-----")
    assert draft.level.energy == 0
    rig.press("e")
    rig.type("12x")
    rig.press("return")
    assert "whole number" in rig.look() and draft.level.energy == 0
    rig.press("backspace", "return")
    assert draft.level.energy == 12


def test_the_toolbar_works_by_mouse(edit):
    rig, draft = edit()
    rig.click(580 + 25j)
    assert draft.level.energy == 4
    rig.look()
    rig.click(630 + 25j)
    assert draft.level == CORRIDOR


def test_the_verdict_follows_every_change(edit):
    rig, draft = edit()
    rig.wait_for(f"({check_level(CORRIDOR).par} ticks)")
    rig.click(at(600 + 200j))
    assert "Cannot be won: she is 3 energy short" in rig.look()
    rig.press("2")
    rig.click(at(500 + 600j))
    assert "Can be won" in rig.look()
    rig.wait_for(f"({check_level(draft.level).par} ticks)")
    rig.press("tab")
    rig.wait_for(f"({check_level(draft.level, Rules.RESTLESS).par} ticks)")


def test_a_level_is_tried_and_the_editor_comes_back(edit):
    rig, draft = edit()
    rig.press("+", "t")
    rig.hold("right", 3)
    assert "The treasure is hers!" in rig.look()
    rig.screen.on_escape()
    assert "level.csv: unsaved changes" in rig.look() and draft.level.energy == 4


@pytest.mark.parametrize(("key", "energy"), [("s", 4), ("return", 4), ("d", 3)])
def test_it_asks_before_losing_work(edit, key, energy):
    rig, _ = edit()
    rig.press("+")
    rig.screen.on_escape()
    assert "Save your changes?" in rig.look()
    rig.screen.on_escape()
    assert "Save your changes?" not in rig.look() and not has_closed(rig)
    rig.press("t")
    rig.screen.on_close()
    rig.screen.on_close()
    assert rig.look().count("Save your changes?") == 1
    rig.press(key)
    assert has_closed(rig) and read_level(FILE).energy == energy


def test_with_nothing_to_lose_it_just_closes(edit):
    rig, _ = edit()
    rig.press("+", "z")
    rig.screen.on_escape()
    assert has_closed(rig)


def test_an_unnamed_level_asks_for_a_name_and_before_overwriting(edit):
    FILE.write_text("someone's work")
    rig, _ = edit(path=None)
    rig.press("s")
    rig.type("nowhere/mine")
    rig.press("return")
    assert "folder does not exist" in rig.look()
    rig.screen.on_escape()
    rig.press("s", "return")
    assert "already exists" in rig.look()
    rig.press("return")
    rig.type("mine")
    rig.press("return")
    assert read_level(Path("mine.csv")) == CORRIDOR and "mine.csv: saved" in rig.look()
    assert FILE.read_text() == "someone's work"


def test_a_file_changed_meanwhile_is_replaced_only_on_request(edit):
    rig, _ = edit()
    FILE.write_text("changed")
    rig.press("+", "s")
    assert "another program" in rig.look() and FILE.read_text() == "changed"
    rig.press("r")
    assert read_level(FILE).energy == 4


def test_a_failed_save_keeps_the_editor_open(edit):
    Path("gone").mkdir()
    rig, _ = edit(path="gone" / FILE)
    Path("gone").rename("moved")
    rig.press("+")
    rig.screen.on_close()
    rig.press("s")
    assert "could not be saved" in rig.look() and not has_closed(rig)


def interrupt_an_edit(sitting, monkeypatch):
    def interrupt(screen, *details):
        Rig(screen, TOOLBAR_HEIGHT, monkeypatch).press("+")
        raise KeyboardInterrupt

    monkeypatch.setattr(show_screens, "show", interrupt)
    with pytest.raises(KeyboardInterrupt):
        show_screens.show_editor(sitting, CORRIDOR, Rules.CLASSIC, FILE)


def test_ctrl_c_keeps_unsaved_work(sitting, monkeypatch, data_folder, capsys):
    interrupt_an_edit(sitting, monkeypatch)
    (kept,) = (data_folder / "drafts").iterdir()
    assert read_level(kept).energy == 4 and str(kept) in capsys.readouterr().err


def test_unsaved_work_that_cannot_be_kept_is_printed(sitting, monkeypatch, data_folder, capsys):
    (data_folder / "drafts").write_text("a file, where a folder should be")
    interrupt_an_edit(sitting, monkeypatch)
    assert "\nPlayer,100,400,4\nZombie,300,400\nTreasure,420,400\n" in capsys.readouterr().err
