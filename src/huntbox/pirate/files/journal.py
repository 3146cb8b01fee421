"""Pete's journal: the file that says where the treasure lies.

Its errors name a line and never a square, because the players read them.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from huntbox.core.errors import BadInput
from huntbox.pirate.notation import LABELS, Half, halves_in, square_of, unpartnered
from huntbox.pirate.rules.rulebook import Rulebook
from huntbox.pirate.rules.square import Square
from huntbox.pirate.rules.treasure import VALUES, Journal
from huntbox.storage.text import read_text

_SPREADSHEET_ERROR = re.compile(r'(^|[,;\t])"?#(N/A|[A-Z/0]{3,5}[!?])"?($|[,;\t])')
_ONLY_A_RULE = re.compile(r"[\s=~+*|_-]*")
_AXES_HEADER = re.compile(r"\W*(x\W+y|y\W+x|r\W+c|c\W+r)\W*")
_NO_PART_OF_A_SQUARE = re.compile(
    r"""
    \b10\s*(x|×|by)\s*10\b                # the map's size
    | \d+([-/.])\d+\2\d+ | \d+:\d\d(:\d\d)? | \d{4,}   # a date, a time, a year
    | (?<=[^\W\d])['’]s\b                 # Pete's
    | ^\W*a(?=(\s+[^\W\d]{3,}){2})        # "A treasure map"
    """,
    re.VERBOSE,
)


def read_journal(path: Path, rulebook: Rulebook) -> Journal:
    """Read a journal file, or raise `BadInput` with the line, the cause and the cure."""
    try:
        return parse_journal(read_text(path, "journal"), rulebook)
    except BadInput as error:
        raise error.in_file(path) from None


def parse_journal(text: str, rulebook: Rulebook) -> Journal:
    """Read the squares in the order they are written, each with its value if it has one."""
    journal: dict[Square, int | None] = {}
    limit = f"Under {rulebook.title} a journal holds 1 to {rulebook.most_treasures} squares."
    for first, second in _pairs(text):
        square = square_of(first, second)
        if square in journal:
            cure = "Give each square once."
            raise BadInput("a square repeats an earlier one", cure, line=first.line)
        if len(journal) == rulebook.most_treasures:
            raise BadInput("there are too many squares", limit, line=first.line)
        journal[square] = _value(second, rulebook)
    if not journal:
        last_line = text.rstrip().count("\n") + 1
        raise BadInput("the journal ends with no square in it", limit, line=last_line)
    return journal


def _pairs(text: str) -> Iterator[tuple[Half, Half]]:
    """Pair the halves of each line. Only one alone on its line may pair with the next line's."""
    waiting: Half | None = None
    for halves in _lines(text):
        if waiting and len(halves) > 1:
            raise unpartnered(waiting)
        if waiting:
            halves, waiting = [waiting, *halves], None
        if len(halves) == 1:
            waiting = halves[0]
            if waiting.axis:
                waiting.place(waiting.axis)
        else:
            yield from _in_twos(halves)
    if waiting:
        raise unpartnered(waiting)


def _in_twos(halves: list[Half]) -> Iterator[tuple[Half, Half]]:
    """Pair halves in order, but never tear apart two that touch, as in "1 A7"."""
    for index in range(0, len(halves), 2):
        first, *rest = halves[index : index + 3]
        is_torn = len(rest) == 2 and rest[1].is_joined and not rest[0].is_joined
        if not rest or is_torn or first.worth:
            raise unpartnered(first)
        yield first, rest[0]


def _lines(text: str) -> Iterator[list[Half]]:
    """Give the halves on each line that has any, past comments and a title or header."""
    has_begun = False
    for number, line in enumerate(text.split("\n"), start=1):
        if _SPREADSHEET_ERROR.search(line):  # It looks like a comment, but a square is lost in it.
            raise BadInput("a cell holds a spreadsheet's error", "Type the square in.", line=number)
        content = line.partition("#")[0]
        if _ONLY_A_RULE.fullmatch(content) or (not has_begun and _is_title(content.lower())):
            continue
        try:
            halves = halves_in(content, number)
        except BadInput as error:
            cure = f"{error.cure} Put # before a title or a note."
            raise BadInput(error.cause, cure, line=number) from None
        if halves:
            has_begun = True
            yield halves


def _is_title(line: str) -> bool:
    """Tell a title or header from a square, even a mistyped one, which must never be skipped."""
    if _AXES_HEADER.fullmatch(line):
        return True
    line = _NO_PART_OF_A_SQUARE.sub(" ", line)
    if re.search(r"(?<![^\W\d_])[^\W\d_]{1,3}\d|\d[^\W\d_]", line):  # A7, but also AA7 and 7Ax
        return False
    tokens = re.findall(r"[^\W\d_]+|\d+", line)
    halves = [token for token in tokens if token.isdecimal() or len(token) == 1]
    words = [token for token in tokens if token not in halves]
    if not halves:
        return any(len(word) > 2 for word in words)
    prose = [word for word in words if word not in LABELS and len(word) > 3]
    if len(halves) > 1 or any(word in LABELS for word in words):
        return False
    return len(prose) >= (1 if halves[0].isdecimal() else 2)  # "Table 1", but not "A seven"


def _value(half: Half, rulebook: Rulebook) -> int | None:
    """Read what follows a square's equals sign, if it has one."""
    if half.worth is None:
        return None
    if not rulebook.has_varied_treasure:
        cause = f"a treasure is given a value, but under {rulebook.title} all are worth the same"
        raise BadInput(cause, "Remove the value, or use --rules captain.", line=half.line)
    if float(half.worth) not in VALUES:
        cure = f"Give a whole number from {VALUES[0]} to {VALUES[-1]}."
        raise BadInput("a treasure's value is out of range", cure, line=half.line)
    return int(float(half.worth))
