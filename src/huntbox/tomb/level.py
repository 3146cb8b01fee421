"""A level: where everything starts."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from huntbox.core.errors import BadInput
from huntbox.core.vectors import Vector
from huntbox.tomb.rules.constants import SANDWICH_ENERGY, SHOT_COST
from huntbox.tomb.rules.labyrinth.constants import BODY
from huntbox.tomb.rules.labyrinth.contents import maze_of
from huntbox.tomb.rules.labyrinth.layout import NO_LAYOUT, Layout
from huntbox.tomb.rules.labyrinth.maze import Maze
from huntbox.tomb.rules.labyrinth.rectangle import Rectangle
from huntbox.tomb.rules.level_buffer import LevelBuffer
from huntbox.tomb.rules.rulesets import DEFAULT_RULES, Rules

MAX_ROWS = 10_000
MAX_COORDINATE = 100_000
MAX_ENERGY = 10**15  # any JSON reader holds it exactly
MAX_TICKS = 1_000_000
CONTEST_TICKS = DEFAULT_RULES.properties.contest_ticks
MAX_LABYRINTH_THINGS = 500
"""The most rows of a labyrinth that are not walls. The rules look at each on every tick."""


@dataclass(frozen=True)
class Level:
    """The rows of a level. A zombie's or sandwich's id is its index here."""

    start: Vector
    energy: int
    treasure: Vector | None
    zombies: tuple[Vector, ...] = ()
    sandwiches: tuple[Vector, ...] = ()
    layout: Layout = NO_LAYOUT

    @cached_property
    def rows(self) -> int:
        """How many rows its file has."""
        return len(self.points) + len(self.layout.areas) + (self.layout.look != NO_LAYOUT.look)

    @property
    def points(self) -> tuple[Vector, ...]:
        """Where everything but the walls and doors is."""
        treasure = () if self.treasure is None else (self.treasure,)
        return self.start, *treasure, *self.zombies, *self.sandwiches, *self.layout.points

    @property
    def pharaoh_id(self) -> int | None:
        """The pharaoh's id, which is the last of the enemies', if there is a pharaoh."""
        enemies = len(self.zombies) + len(self.layout.enemies)
        return None if self.layout.pharaoh is None else enemies - 1

    def maze(self) -> Maze:
        """Make its walls and doors as they are when a game under labyrinth rules begins."""
        return maze_of(self.points, self.layout)

    @property
    def missing_energy(self) -> int:
        """The energy still needed for one shot at each zombie, after eating every sandwich."""
        supply = self.energy + len(self.sandwiches) * SANDWICH_ENERGY
        return max(len(self.zombies) * SHOT_COST - supply, 0)

    def as_buffer(self, zombie_capacity: int = 0, sandwich_capacity: int = 0) -> LevelBuffer:
        """Return the level in the form that a `Tomb` takes, padded to at least these capacities."""
        return LevelBuffer(
            zombies=_padded(self.zombies, zombie_capacity),
            sandwiches=_padded(self.sandwiches, sandwich_capacity),
            zombie_count=len(self.zombies),
            sandwich_count=len(self.sandwiches),
            start=complex(self.start),
            energy=self.energy,
            treasure=complex(self.treasure or 0j),
        )

    def check_fits(self, rules: str, *, is_draft: bool = False) -> None:
        """Raise `BadInput` unless the level has the rows that these rules need.

        A draft is only to be edited, so it may be crowded, or have things in its walls.
        """
        if Rules(rules).properties.has_walls:
            if not is_draft:
                self._check_labyrinth()
        elif self.layout != NO_LAYOUT:
            raise labyrinth_refusal(rules)
        is_encounter = self.treasure is None and len(self.zombies) == len(self.sandwiches) == 1
        if Rules(rules).properties.has_one_of_each:
            if not is_encounter:
                raise BadInput(
                    f"{rules} rules need one Zombie row, one Sandwich row and no Treasure row, "
                    f"but the level has {len(self.zombies)}, {len(self.sandwiches)} and "
                    f"{int(self.treasure is not None)}",
                    f"Name such a level, or leave out --rules {rules}.",
                )
        elif self.treasure is None:
            cure = "Add a row such as Treasure,160,130."
            if is_encounter:
                cure = "With one zombie and one sandwich it is an encounter: use --rules encounter."
            raise BadInput("the level has no Treasure row", cure)

    def _check_labyrinth(self) -> None:
        """Refuse too many things, and anything that starts in a wall or a door."""
        if len(self.points) + len(self.layout.doors) > MAX_LABYRINTH_THINGS:
            cause = f"the labyrinth has more than {MAX_LABYRINTH_THINGS} rows that are not walls"
            raise BadInput(cause, "Take some out.")
        if error := next(self.starts_in_walls(), None):
            raise error

    def starts_in_walls(self) -> Iterator["StartsInWall"]:
        """Yield an error for each thing that starts in a wall or a door."""
        maze, bodies = self.maze(), {self.start, *self.zombies, *self.layout.enemies}
        for point in self.points:
            room = BODY if point in bodies else 1
            if maze.obstacles_in(Rectangle.around(point).grown(room)):
                yield StartsInWall(point, room)


class StartsInWall(BadInput):
    """Something in a level is in a wall or a door, or too near to one."""

    def __init__(self, point: Vector, room: float) -> None:
        cause = f"what starts at {point.real:.12g},{point.imag:.12g} is in a wall or a door"
        super().__init__(cause, f"Move it so that it is {room:g} or more from every one.")
        self.point = point


def labyrinth_refusal(rules: str) -> BadInput:
    """Return the error for a level that has a labyrinth's rows, under rules that have no walls."""
    cause = f"the level is a labyrinth, which {rules} rules cannot play"
    return BadInput(cause, "Use --rules labyrinth.")


def _padded(positions: tuple[Vector, ...], length: int) -> list[Vector]:
    """List the positions, followed by zeros up to this length."""
    return [*map(complex, positions)] + [0j] * (length - len(positions))
