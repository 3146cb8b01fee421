"""A long wait before a game's window opens is shown in a window of its own."""

from threading import Event

import pytest
import typer

from huntbox.cli import waiting
from huntbox.core.errors import BadInput
from huntbox.display import window
from huntbox.display.canvas import PygameCanvas, blank_canvas
from huntbox.garden.commands.main import PLUGIN
from huntbox.terminal.progress import progress
from tests.support.command import PATIENCE, wait_for


@pytest.fixture
def may_end(monkeypatch):
    monkeypatch.setattr(waiting, "may_have_display", lambda: True)
    monkeypatch.setattr(waiting, "_BRIEF_WAIT", 0.0)
    event = Event()
    yield event
    event.set()


def catch_up(may_end):
    with progress("Catching up", 10) as advance:
        for _ in range(3):
            advance()
        may_end.wait(PATIENCE)
    return "a session"


def test_the_window_shows_the_progress_and_closes_when_the_work_is_done(may_end, monkeypatch):
    lines = []
    monkeypatch.setattr(PygameCanvas, "text", lambda _, words, at, *a, **k: lines.append(words))
    monkeypatch.setattr("huntbox.drawing.waiting.draw_keybar", lambda *arguments: None)

    def show(screen, *arguments):
        canvas = blank_canvas(560, 360)
        wait_for(lambda: screen.draw(canvas) or "Catching up: 30%" in lines, "the progress")
        screen.update(0.1)
        assert not screen.is_done
        may_end.set()
        wait_for(lambda: screen.update(0.1) or screen.is_done, "the end")

    monkeypatch.setattr(window, "show", show)
    assert waiting.wait_for(PLUGIN, "Resuming…", lambda: catch_up(may_end)) == "a session"
    assert "Resuming…" in lines


def test_closing_the_window_quits_without_waiting(may_end, monkeypatch):
    monkeypatch.setattr(window, "show", lambda *arguments: None)
    with pytest.raises(typer.Exit):
        waiting.wait_for(PLUGIN, "Resuming…", lambda: catch_up(may_end))


def test_quick_work_opens_no_window_and_its_error_gets_out(may_end, monkeypatch):
    def refuse():
        raise BadInput("a bad save")

    monkeypatch.setattr(waiting, "_BRIEF_WAIT", PATIENCE)
    monkeypatch.setattr(window, "show", lambda *arguments: pytest.fail("it opened a window"))
    with pytest.raises(BadInput, match="a bad save"):
        waiting.wait_for(PLUGIN, "Resuming…", refuse)
