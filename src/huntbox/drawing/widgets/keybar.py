"""The bar along the bottom of every window, which shows its main keys. A touch screen has none."""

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
_CAP_GAP = 3  # points


def above_keybar(canvas: Canvas) -> Box:
    """Return the part of the canvas that the bar leaves free."""
    whole = canvas.box
    if canvas.is_touch:
        return whole
    return Box(0, 0, whole.width, max(whole.height - round(KEYBAR_HEIGHT * canvas.density), 1))


def draw_keybar(canvas: Canvas, keys: Sequence[Hint], status: str = "") -> None:
    """Show each key with what it does, and a status at the right. Keys that do not fit go."""
    if canvas.is_touch:
        return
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
        after = complex(left + draw_caps(canvas, key, complex(left, middle), size) + gap, middle)
        label = canvas.text(meaning, after, size, MUTED, anchor="midleft")
        left = label.left + label.width + 2 * gap
    right = complex(whole.width - 2 * gap, middle)
    canvas.text(status, right, size, GOLD, anchor="midright", bold=True)


def draw_caps(canvas: Canvas, keys: str, at: Vector, size: float) -> float:
    """Draw each word of `keys` on a cap, in a row whose left end is `at`. Return its width."""
    left, height = at.real, 1.6 * size * canvas.density
    for key in keys.split():
        cap = Box(left, at.imag - height / 2, caps_width(canvas, key, size), height)
        canvas.fill(_CAP, cap, rounding=0.22 * height)
        canvas.text(key, cap.centre, size, PAPER, anchor="center", bold=True)
        left += cap.width + _CAP_GAP * canvas.density
    return caps_width(canvas, keys, size)


def caps_width(canvas: Canvas, keys: str, size: float) -> float:
    """Return how many pixels wide a row of caps is."""
    point = canvas.density
    faces = [max(canvas.text_width(key, size, bold=True), size * point / 2) for key in keys.split()]
    return sum(face + (size + _CAP_GAP) * point for face in faces) - _CAP_GAP * point


def _width(canvas: Canvas, keys: Sequence[Hint], status: str, size: int) -> float:
    """Measure the bar's contents at one text size."""
    words = sum(
        caps_width(canvas, key, size) + canvas.text_width(meaning, size) for key, meaning in keys
    )
    gaps = (3 * len(keys) + 4) * size * canvas.density / 2
    return words + gaps + canvas.text_width(status, size, bold=True)
