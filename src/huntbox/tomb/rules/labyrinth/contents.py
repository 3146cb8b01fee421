"""What a labyrinth holds. Code outside the rules reads these parts, and never changes them."""

import math
from collections.abc import Iterable

from huntbox.core.vectors import Vector
from huntbox.tomb.rules.constants import FIELD_HEIGHT, FIELD_WIDTH
from huntbox.tomb.rules.labyrinth.constants import BODY, TILE
from huntbox.tomb.rules.labyrinth.enemies import Jackal, LabyrinthZombie, Mummy, Pharaoh
from huntbox.tomb.rules.labyrinth.enemy import Enemy
from huntbox.tomb.rules.labyrinth.layout import KeyColour, Layout
from huntbox.tomb.rules.labyrinth.maze import Maze
from huntbox.tomb.rules.labyrinth.rectangle import Rectangle
from huntbox.tomb.rules.labyrinth.things import Curse, Door, Key, Trap
from huntbox.tomb.rules.labyrinth.torch import Torch
from huntbox.tomb.rules.level_buffer import LevelBuffer
from huntbox.tomb.rules.sandwich import Sandwich


class LabyrinthContents:
    """Everything in a labyrinth but the explorer, her bullet and the treasure.

    What is eaten, taken, opened or killed leaves its list.
    """

    def __init__(self, level: LevelBuffer, layout: Layout) -> None:
        points = level.start, level.treasure, *level.zombies, *level.sandwiches, *layout.points
        self.maze = maze_of(points, layout)
        self.torch = Torch(self.maze)
        self.sandwiches = [Sandwich(*each) for each in enumerate(level.sandwiches)]
        self.keys = [Key(number, *row) for number, row in enumerate(layout.keys)]
        self.held_keys: list[KeyColour] = []
        self.doors = [Door(number, *row) for number, row in enumerate(layout.doors)]
        self.traps = [Trap(*each) for each in enumerate(layout.traps)]
        self.curses: list[Curse] = []
        self.fallen: list[Enemy] = []
        self.enemies: list[Enemy] = []
        """Enemies of all kinds share one run of ids: zombies, mummies, jackals, the pharaoh."""
        kinds = (LabyrinthZombie, level.zombies), (Mummy, layout.mummies), (Jackal, layout.jackals)
        for kind, positions in kinds:
            for position in positions:
                self.enemies.append(kind(len(self.enemies), position))
        self.pharaoh: Pharaoh | None = None
        if layout.pharaoh is not None:
            self.pharaoh = Pharaoh(len(self.enemies), layout.pharaoh)
            self.enemies.append(self.pharaoh)

    @property
    def is_guarded(self) -> bool:
        """Whether there is a pharaoh, and he still stands."""
        return self.pharaoh is not None and self.pharaoh.is_alive


def maze_of(points: Iterable[Vector], layout: Layout) -> Maze:
    """Make the maze of a level whose things are at these points, with every door shut.

    It ends at the edges of the tiles that hold the field, every wall, and a body at every point.
    """
    areas = [Rectangle.around(*points).grown(BODY), *layout.areas]
    corners = [corner for area in areas for corner in area.corners]
    left, top, right, bottom = Rectangle.around(0j, complex(FIELD_WIDTH, FIELD_HEIGHT), *corners)
    low = (float(math.floor(side / TILE) * TILE) for side in (left, top))
    high = (float(math.ceil(side / TILE) * TILE) for side in (right, bottom))
    return Maze(Rectangle(*low, *high), layout.areas)
