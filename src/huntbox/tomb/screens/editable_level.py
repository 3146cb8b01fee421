"""A level that is being edited, with undo and redo."""

import re
from dataclasses import replace
from typing import NamedTuple

from huntbox.core.errors import BadInput
from huntbox.core.vectors import Vector
from huntbox.tomb.level import MAX_ENERGY, MAX_ROWS, Level
from huntbox.tomb.screens.pictures import EntityKind

NEW_LEVEL = Level(start=180 + 560j, energy=3, treasure=840 + 220j)

_REPEATABLE = EntityKind.ZOMBIE, EntityKind.SANDWICH


class Piece(NamedTuple):
    """One row of the level: the explorer, the treasure, or a zombie or sandwich by its number."""

    kind: EntityKind
    number: int = 0


def typed_energy(text: str) -> int:
    """Read the energy that a person typed, if a level file can hold that number."""
    if not re.fullmatch("[0-9]{1,100}", text) or int(text) > MAX_ENERGY:
        raise BadInput(f"Type a whole number from 0 to {MAX_ENERGY:,}")
    return int(text)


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
        pieces = {Piece(EntityKind.PLAYER): self.level.start}
        if self.level.treasure is not None:
            pieces[Piece(EntityKind.TREASURE)] = self.level.treasure
        for kind in _REPEATABLE:
            pieces |= {Piece(kind, number): at for number, at in enumerate(self._positions(kind))}
        return pieces

    def place(self, kind: EntityKind, at: Vector) -> Piece:
        """Add a zombie or a sandwich, or move the explorer or the treasure to this point."""
        if kind not in _REPEATABLE:
            self.move(Piece(kind), at)
            return Piece(kind)
        if self.level.rows >= MAX_ROWS:
            raise BadInput(f"A level holds at most {MAX_ROWS:,} rows")
        self._set_positions(kind, [*self._positions(kind), at])
        return Piece(kind, len(self._positions(kind)) - 1)

    def move(self, piece: Piece, to: Vector) -> None:
        """Move a piece. The order of the level's rows stays the same."""
        if piece.kind is EntityKind.PLAYER:
            self.level = replace(self.level, start=to)
        elif piece.kind is EntityKind.TREASURE:
            self.level = replace(self.level, treasure=to)
        else:
            positions = self._positions(piece.kind)
            positions[piece.number] = to
            self._set_positions(piece.kind, positions)

    def delete(self, piece: Piece) -> None:
        """Remove a zombie or a sandwich."""
        if piece.kind not in _REPEATABLE:
            raise BadInput("A level needs its explorer and its treasure", "Drag them instead.")
        positions = self._positions(piece.kind)
        del positions[piece.number]
        self._set_positions(piece.kind, positions)

    def clear(self) -> None:
        """Remove every zombie and sandwich."""
        self.level = replace(self.level, zombies=(), sandwiches=())

    def set_energy(self, energy: int) -> None:
        """Set the explorer's starting energy, or the nearest value that a level may have."""
        self.level = replace(self.level, energy=min(max(energy, 0), MAX_ENERGY))

    def commit(self) -> None:
        """End one step of undo, if anything has changed."""
        if self.level != self._committed:
            self._undo_stack.append(self._committed)
            self._redo_stack.clear()
            self._committed = self.level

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

    def _positions(self, kind: EntityKind) -> list[Vector]:
        """List where the zombies, or the sandwiches, are."""
        return list(self.level.zombies if kind is EntityKind.ZOMBIE else self.level.sandwiches)

    def _set_positions(self, kind: EntityKind, positions: list[Vector]) -> None:
        """Replace the zombies, or the sandwiches."""
        if kind is EntityKind.ZOMBIE:
            self.level = replace(self.level, zombies=tuple(positions))
        else:
            self.level = replace(self.level, sandwiches=tuple(positions))
