"""Reading the Pirate Points and Dig Points that a program shows, in whatever layout."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from huntbox.pirate.grading.game_run import GameRun
from huntbox.pirate.grading.phrases import seats_in

_LEAST_TOTAL = 40  # Every total is more than this, and every price or reward is less.
_LINES_REMEMBERED = 4096  # A game prints the same few lines again and again.
_NUMBER = r"(?<![\w+.-])\d{1,4}(?!\w|\.\d)"
_DIGS = r"(?:dig[\s_-]*(?:points?|pts)|digs|\bdp)\b"
_POINTS = r"(?:pirates?[\s_-]*(?:points?|pts)|points?|score|\bpp|\bpts)\b"
_LINK = r"(?:\s*(?:left|remaining|is|are|now|total))*\s*[:=]?\s*"
_FIGURE = re.compile(
    rf"{_DIGS}{_LINK}(?P<digs_after>\d{{1,4}})\b"
    rf"|{_POINTS}{_LINK}(?P<points_after>\d{{1,4}})\b"
    rf"|(?P<digs_before>{_NUMBER})\s*{_DIGS}(?!{_LINK}(?<=[:=\s])(?<![a-z]\s)\d)"
    rf"|(?P<points_before>{_NUMBER})\s*{_POINTS}(?!{_LINK}(?<=[:=\s])(?<![a-z]\s)\d)"
    rf"|(?P<bare>{_NUMBER})",
    re.IGNORECASE,
)


class _Figure(NamedTuple):
    """A number that was shown for a player."""

    seat: int
    exchange: int
    is_digs: bool
    value: int


class ShownScores:
    """The figures of one run. Each belongs to the player who was named last before it."""

    def __init__(self, run: GameRun) -> None:
        self._digs = run.digs
        self._figures: dict[tuple[int, bool], list[_Figure]] = defaultdict(list)
        for figure in _figures(run):
            self._figures[figure.seat, figure.is_digs].append(figure)

    def totals(self, seat: int, finds: int) -> list[int]:
        """List the Pirate Points shown for a player while they had made so many finds."""
        found_at = [dig.exchange for dig in self._digs if dig.seat == seat and dig.is_find]
        return [
            figure.value
            for figure in self._figures[seat, False]
            if sum(place <= figure.exchange for place in found_at) == finds
        ]

    def most_dig_points(self, seat: int) -> int:
        """Return the most Dig Points that a player was ever shown to have, or 0."""
        return max((f.value for f in self._figures[seat, True]), default=0)

    def dig_points(self, seat: int) -> int | None:
        """Return the Dig Points last shown for a player before their first dig."""
        first = next((dig.exchange for dig in self._digs if dig.seat == seat), None)
        shown = [
            figure.value
            for figure in self._figures[seat, True]
            if figure.value > 1 and (first is None or figure.exchange < first)
        ]
        return shown[-1] if shown else None


def _figures(run: GameRun) -> Iterator[_Figure]:
    """Yield every figure. A line with no name counts only if other players get one like it."""
    lines = list(_owned_texts(run))
    first_dig = run.digs[0].exchange if run.digs else len(run.exchanges)
    owners = defaultdict(set)
    for seat, _, text, _ in lines:
        owners[run.pattern_of(text)].add(seat)
    for seat, exchange, text, is_named in lines:
        if is_named or exchange >= first_dig or len(owners[run.pattern_of(text)]) > 1:
            for is_digs, value in _numbers(text, is_named=is_named):
                yield _Figure(seat, exchange, is_digs, value)


def _owned_texts(run: GameRun) -> Iterator[tuple[int, int, str, bool]]:
    """Yield each text with a number in it: whose it is, its exchange, and whether it names them."""
    names = tuple(run.names)
    for index, exchange in enumerate(run.exchanges):
        owner = exchange.seat
        for line in exchange.reply.split("\n"):
            before, named = _split_at_names(line, names)
            if not named:
                if owner is not None and _numbers(line, is_named=False):
                    yield owner, index, line, False
                continue
            for owner, text in named:
                if _numbers(text, is_named=True):
                    yield owner, index, text, True
            if any(seat != owner for seat, _ in named):
                owner = None
            elif owner is not None and _numbers(before, is_named=False):
                yield owner, index, before, False


@lru_cache(maxsize=_LINES_REMEMBERED)
def _split_at_names(line: str, names: tuple[str, ...]) -> tuple[str, list[tuple[int, str]]]:
    """Return the text before a line's first name, and each named seat with the text after it."""
    words = "|".join(re.escape(word) for name in names for word in name.split())
    before, *rest = re.split(f"(?i)({words})", line)
    seats = [seats_in(name, names)[0] for name in rest[::2]]
    return before, list(zip(seats, rest[1::2], strict=True))


@lru_cache(maxsize=_LINES_REMEMBERED)
def _numbers(text: str, *, is_named: bool) -> list[tuple[bool, int]]:
    """List a text's numbers that are Dig Points (True) or a total of Pirate Points (False)."""
    numbers = []
    found = [
        (str(each.lastgroup), int(each[each.lastgroup or 0])) for each in _FIGURE.finditer(text)
    ]
    is_about_points = is_named or re.search(_POINTS, text, re.IGNORECASE)
    for kind, value in found:
        if kind.startswith("digs"):
            numbers.append((True, value))
        elif is_about_points and value >= _LEAST_TOTAL:
            numbers.append((False, value))
    # A row of a table has no labels: the number beside the total is the Dig Points.
    values = [value for kind, value in found if kind == "bare"]
    totals = [index for index, value in enumerate(values) if value >= _LEAST_TOTAL]
    if is_named and len(values) == len(found) > 1 and len(totals) == 1:
        beside = totals[0] + 1 if totals[0] + 1 < len(values) else totals[0] - 1
        numbers.append((True, values[beside]))
    return numbers
