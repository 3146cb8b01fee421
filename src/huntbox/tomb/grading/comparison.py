"""Compares the output of a student's program with ours, line by line."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from huntbox.core.errors import Stopped
from huntbox.core.vectors import distance
from huntbox.grading.mistake import Mistake
from huntbox.tomb.bots.autopilot import Autopilot
from huntbox.tomb.files.course_output import point_line, printed_line
from huntbox.tomb.grading.likely_mistakes import likely_mistakes
from huntbox.tomb.grading.output import (
    Line,
    final_line_mistakes,
    read_final_line,
    read_lines,
    row_text,
)
from huntbox.tomb.grading.stray_lines import ROUNDING
from huntbox.tomb.grading.ticks import Tick, not_ended, ticks_of
from huntbox.tomb.match import TombMatch
from huntbox.tomb.rules.constants import EXPLORER_STEP

NO_MORE_LINES = "(no more lines)"


class Difference(NamedTuple):
    """A line of theirs that is not ours."""

    heading: str
    yours: str
    ours: str
    hint: str = ""
    tick: Tick | None = None
    """The tick that wrote our line. The final line has none."""


class Comparison(NamedTuple):
    """The first difference in the trace and any in the final line, and their likely causes."""

    differences: list[Difference]
    mistakes: list[Mistake]
    has_final_line: bool

    @property
    def agreement(self) -> str:
        """What to say if there is no difference."""
        return "Every line is the same as ours." + " So is the final line." * self.has_final_line

    def lines(self) -> Iterator[str]:
        """Yield each difference with what happened on its tick, and then the mistakes."""
        for heading, yours, ours, hint, tick in self.differences:
            yield from (heading, f"  yours: {yours}", f"  ours:  {ours}")
            if hint:
                yield hint
            if tick:
                yield f"On tick {tick.number}:"
                yield from (f"  {sentence}" for sentence in tick.sentences)
        for mistake in self.mistakes:
            yield from (f"Likely mistake: {mistake.sentence}", f"  {mistake.advice}")


def compare_output(match: TombMatch, theirs: str, printed: str | None) -> Comparison:
    """Play a fresh match, and compare their output with its own.

    `printed` is their standard output, if its final line is to be checked too.
    """
    their_lines = theirs.rstrip("\n").split("\n") if theirs.strip() else []
    wrong_file = _wrong_file_hint(their_lines, match)
    found = _first_difference(match, their_lines, wrong_file)
    is_wrong_file = bool(found and wrong_file)
    if printed is not None:
        found += _final_difference(match, printed, is_trace_right=not found)
    has_cause = found and not is_wrong_file
    mistakes = likely_mistakes(match.level, match.rules, theirs, printed) if has_cause else []
    return Comparison(found, mistakes, printed is not None)


def _first_difference(match: TombMatch, their_lines: Sequence[str], hint: str) -> list[Difference]:
    """Explain the first line in which their output differs from ours."""
    last = Tick(0, [], [])

    def our_lines() -> Iterator[str]:
        """Yield our output, noting the tick that each line comes from."""
        nonlocal last
        for last in ticks_of(match):
            yield from last.lines

    for number, (ours, line) in enumerate(zip_longest(our_lines(), their_lines), 1):
        if ours != line:
            hint = hint or _wrong_format_hint(ours, line, their_lines, match)
            return [_line_difference(number, ours, line, last, hint)]
    return []


def _final_difference(match: TombMatch, printed: str, *, is_trace_right: bool) -> list[Difference]:
    """Show both final lines, unless theirs is ours and is all that they printed."""
    final, autopilot = read_final_line(printed), Autopilot()
    while not match.is_over:
        match.play(autopilot.choose(match.scene()))
    if (ours := printed_line(match)) is None:
        raise not_ended(match)
    if final and final.text == ours and not any(final_line_mistakes(final)):
        return []
    yours = final.text if final else printed.strip().rpartition("\n")[2]
    heading = "The trace is right, but what" if is_trace_right else "What"
    return [Difference(f"{heading} you print differs.", yours[:200] or "(nothing)", ours)]


def _line_difference(
    number: int, ours: str | None, theirs: str | None, tick: Tick, hint: str
) -> Difference:
    """Describe two lines that differ. None stands for the end of an output."""
    when = f"on tick {tick.number}" if ours else f"after the game ended on tick {tick.number}"
    yours = NO_MORE_LINES if theirs is None else theirs[:200] or "(a blank line)"
    heading = f"Line {number} differs, {when}."
    return Difference(heading, yours, ours or NO_MORE_LINES, hint, tick)


def _wrong_file_hint(their_lines: Sequence[str], match: TombMatch) -> str:
    """Recognise the course's other outputs, which are easy to confuse with the trace."""
    if match.rules.properties.prints_every_tick:
        return ""
    cure = "Give the bullet's trace (output.csv) instead."
    if len(their_lines) == 1 and re.fullmatch(r"\d+(,success!)?", their_lines[0]):
        return f"This looks like the final line, which `huntbox tomb run` prints. {cure}"
    points = [_numbers(line) for line in their_lines[:2]]
    if [len(point) for point in points] == [2, 2]:
        start, then = (complex(*map(float, point)) for point in points)
        is_from_her_start = point_line(start) == point_line(match.level.start)
        if is_from_her_start and abs(distance(start, then) - EXPLORER_STEP) < ROUNDING:
            return f"This looks like her path, which `huntbox tomb run --path` writes. {cure}"
    return ""


def _wrong_format_hint(
    ours: str | None, theirs: str | None, their_lines: Sequence[str], match: TombMatch
) -> str:
    """Recognise a line that is only written in another way, and say whether the rest is right."""
    if theirs is None:
        return ""
    if wrong := _first_wrong_numbers(their_lines, match):
        here = [row_text(line.row) for line in _numbers_in(theirs, match) if line.cells]
        return f"Only the writing differs here, but later {wrong}." if here == [ours] else ""
    if not _numbers_in(theirs, match):
        return "The numbers agree. Leave out blank lines, and any other line without a position."
    if ours and theirs == ours.replace(".", ","):
        return "The numbers agree. Write decimals with a point, whatever your computer's locale."
    return "The numbers agree. Write them with two decimals, commas and no spaces."


def _first_wrong_numbers(their_lines: Sequence[str], match: TombMatch) -> str:
    """Play the match afresh, and describe the first line of numbers that is not ours, if any."""
    ticks = ticks_of(TombMatch(match.level, match.rules, match.max_ticks))
    ours = (line for tick in ticks for line in tick.lines)
    theirs = (line for text in their_lines for line in _numbers_in(text, match))
    try:
        for right, line in zip_longest(ours, theirs):
            written = row_text(line.row) if line and line.cells else "no position"
            if written != right:
                return f"you have {written} where we have {right or 'no more lines'}"
    except Stopped:
        return "our game does not end"
    return ""


def _numbers_in(text: str, match: TombMatch) -> Sequence[Line]:
    """Read one line. A blank line or a line of words gives nothing."""
    return read_lines(text, match.rules.properties.prints_every_tick).lines


def _numbers(line: str) -> list[str]:
    """Return a line's numbers in one form, however they were written."""
    try:
        return [f"{float(word):.2f}" for word in line.replace(",", " ").split()]
    except ValueError:
        return []
