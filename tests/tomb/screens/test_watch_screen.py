import threading
from contextlib import ExitStack

import pytest
from PIL import ImageChops

from huntbox.core.errors import Stopped
from huntbox.display.tasks import ThreadTask
from huntbox.tomb.commands.bot_setup import Outputs, open_bot_run
from huntbox.tomb.commands.pictures import read_pictures
from huntbox.tomb.files.level_file import write_level
from huntbox.tomb.level import Level
from huntbox.tomb.screens.watch_screen import WatchScreen
from tests.support.command import wait_for
from tests.tomb.screens.screen_driver import CORRIDOR, ScreenDriver


@pytest.fixture
def watch(tmp_path, monkeypatch):
    # These tests count ticks, so a busy machine must not make a quick bot look slow.
    monkeypatch.setattr("huntbox.tomb.screens.watch_screen._WAIT_PER_FRAME", 5)
    with ExitStack() as stack:

        def open_(level, bot="autopilot", act=None):
            write_level(tmp_path / "level.csv", level)
            opened = open_bot_run(tmp_path / "level.csv", "classic", bot, 0, Outputs())
            bot_run = stack.enter_context(opened)
            if act:
                monkeypatch.setattr(type(bot_run.bot), "act", act)
            screen = WatchScreen(bot_run, read_pictures(), ThreadTask)
            return ScreenDriver(screen, 0, monkeypatch), bot_run.match

        yield open_


def test_six_ticks_a_second_with_pause_step_and_speed(watch):
    driver, match = watch(Level(100 + 400j, 0, 1000 + 400j))
    driver.run(1.95)
    assert match.ticks == 12
    driver.press("space")
    driver.run(1)
    assert match.ticks == 12 and "paused" in driver.text()
    driver.press(".")
    driver.run(1)
    assert match.ticks == 13
    driver.press("space", "+")
    driver.run(0.95)
    assert match.ticks == 13 + 12


def test_the_end_is_explained_and_then_the_window_closes(watch):
    driver, _ = watch(Level(100 + 400j, 1, 900 + 400j, (500 + 400j,), ()))
    driver.run(1)
    assert "Out of energy" in driver.text() and "1 zombie left" in driver.text()
    driver.press("space")
    driver.run(9)
    assert not driver.screen.is_done, "a pause holds the end on screen"
    driver.press("space")
    driver.run(4)
    assert driver.screen.is_done


def test_r_shows_the_planners_route(watch):
    driver, _ = watch(Level(100 + 400j, 3, 900 + 400j, (500 + 400j,)), "planner")
    driver.press("space")
    driver.run(0.05)
    driver.text()
    before = driver.canvas.image().crop((600, 300, 800, 500))
    driver.press("r")
    driver.text()
    assert ImageChops.difference(before, driver.canvas.image().crop((600, 300, 800, 500))).getbbox()


def test_a_slow_bot_is_explained_and_freezes_nothing(watch, monkeypatch):
    monkeypatch.setattr("huntbox.tomb.screens.watch_screen._WAIT_PER_FRAME", 0)
    may_answer = threading.Event()
    driver, match = watch(CORRIDOR, act=lambda bot, view: may_answer.wait(60) and {})
    driver.run(1)
    assert match.ticks == 0 and "thinking" in driver.text()
    may_answer.set()
    wait_for(lambda: driver.run(0.05) or match.ticks, "the bot's move")


def test_a_bots_fault_reaches_the_command(watch):
    def fail(bot, view):
        raise Stopped("the bot fell over")

    driver, _ = watch(CORRIDOR, act=fail)
    with pytest.raises(Stopped, match="fell over"):
        driver.run(0.1)


def test_an_illegal_move_is_the_bots_fault_as_it_is_in_run(watch, tmp_path):
    (tmp_path / "jumper.py").write_text("def act(view):\n    return 'jump'\n")
    driver, _ = watch(CORRIDOR, "jumper.py")
    with pytest.raises(Stopped, match=r'jumper\.py played "jump", which is illegal'):
        wait_for(lambda: driver.run(0.05), "the bot's fault")


@pytest.mark.parametrize("bot", ["planner", "autopilot"])
def test_only_another_bot_is_said_to_have_no_route(watch, bot):
    level = Level(100 + 400j, 0, 155 + 400j)  # One step wins it, so no corner lies ahead.
    driver, match = watch(level, bot)
    driver.press("space", "r")
    assert ("only --bot planner" in driver.text()) == (bot != "planner")
    assert not match.is_over
