"""The timber border round the garden."""

import math
from itertools import product

from huntbox.core.chance import Stream, seeded
from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import faded, mixed
from huntbox.drawing.sprites import Sprite
from huntbox.garden.art.palette import CREAM, NIGHT, SHADE, TIMBER

_MIN_WIDTH = 20  # pixels, whatever the size of the window
_WIDTH = 22  # points


def border_width(canvas: Canvas) -> int:
    """Return how many pixels of border show on each side."""
    return max(_MIN_WIDTH, math.ceil(_WIDTH * canvas.density))


class TimberBorder:
    """Draws four boards that meet at corner posts, and keeps the picture for later frames."""

    def __init__(self) -> None:
        self._sides: list[tuple[Sprite, Vector]] = []
        self._cache_key: tuple[Box, float, Box] | None = None

    def draw(self, canvas: Canvas, viewport: Box) -> None:
        """Fill the canvas all round the viewport, in which the garden will be drawn."""
        if self._cache_key != (canvas.box, canvas.density, viewport):
            self._cache_key = canvas.box, canvas.density, viewport
            _, _, width, height = canvas.box
            picture = canvas.new_canvas(int(width), int(height), canvas.density)
            _draw_boards(picture, viewport)
            sides = _sides_around(viewport, canvas.box)  # The garden will cover the rest.
            self._sides = [(picture.part(side).as_sprite(), side.corner) for side in sides]
        canvas.stamp_all(self._sides)

    def draw_shadow(self, canvas: Canvas, viewport: Box) -> None:
        """Shade the ground beside the top and left boards, which block the sun."""
        for depth in 2, 5, 9:
            pixels = depth * canvas.density
            canvas.fill(faded(SHADE, 0.13), viewport._replace(height=pixels))
            canvas.fill(faded(SHADE, 0.13), viewport._replace(width=pixels * 0.75))


def _sides_around(viewport: Box, whole: Box) -> tuple[Box, ...]:
    """Return the areas above, below, left and right of the viewport."""
    return (
        whole._replace(height=viewport.top),
        whole._replace(top=viewport.top + viewport.height),
        viewport._replace(left=0, width=viewport.left),
        viewport._replace(left=viewport.left + viewport.width, width=whole.width),
    )


def _draw_boards(canvas: Canvas, viewport: Box) -> None:
    """Draw the boards with their grain, and a nailed post on each corner."""
    width = border_width(canvas)
    outer, line = viewport.inset(-width), max(width // 20, 1)
    canvas.fill(NIGHT)
    canvas.fill(TIMBER, outer, rounding=width / 4)
    lefts = outer.left, viewport.left + viewport.width
    tops = outer.top, viewport.top + viewport.height
    for side in range(2):
        flat = Box(viewport.left, tops[side], viewport.width, width)
        upright = Box(viewport.top, lefts[side], viewport.height, width)
        _draw_grain(canvas, flat, line, side, is_upright=False)
        _draw_grain(canvas, upright, line, side, is_upright=True)
    for left, top in product(lefts, tops):
        post = Box(left, top, width, width)
        canvas.fill(mixed(TIMBER, SHADE, 0.45), post, rounding=width / 4)
        canvas.fill(mixed(TIMBER, CREAM, 0.08), post.inset(line), rounding=width / 5)
        canvas.fill(mixed(TIMBER, SHADE, 0.6), post.inset(width * 0.38), rounding=width)


def _draw_grain(canvas: Canvas, board: Box, line: int, seed: int, is_upright: bool) -> None:
    """Draw one board's grain and edges. An upright board is given with x and y swapped."""
    chance = seeded(2 * seed + is_upright, Stream.LOOKS)
    streaks = []
    for _ in range(int(board.width / board.height * 2)):
        length = min(chance.between(2, 9) * board.height, board.width)
        left = board.left + chance.between(0, board.width - length)
        top = board.top + chance.between(0, board.height - line)
        tint = mixed(TIMBER, SHADE if chance.below(3) else CREAM, chance.between(0.04, 0.13))
        streaks.append((tint, Box(left, top, length, line)))
    bottom = board.top + board.height - 2 * line
    streaks.append((mixed(TIMBER, CREAM, 0.25), board._replace(height=line)))
    streaks.append((mixed(TIMBER, SHADE, 0.4), board._replace(top=bottom, height=2 * line)))
    for tint, box in streaks:
        canvas.fill(tint, Box(box.top, box.left, box.height, box.width) if is_upright else box)
