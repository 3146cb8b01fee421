"""The map as far as the explorer knows it, in the form in which it is drawn."""

from itertools import islice

from huntbox.tomb.labyrinth_match import LabyrinthMatch
from huntbox.tomb.rules.labyrinth.layout import DoorRow
from huntbox.tomb.rules.labyrinth.maze import Maze
from huntbox.tomb.rules.labyrinth.rectangle import Rectangle
from huntbox.tomb.rules.labyrinth.tiles import Tile, square_of


class ExploredMap:
    """The walls and doors, and which of their tiles she has seen. Call `update` after a step."""

    def __init__(self, match: LabyrinthMatch) -> None:
        self._match, layout = match, match.level.layout
        self.look = layout.look
        self.walls = Maze(Rectangle.around(*match.scene().bounds), layout.walls)
        """The walls without the doors."""
        self.tiles: list[Tile] = []
        """In the order in which she saw them, so that a picture need add only the last few."""
        self.knows = match.remembered_tiles.__contains__
        self.shut_doors: dict[int, DoorRow] = {}
        """By id. They cast shadows even before she has seen them."""
        self._seen_of_door: dict[int, Rectangle] = {}
        self.update()

    @property
    def doors(self) -> list[DoorRow]:
        """The part that she has seen of each shut door."""
        shut, seen = self.shut_doors, self._seen_of_door.items()
        return [DoorRow(area, shut[door].colour) for door, area in seen if door in shut]

    def update(self) -> None:
        """Add what she has seen in the latest step, and drop the doors that she has opened."""
        match, remembered = self._match, self._match.remembered_tiles
        if len(shut := match.shut_doors) != len(self.shut_doors):
            self.shut_doors = {door: match.level.layout.doors[door] for door in shut}
        if len(remembered) > len(self.tiles):
            new = list(islice(remembered, len(self.tiles), None))
            is_one_step = bool(self.tiles)
            self.tiles += new
            for door in (d.id for d in match.scene().doors) if is_one_step else self.shut_doors:
                self._see_door(door, new)

    def _see_door(self, door: int, tiles: list[Tile]) -> None:
        """Widen what she has seen of a door to hold those of these tiles that it lies on."""
        area, before = self.shut_doors[door].area, self._seen_of_door.get(door)
        squares = filter(area.overlaps, map(square_of, tiles))
        if corners := [area.nearest_to(at) for square in squares for at in square.corners]:
            self._seen_of_door[door] = Rectangle.around(
                *corners, *(before.corners if before else ())
            )
