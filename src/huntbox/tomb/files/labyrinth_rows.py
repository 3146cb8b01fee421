"""The rows that a labyrinth adds to the course's level file: their forms, limits and checks."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import TypeVar

from huntbox.core.wording import listed, shortened
from huntbox.storage.tables import Row
from huntbox.tomb.files.level_cells import cells_of, read_point
from huntbox.tomb.level import MAX_COORDINATE
from huntbox.tomb.rules.labyrinth.layout import DoorRow, KeyColour, KeyRow, Layout, Look
from huntbox.tomb.rules.labyrinth.rectangle import Rectangle

FORMS = {
    "Wall": "Wall,x,y,width,height",
    "Door": "Door,x,y,width,height,colour",
    "Key": "Key,x,y,colour",
    "Trap": "Trap,x,y",
    "Mummy": "Mummy,x,y",
    "Jackal": "Jackal,x,y",
    "Pharaoh": "Pharaoh,x,y",
    "Look": "Look,name",
}

_Word = TypeVar("_Word", bound=StrEnum)


def read_layout(rows: Sequence[Row]) -> Layout:
    """Read those of a level's rows that only a labyrinth has, or raise `BadInput`."""

    def of_kind(kind: str) -> Iterator[Row]:
        return (row for row in rows if row.kind == kind)

    return Layout(
        walls=tuple(map(_area, of_kind("Wall"))),
        doors=tuple(DoorRow(_area(r), _word(r, 4, "colour", KeyColour)) for r in of_kind("Door")),
        keys=tuple(KeyRow(read_point(r), _word(r, 2, "colour", KeyColour)) for r in of_kind("Key")),
        traps=tuple(map(read_point, of_kind("Trap"))),
        mummies=tuple(map(read_point, of_kind("Mummy"))),
        jackals=tuple(map(read_point, of_kind("Jackal"))),
        pharaoh=next(map(read_point, of_kind("Pharaoh")), None),
        look=next((_word(row, 0, "name", Look) for row in of_kind("Look")), Layout.look),
    )


def layout_lines(layout: Layout) -> Iterator[str]:
    """Yield a layout's rows, which read back as the same layout."""
    yield from (f"Mummy,{cells_of(mummy)}" for mummy in layout.mummies)
    yield from (f"Jackal,{cells_of(jackal)}" for jackal in layout.jackals)
    if layout.pharaoh is not None:
        yield f"Pharaoh,{cells_of(layout.pharaoh)}"
    yield from (f"Trap,{cells_of(trap)}" for trap in layout.traps)
    yield from (f"Key,{cells_of(position)},{colour}" for position, colour in layout.keys)
    yield from (f"Door,{_area_cells(area)},{colour}" for area, colour in layout.doors)
    yield from (f"Wall,{_area_cells(wall)}" for wall in layout.walls)
    if layout.look != Layout.look:
        yield f"Look,{layout.look}"


def _area(row: Row) -> Rectangle:
    """Read a top-left corner, a width and a height."""
    corner, sides = read_point(row), []
    for column, name, start in (2, "width", corner.real), (3, "height", corner.imag):
        sides.append(side := row.number(column, name))
        if side < 1:
            raise row.refusal(f"{row.kind}'s {name} is {side:.12g}", "Make it 1 or more.")
        if start + side > MAX_COORDINATE:
            cause = f"{row.kind}'s {name}, {side:.12g}, takes it out of range"
            raise row.refusal(cause, f"Make it end at {MAX_COORDINATE:,} or before.")
    return Rectangle.at(corner.real, corner.imag, *sides)


def _area_cells(area: Rectangle) -> str:
    """Write a top-left corner, a width and a height."""
    size = complex(round(area.size.real, 9), round(area.size.imag, 9))  # as a person typed it
    corner, far_corner = area.corners
    return f"{cells_of(corner)},{cells_of(size if corner + size == far_corner else area.size)}"


def _word(row: Row, column: int, name: str, choices: type[_Word]) -> _Word:
    """Read one of a few words, in any letter case."""
    cell = row.cells[column] if column < len(row.cells) else ""
    if cell.casefold() not in list(choices):
        problem = f", {shortened(cell, 40)!r}, is unknown" if cell else " is missing"
        raise row.refusal(f"{row.kind}'s {name}{problem}", f"Write {listed(list(choices), 'or')}.")
    return choices(cell.casefold())
