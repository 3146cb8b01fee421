"""Makes a random labyrinth from a seed. Each key lies on the near side of its door."""

from dataclasses import dataclass, replace
from itertools import cycle, islice, pairwise

from huntbox.core.chance import Random, Stream, seeded, shuffled
from huntbox.core.vectors import Vector
from huntbox.tomb.files.floor_plan import (
    Cell,
    FloorPlan,
    Link,
    cells_of_room,
    gap_of,
    link_of,
    middle_of,
)
from huntbox.tomb.level import Level
from huntbox.tomb.rules.labyrinth.constants import TILE
from huntbox.tomb.rules.labyrinth.layout import DoorRow, KeyColour, KeyRow, Layout, Look

_LOOP_SHARE = 0.2  # of the walls that could be opened without getting round a door
_SAFE_CELLS = 2  # No enemy or trap starts within this many cells' walk of the explorer.
_PHARAOH_SANDWICHES = 3  # They lie in his room, and pay for the shots that he takes.
_CONTEST_SIZES = (5, 4, 0), (6, 4, 1), (7, 5, 1), (8, 6, 2), (9, 7, 2)  # columns, rows and doors


@dataclass(frozen=True)
class Recipe:
    """How large a labyrinth is, in cells, and how much it holds."""

    columns: int = 9
    rows: int = 7
    doors: int = 2
    zombies: int = 8
    mummies: int = 3
    jackals: int = 3
    traps: int = 7
    sandwiches: int = 6
    energy: int = 12
    has_pharaoh: bool = False
    look: Look = Look.SANDSTONE


def contest_recipe(seed: int) -> Recipe:
    """Return the recipe for `generate` and the arena. One seed in three has a pharaoh.

    Sizes differ, so that a beginner's bot wins some levels and a good one is still tested.
    """
    random = seeded(seed, Stream.LOOKS)
    has_pharaoh, look = random.below(3) == 0, random.choice(list(Look))
    columns, rows, doors = random.choice(_CONTEST_SIZES)
    cells = columns * rows
    return Recipe(
        columns,
        rows,
        doors,
        zombies=cells // 8,
        mummies=cells // 20,
        jackals=cells // 20,
        traps=cells // 9,
        sandwiches=cells // 9,
        has_pharaoh=has_pharaoh,
        look=look,
    )


def generate_labyrinth(seed: int, recipe: Recipe) -> Level:
    """Make a labyrinth with the treasure in a room at one corner, and the explorer far from it."""
    random = seeded(seed, Stream.LEVEL)
    rooms = _rooms(random, recipe)
    plan, vault = FloorPlan(random, recipe.columns, recipe.rows, rooms), cells_of_room(rooms[0])
    *_, start = plan.ways_from(vault[0])
    doors = _doors(plan, plan.ways_from(start)[vault[0]], recipe.doors)
    zones = _zones(plan, start, doors)
    _add_loops(random, plan, zones)
    keys = [_hiding_place(plan, start, doors[zone:], zones, zone) for zone in range(len(doors))]

    ways = plan.ways_from(start)
    free = shuffled(random, [cell for cell in plan.cells if cell not in (start, *keys, *vault)])
    risky = [cell for cell in free if len(ways[cell]) > _SAFE_CELLS + 1]
    # Food in dead ends makes each detour a choice. Traps in passages can be used on enemies.
    food = islice(cycle(sorted(free, key=lambda c: len(plan.exits(c)) > 1)), recipe.sandwiches)
    traps = [cell for cell in reversed(risky) if len(plan.exits(cell)) > 1][: recipe.traps]
    lairs = cycle([cell for cell in risky if cell not in traps] or risky or vault)

    def enemies(count: int) -> tuple[Vector, ...]:
        return _scattered(random, list(islice(lairs, count)))

    treasure = max(vault, key=lambda cell: len(ways[cell]))
    layout = Layout(
        walls=plan.walls(),
        doors=tuple(map(DoorRow, (gap_of(door, is_narrow=True) for door in doors), KeyColour)),
        keys=tuple(map(KeyRow, map(middle_of, keys), KeyColour)),
        traps=tuple(map(middle_of, sorted(traps))),
        mummies=enemies(recipe.mummies),
        jackals=enemies(recipe.jackals),
        look=recipe.look,
    )
    cells_with_food = list(food)
    if recipe.has_pharaoh:
        layout = replace(layout, pharaoh=(middle_of(vault[0]) + middle_of(vault[-1])) / 2)
        cells_with_food += [cell for cell in vault if cell != treasure][:_PHARAOH_SANDWICHES]
    zombies, sandwiches = enemies(recipe.zombies), _scattered(random, cells_with_food)
    return Level(middle_of(start), recipe.energy, middle_of(treasure), zombies, sandwiches, layout)


def _rooms(random: Random, recipe: Recipe) -> list[Cell]:
    """Choose the top-left cell of each room. The first is the treasure's, and no two touch."""
    last_column, last_row = recipe.columns - 2, recipe.rows - 2
    rooms = [(random.choice((0, last_column)), random.choice((0, last_row)))]
    for _ in range(recipe.columns * recipe.rows // 8):
        column, row = random.below(last_column + 1), random.below(last_row + 1)
        if all(max(abs(column - x), abs(row - y)) > 2 for x, y in rooms):
            rooms.append((column, row))
    return rooms


def _doors(plan: FloorPlan, way: list[Cell], count: int) -> list[Link]:
    """Space doors along the way to the treasure, the last at its room, and make them narrow."""
    links = [link_of(*pair) for pair in pairwise(way)]
    links = [link for link in links if link not in plan.within_rooms][1:]
    count = min(count, len(KeyColour), len(links) // 2)
    doors = [links[len(links) * (number + 1) // count - 1] for number in range(count)]
    for door in doors:
        plan.join(door, is_narrow=True)
    return doors


def _zones(plan: FloorPlan, start: Cell, doors: list[Link]) -> dict[Cell, int]:
    """Return how many doors must be opened to reach each cell."""
    zones: dict[Cell, int] = {}
    for opened in range(len(doors), -1, -1):
        zones |= dict.fromkeys(plan.ways_from(start, set(doors[opened:])), opened)
    return zones


def _add_loops(random: Random, plan: FloorPlan, zones: dict[Cell, int]) -> None:
    """Open a few more walls, so that there is often a way round an enemy but never round a door."""
    for one, other in plan.walled_links():
        if zones[one] == zones[other] and random.fraction() < _LOOP_SHARE:
            plan.join((one, other))


def _hiding_place(
    plan: FloorPlan, start: Cell, shut: list[Link], zones: dict[Cell, int], zone: int
) -> Cell:
    """Return the cell of a zone that makes the longest walk from the start to its door."""
    from_start = plan.ways_from(start, set(shut))
    from_door = plan.ways_from(min(shut[0], key=zones.__getitem__), set(shut))
    cells = [cell for cell in from_start if zones[cell] == zone and cell != start]
    return max(cells, key=lambda cell: len(from_start[cell]) + len(from_door[cell]))


def _scattered(random: Random, cells: list[Cell]) -> tuple[Vector, ...]:
    """Put a point beside the middle of each cell. Sorting keeps ids from giving hints."""
    shifts = (-TILE, TILE)
    offsets = [complex(random.choice(shifts), random.choice(shifts)) for _ in cells]
    return tuple(middle_of(cell) + each for cell, each in zip(sorted(cells), offsets, strict=True))
