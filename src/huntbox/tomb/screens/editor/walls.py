"""Adds, cuts and removes a labyrinth's walls and doors. Each function returns a new layout."""

from collections.abc import Iterable
from dataclasses import replace

from huntbox.core.vectors import Vector
from huntbox.tomb.rules.labyrinth.layout import DoorRow, KeyColour, Layout
from huntbox.tomb.rules.labyrinth.rectangle import Rectangle


def area_at(layout: Layout, point: Vector) -> int | None:
    """Return the index in `layout.areas` of the uppermost wall or door at a point."""
    found = [index for index, area in enumerate(layout.areas) if area.nearest_to(point) == point]
    return found[-1] if found else None


def with_wall(layout: Layout, area: Rectangle) -> Layout:
    """Add a wall. It replaces any door under it, and joins the walls that it continues."""
    doors = _cut_doors(layout.doors, area)
    if any(_covers(wall, area) for wall in layout.walls):
        return replace(layout, doors=doors)
    uncovered = (wall for wall in layout.walls if not _covers(area, wall))
    return replace(layout, walls=_joined(uncovered, [area]), doors=doors)


def with_door(layout: Layout, area: Rectangle, colour: KeyColour) -> Layout:
    """Add a door, in a doorway that is cut for it."""
    layout = with_hole(layout, area)
    return replace(layout, doors=(*layout.doors, DoorRow(area, colour)))


def with_hole(layout: Layout, hole: Rectangle) -> Layout:
    """Cut a rectangle out of every wall and door."""
    untouched = (wall for wall in layout.walls if not wall.overlaps(hole))
    parts = (
        part for wall in filter(hole.overlaps, layout.walls) for part in parts_outside(wall, hole)
    )
    return replace(layout, walls=_joined(untouched, parts), doors=_cut_doors(layout.doors, hole))


def without_area(layout: Layout, index: int) -> Layout:
    """Remove the wall or the door that has this index in `layout.areas`."""
    walls = tuple(wall for number, wall in enumerate(layout.walls) if number != index)
    doors = tuple(
        door for number, door in enumerate(layout.doors, len(layout.walls)) if number != index
    )
    return replace(layout, walls=walls, doors=doors)


def with_area_moved(layout: Layout, index: int, to: Rectangle) -> Layout:
    """Give a wall or a door another place or size."""
    walls = layout.walls
    if index < len(walls):
        return replace(layout, walls=(*walls[:index], to, *walls[index + 1 :]))
    return with_door(without_area(layout, index), to, layout.doors[index - len(walls)].colour)


def _cut_doors(doors: Iterable[DoorRow], hole: Rectangle) -> tuple[DoorRow, ...]:
    """Return what is left of some doors round a hole."""
    return tuple(
        DoorRow(part, colour) for area, colour in doors for part in parts_outside(area, hole)
    )


def parts_outside(area: Rectangle, hole: Rectangle) -> list[Rectangle]:
    """Return the parts of an area above, below, left and right of a hole."""
    if not area.overlaps(hole):
        return [area]
    top, bottom = max(area.top, hole.top), min(area.bottom, hole.bottom)
    parts = (
        area._replace(bottom=top),
        area._replace(top=bottom),
        Rectangle(area.left, top, hole.left, bottom),
        Rectangle(hole.right, top, area.right, bottom),
    )
    return [part for part in parts if min(part.size.real, part.size.imag) >= 1]  # as files ask


def _joined(walls: Iterable[Rectangle], added: Iterable[Rectangle]) -> tuple[Rectangle, ...]:
    """Add walls, and make one row of any two that together form a rectangle."""
    result = list(walls)
    for wall in added:
        while other := next((other for other in result if _continues(wall, other)), None):
            result.remove(other)
            wall = Rectangle.around(*wall.corners, *other.corners)
        result.append(wall)
    return tuple(result)


def _continues(wall: Rectangle, other: Rectangle) -> bool:
    """Tell whether two walls touch, and have the same top and bottom or the same two sides."""
    if (wall.top, wall.bottom) == (other.top, other.bottom):
        return wall.left <= other.right and other.left <= wall.right
    is_in_line = (wall.left, wall.right) == (other.left, other.right)
    return is_in_line and wall.top <= other.bottom and other.top <= wall.bottom


def _covers(outer: Rectangle, inner: Rectangle) -> bool:
    """Tell whether one rectangle holds all of another."""
    return all(outer.nearest_to(corner) == corner for corner in inner.corners)
