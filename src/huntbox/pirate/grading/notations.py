"""The ways in which programs want a square written, at the prompt and in the journal."""

import re
from dataclasses import dataclass, replace
from string import ascii_uppercase
from typing import NamedTuple

from huntbox.pirate.files.notation import LABELS, Axis
from huntbox.pirate.rules.square import SIZE, SQUARES, Square
from huntbox.storage.text import decoded

EXAMPLE = Square(row=7, column=3)
"""A notation is described by how it writes this square."""

_COORDINATE = re.compile(r"(?<![^\W\d_])[A-Za-z](?![^\W\d_])|\d+")
_EXAMPLE = re.compile(r"([67])([^\d]*?)([Cc23])|([Cc23])([^\d]*?)([67])")


@dataclass(frozen=True)
class Notation:
    """One way to write a square."""

    is_row_first: bool
    separator: str
    """What stands between the two parts. A line break makes them two lines."""
    first_row: int = 1
    first_column: str = "A"
    """The name of the first column: A, a, 1 or 0."""

    @classmethod
    def of_example(cls, example: str) -> "Notation":
        """Return the notation that writes row 7, column C as `example`, such as "C7" or "6 2"."""
        if not (found := _EXAMPLE.fullmatch(example)):
            raise ValueError('write row 7, column C, as in "C7", "7 C", "7\\nC", "7,3" or "6 2"')
        row, column = found[1] or found[6], found[3] or found[4]
        first_column = {"C": "A", "c": "a", "3": "1", "2": "0"}[column]
        return cls(bool(found[1]), found[2] or found[5] or "", int(row) - 6, first_column)

    @property
    def axes(self) -> tuple[Axis, Axis]:
        """The row and the column, in the order in which they are written."""
        return (Axis.ROW, Axis.COLUMN) if self.is_row_first else (Axis.COLUMN, Axis.ROW)

    @property
    def has_letters(self) -> bool:
        """Whether a column is a letter."""
        return self.first_column.isalpha()

    def parts(self, square: Square) -> dict[Axis, str]:
        """Write a square's row and its column. It may be off the map."""
        first, steps = self.first_column, square.column - 1
        column = chr(ord(first) + steps) if self.has_letters else str(int(first) + steps)
        return {Axis.ROW: str(self.first_row + square.row - 1), Axis.COLUMN: column}

    def joined(self, parts: dict[Axis, str]) -> str:
        """Put a row and a column in order."""
        return self.separator.join(parts[axis] for axis in self.axes)

    def written(self, square: Square) -> str:
        """Write a square."""
        return self.joined(self.parts(square))

    def counting_from(self, first: int) -> "Notation":
        """Return this notation with its numbers starting at 0 or at 1."""
        column = self.first_column if self.has_letters else str(first)
        return replace(self, first_row=first, first_column=column)

    def transposed(self) -> "Notation":
        """Return this notation with the row and the column in the other order."""
        return replace(self, is_row_first=not self.is_row_first)

    def described(self) -> str:
        """Show the example, as in `"7" and then "C"`."""
        return " and then ".join(f'"{line}"' for line in self.written(EXAMPLE).split("\n"))


@dataclass(frozen=True)
class JournalFormat:
    """One way to write a whole journal."""

    notation: Notation
    opening: str = ""
    between: str = "\n"
    closing: str = "\n"
    has_count: bool = False
    """Whether the first line is the number of squares."""
    is_swapped: bool = False
    """Whether the program takes a row for a column, so that we must swap them to bury a square."""

    def entry(self, square: Square) -> str:
        """Write what makes the program bury treasure at a square."""
        return self.notation.written(
            Square(square.column, square.row) if self.is_swapped else square
        )

    def written(self, squares: list[Square]) -> bytes:
        """Write a journal."""
        count = f"{len(squares)}\n" if self.has_count else ""
        body = self.between.join(map(self.entry, squares))
        return f"{count}{self.opening}{body}{self.closing}".encode()


class OwnJournal(NamedTuple):
    """A journal that a student handed in."""

    data: bytes
    format: JournalFormat
    first_square: str
    """As it is written. Empty if the format is only a guess, since it does not fit every line."""


def own_journal(data: bytes) -> OwnJournal | None:
    """Learn a format from a student's own journal: its header, its order and its punctuation."""
    journal = decoded(data) or ""
    lines = re.sub(r"[ \t]*(\r\n?|\n)", "\n", journal).splitlines(keepends=True)
    header = next((index for index, line in enumerate(lines) if not _is_header(line)), len(lines))
    body = "".join(line for line in lines[header:] if not line.startswith("#"))
    found = list(_COORDINATE.finditer(body))
    has_count = len(found) % 2 == 1 and found[0][0] == str(len(found) // 2) and not header
    start = body.find("\n") + 1 if has_count else 0
    found = found[has_count:]
    if not found or len(found) % 2 or len(found) > 2 * SIZE:
        return None
    first, second = found[0][0], found[1][0]
    if first.isalpha() and second.isalpha():
        return None
    letter = next((part for part in (first, second) if part.isalpha()), "1")
    first_column = "1" if letter == "1" else "A" if letter in ascii_uppercase else "a"
    notation = Notation(
        not first.isalpha(), body[found[0].end() : found[1].start()], 1, first_column
    )
    before, after = body[start : found[0].start()], body[found[-1].end() :]
    between = body[found[1].end() : found[2].start()] if found[2:] else f"{after.strip()}\n{before}"
    learnt = JournalFormat(notation, "".join(lines[:header]) + before, between, after, has_count)
    entries = [body[a.start() : b.end()] for a, b in zip(found[::2], found[1::2], strict=True)]
    possible = {notation.counting_from(n).written(s) for n in (0, 1) for s in SQUARES.values()}
    return OwnJournal(data, learnt, entries[0] if possible.issuperset(entries) else "")


def _is_header(line: str) -> bool:
    """Tell whether a line above the squares is a title, a comment or the columns' names."""
    words = [word for word in re.findall(r"[^\W\d_]{2,}", line.lower()) if word not in LABELS]
    parts = _COORDINATE.findall(line)
    has_no_number = len(parts) != 1 and not any(map(str.isdecimal, parts))
    is_title = len(words) > 1 and len(parts) < 2
    return line.startswith("#") or is_title or has_no_number


def _notations(*examples: str) -> tuple[Notation, ...]:
    """Read a list of examples."""
    return tuple(map(Notation.of_example, examples))


TYPED = _notations(
    *("C7", "7\nC", "C\n7", "7 C", "C 7", "7\n3", "7 3", "7C", "7,C", "C,7", "7,3"),
    *("3\n7", "c7", "7\nc", "c\n7"),
)
"""The ways to type a square that are tried, the commonest first."""

KNOWN_FORMATS = tuple(
    map(JournalFormat, _notations("C7", "C\n7", "7,C", "7 C", "C 7", "C,7", "7 3", "7,3", "7\nC"))
)
"""The formats that are tried when a student's own journal does not show one."""
