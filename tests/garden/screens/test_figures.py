"""Each creature as it is drawn: what shows, what moves, and that all of it fits its circle."""

import cmath
import math
import random
from itertools import product

import pytest
from PIL import Image, ImageChops, ImageDraw

from huntbox.display.canvas import PygameCanvas, blank_canvas
from huntbox.display.sprites import PygameSpriteMaker
from huntbox.drawing.pan_zoom import PanZoom
from huntbox.garden.art.aphid import AphidFigure
from huntbox.garden.art.bodies import BODIES
from huntbox.garden.art.ladybird import LadybirdFigure
from huntbox.garden.art.marks import RingFigure
from huntbox.garden.art.plants import GrassFigure
from huntbox.garden.files.scenarios import load_scenario
from huntbox.garden.rules.constants import BITE, MOUTH
from huntbox.garden.screens.entity_renderer import EntityRenderer
from huntbox.garden.screens.poses import animal_pose
from huntbox.garden.sessions import open_garden
from tests.garden.screens.scenes import animals, birds, changed, heading

BLANK = (255, 0, 255)


@pytest.fixture(autouse=True)
def unlimited_painting_time():
    PygameCanvas.sprites.budget.renew(math.inf)


def picture_of(figure, radius=60, degrees=0):
    canvas = blank_canvas(4 * radius, 4 * radius)
    canvas.fill(BLANK)
    canvas.stamp(canvas.sprites.turned(figure, radius, degrees), canvas.box.centre)
    return canvas.image()


def drawn_mask(image):
    return changed(image, Image.new("RGB", image.size, BLANK))


def drawn_beyond(mask, radius):
    """Return the box of the pixels that lie wholly outside a circle about the middle."""
    middle, mask = mask.width / 2 - 0.5, mask.copy()
    reach = radius + 0.75
    ImageDraw.Draw(mask).ellipse([middle - reach] * 2 + [middle + reach] * 2, fill=0)
    return mask.getbbox()


def some_figures():
    chance = random.Random(1)
    for body, extreme in product(BODIES.values(), range(8)):
        looks = [chance.choice((0, 1)) for _ in range(3)]
        pose = extreme / 8, chance.random(), chance.randrange(360), chance.randrange(360)
        for figure in body.figure, body.far_figure:
            yield figure(*looks, 1, *pose, is_sprinting=extreme % 2, is_sick=extreme == 2)
    yield from (AphidFigure(stride / 4) for stride in range(4))


@pytest.mark.parametrize("radius", [7, 14, 46])
def test_all_that_is_drawn_of_a_thing_stays_within_its_radius(radius):
    for index, figure in enumerate(some_figures()):
        for degrees in range(index * 7 % 120, 360, 120):
            mask = drawn_mask(picture_of(figure, radius, degrees))
            assert drawn_beyond(mask, radius) is None, (figure, degrees)
            assert drawn_beyond(mask, radius / 2) is not None, "it should fill its circle, too"


@pytest.mark.parametrize("body", BODIES.values(), ids=BODIES)
def test_the_head_ends_where_the_rules_put_the_mouth(body):
    sprite = PygameSpriteMaker().paint(body.figure().draw, 1.0, 50)
    solid = [
        x - sprite.anchor.real
        for x, aside in product(range(sprite.size[0]), range(-3, 3))
        if sprite.image.get_at((x, int(sprite.anchor.imag) + aside)).a > 200
    ]
    assert abs(max(solid) / 50 - MOUTH) < 0.7 * BITE


@pytest.mark.parametrize("body", BODIES.values(), ids=BODIES)
def test_every_body_takes_a_main_colour_and_an_accent(body):
    def pixels_where(figure, is_wanted):
        return sum(n for n, colour in picture_of(figure, 30).getcolors(9999) if is_wanted(*colour))

    for figure in body.figure, body.far_figure:
        plain, coloured = figure(), figure(colours=((0, 0, 255), (0, 255, 0)))
        blue = [pixels_where(f, lambda r, g, b: b > 3 * max(r, g, 30)) for f in (plain, coloured)]
        green = [pixels_where(f, lambda r, g, b: g > 3 * max(r, b, 30)) for f in (plain, coloured)]
        assert blue[1] > 150 + blue[0] and green[1] > green[0]


def test_an_aphid_is_a_solid_body_and_no_grass_has_its_colour():
    def lime_share(figure):
        colours = picture_of(figure, 18).getcolors(9999)
        return sum(n for n, (_, green, *_) in colours if green > 190) / (math.pi * 18**2)

    assert lime_share(AphidFigure()) > 0.4
    assert lime_share(GrassFigure()) == 0


@pytest.mark.parametrize("radius", [4, 4.5, 5, 7])
def test_a_tiny_ring_is_whole(radius):
    canvas = blank_canvas(20, 20)
    canvas.stamp(canvas.sprites.turned(RingFigure((255, 255, 255), 0.3), radius), 10 + 10j)
    grey = canvas.image().convert("L")
    rays = [
        [cmath.rect(n / 4, turn * math.tau / 16) + 10 + 10j for n in range(36)]
        for turn in range(16)
    ]
    assert min(max(grey.getpixel((at.real, at.imag)) for at in ray) for ray in rays) > 100


