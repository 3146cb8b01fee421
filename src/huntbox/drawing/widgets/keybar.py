"""The bar along the bottom of every window, which shows its keys."""

from collections.abc import Sequence

from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import GOLD, INK, MUTED, PAPER

KEYBAR_HEIGHT = 34  # points
_SMALLEST, _LARGEST = 7, 13  # points of text
_CAP = (58, 62, 74)


def above_keybar(canvas: Canvas) -> Box:
    """Return the part of the canvas that the bar leaves free."""
    whole = canvas.box
    return Box(0, 0, whole.width, max(whole.height - round(KEYBAR_HEIGHT * canvas.density), 1))


def draw_keybar(canvas: Canvas, keys: Sequence[tuple[str, str]], status: str = "") -> None:
    """Show each key with what it does, and a status at the right, shrinking them to fit."""
    whole, top = canvas.box, above_keybar(canvas).height
    canvas.fill(INK, Box(0, top, whole.width, whole.height - top))
    middle = (top + whole.height) / 2
    while len(keys) > 1 and _width(canvas, keys, status, _SMALLEST) > whole.width:
        keys = (*keys[:-2], keys[-1])  # The last key is for quitting, so it always shows.
    size = _LARGEST
    while size > _SMALLEST and _width(canvas, keys, status, size) > whole.width:
        size -= 1
    gap = size * canvas.density / 2
    left = 2 * gap
    for key, meaning in keys:
        width = canvas.text_width(key, size, bold=True) + 2 * gap
        cap = Box(left, middle - 1.6 * gap, width, 3.2 * gap)
        canvas.fill(_CAP, cap, rounding=0.7 * gap)
        canvas.text(key, cap.centre, size, PAPER, anchor="center", bold=True)
        after = complex(left + width + gap, middle)
        label = canvas.text(meaning, after, size, MUTED, anchor="midleft")
        left = label.left + label.width + 2 * gap
    right = complex(whole.width - 2 * gap, middle)
    canvas.text(status, right, size, GOLD, anchor="midright", bold=True)


def _width(canvas: Canvas, keys: Sequence[tuple[str, str]], status: str, size: int) -> float:
    """Measure the bar's contents at one text size."""
    words = sum(
        canvas.text_width(key, size, bold=True) + canvas.text_width(meaning, size)
        for key, meaning in keys
    )
    gaps = (5 * len(keys) + 4) * size * canvas.density / 2
    return words + gaps + canvas.text_width(status, size, bold=True)
