from dataclasses import replace
from pathlib import Path

import pytest
from PIL import ImageChops

from huntbox.tomb.art.scenery import WALL_HEIGHT
from huntbox.tomb.bots.par import check_level
from huntbox.tomb.commands import show_screens
from huntbox.tomb.files.level_file import read_level, write_level
from huntbox.tomb.level import MAX_ROWS, Level
from huntbox.tomb.rules.rulesets import Rules
from huntbox.tomb.screens.cameras import editing_view
from huntbox.tomb.screens.editor.screen import TOOLBAR_HEIGHT, EditScreen
from tests.tomb.screens.screen_driver import CORRIDOR, ScreenDriver, pixel_of

FILE = Path("level.csv")


@pytest.fixture
def edit(context, monkeypatch):
    def open_(level=CORRIDOR, path=FILE):
        if path:
            write_level(path, level)
        editor = EditScreen(context, level, Rules.CLASSIC, path)
        context.screens.push(editor)
        return ScreenDriver(context.screens, TOOLBAR_HEIGHT, monkeypatch), editor.editable

    return open_


def at(point):
    return point + TOOLBAR_HEIGHT * 1j


def has_closed(driver):
    driver.run(0.05)
    return driver.screen.is_done


def test_each_change_is_one_step_of_undo_and_redo(edit):
    driver, editable = edit()
    levels = [editable.level]
    for change in (
        lambda: driver.click(at(600 + 200j)),
        lambda: (driver.press("2"), driver.drag(at(500 + 600j), at(700 + 610j))),
        lambda: driver.drag(at(110 + 405j), at(210 + 205j)),
        lambda: driver.click(at(305 + 395j), "right"),
        lambda: (driver.press("4"), driver.click(at(900 + 190j))),
        lambda: driver.press("+"),
    ):
        change()
        levels.append(editable.level)
    assert editable.level == Level(200 + 200j, 4, 900 + 190j, (600 + 200j,), (700 + 610j,))
    for level in levels[-2::-1]:
        driver.press("z", ctrl=True)
        assert editable.level == level
    assert not editable.can_undo
    for level in levels[1:]:
        driver.press("y", ctrl=True)
        assert editable.level == level
    driver.press("z", "c")
    assert not editable.can_redo and editable.level.rows == 2


def test_a_click_does_not_round_a_piece_and_a_drag_stays_in_view(edit):
    level = replace(CORRIDOR, start=100.25 + 400.5j)
    driver, editable = edit(level)
    driver.click(at(100 + 400j))
    assert editable.level == level and not editable.can_undo
    driver.drag(at(100 + 400j), -5000 + 5000j)
    assert editable.level.start == 64 + 732j


@pytest.mark.parametrize("tool", "1234")
@pytest.mark.parametrize("level", [CORRIDOR, replace(CORRIDOR, sandwiches=(500 + 760j,))])
def test_a_click_on_a_wall_puts_the_thing_on_the_nearest_floor(edit, level, tool):
    driver, editable = edit(level)
    before = driver.canvas.image()
    for corner in 2 + 2j, 1021 + 2j:
        driver.press(tool)
        driver.click(at(corner))
        driver.screen.pointer = 0j
        driver.text()
        room = ImageChops.difference(before, driver.canvas.image())
        left, top, right, _ = room.crop((0, TOOLBAR_HEIGHT, 1024, 400)).getbbox()
        assert top >= WALL_HEIGHT and left > 14 and right < 1010
    assert editable.level != level


def test_a_things_coordinates_show_at_the_bottom_edge_too(edit):
    driver, _ = edit()
    driver.click(at(500 + 740j))
    assert "500, 732" in driver.text()
    labelled = driver.canvas.image()
    driver.screen.pointer = driver.screen.child().pointer = 0j
    driver.text()
    above = ImageChops.difference(labelled, driver.canvas.image()).crop((0, 700, 1024, 768))
    assert above.getbbox()


def test_the_whole_field_can_be_edited_with_no_walls_or_if_the_level_already_uses_it(edit):
    assert editing_view(CORRIDOR, has_walls=False)[1] == (0, 0, 1024, 768)
    level = replace(CORRIDOR, start=500 + 20j)
    driver, editable = edit(level)
    driver.drag(pixel_of(level.start, level, TOOLBAR_HEIGHT), -5000 - 5000j)
    assert editable.level.start == 0j


def test_the_explorer_cannot_be_deleted_nor_the_row_limit_passed(edit):
    level = replace(CORRIDOR, energy=0, zombies=(900 + 700j,) * (MAX_ROWS - 2))
    driver, editable = edit(level, None)
    driver.click(at(level.start), "right")
    assert "needs its explorer" in driver.text()
    driver.click(at(600 + 100j))
    assert "at most 10,000 rows" in driver.text() and editable.level == level


