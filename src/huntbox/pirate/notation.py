"""How people write squares, at the prompt and in the journal alike.

No complaint here repeats anything that is on the map, because players read the journal's errors.
"""

import re
import unicodedata
from dataclasses import dataclass, replace
from enum import StrEnum

from huntbox.core.errors import BadInput
from huntbox.pirate.rules.square import COLUMN_LETTERS, SIZE, Square


class Axis(StrEnum):
    """The two halves of a square."""

    ROW = "row"
    COLUMN = "column"


LABELS = {"row": Axis.ROW, "column": Axis.COLUMN, "col": Axis.COLUMN}
_TOKEN = re.compile(
    r"""
    (?P<word>[^\W\d_]+)
    | (?P<number>(?:(?<![\w)])[-−])?\d+(?:\.\d+)?)  # A-7 is a square, but A,-7 is off the map.
    | (?P<equals>=)
    | (?P<gap>[\s,;:|/()\[\]{}"'‘’“”*•._–—-])
    | (?P<stray>.)
    """,
    re.VERBOSE,
)
_HOW = "Write a square as a column letter and a row number."
_OFF_THE_MAP = f"is off the {SIZE} x {SIZE} map"
_RANGES = {
    Axis.ROW: f"Rows run from 1 to {SIZE}.",
    Axis.COLUMN: f"Columns run from A to {COLUMN_LETTERS[-1]}, or 1 to {SIZE}.",
}


@dataclass(frozen=True)
class Half:
    """One letter or number, as it was written."""

    text: str
    axis: Axis | None
    """A letter is always a column. A number with no label before it could be either."""
    line: int | None = None
    is_joined: bool = False
    """Whether it touches the half before it, as the 7 of A7 does."""
    worth: str | None = None
    """The number after an equals sign that follows it."""

    def place(self, axis: Axis) -> int:
        """Read it as a row or a column, from 1, refusing what is off the map."""
        is_letter = self.text.isalpha()
        place = COLUMN_LETTERS.find(self.text) + 1 if is_letter else float(self.text)
        if place not in range(1, SIZE + 1):
            # To quote -7 or 7.5 would all but name row 7.
            which = f"{axis} {self.text[:8]}" if self.text.isalnum() else f"a {axis}"
            raise BadInput(f"{which} {_OFF_THE_MAP}", _RANGES[axis], line=self.line)
        return int(place)


def halves_in(text: str, line: int | None = None) -> list[Half]:
    """Find the letters and numbers in one line. Anything unknown is refused, not passed over."""
    halves: list[Half] = []
    label: Axis | None = None
    wants_worth, last_end = False, -1
    for token in _TOKEN.finditer(unicodedata.normalize("NFKC", text)):
        kind, word = token.lastgroup, token[0].replace("−", "-")
        if kind == "gap" or (kind == "equals" and label) or word.lower() == "and":
            continue
        if wants_worth and kind == "number":
            halves[-1], wants_worth = replace(halves[-1], worth=word), False
        elif wants_worth:
            break
        elif kind == "equals" and halves and halves[-1].worth is None:
            wants_worth = True
        elif word.lower() in LABELS and not label:
            label = LABELS[word.lower()]
        elif kind == "number" or (kind == "word" and len(word) == 1):
            axis = label if kind == "number" else Axis.COLUMN
            halves.append(Half(word.upper(), axis, line, is_joined=token.start() == last_end))
            label, last_end = None, token.end()
        else:
            raise BadInput("this cannot be read as a square", _HOW, line=line)
    if wants_worth or label:
        raise BadInput(f"nothing that fits comes after '{label or '='}'", _HOW, line=line)
    return halves


def square_of(first: Half, second: Half) -> Square:
    """Put two halves together. Two bare numbers are the row and then the column."""
    if first.axis and first.axis == second.axis:
        raise unpartnered(first)
    if first.axis == Axis.COLUMN or second.axis == Axis.ROW:
        return Square(column=first.place(Axis.COLUMN), row=second.place(Axis.ROW))
    return Square(row=first.place(Axis.ROW), column=second.place(Axis.COLUMN))


def unpartnered(half: Half) -> BadInput:
    """Complain of a row with no column, or a column with no row."""
    cause = "a column has no row" if half.axis == Axis.COLUMN else "a row has no column"
    return BadInput(f"{cause} for its partner", _HOW, line=half.line)
