"""The bar along the bottom of every window, which shows its main keys."""

from collections.abc import Sequence

from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import GOLD, INK, MUTED, PAPER
from huntbox.drawing.input import Hint

KEYBAR_HEIGHT = 34  # points
ALL_KEYS = "?", "all keys"
QUIT = "Esc", "quit"
_SMALLEST, _LARGEST = 11, 13  # points of text
_CAP = (58, 62, 74)


def above_keybar(canvas: Canvas) -> Box:
    """Return the part of the canvas that the bar leaves free."""
    whole = canvas.box
    return Box(0, 0, whole.width, max(whole.height - round(KEYBAR_HEIGHT * canvas.density), 1))


def draw_keybar(canvas: Canvas, keys: Sequence[Hint], status: str = "") -> None:
    """Show each key with what it does, and a status at the right. Keys that do not fit go."""
    whole, top = canvas.box, above_keybar(canvas).height
    canvas.fill(INK, Box(0, top, whole.width, whole.height - top))
    middle = (top + whole.height) / 2
    while len(keys) > 1 and _width(canvas, keys, status, _SMALLEST) > whole.width:
        keys = (*keys[:-3], *keys[-2:]) if len(keys) > 2 else keys[:1]  # `?` and Esc come last.
    size = _LARGEST
    while size > _SMALLEST and _width(canvas, keys, status, size) > whole.width:
        size -= 1
    gap = size * canvas.density / 2
    left = 2 * gap
    for key, meaning in keys:
        after = complex(left + draw_cap(canvas, key, complex(left, middle), size) + gap, middle)
        label = canvas.text(meaning, after, size, MUTED, anchor="midleft")
        left = label.left + label.width + 2 * gap
    right = complex(whole.width - 2 * gap, middle)
    canvas.text(status, right, size, GOLD, anchor="midright", bold=True)


def draw_cap(canvas: Canvas, key: str, at: Vector, size: float) -> float:
    """Draw a key's name on a cap, with the middle of its left edge `at`. Return its width."""
    height = 1.6 * size * canvas.density
    cap = Box(at.real, at.imag - height / 2, cap_width(canvas, key, size), height)
    canvas.fill(_CAP, cap, rounding=0.22 * height)
    canvas.text(key, cap.centre, size, PAPER, anchor="center", bold=True)
    return cap.width


def cap_width(canvas: Canvas, key: str, size: float) -> float:
    """Return how many pixels wide a key's cap is."""
    return canvas.text_width(key, size, bold=True) + size * canvas.density


def _width(canvas: Canvas, keys: Sequence[Hint], status: str, size: int) -> float:
    """Measure the bar's contents at one text size."""
    words = sum(
        canvas.text_width(key, size, bold=True) + canvas.text_width(meaning, size)
        for key, meaning in keys
    )
    gaps = (5 * len(keys) + 4) * size * canvas.density / 2
    return words + gaps + canvas.text_width(status, size, bold=True)
