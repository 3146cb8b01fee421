"""The island: what lies buried and what has been dug."""

from collections.abc import Mapping
from dataclasses import replace

from huntbox.core.errors import IllegalMove
from huntbox.pirate.rules.square import SQUARES, Square
from huntbox.pirate.view import Hole, Treasure


class TreasureMap:
    """Knows where the treasure is buried, and remembers every hole."""

    def __init__(self, treasures: Mapping[Square, Treasure], *, has_spyglass: bool) -> None:
        self._buried = dict(treasures)
        self._has_spyglass = has_spyglass
        self._holes: dict[str, Hole] = {}
        self._undug = list(SQUARES)

    @property
    def treasures_left(self) -> int:
        """How many treasures are still buried."""
        return len(self._buried)

    @property
    def holes(self) -> tuple[Hole, ...]:
        """Every dig so far, the earliest first."""
        return tuple(self._holes.values())

    @property
    def undug_squares(self) -> tuple[str, ...]:
        """The names of the squares that may still be dug."""
        return tuple(self._undug)

    def dig(self, square: Square, seat: int) -> Hole:
        """Dig a square that nobody has dug, and take out any treasure."""
        if square.name in self._holes:
            raise IllegalMove(f"{square.name} has already been dug")
        self._undug.remove(square.name)
        treasure = self._buried.pop(square, None)
        if treasure is None:
            paces = self._paces_to_treasure(square) if self._has_spyglass else None
            hole = Hole(square.name, seat, paces=paces)
        else:
            hole = Hole(square.name, seat, treasure)
            self._mark_old_clues(square)
        self._holes[square.name] = hole
        return hole

    def reveal(self) -> dict[str, Treasure]:
        """Return the treasure that is still buried, by the name of its square."""
        return {square.name: treasure for square, treasure in self._buried.items()}

    def _paces_to_treasure(self, square: Square) -> int:
        """The spyglass counts the paces to the nearest treasure still buried."""
        return min(square.paces_to(buried) for buried in self._buried)

    def _mark_old_clues(self, find: Square) -> None:
        """Mark as outdated each distance clue that may have pointed to the treasure just found.

        The clue may also fit another treasure, but players must not learn that.
        """
        for name, hole in self._holes.items():
            if hole.paces == SQUARES[name].paces_to(find):
                self._holes[name] = replace(hole, outdated=True)
