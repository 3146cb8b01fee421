"""Pete's journal: the file that says where the treasure lies.

Its errors name a line and never a square, because the players read them.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from huntbox.core.errors import BadInput, naming_file
from huntbox.pirate.files import notation
from huntbox.pirate.files.notation import LABELS, Coordinate, missing_partner
from huntbox.pirate.rules.ruleset import Ruleset
from huntbox.pirate.rules.square import Square
from huntbox.pirate.rules.treasure import VALUES, Journal
from huntbox.storage.text import read_text

_SPREADSHEET_ERROR = re.compile(r'(^|[,;\t])"?#(N/A|[A-Z/0]{3,5}[!?])"?($|[,;\t])')
_DIVIDER_LINE = re.compile(r"[\s=~+*|_-]*")
_AXES_HEADER = re.compile(r"\W*(x\W+y|y\W+x|r\W+c|c\W+r)\W*")
_NOT_A_COORDINATE = re.compile(
    r"""
    \b10\s*(x|×|by)\s*10\b                # the map's size
    | \d+([-/.])\d+\2\d+ | \d+:\d\d(:\d\d)? | \d{4,}   # a date, a time, a year
    | (?<=[^\W\d])['’]s\b                 # Pete's
    | ^\W*a(?=(\s+[^\W\d]{3,}){2})        # "A treasure map"
    """,
    re.VERBOSE,
)


def read_journal(path: Path, ruleset: Ruleset) -> Journal:
    """Read a journal file, or raise `BadInput` with the line, the cause and the cure."""
    with naming_file(path):
        return parse_journal(read_text(path, "journal"), ruleset)


def parse_journal(text: str, ruleset: Ruleset) -> Journal:
    """Read the squares in the order they are written, each with its value if it has one."""
    journal: dict[Square, int | None] = {}
    limit = f"Under {ruleset.title} a journal holds 1 to {ruleset.most_treasures} squares."
    for first, second in _pairs(text):
        square = notation.square_of(first, second)
        if square in journal:
            cure = "Give each square once."
            raise BadInput("a square repeats an earlier one", cure, line=first.line)
        if len(journal) == ruleset.most_treasures:
            raise BadInput("there are too many squares", limit, line=first.line)
        journal[square] = _value(second, ruleset)
    if not journal:
        last_line = text.rstrip().count("\n") + 1
        raise BadInput("the journal ends with no square in it", limit, line=last_line)
    return journal


def _pairs(text: str) -> Iterator[tuple[Coordinate, Coordinate]]:
    """Pair the coordinates. A pair may span two lines only if each is alone on its line."""
    waiting: Coordinate | None = None
    for coordinates in _lines(text):
        if waiting and len(coordinates) > 1:
            raise missing_partner(waiting)
        if waiting:
            coordinates, waiting = [waiting, *coordinates], None
        if len(coordinates) == 1:
            waiting = coordinates[0]
            if waiting.axis:
                waiting.number(waiting.axis)
        else:
            yield from _pairs_in_line(coordinates)
    if waiting:
        raise missing_partner(waiting)


def _pairs_in_line(coordinates: list[Coordinate]) -> Iterator[tuple[Coordinate, Coordinate]]:
    """Pair one line's coordinates in order, but never split two that touch, as in "1 A7"."""
    for index in range(0, len(coordinates), 2):
        first, *rest = coordinates[index : index + 3]
        would_split = len(rest) == 2 and rest[1].touches_previous and not rest[0].touches_previous
        if not rest or would_split or first.value:
            raise missing_partner(first)
        yield first, rest[0]


def _lines(text: str) -> Iterator[list[Coordinate]]:
    """Yield the coordinates on each line that has any. Skip comments, and a title or header."""
    has_begun = False
    for number, line in enumerate(text.split("\n"), start=1):
        if _SPREADSHEET_ERROR.search(line):  # It looks like a comment, but it replaced a square.
            raise BadInput("a cell holds a spreadsheet's error", "Type the square in.", line=number)
        content = line.partition("#")[0]
        if _DIVIDER_LINE.fullmatch(content) or (not has_begun and _is_title(content.lower())):
            continue
        try:
            coordinates = notation.coordinates_in(content, number)
        except BadInput as error:
            cure = f"{error.cure} Put # before a title or a note."
            raise BadInput(error.cause, cure, line=number) from None
        if coordinates:
            has_begun = True
            yield coordinates


def _is_title(line: str) -> bool:
    """Return whether a line is a title or header. A mistyped square must never count as one."""
    if _AXES_HEADER.fullmatch(line):
        return True
    line = _NOT_A_COORDINATE.sub(" ", line)
    if re.search(r"(?<![^\W\d_])[^\W\d_]{1,3}\d|\d[^\W\d_]", line):  # A7, but also AA7 and 7Ax
        return False
    tokens = re.findall(r"[^\W\d_]+|\d+", line)
    coordinates = [token for token in tokens if token.isdecimal() or len(token) == 1]
    words = [token for token in tokens if token not in coordinates]
    if not coordinates:
        return any(len(word) > 2 for word in words)
    prose = [word for word in words if word not in LABELS and len(word) > 3]
    if len(coordinates) > 1 or any(word in LABELS for word in words):
        return False
    return len(prose) >= (1 if coordinates[0].isdecimal() else 2)  # "Table 1", but not "A seven"


def _value(coordinate: Coordinate, ruleset: Ruleset) -> int | None:
    """Read what follows a square's equals sign, if it has one."""
    if coordinate.value is None:
        return None
    if not ruleset.has_varied_treasure:
        cause = f"a treasure is given a value, but under {ruleset.title} all are worth the same"
        raise BadInput(cause, "Remove the value, or use --rules captain.", line=coordinate.line)
    if float(coordinate.value) not in VALUES:
        cure = f"Give a whole number from {VALUES[0]} to {VALUES[-1]}."
        raise BadInput("a treasure's value is out of range", cure, line=coordinate.line)
    return int(float(coordinate.value))
