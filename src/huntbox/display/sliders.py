"""A column of labelled sliders, on pygame_gui."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import pygame
from pygame_gui import UIManager
from pygame_gui.elements import UIHorizontalSlider

from huntbox.display.canvas import Box, Canvas
from huntbox.display.colours import GOLD, MUTED, PAPER

ROW_HEIGHT = 38  # points
_HANDLE = 14  # points
_STEPS = 200  # places along a slider
_TRACK = (70, 84, 84)
_MOUSE = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP


class Dial(NamedTuple):
    """What one slider sets."""

    key: str
    label: str
    unit: str
    low: float
    high: float


class Sliders:
    """Shows each dial's value, and reports a new one when its slider is let go."""

    def __init__(
        self,
        dials: Sequence[Dial],
        value_of: Callable[[str], float],
        on_change: Callable[[str, float], None],
    ) -> None:
        self._dials, self._value_of, self._on_change = dials, value_of, on_change
        self._manager: UIManager | None = None
        self._sliders: list[UIHorizontalSlider] = []
        self._layout: object = None
        self._held: int | None = None

    def takes_raw(self, event: object) -> bool:
        """Take a press on a slider, and the release that ends it."""
        if self._manager is None or not isinstance(event, pygame.Event):
            return False
        if event.type not in _MOUSE or event.button != pygame.BUTTON_LEFT:
            return False
        # The mouse is reported in the system's units, of which each may be several pixels.
        window = getattr(event, "window", None)
        pixels = window.get_surface().width / window.size[0] if window else 1.0
        self._manager.mouse_pos_scale_factor = [pixels, pixels]
        x, y = event.pos[0] * pixels, event.pos[1] * pixels
        if event.type == pygame.MOUSEBUTTONDOWN:
            rows = (slider.rect.inflate(0, slider.rect.height) for slider in self._sliders)
            self._held = next((at for at, row in enumerate(rows) if row.collidepoint(x, y)), None)
        if self._held is None:
            return False
        slider, dial = self._sliders[self._held], self._dials[self._held]
        # Left to itself, pygame_gui ignores a click beside the handle, and the end of a fast drag.
        along = (x - slider.rect.left - slider.rect.height / 2) / slider.scrollable_width
        slider.set_current_value(min(max(along, 0.0), 1.0))
        self._manager.process_events(event)
        if event.type == pygame.MOUSEBUTTONUP:
            self._held = None
            self._on_change(dial.key, _value_at(dial, slider.get_current_value()))
        return True

    def draw(self, canvas: Canvas, box: Box) -> None:
        """Draw the column down from the top of `box`. The canvas must be the window's own."""
        if self._manager is None or self._layout != (box, canvas.box, canvas.density):
            self._manager = self._built(canvas, box)
            self._layout = box, canvas.box, canvas.density
        self._manager.update(1 / 60)
        for index, (dial, slider) in enumerate(zip(self._dials, self._sliders, strict=True)):
            if index == self._held:
                value = _value_at(dial, slider.get_current_value())
            else:
                value = self._value_of(dial.key)
                share = min(max((value - dial.low) / (dial.high - dial.low), 0.0), 1.0)
                if abs(share - slider.get_current_value()) > 1e-9:
                    slider.set_current_value(share)
            _draw_row(canvas, Box(*slider.rect), dial, value, slider.get_current_value())
        self._manager.draw_ui(canvas.surface)

    def _built(self, canvas: Canvas, box: Box) -> UIManager:
        """Make the widgets afresh for a new size."""
        pygame.font.init()
        point, handle = canvas.density, max(round(_HANDLE * canvas.density), 6)
        manager = UIManager(canvas.surface.size, _theme(handle), enable_live_theme_updates=False)
        tops = (box.top + (row * ROW_HEIGHT + 19) * point for row in range(len(self._dials)))
        self._sliders = [
            UIHorizontalSlider(
                pygame.Rect(box.left, top, box.width, handle), 0.0, (0.0, 1.0), manager
            )
            for top in tops
        ]
        return manager


def _value_at(dial: Dial, share: float) -> float:
    """Return the value so far along a dial, in round figures."""
    value = float(f"{dial.low + (dial.high - dial.low) * round(share * _STEPS) / _STEPS:.3g}")
    return min(max(value, dial.low), dial.high)


def _draw_row(canvas: Canvas, slider: Box, dial: Dial, value: float, share: float) -> None:
    """Draw a slider's label, value and track."""
    point, above = canvas.density, slider.corner - 1j * canvas.density
    canvas.text(dial.label, above, 12, PAPER, anchor="bottomleft")
    words = f"{value:g} {dial.unit}".strip()
    canvas.text(words, above + slider.width, 11, MUTED, anchor="bottomright")
    track = Box(slider.left, slider.centre.imag - 2 * point, slider.width, 4 * point)
    canvas.fill(_TRACK, track)
    canvas.fill(GOLD, track._replace(width=(track.width - slider.height) * share + 2))


def _theme(handle: int) -> dict[str, Any]:
    """Style a slider as just a round handle, `handle` pixels wide."""
    flat = {"border_width": "0", "shadow_width": "0"}
    track = flat | {"enable_arrow_buttons": "0", "sliding_button_width": str(handle)}
    colours = {"normal_bg": "#f3eee0", "hovered_bg": "#ffffff", "active_bg": "#f4c254"}
    return {
        "horizontal_slider": {"colours": {"dark_bg": "#00000000"}, "misc": track},
        "horizontal_slider.#sliding_button": {
            "colours": colours | {"selected_bg": "#f3eee0"},
            "misc": flat | {"shape": "ellipse"},
        },
    }
