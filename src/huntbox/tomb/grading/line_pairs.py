"""Sets the positions that a student wrote beside ours, however they were written."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from huntbox.core.vectors import Vector, distance
from huntbox.tomb.grading.output import Line, read_table, row_text
from huntbox.tomb.grading.ticks import Tick


class LinePair(NamedTuple):
    """Our line and theirs at one place in the output. Either may be missing."""

    tick: int
    """The tick that wrote ours. Lines that they wrote after the end belong to the last."""
    ours: str | None
    theirs: Line | None

    @property
    def our_position(self) -> Vector | None:
        """The position in our line."""
        return complex(*map(float, self.ours.split(",")[:2])) if self.ours else None

    @property
    def their_position(self) -> Vector | None:
        """The position in their line, if it holds one."""
        return complex(*self.theirs.row[:2]) if self.theirs and self.theirs.cells else None

    @property
    def has_our_numbers(self) -> bool:
        """Whether their numbers are ours."""
        return bool(self.theirs and self.theirs.cells and row_text(self.theirs.row) == self.ours)

    @property
    def remark(self) -> str:
        """How the two lines compare, in a few words."""
        ours, theirs = self.our_position, self.their_position
        if self.theirs is None or ours is None:
            return "extra" if self.theirs else "missing"
        if self.has_our_numbers:
            return "same" if self.theirs.text == self.ours else "same numbers"
        if theirs is None:
            return "no position"
        gap = round(distance(ours, theirs), 2)
        return f"{gap:.6g} away" if gap else "differs"


def line_pairs(ticks: Sequence[Tick], output: str, is_encounter: bool) -> list[LinePair]:
    """Pair the lines in order. Their blank lines and lines of words are left out."""
    ours = [(tick.number, line) for tick in ticks for line in tick.lines]
    return [
        LinePair(our[0], our[1], their) if our else LinePair(ticks[-1].number, None, their)
        for our, their in zip_longest(ours, read_table(output, is_encounter).lines)
    ]
