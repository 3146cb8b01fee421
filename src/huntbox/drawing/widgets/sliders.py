"""A column of labelled sliders."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import GOLD, MUTED, PAPER, WHITE
from huntbox.drawing.input import Click

ROW_HEIGHT = 38  # points
_HANDLE = 14  # points
_STEPS = 200  # places along a slider
_TRACK = (70, 84, 84)


class Slider(NamedTuple):
    """What one slider sets, and its range."""

    key: str
    label: str
    unit: str
    low: float
    high: float

    def value_at(self, share: float) -> float:
        """Return the value so far along, in round figures."""
        value = float(f"{self.low + (self.high - self.low) * round(share * _STEPS) / _STEPS:.3g}")
        return min(max(value, self.low), self.high)


class Sliders:
    """Shows each slider's value, and reports a new one when the slider is let go."""

    def __init__(
        self,
        sliders: Sequence[Slider],
        value_of: Callable[[str], float],
        on_change: Callable[[str, float], None],
    ) -> None:
        self._sliders, self._value_of, self._on_change = sliders, value_of, on_change
        self._boxes: dict[Slider, Box] = {}  # where each was last drawn
        self._held: Slider | None = None
        self._pointer = 0j

    def press(self, click: Click) -> bool:
        """Take hold of the slider under a left click, and tell whether there was one."""
        self._pointer = click.at
        for slider, box in self._boxes.items():
            near = box._replace(top=box.top - box.height // 2, height=2 * box.height)
            if click.button == "left" and near.contains(click.at):
                self._held = slider
                return True
        return False

    def move(self, at: Vector) -> None:
        """Follow the pointer."""
        self._pointer = at

    def release(self, click: Click) -> None:
        """Let go of any slider that is held, and report its new value."""
        if self._held and click.button == "left":
            slider, self._held, self._pointer = self._held, None, click.at
            self._on_change(slider.key, slider.value_at(self._share_at_pointer(slider)))

    def draw(self, canvas: Canvas, column: Box) -> None:
        """Draw the sliders down from the top of `column`."""
        side = max(round(_HANDLE * canvas.density), 6)
        for row, slider in enumerate(self._sliders):
            top = column.top + (row * ROW_HEIGHT + 19) * canvas.density
            box = self._boxes[slider] = Box(int(column.left), int(top), int(column.width), side)
            value = self._value_of(slider.key)
            share = min(max((value - slider.low) / (slider.high - slider.low), 0.0), 1.0)
            if slider == self._held:
                share = self._share_at_pointer(slider)
                value = slider.value_at(share)
            handle = box._replace(left=box.left + (box.width - side) * share, width=side)
            colour = WHITE if handle.contains(self._pointer) else PAPER
            _draw_track(canvas, box, slider, value, handle)
            canvas.fill(GOLD if slider == self._held else colour, handle, rounding=side)

    def _share_at_pointer(self, slider: Slider) -> float:
        """Return how far along a slider the pointer is, from 0 to 1."""
        left, _, width, handle = self._boxes[slider]
        return min(max((self._pointer.real - left - handle / 2) / max(width - handle, 1), 0.0), 1.0)


def _draw_track(canvas: Canvas, box: Box, slider: Slider, value: float, handle: Box) -> None:
    """Draw a slider's label, its value, and its track, which is gold up to the handle."""
    point, above = canvas.density, box.corner - 1j * canvas.density
    canvas.text(slider.label, above, 12, PAPER, anchor="bottomleft")
    words = f"{value:g} {slider.unit}".strip()
    canvas.text(words, above + box.width, 11, MUTED, anchor="bottomright")
    track = Box(box.left, box.centre.imag - 2 * point, box.width, 4 * point)
    canvas.fill(_TRACK, track)
    canvas.fill(GOLD, track._replace(width=handle.left - box.left + 2))
