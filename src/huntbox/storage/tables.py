"""Reading people's tables, however they were typed or a spreadsheet saved them.

Every table here has the same form: a row starts with a word for its kind, then holds numbers.
"""

import csv
import difflib
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import dropwhile
from pathlib import Path

from huntbox.core.errors import BadInput
from huntbox.core.wording import shortened
from huntbox.storage.text import MEGABYTE, read_text

_SEPARATORS = ("\t", ";", ",")
_NUMBER = re.compile(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]{1,4})?")
_LOOKS_NUMERIC = re.compile(r"[+-]?([0-9.,]*[0-9][0-9.,]*(e[+-]?[0-9]+)?|nan|inf|infinity)", re.I)
_LOOKS_GROUPED = re.compile(r"[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u200e\u200f\u2060"))
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}  # from East Asian keyboards
_LOOKALIKES = str.maketrans({"\u2212": "-", "\u00a0": " ", "“": '"', "”": '"'})
_TYPOGRAPHY = {**_LOOKALIKES, **_INVISIBLE, **_FULL_WIDTH}


@dataclass(frozen=True)
class Row:
    """One row of a table, with its file and line for error messages."""

    file: Path
    line: int
    kind: str
    """Its first cell, spelt as the caller spells it."""
    cells: tuple[str, ...]
    """The other cells, without spaces round them or empty cells at the end."""
    decimal_marks: str = "."
    """The decimal marks that the table's unambiguous numbers use."""
    separator: str = ","

    def refusal(self, cause: str, cure: str) -> BadInput:
        """Return an error about this row."""
        return BadInput(cause, cure, self.file, self.line)

    def number(self, column: int, name: str) -> float:
        """Read the finite number in a cell, counted from 0 after the kind."""
        return float(self._numeral(column, name))

    def whole_number(self, column: int, name: str) -> int:
        """Read a whole number, which a spreadsheet may have written as 3.0."""
        exact = Decimal(self._numeral(column, name))
        if exact != exact.to_integral_value():
            cause = f"{self.kind}'s {name}, {_shown(self.cells[column])}, is not a whole number"
            raise self.refusal(cause, "Leave out the fraction.")
        return int(exact)

    def _numeral(self, column: int, name: str) -> str:
        """Return a cell as Python writes numbers, or raise if it is not clearly a number."""
        cell = self.cells[column] if column < len(self.cells) else ""
        if not cell:
            raise self.refusal(f"{self.kind}'s {name} is missing", "Add that number.")
        subject = f"{self.kind}'s {name}, {_shown(cell)},"
        if self._is_ambiguous(cell):
            cure = "Write it with no thousands separator, or give it a fourth decimal."
            raise self.refusal(f"{subject} may have a decimal mark or a thousands separator", cure)
        numeral = cell.replace(",", ".")
        if not _NUMBER.fullmatch(numeral) or not math.isfinite(float(numeral)):
            raise self.refusal(f"{subject} is not a finite number", "Write one such as 120 or 3.5.")
        return numeral

    def _is_ambiguous(self, cell: str) -> bool:
        """Tell whether the mark in 1,234 or 1.234 is unclear, even given the rest of the table."""
        if not _LOOKS_GROUPED.fullmatch(cell):
            return False
        mark = cell[-4]
        if self.decimal_marks:
            return self.decimal_marks != mark and (mark == "," or self.separator != ",")
        return mark == "," or self.separator == ";"


