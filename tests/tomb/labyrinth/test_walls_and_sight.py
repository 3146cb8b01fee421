"""What walls stop, and what the torch shows."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from huntbox.core.chance import Stream, seeded
from huntbox.core.encoding import to_text
from huntbox.core.vectors import distance
from huntbox.tomb.rules.events import Ate, Bitten, Burned, Hit, Missed
from huntbox.tomb.rules.labyrinth.maze import Maze
from huntbox.tomb.rules.labyrinth.rectangle import Rectangle
from huntbox.tomb.rules.labyrinth.tiles import centre_of, tile_at
from huntbox.tomb.rules.labyrinth.torch import Torch
from tests.tomb.labyrinth.building import fire_at, labyrinth, until
from tests.tomb.playing import EAST, HERE, STILL, WEST, of_kind, steps

THIN_WALL = (20, -400, 1, 768)  # from the top of the field to the bottom


def random_maze(seed):
    """Return a maze of rectangles of any size, and a point at which a body fits."""
    random = seeded(seed, Stream.LEVEL)
    walls = [
        Rectangle.at(
            *(random.between(0, 900) for _ in "xy"), *(random.between(1, 200) for _ in "wh")
        )
        for _ in range(12)
    ]
    maze = Maze(Rectangle.at(0, 0, 1024, 1024), walls)
    points = (complex(random.between(0, 1024), random.between(0, 1024)) for _ in range(1000))
    free = next(p for p in points if not maze.obstacles_in(Rectangle.around(p).grown(14)))
    return maze, free, random


def test_she_stops_14_short_of_a_wall_and_slides_along_it():
    match = labyrinth(walls=[THIN_WALL])
    steps(match, EAST, 5)
    assert match.position == HERE + 6
    steps(match, {"walk": [3, 4]}, 5)
    assert match.position == HERE + 6 + 40j


@pytest.mark.parametrize(("gap", "passes"), [(28, True), (27.9, False)])
def test_she_passes_a_gap_of_28(gap, passes):
    match = labyrinth(walls=[(20, -100 - gap / 2, 10, 100), (20, gap / 2, 10, 100)])
    steps(match, EAST, 10)
    assert (match.position == HERE + 100) == passes


def test_she_cannot_leave_a_level_that_has_no_outer_wall():
    match = labyrinth()
    steps(match, WEST, 50)
    assert match.position == 14 + 400j


@settings(max_examples=40)
@given(st.integers(0, 10_000))
def test_no_move_of_any_length_enters_or_crosses_a_wall(seed):
    maze, here, random = random_maze(seed)
    for _ in range(30):
        there = maze.slide(here, here + random.direction() * random.between(0, 300))
        corner = complex(there.real, here.imag)
        assert maze.is_walkable(here, corner)
        assert maze.is_walkable(corner, there)
        here = there


def test_a_thin_wall_stops_a_bullet():
    match = labyrinth(walls=[THIN_WALL], zombies=[40])
    events = steps(match, fire_at(40))
    assert of_kind(Missed, events) == [Missed(HERE + 20)]
    assert not of_kind(Hit, events)


def test_a_bullet_does_not_slip_between_two_walls_that_touch():
    match = labyrinth(walls=[(30, -100, 10, 100), (30, 0, 10, 100)], zombies=[100])
    assert of_kind(Missed, steps(match, fire_at(100)) + steps(match, STILL, 5))


def test_nothing_is_eaten_taken_or_won_through_a_wall():
    match = labyrinth(walls=[THIN_WALL], sandwiches=[40], keys=[(40, "red")], treasure=40)
    assert steps(match, EAST, 3) == []


def test_a_wall_stops_knock_back():
    match = labyrinth(walls=[(80, -400, 1, 768)], mummies=[60])
    until(match, lambda view: view.safe_ticks)
    assert match.scene().zombies[0].position == HERE + 66


def test_nothing_bites_through_a_wall():
    match = labyrinth(walls=[(14, -400, 1, 700)], zombies=[29])
    assert not of_kind(Bitten, steps(match, fire_at(-100)) + steps(match, STILL, 40))


@pytest.mark.parametrize(
    ("energy", "offset", "sees"),
    [(1, 299.9, True), (1, 300, False), (0, 149.9, True), (0, 150, False)],
)
def test_the_torch_reaches_300_or_150_with_no_energy(energy, offset, sees):
    assert bool(labyrinth(energy, sandwiches=[offset]).scene().sandwiches) == sees


def test_the_torch_burns_1_energy_in_200_ticks_while_she_has_any():
    match = labyrinth(1)
    assert steps(match, STILL, 199) == []
    assert steps(match, STILL) == [Burned(HERE)]
    assert (steps(match, STILL, 200), match.energy) == ([], 0)


@settings(max_examples=25)
@given(st.integers(0, 10_000))
def test_the_lit_floor_is_just_the_tiles_whose_middles_are_in_sight(seed):
    maze, here, _ = random_maze(seed)
    torch = Torch(maze)
    torch.hold(here, 300)
    column, row = tile_at(here)
    near = [(column + x, row + y) for y in range(-10, 11) for x in range(-10, 11)]
    assert list(torch.floor) == [t for t in near if maze.is_floor(t) and torch.shows(centre_of(t))]
    assert all(distance(here, centre_of(tile)) < 300 + 46 for tile in torch.walls)


def test_a_view_holds_nothing_of_what_is_behind_a_wall():
    wall = (48, -400, 32, 3000)
    hidden = {
        "walls": [wall, (150, 100, 32, 32)],
        "doors": [(112, -100, 32, 96, "red")],
        "keys": [(100, "red")],
        "zombies": [100 + 50j],
        "jackals": [130 + 50j],
        "traps": [100 + 100j],
        "sandwiches": [100 - 50j],
    }
    bare, full = labyrinth(walls=[wall]), labyrinth(**hidden)
    assert to_text(full.view(0)) == to_text(bare.view(0))
    assert full.remembered() == bare.remembered()


def test_she_remembers_what_she_has_seen_until_it_is_gone():
    match = labyrinth(sandwiches=[-200], traps=[-200j], treasure=200j)
    floor = set(match.scene().floor)
    steps(match, EAST, 60)
    view, remembered = match.scene(), match.remembered()
    assert (view.sandwiches, view.traps, view.treasure) == ((), (), None)
    assert floor <= match.remembered_tiles
    assert floor.isdisjoint(view.floor)
    assert (remembered.traps, remembered.treasure) == ((HERE - 200j,), HERE + 200j)
    assert len(remembered.sandwiches) == 1
    assert of_kind(Ate, steps(match, WEST, 80))
    assert match.remembered().sandwiches == ()
