"""Fixtures that record the text on the screens, and drive the watch screen with no window."""

import pytest

from huntbox.display.canvas import PygameCanvas, blank_canvas
from huntbox.display.tasks import ThreadTask
from huntbox.drawing.input import Click, Key
from huntbox.garden.commands.session_manager import SessionManager
from huntbox.garden.engine.choice import EngineName
from huntbox.garden.files.scenarios import load_scenario
from huntbox.garden.screens.watch import WatchScreen
from huntbox.garden.sessions import open_garden
from tests.support.command import wait_for


@pytest.fixture
def drawn_text(monkeypatch):
    """Every line of text that is drawn from now on."""
    lines, write = [], PygameCanvas.text

    def record_text(canvas, line, *arguments, **options):
        lines.append(line)
        return write(canvas, line, *arguments, **options)

    monkeypatch.setattr(PygameCanvas, "text", record_text)
    return lines


class WatchDriver:
    def __init__(self, sessions, drawn_text):
        self.screen, self.drawn_text = WatchScreen(sessions, ThreadTask), drawn_text
        self.canvas = blank_canvas(720, 470, 0.5)

    def open(self, name, *changes):
        self.session = open_garden(load_scenario(name, changes), 1, EngineName.PLAIN)
        self.screen.open(name, lambda: self.session)
        self.wait_for_text("seed 1 · 1×")
        self.press("space")
        return self

    def frame(self, seconds=0.0):
        self.drawn_text.clear()
        self.screen.update(seconds)
        self.screen.draw(self.canvas)
        return self.drawn_text

    def wait_for_text(self, line):
        wait_for(lambda: any(line in found for found in self.frame()), line)

    def press(self, *names):
        for name in names:
            self.screen.on_key(Key(name))

    @property
    def stage(self):
        return self.screen.controller._stage

    @property
    def camera(self):
        return self.stage.camera

    @property
    def scene(self):
        return self.session.match.scene()

    def click(self, place, button="left", ctrl=False):
        self.screen.pointer = self.camera.to_pixels(place)
        self.screen.on_press(Click(self.screen.pointer, button, ctrl))
        self.screen.on_release(Click(self.screen.pointer, button, ctrl))

    def changes(self):
        return [c for made in self.session.recording().interventions.values() for c in made]


@pytest.fixture
def driver(drawn_text):
    with SessionManager(EngineName.PLAIN) as sessions:
        yield WatchDriver(sessions, drawn_text)