def read_table(path: Path, what: str, kinds: Sequence[str], max_rows: int) -> list[Row]:
    """Read the rows of a file that holds a `what`. Each must be of one of `kinds`, in any case.

    Blank rows are skipped, and so are leading lines that cannot be mistyped rows.
    """
    lines = read_text(path, what, 2 * MEGABYTE).translate(_TYPOGRAPHY).split("\n")
    spellings = {kind.casefold(): kind for kind in kinds}
    separator = _separator(lines, spellings)
    found: list[tuple[int, str, list[str]]] = []
    for line, cells in _split(lines, separator, path):
        first, *rest = dropwhile(lambda cell: not cell, cells)  # It may not start in column A.
        if kind := spellings.get(first.casefold()):
            found.append((line, kind, rest))
        elif found or _may_be_row(cells, spellings):
            raise BadInput(*_unknown_kind_message(cells[0], spellings), path, line)
        if len(found) > max_rows:
            cause = f"the {what} has more than {max_rows:,} rows"
            raise BadInput(cause, "Take some out.", path, line)
    if not found:
        raise BadInput(f"the file holds no {what} rows", _kinds_hint(spellings), path)
    marks = _decimal_marks([cell for _, _, cells in found for cell in cells])
    return [Row(path, line, kind, tuple(cells), marks, separator) for line, kind, cells in found]


def _separator(lines: list[str], spellings: dict[str, str]) -> str:
    """Return the separator after the kind in the first real row. A title may hold any separator."""
    kinds = "|".join(map(re.escape, spellings))
    row_start = re.compile(rf"""[\s;,]*["']? *(?:{kinds}) *["']?(\s*[;,]| *\t)""", re.I)
    for line in lines:
        if match := row_start.match(line):
            return match[1][-1]
    return next((mark for mark in _SEPARATORS if any(mark in line for line in lines)), ",")


def _split(lines: list[str], separator: str, path: Path) -> Iterator[tuple[int, list[str]]]:
    """Yield each line that holds anything, with its number, as tidy cells."""
    for number, line in enumerate(lines, 1):
        try:
            raw = next(csv.reader([line.strip()], delimiter=separator, skipinitialspace=True), [])
        except csv.Error:
            raise BadInput("the line is too long", "Check the file.", path, number) from None
        cells = [cell.strip().strip("'").strip() for cell in raw]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield number, cells


def _may_be_row(cells: list[str], spellings: dict[str, str]) -> bool:
    """Tell whether a line is a mistyped row, not a title: it has numbers, or nearly a kind."""
    if len(cells) > 1 and _likely_kind(cells[0], spellings):
        return True
    _, *others = re.split(r"[\t;,]", ",".join(cells))  # Its separator may be mistyped too.
    if any(_LOOKS_NUMERIC.fullmatch(other.strip(' "')) for other in others):
        return True
    first, *words = cells[0].split() or [""]
    numbers = [word for word in words if _LOOKS_NUMERIC.fullmatch(word)]
    return bool(numbers) and numbers == words and _likely_kind(first, spellings) is not None


def _likely_kind(word: str, spellings: dict[str, str]) -> str | None:
    """Return the kind that a word is probably a misspelling of, if any."""
    close = difflib.get_close_matches(word[:40].casefold(), spellings, n=1, cutoff=0.75)
    return spellings[close[0]] if close else None


def _unknown_kind_message(word: str, spellings: dict[str, str]) -> tuple[str, str]:
    """Return the cause and the cure for a row of no known kind."""
    if not word:
        return "the row has no type", _kinds_hint(spellings)
    first_word = re.split(r"[\s;,]+", word)[0]
    if first_word != word and first_word.casefold() in spellings:
        cause = f"the cells of {_shown(word)} are not separated as a table's are"
        return cause, "Use commas, semicolons or tabs, and the same on every row."
    likely = _likely_kind(word, spellings)
    cure = f"Did you mean {likely}?" if likely else _kinds_hint(spellings)
    return f"unknown type {_shown(word)}", cure


def _kinds_hint(spellings: dict[str, str]) -> str:
    """Say what a row may start with."""
    return f"Each row starts with one of: {', '.join(spellings.values())}."


def _decimal_marks(cells: list[str]) -> str:
    """Return the decimal marks of the numbers that can be read in only one way."""
    sure = [cell for cell in cells if not _LOOKS_GROUPED.fullmatch(cell)]
    return "".join(mark for mark in ".," if any(mark in cell for cell in sure))


def _shown(cell: str) -> str:
    """Quote a cell for a message, cut short if it is long."""
    return repr(shortened(cell, 40))
