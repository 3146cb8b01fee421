"""The real commands, in a real window or with no display at all."""

from dataclasses import replace
from pathlib import Path

import pytest

from huntbox.core.errors import BadInput
from huntbox.core.replay import resume
from huntbox.storage.recordings import read_recording
from huntbox.storage.saves import automatic_saves
from huntbox.tomb.commands import main
from huntbox.tomb.files.best_times import BestTimes
from huntbox.tomb.files.campaign import CAMPAIGN
from huntbox.tomb.files.level_file import read_level, write_level
from huntbox.tomb.game import GAME
from huntbox.tomb.rules.rulesets import Rules
from huntbox.tomb.screens.editor.editable_level import NEW_LEVEL
from huntbox.tomb.screens.editor.screen import TOOLBAR_HEIGHT
from huntbox.tomb.screens.scoreboard import STRIP_HEIGHT
from tests.support.command import assert_refused, wait_for
from tests.tomb.screens.screen_driver import CORRIDOR, pixel_of

LEVEL = Path("level.csv")


def xy(pixel):
    return pixel.real, pixel.imag


def in_editor(point):
    return xy(point + TOOLBAR_HEIGHT * 1j)


def test_watch_prints_and_writes_what_run_does(desktop, huntbox):
    write_level(LEVEL, replace(CORRIDOR, energy=0, sandwiches=(100 + 700j,)))

    def options(name):
        return LEVEL, "--trace", f"{name}.trace", "--path", f"{name}.path", "--record", name

    desktop.open("tomb", "watch", *options("watched"))
    desktop.press("space", "period", "r", *["plus"] * 5, "space")
    wait_for(Path("watched.path").exists, "the end of the game")
    watched, ran = desktop.finish(), huntbox("tomb", "run", *options("ran"))
    assert (watched.returncode, watched.stdout, watched.stderr) == (0, "2,success!\n", "")
    assert watched.stdout == ran.stdout
    for ending in ".trace", ".path":
        assert Path(f"watched{ending}").read_bytes() == Path(f"ran{ending}").read_bytes()
    assert read_recording(Path("watched")).digests == read_recording(Path("ran")).digests


def test_a_campaign_game_survives_a_kill_and_is_finished_with_the_mouse(desktop):
    first = CAMPAIGN[0]
    desktop.open("tomb", "play")
    desktop.press("Return")
    desktop.xdotool("keydown", "Right")
    desktop.xdotool("keyup", "Right")
    (save,) = wait_for(automatic_saves, "an automatic save")
    desktop.close()
    assert resume(GAME, read_recording(save)).match.position.real > first.level().start.real

    desktop.open("resume")
    desktop.click(*xy(pixel_of(first.level().treasure, first.level(), STRIP_HEIGHT)))
    wait_for(lambda: BestTimes().best(first.key), "a best time")
    result = desktop.finish()
    assert (result.returncode, result.stdout, result.stderr) == (0, "0,success!\n", "")
    assert not automatic_saves()


def test_a_new_level_is_edited_and_saved_when_the_editor_closes(desktop):
    desktop.open("tomb", "edit", LEVEL)
    for point in 500 + 300j, 700 + 600j:
        desktop.click(*in_editor(point))
    desktop.click(*in_editor(700 + 600j), button=3)
    desktop.drag(in_editor(NEW_LEVEL.start), in_editor(200 + 200j))
    result = desktop.finish("e", "7", "Return", "c", "ctrl+z", "Escape", "s")
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
    level = read_level(LEVEL)
    assert level.energy == 7 and level.zombies == pytest.approx((500 + 300j,), abs=3)
    assert level.start == pytest.approx(200 + 200j, abs=3)


def test_with_no_display_watch_names_run_and_writes_nothing(huntbox):
    result = huntbox("tomb", "watch", "--record", "game.json")
    assert_refused(result, "no display", "huntbox tomb run")
    assert result.stdout == "" and not Path("game.json").exists()


@pytest.mark.parametrize(
    ("command", "options", "message"),
    [
        ("play", {}, "no display.*huntbox tomb run"),
        ("edit", {}, "no display.*huntbox tomb generate"),
        ("play", {"level": Path("missing.csv")}, "no such file"),
        ("play", {"level": LEVEL, "record": LEVEL}, "also an input"),
        ("play", {"rules": Rules.ENCOUNTER}, "watch --rules encounter"),
        ("play", {"bot": "planner"}, "watch --bot"),
        ("edit", {"level": Path("missing/new.csv")}, "folder does not exist"),
        ("edit", {"level": Path()}, "this is a folder"),
        ("watch", {"images": LEVEL}, "not a folder"),
    ],
)
def test_bad_input_is_refused(command, options, message):
    write_level(LEVEL, CORRIDOR)
    with pytest.raises(BadInput, match=message):
        getattr(main, command)(**options)
    assert read_level(LEVEL) == CORRIDOR and not automatic_saves()
