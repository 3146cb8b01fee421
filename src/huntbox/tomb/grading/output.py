"""Reading what a program wrote: its numbers, apart from the way in which it wrote them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from huntbox.tomb.grading.replays import Ending, Row

_WITH_POINT = re.compile(r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d{1,2})?")
_WITH_COMMA = re.compile(r"[-+]?\d+(?:,\d+)?")
_WORD = re.compile(r"[^\W\d_]")
_WORDS = re.compile(r"\b[^\W\d]+")
_DIGIT = re.compile(r"\d")
_NOT_A_NUMBER = re.compile(r"\b(nan|inf|infinity)\b|∞", re.IGNORECASE)
_EMPTY_ROW = re.compile(r"""[\s,;"']*""")
_LONGEST_ROW = 200  # characters
_BAGEL_BANNER = re.compile(r"\ABagel v\d.*\n")  # The real library prints this as it starts.
_FINAL_LINE = re.compile(r"\s*(?:energy[\s:=]*)?(-?[0-9]{1,18})(?:\.0+)?(?P<words>\D*)", re.I)
_USUAL_WORDS = re.compile(r"\s*(,\s*success!?\s*)?", re.IGNORECASE)


class Line(NamedTuple):
    """A line that holds a position, or was meant to."""

    number: int
    """Where it is in the output, from 1."""
    text: str
    cells: tuple[str, ...]
    """Its numbers as they were written. Empty if it does not have the right count of them."""

    @property
    def row(self) -> Row:
        """Its numbers."""
        return tuple(float(cell.replace(",", ".")) for cell in self.cells)

    @property
    def decimals(self) -> list[int]:
        """How many decimals x and y have."""
        return [len(cell.replace(",", ".").partition(".")[2]) for cell in self.cells[:2]]


class Table(NamedTuple):
    """A trace, or the printed lines of an encounter."""

    lines: Sequence[Line]
    others: Sequence[Line]
    """Lines of words, such as a heading or a message for debugging."""


class FinalLine(NamedTuple):
    """The final line, and what else was printed."""

    text: str
    ending: Ending
    words: str
    """What follows the energy."""
    has_newline: bool
    is_alone: bool


def read_table(text: str, is_encounter: bool) -> Table:
    """Read an output. If it has no line of bare numbers, take those with labels, as in x=1.50."""
    bare = read_lines(text, is_encounter)
    return bare if bare.lines else read_lines(text, is_encounter, has_labels=True)


def read_lines(text: str, is_encounter: bool, *, has_labels: bool = False) -> Table:
    """Read lines of numbers, whatever separates them. Empty rows are skipped."""
    width = 3 if is_encounter else 2
    lines, others = [], []
    for number, line in enumerate(text.split("\n"), 1):
        if _EMPTY_ROW.fullmatch(line) or (number == 1 and _BAGEL_BANNER.match(text)):
            continue
        cells = _cells(_WORDS.sub(" ", line) if has_labels and has_fraction(line) else line, width)
        is_words = is_encounter or _WORD.search(line) or not _DIGIT.search(line)
        if cells or not is_words or _NOT_A_NUMBER.search(line):
            lines.append(Line(number, line, cells))
        else:
            others.append(Line(number, line, ()))
    return Table(lines, others)


def read_final_line(printed: str) -> FinalLine | None:
    """Find the last line that could be the final one, in any spelling."""
    printed = _BAGEL_BANNER.sub("", printed)
    lines = printed.split("\n")
    for number in reversed(range(len(lines))):
        if found := _FINAL_LINE.fullmatch(lines[number]):
            ending = Ending(int(found[1]), bool(re.search(r"\bsuccess", found["words"], re.I)))
            is_alone = printed.strip() == found[0].strip()
            return FinalLine(found[0], ending, found["words"], number < len(lines) - 1, is_alone)
    return None


def table_mistakes(table: Table, is_encounter: bool) -> Iterator[tuple[str, Line]]:
    """Yield the id of each mistake in the way that a line is written, with that line."""
    for line in table.others:
        yield "extra-output" if is_encounter else "words-in-trace", line
    for line in table.lines:
        if not line.cells:
            continue
        if line.decimals != [2, 2] or not all(c.lstrip("-").isdigit() for c in line.cells[2:]):
            yield "decimals", line
        if any("," in cell for cell in line.cells):
            yield "decimal-comma", line
        if line.text != ",".join(line.cells) or not line.text.isascii():
            yield "separator", line


def final_line_mistakes(final: FinalLine) -> Iterator[str]:
    """Yield the id of each mistake in the way that the final line is written."""
    if not final.is_alone:
        yield "extra-output"
    if not final.has_newline:
        yield "no-newline"
    bare = "".join(final.text.split())
    is_usual = bare.lower().removesuffix("!") == str(final.ending).removesuffix("!")
    if not is_usual or not _USUAL_WORDS.fullmatch(final.words):
        yield "final-wording"
        return
    if bare != final.text:
        yield "final-space"
    if bare != bare.lower():
        yield "final-capital"
    if final.ending.has_won and not bare.endswith("!"):
        yield "no-exclamation"


def has_fraction(line: str) -> bool:
    """Tell whether a line holds a number with decimals, as a position does."""
    return bool(re.search(r"\d\.\d", line))


def row_text(row: Row) -> str:
    """Write a row as the rules do."""
    return ",".join((f"{row[0]:.2f}", f"{row[1]:.2f}", *(f"{energy:.0f}" for energy in row[2:])))


def _cells(line: str, width: int) -> tuple[str, ...]:
    """Return a line's numbers, if it has `width` of them and no words."""
    if len(line) <= _LONGEST_ROW:
        for number in _WITH_POINT, _WITH_COMMA:
            if len(cells := number.findall(line)) == width and not _WORD.search(
                number.sub("", line)
            ):
                return tuple(cells)
    return ()
