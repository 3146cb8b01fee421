"""How people write squares, at the prompt and in the journal alike.

No error here names a row or column that is on the map, because players read the journal's errors.
"""

import re
import unicodedata
from dataclasses import dataclass, replace
from enum import StrEnum

from huntbox.core.errors import BadInput
from huntbox.pirate.rules.square import COLUMN_LETTERS, SIZE, Square


class Axis(StrEnum):
    """Which of a square's two coordinates is meant."""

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
_CURE = "Write a square as a column letter and a row number."
_RANGES = {
    Axis.ROW: f"Rows run from 1 to {SIZE}.",
    Axis.COLUMN: f"Columns run from A to {COLUMN_LETTERS[-1]}, or 1 to {SIZE}.",
}


@dataclass(frozen=True)
class Coordinate:
    """A row or a column, as it was written: one letter or one number."""

    text: str
    axis: Axis | None
    """A letter is always a column. A number with no label before it could be either."""
    line: int | None = None
    touches_previous: bool = False
    """Whether it touches the coordinate before it, as the 7 of A7 does."""
    value: str | None = None
    """The number after an equals sign that follows it."""

    def number(self, axis: Axis) -> int:
        """Read it as a row or a column, from 1, refusing what is off the map."""
        is_letter = self.text.isalpha()
        number = COLUMN_LETTERS.find(self.text) + 1 if is_letter else float(self.text)
        if number not in range(1, SIZE + 1):
            # Quoting -7 or 7.5 would give away row 7.
            which = f"{axis} {self.text[:8]}" if self.text.isalnum() else f"a {axis}"
            raise BadInput(f"{which} is off the {SIZE} x {SIZE} map", _RANGES[axis], line=self.line)
        return int(number)


def coordinates_in(text: str, line: int | None = None) -> list[Coordinate]:
    """Find the letters and numbers in one line. Anything unknown is refused, never skipped."""
    coordinates: list[Coordinate] = []
    label: Axis | None = None
    wants_value, last_end = False, -1
    for token in _TOKEN.finditer(unicodedata.normalize("NFKC", text)):
        kind, word = token.lastgroup, token[0].replace("−", "-")
        if kind == "gap" or (kind == "equals" and label) or word.lower() == "and":
            continue
        if wants_value and kind == "number":
            coordinates[-1], wants_value = replace(coordinates[-1], value=word), False
        elif wants_value:
            break
        elif kind == "equals" and coordinates and coordinates[-1].value is None:
            wants_value = True
        elif word.lower() in LABELS and not label:
            label = LABELS[word.lower()]
        elif kind == "number" or (kind == "word" and len(word) == 1):
            axis = label if kind == "number" else Axis.COLUMN
            coordinates.append(Coordinate(word.upper(), axis, line, token.start() == last_end))
            label, last_end = None, token.end()
        else:
            raise BadInput("this cannot be read as a square", _CURE, line=line)
    if wants_value or label:
        raise BadInput(f"nothing that fits comes after '{label or '='}'", _CURE, line=line)
    return coordinates


def typed_coordinates(typed: str) -> list[Coordinate]:
    """Read a person's answer to "where will you dig?": a square, or a row or a column alone."""
    try:
        coordinates = coordinates_in(typed)
    except BadInput:
        coordinates = []
    if len(coordinates) not in (1, 2) or any(each.value for each in coordinates):
        cure = "Give a column A to J and a row 1 to 10, or type help."
        raise BadInput("that is not a square", cure)
    return coordinates


def square_of(first: Coordinate, second: Coordinate) -> Square:
    """Make a square from two coordinates. Two bare numbers are the row, then the column."""
    if first.axis and first.axis == second.axis:
        raise missing_partner(first)
    if first.axis == Axis.COLUMN or second.axis == Axis.ROW:
        return Square(column=first.number(Axis.COLUMN), row=second.number(Axis.ROW))
    return Square(row=first.number(Axis.ROW), column=second.number(Axis.COLUMN))


def ask_for_partner(coordinate: Coordinate) -> str:
    """Return the question that follows half a square, or refuse that half if it is off the map."""
    axis = coordinate.axis or Axis.ROW
    coordinate.number(axis)
    return "And which column (A to J)?" if axis == Axis.ROW else "And which row (1 to 10)?"


def missing_partner(coordinate: Coordinate) -> BadInput:
    """Make the error for a row with no column, or a column with no row."""
    cause = "a column has no row" if coordinate.axis == Axis.COLUMN else "a row has no column"
    return BadInput(f"{cause} for its partner", _CURE, line=coordinate.line)
