"""The island: what lies buried and what has been dug."""

from collections.abc import Mapping
from dataclasses import replace

from huntbox.core.errors import IllegalMove
from huntbox.pirate.rules.square import SQUARES, Square
from huntbox.pirate.rules.treasure import Treasure
from huntbox.pirate.view import Hole


class TreasureMap:
    """Keeps the secret of where the treasure is, and gives it up one hole at a time."""

    def __init__(self, hoard: Mapping[Square, Treasure], *, has_spyglass: bool) -> None:
        self._buried = dict(hoard)
        self._has_spyglass = has_spyglass
        self._holes: dict[str, Hole] = {}

    @property
    def treasures_left(self) -> int:
        """How many treasures are still buried."""
        return len(self._buried)

    @property
    def holes(self) -> tuple[Hole, ...]:
        """Every dig so far, the earliest first."""
        return tuple(self._holes.values())

    @property
    def undug(self) -> tuple[str, ...]:
        """The names of the squares that may still be dug."""
        return tuple(name for name in SQUARES if name not in self._holes)

    def dig(self, square: Square, seat: int) -> Hole:
        """Open a square that nobody has dug, and take out any treasure."""
        if square.name in self._holes:
            raise IllegalMove(f"{square.name} has already been dug")
        treasure = self._buried.pop(square, None)
        if treasure is None:
            hole = Hole(square.name, seat, paces=self._spy_from(square))
        else:
            hole = Hole(square.name, seat, treasure)
            self._outdate_clues_to(square)
        self._holes[square.name] = hole
        return hole

    def reveal(self) -> dict[str, Treasure]:
        """Give away the treasure still buried, which no player may see before the end."""
        return {square.name: treasure for square, treasure in self._buried.items()}

    def _spy_from(self, square: Square) -> int | None:
        """With the spyglass, count the paces to the nearest treasure still buried."""
        if not self._has_spyglass:
            return None
        return min(square.paces_to(buried) for buried in self._buried)

    def _outdate_clues_to(self, find: Square) -> None:
        """Mark each clue that may have meant this find.

        Marking only those that have really changed would tell of the treasure still buried.
        """
        for name, hole in self._holes.items():
            if hole.paces == SQUARES[name].paces_to(find):
                self._holes[name] = replace(hole, outdated=True)