def test_energy_is_typed_checked_and_never_negative(edit):
    driver, editable = edit()
    driver.press(*"-----")
    assert editable.level.energy == 0
    driver.press("e")
    driver.type("12x")
    driver.press("return")
    assert "whole number" in driver.text() and editable.level.energy == 0
    driver.press("backspace", "return")
    assert editable.level.energy == 12


def test_the_toolbar_works_by_mouse(edit):
    driver, editable = edit()
    driver.click(580 + 25j)
    assert editable.level.energy == 4
    driver.text()
    driver.click(630 + 25j)
    assert editable.level == CORRIDOR


def test_the_summary_follows_every_change(edit):
    driver, editable = edit()
    driver.wait_for(f"({check_level(CORRIDOR).par} ticks)")
    driver.click(at(600 + 200j))
    assert "Cannot be won: she is 3 energy short" in driver.text()
    driver.press("2")
    driver.click(at(500 + 600j))
    assert "Can be won" in driver.text()
    driver.wait_for(f"({check_level(editable.level).par} ticks)")
    driver.press("tab")
    driver.wait_for(f"({check_level(editable.level, Rules.RESTLESS).par} ticks)")


def test_a_level_is_tried_and_the_editor_comes_back(edit):
    driver, editable = edit()
    driver.press("+", "t")
    driver.hold("right", 3)
    assert "The treasure is hers!" in driver.text()
    driver.screen.on_escape()
    assert "level.csv: unsaved changes" in driver.text() and editable.level.energy == 4


@pytest.mark.parametrize(("key", "energy"), [("s", 4), ("return", 4), ("d", 3)])
def test_the_editor_asks_before_losing_work(edit, key, energy):
    driver, _ = edit()
    driver.press("+")
    driver.screen.on_escape()
    assert "Save your changes?" in driver.text()
    driver.screen.on_escape()
    assert "Save your changes?" not in driver.text() and not has_closed(driver)
    driver.press("t")
    driver.screen.on_close()
    driver.screen.on_close()
    assert driver.text().count("Save your changes?") == 1
    driver.press(key)
    assert has_closed(driver) and read_level(FILE).energy == energy


def test_with_no_changes_the_editor_closes_without_asking(edit):
    driver, _ = edit()
    driver.press("+", "z")
    driver.screen.on_escape()
    assert has_closed(driver)


def test_an_unnamed_level_asks_for_a_name_and_before_overwriting(edit):
    FILE.write_text("someone's work")
    driver, _ = edit(path=None)
    driver.press("s")
    driver.type("nowhere/mine")
    driver.press("return")
    assert "folder does not exist" in driver.text()
    driver.screen.on_escape()
    driver.press("s", "return")
    assert "already exists" in driver.text()
    driver.press("return")
    driver.type("mine")
    driver.press("return")
    assert read_level(Path("mine.csv")) == CORRIDOR and "mine.csv: saved" in driver.text()
    assert FILE.read_text() == "someone's work"


def test_a_file_changed_meanwhile_is_replaced_only_on_request(edit):
    driver, _ = edit()
    FILE.write_text("changed")
    driver.press("+", "s")
    assert "another program" in driver.text() and FILE.read_text() == "changed"
    driver.press("r")
    assert read_level(FILE).energy == 4


def test_a_failed_save_keeps_the_editor_open(edit):
    Path("gone").mkdir()
    driver, _ = edit(path="gone" / FILE)
    Path("gone").rename("moved")
    driver.press("+")
    driver.screen.on_close()
    driver.press("s")
    assert "could not be saved" in driver.text() and not has_closed(driver)


def interrupt_an_edit(context, monkeypatch):
    def interrupt(screen, *details):
        ScreenDriver(screen, TOOLBAR_HEIGHT, monkeypatch).press("+")
        raise KeyboardInterrupt

    monkeypatch.setattr(show_screens, "show", interrupt)
    with pytest.raises(KeyboardInterrupt):
        show_screens.show_editor(context, CORRIDOR, Rules.CLASSIC, FILE)


def test_ctrl_c_keeps_unsaved_work(context, monkeypatch, data_folder, capsys):
    interrupt_an_edit(context, monkeypatch)
    (kept,) = (data_folder / "drafts").iterdir()
    assert read_level(kept).energy == 4 and str(kept) in capsys.readouterr().err


def test_unsaved_work_that_cannot_be_kept_is_printed(context, monkeypatch, data_folder, capsys):
    (data_folder / "drafts").write_text("a file, where a folder should be")
    interrupt_an_edit(context, monkeypatch)
    assert "\nPlayer,100,400,4\nZombie,300,400\nTreasure,420,400\n" in capsys.readouterr().err
