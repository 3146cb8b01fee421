import pytest
from PIL import Image

from huntbox.core.errors import BadInput
from huntbox.display.canvas import blank_canvas
from huntbox.display.sprites import PygameSpriteMaker, load_picture
from huntbox.drawing.sprites import SpriteCache

RED, WHITE = (255, 0, 0), (255, 255, 255)


def picture(draw):
    canvas = blank_canvas(100, 100)
    canvas.fill(WHITE)
    canvas.stamp(PygameSpriteMaker().paint(draw, 45, 1), 50 + 50j)
    return canvas.image()


def test_transforms_nest_and_unwind():
    def draw(painter):
        with painter.placed(10 + 0j, degrees=90), painter.placed(scale=2):
            painter.circle(10 + 0j, 2, RED)
        painter.circle(-20 + 0j, 3, RED)

    image = picture(draw)
    assert [image.getpixel(p) for p in ((60, 70), (30, 50), (50, 50))] == [RED, RED, WHITE]


def test_edges_are_smooth_and_have_no_dark_fringe():
    colours = {colour for _, colour in picture(lambda p: p.circle(0j, 30, RED)).getcolors()}
    assert len(colours) > 8
    assert min(red for red, _, _ in colours) >= 252


def test_a_see_through_stroke_is_even_at_its_joints():
    image = picture(lambda p: p.stroke([-30 + 0j, 0j, 30j], 10, (0, 0, 0, 128)))
    assert image.getpixel((50, 50)) == image.getpixel((35, 50))
    assert image.getpixel((50, 50))[0] == pytest.approx(127, abs=2)


def test_the_cache_drops_the_sprite_least_lately_used():
    cache = SpriteCache(megabytes=1)
    for key in "abac":  # each takes 0.36 MB
        cache.get(key, blank_canvas(300, 300).as_sprite)
    assert [key in cache for key in "abc"] == [True, False, True]


def test_a_broken_picture_is_refused(tmp_path):
    (tmp_path / "zombie.png").write_text("grr")
    with pytest.raises(BadInput, match="not a readable picture"):
        load_picture(tmp_path / "zombie.png", 10)


def test_sixteen_bit_grey_keeps_its_shade(tmp_path):
    Image.new("I;16", (2, 2), 100 * 257).save(tmp_path / "grey.png")
    assert load_picture(tmp_path / "grey.png", 10).image.get_at((0, 0)) == (100, 100, 100, 255)
