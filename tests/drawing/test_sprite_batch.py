"""Dots and sprites for crowds."""

import pytest

from huntbox.display.canvas import blank_canvas
from huntbox.display.sprites import PygameSpriteMaker
from huntbox.drawing.box import Box
from huntbox.drawing.sprite_factory import SpriteFactory
from huntbox.garden.art.marks import SpeckFigure

np = pytest.importorskip("numpy", reason="crowds are drawn with NumPy, from the extra 'fast'")
sprite_batch = pytest.importorskip("huntbox.drawing.sprite_batch")

RED, BLUE = (255, 0, 0), (0, 0, 255)


@pytest.mark.parametrize(("side", "pixels"), [(1, 1), (2, 4), (3, 9), (4, 12)])
def test_dots_reach_the_corners_of_a_part_of_a_canvas_and_no_further(side, pixels):
    whole, half = blank_canvas(40, 30), side / 2
    x, y = np.array([half, 20 - half, 21, 5]), np.array([half, 10 - half, 5, -2])
    whole.part(Box(7, 3, 20, 10)).dots(x, y, np.array([0, 1, 0, 0]), [RED, BLUE], side)
    red, _, blue = whole.image().split()
    assert red.getbbox() == (7, 3, 7 + side, 3 + side)
    assert blue.getbbox() == (27 - side, 13 - side, 27, 13)
    assert red.histogram()[255] == blue.histogram()[255] == pixels


def test_a_crowd_of_every_size_and_heading_needs_few_sprites():
    canvas, made = blank_canvas(20, 20), set()
    canvas.sprites = SpriteFactory(PygameSpriteMaker())
    turned = canvas.sprites.turned
    canvas.sprites.turned = lambda *pose: made.add(pose) or turned(*pose)
    radius, radians = (a.ravel() for a in np.meshgrid(np.arange(6, 8, 0.1), np.arange(-3, 3, 0.1)))
    at, looks = np.full(len(radius), 10.0), np.zeros(len(radius), np.int64)
    sprite_batch.SpriteBatch([SpeckFigure(RED)]).stamp(canvas, at, at, looks, radius, radians)
    assert {size for _, size, _ in made} == {6, 7}
    assert {degrees for _, _, degrees in made} == set(range(0, 360, 30))
