"""Buttons and other things to click, which are placed again as each frame is drawn."""

from collections.abc import Callable
from typing import NamedTuple

from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import GOLD, INK, PAPER, WHITE, Colour, faded, mixed
from huntbox.drawing.input import Click

_FACE: Colour = (62, 56, 78)


class Button(NamedTuple):
    """A label, what it does, and the key that does the same, as the user should read it."""

    label: str
    action: Callable[[], object]
    key: str = ""
    is_highlighted: bool = False
    is_enabled: bool = True


class Buttons:
    """Remembers where the last frame put things, and so what a click has landed on."""

    def __init__(self) -> None:
        self._areas: list[tuple[Box, Callable[[], object]]] = []
        self._pointer: Vector = 0j

    def begin(self, pointer: Vector) -> None:
        """Start a frame."""
        self._areas.clear()
        self._pointer = pointer

    def add_area(self, box: Box, action: Callable[[], object]) -> bool:
        """Make an area clickable, and tell whether the pointer is over it."""
        self._areas.append((box, action))
        return box.contains(self._pointer)

    def draw(self, canvas: Canvas, box: Box, button: Button, size: float = 15) -> None:
        """Draw a button, with its key beside its label unless it is for a finger."""
        face, ink = (GOLD, INK) if button.is_highlighted else (_FACE, PAPER)
        if not button.is_enabled:
            face, ink = faded(face, 0.4), faded(ink, 0.35)
        elif self.add_area(box, button.action):
            face = mixed(face, WHITE, 0.18)
        canvas.fill(face, box, 7 * canvas.density)
        hint = f"  {button.key}" if button.key and not canvas.is_touch else ""
        width = canvas.text_width(button.label, size, bold=True) + canvas.text_width(hint, size - 3)
        start = box.centre - width / 2
        label = canvas.text(button.label, start, size, ink, anchor="midleft", bold=True)
        canvas.text(hint, start + label.width, size - 3, faded(ink, 0.65), anchor="midleft")

    def press(self, click: Click) -> bool:
        """Do what a left click has landed on, and tell whether it landed on anything."""
        for box, action in self._areas:
            if click.button == "left" and box.contains(click.at):
                action()
                return True
        return False
