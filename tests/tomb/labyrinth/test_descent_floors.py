"""The floors of a descent."""

from dataclasses import replace
from datetime import date
from itertools import pairwise

import pytest

from huntbox.core.encoding import digest
from huntbox.tomb.actions import Action
from huntbox.tomb.files.descent import DESCENT_RULES, MAX_DEPTH, Descent
from huntbox.tomb.files.floor_recipes import PHARAOH_EVERY, floor_advice, floor_recipe
from huntbox.tomb.files.level_file import level_text
from huntbox.tomb.labyrinth_match import new_match
from huntbox.tomb.rules.labyrinth.tiles import beside, tile_at

KINDS = {
    "doors": "door",
    "traps": "trap",
    "mummies": "mummy",
    "has_pharaoh": "pharaoh",
    "jackals": "jackal",
}


def reachable_tiles(level):
    """Spread over the floor, keep off the traps, and open each door whose key has been reached."""
    maze, shut = level.maze(), list(level.layout.doors)
    traps = {tile_at(trap) for trap in level.layout.traps}
    tiles, edge = set(), [tile_at(level.start)]
    while edge:
        while edge:
            if (tile := edge.pop()) not in tiles and tile not in traps and maze.is_floor(tile):
                tiles.add(tile)
                edge += beside(tile)
        colours = {key.colour for key in level.layout.keys if tile_at(key.position) in tiles}
        for door in [door for door in shut if door.colour in colours]:
            shut.remove(door)
            maze.remove(door.area)
            edge = [other for tile in tiles for other in beside(tile)]
    return tiles


@pytest.mark.parametrize("depth", [*range(1, 7), 10, MAX_DEPTH])
def test_a_floor_can_be_begun_with_no_energy_and_everything_on_it_can_be_reached(depth):
    level = Descent(seed=depth, depth=depth).floor(energy=0)
    assert {*map(tile_at, (level.treasure, *level.sandwiches))} <= reachable_tiles(level)
    match = new_match(level, DESCENT_RULES)
    for _ in range(3):
        match.play(Action())
    assert not match.is_over and not match.scene().awake


def test_the_seed_or_the_day_decides_the_floors_and_energy_changes_nothing_else():
    floor = Descent(1, depth=2).floor()
    assert Descent(1, depth=2, ticks_above=50).floor(40) == replace(floor, energy=40)
    assert Descent(2, depth=2).floor() != floor
    first, again, second = (Descent.daily(date(2027, 1, day)).floor() for day in (1, 1, 2))
    assert first == again != second


def test_new_things_come_one_at_a_time_and_are_announced():
    depths = []
    for kind, word in KINDS.items():
        depths.append(next(d for d in range(1, 99) if getattr(floor_recipe(d), kind)))
        assert word in floor_advice(depths[-1]).lower()
    assert depths == [2, 3, 4, 5, 6]


def test_no_floor_is_gentler_than_the_one_above_and_the_growth_stops():
    recipes = [floor_recipe(depth) for depth in range(1, 41)]
    for above, below in pairwise(recipes):
        for count in "columns", "rows", "doors", "zombies", "mummies", "jackals":
            assert getattr(below, count) >= getattr(above, count)
    food = [each.sandwiches / (each.columns * each.rows) for each in recipes[:20:3]]
    assert food == sorted(food, reverse=True) and food[-1] < food[0] / 5
    assert recipes[-1] == floor_recipe(MAX_DEPTH)
    assert sum(recipe.has_pharaoh for recipe in recipes) == 40 // PHARAOH_EVERY
    assert len({recipe.look for recipe in recipes[:6]}) == 4


@pytest.mark.parametrize(("depth", "expected"), [(1, "594139fb7269854f"), (10, "f355f747efd5ac30")])
def test_a_day_has_the_same_floors_on_every_machine_and_in_every_release(depth, expected):
    floor = replace(Descent.daily(date(2027, 1, 1)), depth=depth).floor()
    assert digest(level_text(floor)) == expected
