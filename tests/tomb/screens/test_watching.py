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
from huntbox.tomb.screens.watching import WatchScreen
from tests.support.command import wait_for
from tests.tomb.screens.rig import CORRIDOR, Rig


@pytest.fixture
def watch(tmp_path, monkeypatch):
    # These tests count ticks, so a busy machine must not make a quick bot look slow.
    monkeypatch.setattr("huntbox.tomb.screens.watching._PATIENCE", 5)
    with ExitStack() as stack:

        def open_(level, bot="autopilot", act=None):
            write_level(tmp_path / "level.csv", level)
            opened = open_bot_run(tmp_path / "level.csv", "classic", bot, 0, Outputs())
            bot_run = stack.enter_context(opened)
            if act:
                monkeypatch.setattr(type(bot_run.bot), "act", act)
            return Rig(
                WatchScreen(bot_run, read_pictures(), ThreadTask), 0, monkeypatch
            ), bot_run.match

        yield open_


def test_six_ticks_a_second_with_pause_step_and_speed(watch):
    rig, match = watch(Level(100 + 400j, 0, 1000 + 400j))
    rig.run(1.95)
    assert match.ticks == 12
    rig.press("space")
    rig.run(1)
    assert match.ticks == 12 and "paused" in rig.look()
    rig.press(".")
    rig.run(1)
    assert match.ticks == 13
    rig.press("space", "+")
    rig.run(0.95)
    assert match.ticks == 13 + 12


def test_the_end_is_explained_and_then_the_window_closes(watch):
    rig, _ = watch(Level(100 + 400j, 1, 900 + 400j, (500 + 400j,), ()))
    rig.run(1)
    assert "Out of energy" in rig.look() and "1 zombie left" in rig.look()
    rig.press("space")
    rig.run(9)
    assert not rig.screen.is_done, "a pause holds the end on screen"
    rig.press("space")
    rig.run(4)
    assert rig.screen.is_done


def test_r_shows_the_planners_route(watch):
    rig, _ = watch(Level(100 + 400j, 3, 900 + 400j, (500 + 400j,)), "planner")
    rig.press("space")
    rig.run(0.05)
    rig.look()
    before = rig.canvas.image().crop((600, 300, 800, 500))
    rig.press("r")
    rig.look()
    assert ImageChops.difference(before, rig.canvas.image().crop((600, 300, 800, 500))).getbbox()


def test_a_slow_bot_is_explained_and_freezes_nothing(watch, monkeypatch):
    monkeypatch.setattr("huntbox.tomb.screens.watching._PATIENCE", 0)
    may_answer = threading.Event()
    rig, match = watch(CORRIDOR, act=lambda bot, view: may_answer.wait(60) and {})
    rig.run(1)
    assert match.ticks == 0 and "thinking" in rig.look()
    may_answer.set()
    wait_for(lambda: rig.run(0.05) or match.ticks, "the bot's move")


def test_a_bots_fault_reaches_the_command(watch):
    def fail(bot, view):
        raise Stopped("the bot fell over")

    rig, _ = watch(CORRIDOR, act=fail)
    with pytest.raises(Stopped, match="fell over"):
        rig.run(0.1)


def test_an_illegal_move_is_the_bots_fault_as_it_is_in_run(watch, tmp_path):
    (tmp_path / "jumper.py").write_text("def act(view):\n    return 'jump'\n")
    rig, _ = watch(CORRIDOR, "jumper.py")
    with pytest.raises(Stopped, match=r'jumper\.py played "jump", which is illegal'):
        wait_for(lambda: rig.run(0.05), "the bot's fault")


@pytest.mark.parametrize("bot", ["planner", "autopilot"])
def test_only_another_bot_is_said_to_have_no_route(watch, bot):
    rig, match = watch(Level(100 + 400j, 0, 155 + 400j), bot)  # One step, so no corner lies ahead.
    rig.press("space", "r")
    assert ("only --bot planner" in rig.look()) == (bot != "planner")
    assert not match.is_over
