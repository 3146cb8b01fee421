"""The timber frame round the garden."""

import math

from huntbox.core.chance import Stream, seeded
from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import faded, mixed
from huntbox.drawing.sprites import Sprite
from huntbox.garden.art.palette import CREAM, NIGHT, SHADE, TIMBER

LEAST_FRAME = 20  # pixels, whatever the size of the window
_FRAME = 22  # points


def frame_width(canvas: Canvas) -> int:
    """Return how many pixels of frame show on each side."""
    return max(LEAST_FRAME, math.ceil(_FRAME * canvas.density))


class FrameFigure:
    """Four boards that meet at corner posts, like those of a raised bed."""

    def __init__(self) -> None:
        self._sides: list[tuple[Sprite, Vector]] = []
        self._made_for: tuple[Box, float, Box] | None = None

    def draw(self, canvas: Canvas, window: Box) -> None:
        """Fill the canvas all round the window in which the garden will be drawn."""
        if self._made_for != (canvas.box, canvas.density, window):
            self._made_for = canvas.box, canvas.density, window
            picture = canvas.new_canvas(
                int(canvas.box.width), int(canvas.box.height), canvas.density
            )
            _draw_boards(picture, window)
            sides = _around(window, canvas.box)  # The garden will cover the rest.
            self._sides = [(picture.part(side).as_sprite(), side.corner) for side in sides]
        canvas.stamp_all(self._sides)

    def draw_shadow(self, canvas: Canvas, window: Box) -> None:
        """Shade the ground under the two boards that stand between it and the sun."""
        for depth in 2, 5, 9:
            pixels = depth * canvas.density
            canvas.fill(faded(SHADE, 0.13), window._replace(height=pixels))
            canvas.fill(faded(SHADE, 0.13), window._replace(width=pixels * 0.75))


def _around(window: Box, whole: Box) -> tuple[Box, ...]:
    """Return what lies above, below, left and right of a window."""
    return (
        whole._replace(height=window.top),
        whole._replace(top=window.top + window.height),
        window._replace(left=0, width=window.left),
        window._replace(left=window.left + window.width, width=whole.width),
    )


def _draw_boards(canvas: Canvas, window: Box) -> None:
    """Draw the boards with their grain, and a nailed post on each corner."""
    width = frame_width(canvas)
    outer, line = window.inset(-width), max(width // 20, 1)
    canvas.fill(NIGHT)
    canvas.fill(TIMBER, outer, rounding=width / 4)
    lefts, tops = (outer.left, window.left + window.width), (outer.top, window.top + window.height)
    for side in range(2):
        _draw_grain(canvas, Box(window.left, tops[side], window.width, width), line, side, False)
        _draw_grain(canvas, Box(window.top, lefts[side], window.height, width), line, side, True)
    for left in lefts:
        for top in tops:
            post = Box(left, top, width, width)
            canvas.fill(mixed(TIMBER, SHADE, 0.45), post, rounding=width / 4)
            canvas.fill(mixed(TIMBER, CREAM, 0.08), post.inset(line), rounding=width / 5)
            canvas.fill(mixed(TIMBER, SHADE, 0.6), post.inset(width * 0.38), rounding=width)


def _draw_grain(canvas: Canvas, board: Box, line: int, seed: int, is_upright: bool) -> None:
    """Streak one board and bevel its edges. An upright one is given with x and y swapped."""
    chance = seeded(2 * seed + is_upright, Stream.LOOKS)
    streaks = []
    for _ in range(int(board.width / board.height * 2)):
        length = min(chance.between(2, 9) * board.height, board.width)
        left = board.left + chance.between(0, board.width - length)
        top = board.top + chance.between(0, board.height - line)
        tint = mixed(TIMBER, SHADE if chance.below(3) else CREAM, chance.between(0.04, 0.13))
        streaks.append((tint, Box(left, top, length, line)))
    foot = board.top + board.height - 2 * line
    streaks.append((mixed(TIMBER, CREAM, 0.25), board._replace(height=line)))
    streaks.append((mixed(TIMBER, SHADE, 0.4), board._replace(top=foot, height=2 * line)))
    for tint, box in streaks:
        canvas.fill(tint, Box(box.top, box.left, box.height, box.width) if is_upright else box)
