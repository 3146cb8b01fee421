"""Drives the tomb's screens in tests, with no window."""

from huntbox.display.canvas import PygameCanvas, blank_canvas
from huntbox.drawing.input import Click, Key
from huntbox.drawing.widgets.keybar import KEYBAR_HEIGHT
from huntbox.tomb.level import Level
from huntbox.tomb.screens.cameras import camera_within_walls
from tests.support.command import wait_for

CORRIDOR = Level(100 + 400j, 3, 420 + 400j, zombies=(300 + 400j,))
"""A level that the explorer wins by walking right."""


def pixel_of(point, level, strip_height):
    """Where a point is in play, in a window of the natural size with a strip on top."""
    return camera_within_walls(level).to_pixels(point) + strip_height * 1j


class ScreenDriver:
    """Sends input to a screen as a window does, and records the text of the last frame."""

    def __init__(self, screen, strip_height, monkeypatch):
        self.screen = screen
        self.canvas = blank_canvas(1024, strip_height + 768 + KEYBAR_HEIGHT)
        self._words = []
        write = PygameCanvas.text

        def record_text(canvas, words, *arguments, **options):
            self._words.append(words)
            return write(canvas, words, *arguments, **options)

        monkeypatch.setattr(PygameCanvas, "text", record_text)
        self.text()

    def text(self):
        """Draw a frame, and return its text."""
        self.screen.update(0)
        self._words.clear()
        self.screen.draw(self.canvas)
        return " ".join(self._words)

    def wait_for(self, words):
        wait_for(lambda: words in self.text(), repr(words))

    def run(self, seconds):
        for _ in range(round(seconds / 0.05)):
            self.screen.update(0.05)

    def press(self, *names, **modifiers):
        for name in names:
            self.screen.on_key(Key(name, **{"position": name} | modifiers))

    def type(self, text):
        for letter in text:
            self.screen.on_key(Key(letter, text=letter))

    def hold(self, name, seconds):
        self.screen.held.add(name)
        self.press(name)
        self.run(seconds)
        self.screen.held.discard(name)

    def click(self, pixel, button="left"):
        self.drag(pixel, pixel, button)

    def drag(self, start, end, button="left"):
        self.screen.pointer = start
        self.screen.on_press(Click(start, button))
        for pixel in (start + end) / 2, end:
            self.screen.pointer = pixel
            self.screen.on_move(pixel)
        self.screen.on_release(Click(end, button))
