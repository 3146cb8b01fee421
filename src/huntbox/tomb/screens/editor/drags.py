"""What each kind of drag does to a labyrinth, and how it snaps to the tiles."""

import math
from abc import ABC, abstractmethod
from typing import NamedTuple

from huntbox.core.errors import BadInput
from huntbox.core.vectors import Vector
from huntbox.tomb.rules.labyrinth.constants import BODY, TILE
from huntbox.tomb.rules.labyrinth.layout import KeyColour, Layout
from huntbox.tomb.rules.labyrinth.rectangle import Rectangle
from huntbox.tomb.screens.editor.camera import WORLD
from huntbox.tomb.screens.editor.editable_level import EditableLevel, Piece
from huntbox.tomb.screens.editor.walls import (
    area_at,
    with_area_moved,
    with_door,
    with_hole,
    with_wall,
    without_area,
)

_DOORWAY = 3 * TILE  # the width of the door that one click puts in a wall


class Grid(NamedTuple):
    """Squares to snap to: the tiles, or single pixels."""

    side: int

    def spot(self, point: Vector) -> Vector:
        """Return where a thing goes: the middle of the square that holds a point."""
        return self.squares(point).corners[0] + self.side // 2 * (1 + 1j)

    def line(self, coordinate: float) -> float:
        """Return the nearest line between squares."""
        return float(round(coordinate / self.side) * self.side)

    def squares(self, *points: Vector) -> Rectangle:
        """Return the smallest rectangle of whole squares that holds these points."""
        sides = Rectangle.around(*points)
        left, top, right, bottom = (float(math.floor(at / self.side) * self.side) for at in sides)
        return Rectangle(left, top, right + self.side, bottom + self.side)


TILES, PIXELS = Grid(TILE), Grid(1)


def has_room(layout: Layout, point: Vector) -> bool:
    """Tell whether a body at this point would be clear of every wall and door."""
    return not any(map(Rectangle.around(point).grown(BODY).overlaps, layout.areas))


class Drag(ABC):
    """Changes the level from the way it was at the press, so that dragging back undoes it."""

    def __init__(self, editable: EditableLevel, start: Vector) -> None:
        self._editable, self._start = editable, start
        self._layout = editable.level.layout
        self.area: Rectangle | None = None
        """The rectangle that is being drawn, cut or moved."""

    @abstractmethod
    def follow(self, point: Vector, grid: Grid) -> None:
        """Change the level for the pointer's new place."""

    def click(self) -> None:  # noqa: B027
        """Do what a click does, since the button has come up where it went down."""

    def _is_new(self, area: Rectangle) -> bool:
        """Note the rectangle, and tell whether it has changed. Most moves stay within a tile."""
        if not all(WORLD.nearest_to(corner) == corner for corner in area.corners):
            raise BadInput("A level cannot grow any farther that way")
        before, self.area = self.area, area
        return area != before


class PieceDrag(Drag):
    """Moves a thing. Over a wall, it waits at the last place that had room."""

    def __init__(self, editable: EditableLevel, start: Vector, piece: Piece) -> None:
        super().__init__(editable, start)
        self.piece, self._origin = piece, editable.pieces()[piece]

    def follow(self, point: Vector, grid: Grid) -> None:
        """Move the thing as far as the pointer has moved."""
        spot = WORLD.nearest_to(grid.spot(self._origin + point - self._start))
        if has_room(self._layout, spot):
            self._editable.move(self.piece, spot)


class WallDrag(Drag):
    """Draws a wall."""

    def follow(self, point: Vector, grid: Grid) -> None:
        """Fill the squares between the press and the pointer."""
        if self._is_new(area := grid.squares(self._start, point)):
            self._editable.set_layout(with_wall(self._layout, area))

    def click(self) -> None:
        """Fill one tile."""
        self.follow(self._start, TILES)


class DoorDrag(Drag):
    """Draws a door, and cuts its doorway."""

    def __init__(self, editable: EditableLevel, start: Vector, colour: KeyColour) -> None:
        super().__init__(editable, start)
        self._colour = colour

    def follow(self, point: Vector, grid: Grid) -> None:
        """Fill the squares between the press and the pointer."""
        if self._is_new(area := grid.squares(self._start, point)):
            self._editable.set_layout(with_door(self._layout, area, self._colour))

    def click(self) -> None:
        """Put a door right through a wall, give a door this colour, or else fill one tile."""
        layout, area = self._layout, TILES.squares(self._start)
        if (index := area_at(layout, self._start)) is not None:
            clicked = layout.areas[index]
            area = _doorway(clicked, area) if index < len(layout.walls) else clicked
        self._editable.set_layout(with_door(layout, area, self._colour))


class EraserDrag(Drag):
    """Cuts a hole in the walls and doors. Things stay, so that one can be dug out of a wall."""

    def __init__(self, editable: EditableLevel, start: Vector, piece: Piece | None) -> None:
        super().__init__(editable, start)
        self._piece = piece

    def follow(self, point: Vector, grid: Grid) -> None:
        """Clear the squares between the press and the pointer."""
        if self._is_new(area := grid.squares(self._start, point)):
            self._editable.set_layout(with_hole(self._layout, area))

    def click(self) -> None:
        """Remove the thing that was pressed, or else a whole wall or door."""
        if self._piece:
            self._editable.delete(self._piece)
        elif (index := area_at(self._layout, self._start)) is not None:
            self._editable.set_layout(without_area(self._layout, index))


class AreaDrag(Drag):
    """Moves the wall or door with this index in `Layout.areas`, or only some of its sides."""

    def __init__(
        self, editable: EditableLevel, start: Vector, index: int, sides: tuple[str, ...]
    ) -> None:
        super().__init__(editable, start)
        self._index, self._sides = index, sides
        self.area = self._original = self._layout.areas[index]

    def follow(self, point: Vector, grid: Grid) -> None:
        """Move it as far as the pointer has moved. No side can pass the one opposite."""
        old, shift, least = self._original, point - self._start, grid.side
        left, top = grid.line(old.left + shift.real), grid.line(old.top + shift.imag)
        stretched = {
            "left": min(left, old.right - least),
            "top": min(top, old.bottom - least),
            "right": max(grid.line(old.right + shift.real), old.left + least),
            "bottom": max(grid.line(old.bottom + shift.imag), old.top + least),
        }
        area = Rectangle.at(left, top, old.size.real, old.size.imag)
        if self._sides:
            area = old._replace(**{side: stretched[side] for side in self._sides})
        if self._is_new(area):
            self._editable.set_layout(with_area_moved(self._layout, self._index, area))


def _doorway(wall: Rectangle, tile: Rectangle) -> Rectangle:
    """Return a gap round a tile that goes through a wall the shorter way."""
    left, top, right, bottom = tile.grown((_DOORWAY - TILE) / 2)
    if wall.size.real >= wall.size.imag:
        return wall._replace(left=max(left, wall.left), right=min(right, wall.right))
    return wall._replace(top=max(top, wall.top), bottom=min(bottom, wall.bottom))
