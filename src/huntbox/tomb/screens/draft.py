"""A level being edited, with all that can be undone and redone."""

from dataclasses import replace
from typing import NamedTuple

from huntbox.core.errors import BadInput
from huntbox.core.vectors import Vector
from huntbox.tomb.level import MAX_ENERGY, MAX_ROWS, Level
from huntbox.tomb.screens.pictures import Role

BLANK = Level(start=180 + 560j, energy=3, treasure=840 + 220j)

_CROWDS = Role.ZOMBIE, Role.SANDWICH


class Piece(NamedTuple):
    """One row of the level: the explorer, the treasure, or a zombie or sandwich by its number."""

    role: Role
    number: int = 0


class Draft:
    """Changes show in `level` at once. `settle` makes all since the last one a step of undo."""

    def __init__(self, level: Level) -> None:
        self.level = self._settled = level
        self._past: list[Level] = []
        self._future: list[Level] = []

    @property
    def can_undo(self) -> bool:
        """Whether there is a step to take back."""
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        """Whether there is a step to make again."""
        return bool(self._future)

    def pieces(self) -> dict[Piece, Vector]:
        """Return where each piece is."""
        pieces = {Piece(Role.PLAYER): self.level.start}
        if self.level.treasure is not None:
            pieces[Piece(Role.TREASURE)] = self.level.treasure
        for role in _CROWDS:
            pieces |= {Piece(role, number): at for number, at in enumerate(self._crowd(role))}
        return pieces

    def place(self, role: Role, at: Vector) -> Piece:
        """Add a zombie or a sandwich, or bring the one explorer or treasure here."""
        if role not in _CROWDS:
            self.move(Piece(role), at)
            return Piece(role)
        if self.level.rows >= MAX_ROWS:
            raise BadInput(f"A level holds at most {MAX_ROWS:,} rows")
        self._set_crowd(role, [*self._crowd(role), at])
        return Piece(role, len(self._crowd(role)) - 1)

    def move(self, piece: Piece, to: Vector) -> None:
        """Move a piece, which keeps its place among the rows."""
        if piece.role is Role.PLAYER:
            self.level = replace(self.level, start=to)
        elif piece.role is Role.TREASURE:
            self.level = replace(self.level, treasure=to)
        else:
            crowd = self._crowd(piece.role)
            crowd[piece.number] = to
            self._set_crowd(piece.role, crowd)

    def delete(self, piece: Piece) -> None:
        """Take a zombie or a sandwich away."""
        if piece.role not in _CROWDS:
            raise BadInput("A level needs its explorer and its treasure", "Drag them instead.")
        crowd = self._crowd(piece.role)
        del crowd[piece.number]
        self._set_crowd(piece.role, crowd)

    def clear(self) -> None:
        """Take every zombie and sandwich away."""
        self.level = replace(self.level, zombies=(), sandwiches=())

    def set_energy(self, energy: int) -> None:
        """Set her starting energy, or the nearest that a level may have."""
        self.level = replace(self.level, energy=min(max(energy, 0), MAX_ENERGY))

    def settle(self) -> None:
        """End one step of undo, if anything has changed."""
        if self.level != self._settled:
            self._past.append(self._settled)
            self._future.clear()
            self._settled = self.level

    def undo(self) -> None:
        """Take the last step back."""
        self._travel(self._past, self._future)

    def redo(self) -> None:
        """Make the step that was last taken back."""
        self._travel(self._future, self._past)

    def _travel(self, ahead: list[Level], behind: list[Level]) -> None:
        """Go one step through the history."""
        self.settle()
        if ahead:
            behind.append(self.level)
            self.level = self._settled = ahead.pop()

    def _crowd(self, role: Role) -> list[Vector]:
        """List where the zombies, or the sandwiches, are."""
        return list(self.level.zombies if role is Role.ZOMBIE else self.level.sandwiches)

    def _set_crowd(self, role: Role, crowd: list[Vector]) -> None:
        """Replace the zombies, or the sandwiches."""
        if role is Role.ZOMBIE:
            self.level = replace(self.level, zombies=tuple(crowd))
        else:
            self.level = replace(self.level, sandwiches=tuple(crowd))