def test_a_whole_figure_draws_itself_through_any_painter_inside_the_unit_circle():
    for figure in some_figures():
        canvas = blank_canvas(100, 100)
        canvas.fill(BLANK)
        canvas.stamp(PygameSpriteMaker().paint(figure.draw, 2.0, 24), canvas.box.centre)
        mask = drawn_mask(canvas.image())
        assert mask.getbbox() and drawn_beyond(mask, 24) is None, figure


@pytest.mark.parametrize("scenario", ["solo", "chase"])
def test_no_pixel_of_a_ladybird_ever_crosses_an_edge(scenario):
    """Food lures her to a corner. Near an edge she is drawn, unclipped, on a wider canvas."""
    margin, nearest, corners = 10, math.inf, 0
    canvas, renderer, pan_zoom = blank_canvas(320, 220), EntityRenderer(), PanZoom(1200, 800, 1)
    pan_zoom.fit(canvas.box.inset(margin), 1.0)
    garden = (margin, margin, 320 - margin, 220 - margin)
    for seed in range(20):
        session = open_garden(load_scenario(scenario, []), seed)
        session.intervene({"do": "drop", "at": [1200 * (seed % 2), 800 * (seed // 2 % 2)]})
        for tick in range(260):
            session.step()
            ladybirds = session.match.scene().ladybirds
            x, y = ladybirds.x[0], ladybirds.y[0]
            gaps = sorted((x, y, 1200 - x, 800 - y))
            if gaps[0] < ladybirds.radius[0] + 15 and tick % 2:
                canvas.fill(BLANK)
                renderer.draw_animals(canvas, pan_zoom.camera, ladybirds, tick % 3 / 3, None)
                box = drawn_mask(canvas.image()).getbbox()
                clear = [box[0] - garden[0], box[1] - garden[1], garden[2] - box[2]]
                nearest = min(nearest, *clear, garden[3] - box[3])
                corners += gaps[1] < ladybirds.radius[0] + 80
    assert 0 <= nearest < 8, "she should come close, and never cross"
    assert corners


def legs_of(figure):
    """Return the direction of each leg, from where the legs cross a circle round her body."""
    mask = drawn_mask(picture_of(figure.parts()[0], 100))
    points = (complex(200, 200) + cmath.rect(56, math.radians(d)) for d in range(-180, 180))
    hits = [d - 180 for d, point in enumerate(points) if mask.getpixel((point.real, point.imag))]
    return [degrees for degrees in hits if degrees - 1 not in hits]


def test_a_ladybird_has_six_legs_and_neighbours_swing_opposite_ways():
    before, after = legs_of(LadybirdFigure(stride=0.25)), legs_of(LadybirdFigure(stride=0.75))
    assert len(before) == len(after) == 6
    forward = [abs(later) < abs(earlier) for earlier, later in zip(before, after, strict=True)]
    assert forward in ([True, False] * 3, [False, True] * 3)


def figure_of(body="ladybird", **row):
    return animal_pose(animals(row, body=body), 0, 0.0, 46).figure


def test_her_legs_keep_step_with_the_ground_and_her_antennae_with_the_clock():
    assert figure_of(covered=20).stride != figure_of(covered=0).stride
    assert figure_of(age=9).stride == figure_of(age=0).stride
    assert figure_of(age=9).wave != figure_of(age=0).wave


def test_she_faces_where_she_goes_and_her_eyes_follow_the_food():
    below = animals(heading(180) | {"target": 9, "target_x": 600, "target_y": 700})
    figure, degrees = animal_pose(below, 0, 0.0, 46)
    assert degrees == 180
    assert abs(figure.gaze - 270) <= 10  # to her left
    assert figure_of().gaze == 0


@pytest.mark.parametrize(
    "change",
    [
        {"spots": 0.9},
        {"slimness": 0.9},
        {"hue": 0.9},
        {"antennae": 0.9},
        {"sprinting": 1},
        {"sick": 1},
        {"age": 9},
        {"covered": 12},
        {"target": 9, "target_x": 600, "target_y": 700},
    ],
    ids=lambda change: next(iter(change)),
)
@pytest.mark.parametrize("body", [name for name, body in BODIES.items() if body.has_looks])
def test_each_look_and_state_shows(body, change):
    pictures = picture_of(figure_of(body)), picture_of(figure_of(body, **change))
    channels = ImageChops.difference(*pictures).split()
    assert max(sum(channel.histogram()[24:]) for channel in channels) > 10


def test_a_bird_flaps_and_casts_its_shadow_aside():
    def bird(covered):
        return animal_pose(birds({"covered": covered}), 0, 0.0, 46).figure

    spans = [drawn_mask(picture_of(bird(covered))).getbbox() for covered in (0, 40)]
    assert spans[0][3] - spans[0][1] > 1.3 * (spans[1][3] - spans[1][1])
    top, bottom = spans[0][1], spans[0][3]
    assert (bottom - 120) - (120 - top) > 6, "a bird is symmetrical, but its shadow falls below"
