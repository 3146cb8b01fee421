"""A level that is being edited, with undo and redo."""

import re
from dataclasses import replace
from typing import Any, NamedTuple

from huntbox.core.errors import BadInput
from huntbox.core.vectors import Vector
from huntbox.tomb.level import MAX_ENERGY, MAX_ROWS, Level
from huntbox.tomb.rules.labyrinth.layout import KeyColour, KeyRow, Layout
from huntbox.tomb.rules.rulesets import Rules
from huntbox.tomb.screens.editor.tools import Tool

NEW_LEVEL = Level(start=180 + 560j, energy=3, treasure=840 + 220j)
_NEW_LABYRINTH = Level(start=176 + 560j, energy=12, treasure=848 + 208j)

# The field of `Level`, or of its `Layout`, that holds each kind of piece.
_SINGLE = {Tool.EXPLORER: "start", Tool.TREASURE: "treasure", Tool.PHARAOH: "pharaoh"}
_REPEATABLE = {
    Tool.ZOMBIE: "zombies",
    Tool.SANDWICH: "sandwiches",
    Tool.KEY: "keys",
    Tool.TRAP: "traps",
    Tool.MUMMY: "mummies",
    Tool.JACKAL: "jackals",
}


class Piece(NamedTuple):
    """A thing that stands at a point: the tool that places it, and its number among its kind."""

    kind: Tool
    number: int = 0


def new_level(rules: Rules) -> Level:
    """Return an empty level. A labyrinth's torch needs more energy."""
    return _NEW_LABYRINTH if rules.properties.has_walls else NEW_LEVEL


def typed_energy(text: str) -> int:
    """Read the energy that a person typed, if a level file can hold that number."""
    if not re.fullmatch("[0-9]{1,100}", text) or int(text) > MAX_ENERGY:
        raise BadInput(f"Type a whole number from 0 to {MAX_ENERGY:,}")
    return int(text)


def pieces_of(level: Level) -> dict[Piece, Vector]:
    """Return where each of a level's pieces is."""
    return {
        Piece(kind, number): row.position if kind is Tool.KEY else row
        for kind in _SINGLE | _REPEATABLE
        for number, row in enumerate(_rows_of(level, kind))
    }


def _rows_of(level: Level, kind: Tool) -> list[Any]:
    """List the pieces of one kind: a `KeyRow` for each key, and a position for the others."""
    field = _SINGLE.get(kind) or _REPEATABLE[kind]
    value = getattr(level if hasattr(level, field) else level.layout, field)
    return list(value) if kind in _REPEATABLE else [] if value is None else [value]


class EditableLevel:
    """Changes show in `level` at once. `commit` groups the latest ones as one step of undo."""

    def __init__(self, level: Level) -> None:
        self.level = self._committed = level
        self._undo_stack: list[Level] = []
        self._redo_stack: list[Level] = []

    @property
    def can_undo(self) -> bool:
        """Whether there is a step to undo."""
        return bool(self._undo_stack)

    @property
    def can_redo(self) -> bool:
        """Whether there is a step to redo."""
        return bool(self._redo_stack)

    def pieces(self) -> dict[Piece, Vector]:
        """Return where each piece is."""
        return pieces_of(self.level)

    def place(self, kind: Tool, at: Vector, colour: KeyColour = KeyColour.RED) -> Piece:
        """Add a piece. If a level has only one of its kind, bring that one to this point."""
        others = _rows_of(self.level, kind) if kind in _REPEATABLE else []
        self._set_rows(kind, [*others, KeyRow(at, colour) if kind is Tool.KEY else at])
        return Piece(kind, len(others))

    def move(self, piece: Piece, to: Vector) -> None:
        """Move a piece. The order of the level's rows stays the same."""
        kind, number = piece
        rows = _rows_of(self.level, kind)
        rows[number] = KeyRow(to, rows[number].colour) if kind is Tool.KEY else to
        self._set_rows(kind, rows)

    def delete(self, piece: Piece) -> None:
        """Remove any piece but the explorer or the treasure."""
        if piece.kind in (Tool.EXPLORER, Tool.TREASURE):
            raise BadInput("A level needs its explorer and its treasure", "Drag them instead.")
        rows = _rows_of(self.level, piece.kind)
        del rows[piece.number]
        self._set_rows(piece.kind, rows)

    def clear(self) -> None:
        """Remove everything but the explorer and the treasure."""
        layout = Layout(look=self.level.layout.look)
        self.level = replace(self.level, zombies=(), sandwiches=(), layout=layout)

    def set_energy(self, energy: int) -> None:
        """Set the explorer's starting energy, or the nearest value that a level may have."""
        self.level = replace(self.level, energy=min(max(energy, 0), MAX_ENERGY))

    def set_layout(self, layout: Layout) -> None:
        """Replace the rows that only a labyrinth has."""
        self._set_level(replace(self.level, layout=layout))

    def commit(self) -> None:
        """End one step of undo, if anything has changed."""
        if self.level != self._committed:
            self._undo_stack.append(self._committed)
            self._redo_stack.clear()
            self._committed = self.level

    def revert(self) -> None:
        """Drop the changes since the last step ended."""
        self.level = self._committed

    def undo(self) -> None:
        """Undo the last step."""
        self._restore(self._undo_stack, self._redo_stack)

    def redo(self) -> None:
        """Redo the step that was last undone."""
        self._restore(self._redo_stack, self._undo_stack)

    def _restore(self, source: list[Level], destination: list[Level]) -> None:
        """Take a level from one stack, and put the current level on the other."""
        self.commit()
        if source:
            destination.append(self.level)
            self.level = self._committed = source.pop()

    def _set_rows(self, kind: Tool, rows: list[Any]) -> None:
        """Replace the pieces of one kind."""
        field = _SINGLE.get(kind) or _REPEATABLE[kind]
        change: dict[str, Any] = {field: tuple(rows) if kind in _REPEATABLE else (*rows, None)[0]}
        if hasattr(self.level, field):
            self._set_level(replace(self.level, **change))
        else:
            self.set_layout(replace(self.level.layout, **change))

    def _set_level(self, level: Level) -> None:
        """Replace the level, unless its file would be too long to open again."""
        if level.rows > max(MAX_ROWS, self.level.rows):
            raise BadInput(f"A level holds at most {MAX_ROWS:,} rows")
        if level != self.level:
            self.level = level
