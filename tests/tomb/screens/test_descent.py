"""Playing a descent: its cards, its best depths, and saving it."""

import shutil
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from huntbox.core.errors import BadInput
from huntbox.core.replay import resume
from huntbox.storage.folders import data_folder
from huntbox.storage.recordings import read_recording
from huntbox.storage.saves import Autosaver, automatic_saves
from huntbox.storage.seeds import today
from huntbox.tomb.commands import main, show_screens
from huntbox.tomb.files import descent as descent_module
from huntbox.tomb.files.best_depths import FILE_NAME, BestDepths
from huntbox.tomb.files.descent import Descent, descent_in
from huntbox.tomb.game import GAME
from huntbox.tomb.level import Level
from huntbox.tomb.rules.labyrinth.layout import Layout
from huntbox.tomb.screens.descent_card import depth_in_words
from huntbox.tomb.screens.descent_screen import DescentFlow
from huntbox.tomb.screens.game_recorder import GameRecorder
from huntbox.tomb.screens.scoreboard import STRIP_HEIGHT
from tests.support.command import wait_for
from tests.tomb.screens.screen_driver import ScreenDriver

STORED = Path(__file__).parent / "stored"
DAY = date(2027, 1, 2)
HALL = Level(200 + 200j, 0, 400 + 200j, (), (300 + 200j,), Layout(traps=(120 + 200j,)))
"""To the right are a sandwich and the treasure. To the left is a trap."""


@pytest.fixture
def descend(context, monkeypatch):
    """Open a descent in which every floor is the hall."""
    monkeypatch.setattr(descent_module, "generate_labyrinth", lambda seed, recipe: HALL)
    flow = DescentFlow(context)

    def open_(descent):
        flow.begin(descent)
        return flow, ScreenDriver(context.screens, STRIP_HEIGHT, monkeypatch)

    return open_


def win(driver):
    driver.hold("right", 2.5)
    return driver.text()


def lose(driver):
    driver.hold("left", 0.4)
    driver.run(12)
    return driver.text()


def descent_of(path):
    opening = read_recording(path).opening
    return descent_in(opening.rules, opening.notes)


def test_energy_is_carried_down_until_a_loss_ends_the_descent(descend, tmp_path):
    flow, driver = descend(Descent(7))
    assert "She carries 5 energy down" in win(driver)
    driver.press("return")
    assert "Floor 2" in driver.text() and flow.screen.scene.energy == 5
    assert "She carries 10 energy down" in win(driver)
    driver.press("return")
    card = lose(driver)
    assert "ends on floor 3" in card and "Seed 7" in card and "Retry" not in card
    assert BestDepths().best() == 3 and not automatic_saves()
    for depth, name in enumerate(("game.json", "game-2.json", "game-3.json"), 1):
        assert resume(GAME, read_recording(tmp_path / name)).match.is_over
        assert descent_of(tmp_path / name).depth == depth

    driver.press("r")
    assert flow.screen.descent == Descent(7, depth_to_beat=3) and flow.screen.scene.energy == 0
    assert "Your best is floor 3" in lose(driver)
    driver.press("return")
    assert flow.screen.descent.depth == 1 and flow.screen.descent.seed != 7


def test_a_floor_cannot_be_retried(descend):
    flow, driver = descend(Descent(7))
    driver.hold("right", 0.25)
    driver.press("r")
    assert flow.screen.scene.tick == 5 and "retry" not in driver.text()


def test_the_next_floor_is_saved_at_the_moment_of_a_win(descend):
    flow, driver = descend(Descent.daily(DAY))
    driver.hold("right", 1)
    (save,) = automatic_saves()
    ticks = flow.screen.scene.tick
    assert descent_of(save) == replace(Descent.daily(DAY), depth=2, ticks_above=ticks)
    assert resume(GAME, read_recording(save)).match.energy == 5
    assert (BestDepths().best(DAY), BestDepths().best()) == (2, 0)


def test_a_floor_has_one_ghost_whatever_energy_she_brings(descend):
    flow, driver = descend(Descent.daily(DAY))
    win(driver)
    driver.press("return")
    assert flow.screen.scene.energy != HALL.energy and "tied with your ghost" in win(driver)


@pytest.mark.parametrize(
    ("best", "words"),
    [(0, "floor 4."), (3, "a new best, by 1 floor!"), (4, "equals your best."), (5, "is floor 5.")],
)
def test_the_last_card_compares_the_depth_with_the_best(best, words):
    assert depth_in_words(Descent(1, depth=4, depth_to_beat=best)).endswith(words)


def test_best_depths_stored_in_format_1_are_read_and_only_added_to(capsys):
    data_folder().mkdir(parents=True, exist_ok=True)
    file = Path(shutil.copy(STORED / FILE_NAME, data_folder()))
    with file.open("a") as lines:
        lines.write('{"version": 2, "day": null, "depth": 50}\n{"version": 1, "day": null, "dep')
    before, depths = file.read_text(), BestDepths()
    assert [depths.best(day) for day in (None, DAY, date(2027, 1, 3))] == [7, 4, 0]
    BestDepths().record(Descent(1, depth=9))  # in another window
    depths.record(Descent(1, depth=8))
    assert depths.best() == 9 and "line 4 is damaged" in capsys.readouterr().err
    assert file.read_text() == before + '\n{"version": 1, "day": null, "depth": 9}\n'


def test_a_damaged_or_newer_note_names_no_descent():
    note = {"version": 1, "seed": 5, "day": "2027-01-02", "depth": 3, "ticks_above": 900}
    note["depth_to_beat"] = 2
    assert descent_in("labyrinth", {"descent": note}) == Descent(5, DAY, 3, 900, 2)
    assert descent_in("classic", {"descent": note}) is None
    for change in {"version": 2}, {"depth": 0}, {"seed": -1}, {"day": "soon"}:
        assert descent_in("labyrinth", {"descent": note | change}) is None


def test_resume_carries_on_the_descent_at_its_floor(descend, context, monkeypatch):
    _, driver = descend(Descent(7))
    driver.hold("right", 1)
    driver.screen.on_close()
    (save,) = automatic_saves()
    session = resume(GAME, read_recording(save))
    monkeypatch.setattr(show_screens, "_show", lambda screens, strip_height: None)
    with Autosaver(session, resumed=save) as saver, GameRecorder(resumed=saver) as context.recorder:
        show_screens.show_resumed(context, session.match, session.opening.notes)
        assert "Floor 2" in driver.text() and "She carries 10 energy down" in win(driver)
    assert [descent_of(path).depth for path in automatic_saves()] == [3]


def test_the_command_records_and_saves_todays_descent(desktop):
    days = {today()}
    desktop.open("tomb", "descend", "--daily", "--record", "floor.json").press("Right")
    wait_for(automatic_saves, "an automatic save")
    assert "huntbox resume" in desktop.finish().stderr
    assert resume(GAME, read_recording(desktop.folder / "floor.json")).steps
    assert descent_of(automatic_saves()[0]) in map(Descent.daily, days | {today()})


def test_a_daily_descent_takes_no_seed():
    with pytest.raises(BadInput, match="the date chooses the floors"):
        main.descend(seed=0, daily=True)
