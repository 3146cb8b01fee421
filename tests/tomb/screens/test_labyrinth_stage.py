import cmath
import random

import pytest
from PIL import ImageChops, ImageStat

from huntbox.display.canvas import blank_canvas
from huntbox.tomb.art.darkness import MEMORY
from huntbox.tomb.art.wall_edges import edges_of
from huntbox.tomb.rules.events import Trapped, Woke
from huntbox.tomb.rules.labyrinth.maze import Maze
from huntbox.tomb.rules.labyrinth.rectangle import Rectangle
from huntbox.tomb.screens.labyrinth.shadows import lit_edges
from huntbox.tomb.screens.pictures import Pictures
from huntbox.tomb.screens.stages import new_stage
from tests.tomb.labyrinth.building import NORTH, SOUTH, fire_at, labyrinth
from tests.tomb.playing import HERE

SIZE = 320, 240
EAST, WEST = {"walk": [1, 0]}, {"walk": [-1, 0]}
PARTITION = 60, -130, 5, 260


def picture(stage, blend=1.0):
    stage.draw(canvas := blank_canvas(*SIZE), blend)
    return canvas.image()


def staged(match, *actions):
    stage = new_stage(match, Pictures({}), 20)
    for action in actions:
        stage.advance(match.step([action]))
    return stage


def brightness(stage, offset):
    """How light the picture is round a point of the labyrinth."""
    at = stage.renderer(blank_canvas(*SIZE), 1).pixel_camera.to_pixels(HERE + offset)
    patch = picture(stage).crop((at.real - 3, at.imag - 3, at.real + 3, at.imag + 3))
    return ImageStat.Stat(patch.convert("L")).mean[0]


@pytest.mark.parametrize("seed", range(12))
def test_the_light_ends_where_the_rules_stop_her_sight(seed):
    chance, square = random.Random(seed), Rectangle(-300, -300, 300, 300)
    number = chance.uniform if seed % 2 else lambda low, high: chance.randrange(low, high, 20)
    walls = [
        Rectangle.at(number(-320, 300), number(-320, 300), number(20, 140), number(20, 140))
        for _ in range(25)
    ]
    walls = [wall for wall in walls if not wall.overlaps(Rectangle(-14, -14, 14, 14))]
    maze, lit = Maze(square, walls), lit_edges(0j, 300, edges_of(walls, square))
    turned = sum(cmath.phase(edge.end / edge.start) for edge in lit)
    assert turned == pytest.approx(cmath.tau, abs=1e-4)
    for edge in lit:
        for share in 0.05, 0.5, 0.95:
            point = edge.start + (edge.end - edge.start) * share
            assert maze.first_touch(0j, 2 * point) == pytest.approx(point, abs=1e-3)


def test_the_floor_is_bright_in_her_light_dim_where_remembered_and_else_black():
    match = labyrinth(walls=[(60, -60, 5, 900)])
    assert brightness(staged(match), 160 + 0j) == 0
    stage = staged(match, *[NORTH] * 12, *[SOUTH] * 12)
    assert 20 < brightness(stage, 200 - 100j) < brightness(stage, -100 + 0j) / 2


def test_the_torch_shows_less_without_energy():
    assert brightness(staged(labyrinth(0)), 220j) == 0 < brightness(staged(labyrinth(1)), 220j)


def test_nothing_that_is_or_happens_behind_a_wall_changes_the_picture():
    hidden = {
        "zombies": [130 + 0j],
        "traps": [130 - 20j],
        "sandwiches": [200 + 40j],
        "keys": [(200 - 40j, "red")],
        "doors": [(240, -30, 20, 60, "red")],
    }
    matches = labyrinth(walls=[PARTITION]), labyrinth(walls=[PARTITION, (170, 0, 9, 30)], **hidden)
    stages, happened = [staged(match) for match in matches], []
    for action in fire_at(-100), *[None] * 15:
        for match, stage in zip(matches, stages, strict=True):
            stage.advance(events := match.step([action]))
        happened += events
        assert not any(isinstance(event, Woke | Trapped) for event in match.witnessed(events))
        assert picture(stages[0]) == picture(stages[1])
    assert {Woke, Trapped} <= set(map(type, happened))


@pytest.mark.parametrize(
    "thing",
    [
        *({kind: [290 + 0j]} for kind in ("zombies", "mummies", "jackals", "traps", "sandwiches")),
        {"pharaoh": 290 + 0j},
        {"treasure": 290 + 0j},
        {"keys": [(290 + 0j, "blue")]},
        {"doors": [(280, -20, 10, 40, "blue")]},
    ],
    ids=lambda thing: next(iter(thing)),
)
def test_a_thing_at_the_rim_of_her_light_shows_clearly(thing):
    change = ImageChops.difference(
        picture(staged(labyrinth())), picture(staged(labyrinth(**thing)))
    )
    assert change.crop((255, 100, 285, 130)).convert("L").getextrema()[1] > 80


def test_she_remembers_a_sandwich_but_not_an_enemy():
    def after_leaving(**things):
        return picture(staged(labyrinth(**things), *[WEST] * 8))

    assert after_leaving(zombies=[280 + 0j]) == after_leaving() != after_leaving(sandwiches=[280])


def test_a_ghost_shows_only_where_she_sees():
    stage = staged(labyrinth(walls=[PARTITION]))
    plain, stage.ghost = picture(stage), HERE + 130
    assert picture(stage) == plain
    stage.ghost = HERE - 130
    assert picture(stage) != plain


def test_pictures_that_were_kept_on_the_way_match_new_ones():
    match = labyrinth(
        keys=[(0j, "red")], doors=[(100, -200, 30, 400, "red")], walls=[(300, 60, 9, 9)]
    )
    stage = staged(match)
    for action in [EAST] * 40 + [None] * 40:
        stage.advance(match.step([action]))
        if action:
            picture(stage, 0.5)
    assert not match.shut_doors
    picture(stage), picture(stage)  # The torchlight may be two frames behind.
    assert picture(stage) == picture(staged(match))


def test_no_seam_shows_between_chunks_whose_edges_fall_on_half_a_pixel():
    stage, width = staged(labyrinth(), *[EAST] * 60), 325
    stage.draw(canvas := blank_canvas(width, width), 1)
    assert MEMORY not in {colour for _, colour in canvas.image().getcolors(width * width)}


def test_the_largest_levels_draw_and_keep_only_what_is_near():
    posts = [(40 + 30.5 * x, -1500 + 30.5 * y, 7, 7) for x in range(99) for y in range(100)]
    match = labyrinth(walls=[*posts, (-90_000, -100, 89_000, 1)], treasure=95_000 + 95_000j)
    stage = staged(match)
    assert brightness(stage, -100 + 0j) > 100
    match = labyrinth(treasure=-95_000 + 95_000j)
    stage = staged(match)
    for _ in range(6):
        for _ in range(25):
            stage.advance(match.step([WEST]))
        picture(stage)
    assert len(stage._backdrop._chunks) <= 20
