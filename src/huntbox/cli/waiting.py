"""Slow work that comes before a game's window opens, such as catching up with a long save."""

from collections.abc import Callable
from typing import TypeVar

import typer

from huntbox.cli.plugin import GamePlugin
from huntbox.core.game import AnyMatch
from huntbox.display import may_have_display

_Result = TypeVar("_Result")

_BRIEF_WAIT = 1.0  # seconds; a shorter wait needs no window
_WINDOW_SIZE = 560, 360  # points


def wait_for(plugin: GamePlugin[AnyMatch], headline: str, work: Callable[[], _Result]) -> _Result:
    """Return what `work` returns. For a game with windows, a small one shows the progress."""
    if plugin.stage is None or not may_have_display():
        return work()
    from huntbox.display.tasks import ThreadTask
    from huntbox.display.window import show
    from huntbox.drawing.waiting import WaitingScreen

    task = ThreadTask(work)
    if not task.is_done(_BRIEF_WAIT):
        instead = "huntbox replay FILE --export FILE.gif"
        show(WaitingScreen(headline, task), plugin.game.title, _WINDOW_SIZE, instead)
        if not task.is_done():
            raise typer.Exit  # The user closed the window.
    return task.result()
