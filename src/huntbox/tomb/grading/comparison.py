"""Compares the output of a student's program with ours, line by line."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from huntbox.core.errors import Stopped
from huntbox.core.vectors import Vector, distance
from huntbox.tomb.bots.autopilot import Autopilot
from huntbox.tomb.events import Ate, Bitten, Ended, Event, Fired, Flew, Hit, Woke
from huntbox.tomb.files.course_output import point_line, printed_line, trace_lines
from huntbox.tomb.grading.likely_mistakes import likely_mistakes
from huntbox.tomb.grading.output import (
    Line,
    final_line_mistakes,
    read_final_line,
    read_lines,
    row_text,
)
from huntbox.tomb.grading.stray_lines import ROUNDING
from huntbox.tomb.match import TombMatch
from huntbox.tomb.rules.constants import BITE_COST, EXPLORER_STEP, SANDWICH_ENERGY, SHOT_COST
from huntbox.tomb.rules.outcome import Outcome
from huntbox.tomb.rules.rulesets import Rules
from huntbox.tomb.view import View

_OUTCOME_SENTENCES = {
    Outcome.WON: "No zombie is left and she meets the treasure, so the game ends.",
    Outcome.EXHAUSTED: "She has no shot, sandwich or flying bullet left, so the game ends.",
    Outcome.BITTEN: "The bite takes more than she has, so the game ends.",
    Outcome.MET_ZOMBIE: "This tick is the last.",
}


class Tick(NamedTuple):
    """One tick as the rules page counts it, from 1: the lines that it wrote and what it did."""

    number: int
    lines: list[str]
    sentences: list[str]


def differences(match: TombMatch, theirs: str, printed: str | None) -> list[str]:
    """Play a fresh match. Return the lines that explain how their output differs, if it does.

    `printed` is their standard output, if its final line is to be checked too.
    """
    their_lines = theirs.rstrip("\n").split("\n") if theirs.strip() else []
    wrong_file = _wrong_file_hint(their_lines, match)
    lines = _first_difference(match, their_lines, wrong_file)
    is_wrong_file = bool(lines and wrong_file)
    if printed is not None:
        lines += _final_difference(match, printed, is_trace_right=not lines)
    if lines and not is_wrong_file:
        for mistake in likely_mistakes(match.level, match.rules, theirs, printed):
            lines += [f"Likely mistake: {mistake.sentence}", f"  {mistake.advice}"]
    return lines


def _first_difference(match: TombMatch, their_lines: Sequence[str], hint: str) -> list[str]:
    """Explain the first line in which their output differs from ours."""
    last = Tick(0, [], [])

    def our_lines() -> Iterator[str]:
        """Yield our output, noting the tick that each line comes from."""
        nonlocal last
        for last in _ticks(match):
            yield from last.lines

    for number, (ours, line) in enumerate(zip_longest(our_lines(), their_lines), 1):
        if ours != line:
            hint = hint or _wrong_format_hint(ours, line, their_lines, match)
            return _explanation(number, ours, line, last, hint)
    return []


def _final_difference(match: TombMatch, printed: str, *, is_trace_right: bool) -> list[str]:
    """Show both final lines, unless theirs is ours and is all that they printed."""
    final, autopilot = read_final_line(printed), Autopilot()
    while not match.is_over:
        match.play(autopilot.choose(match.scene()))
    if (ours := printed_line(match)) is None:
        raise _not_ended(match)
    if final and final.text == ours and not any(final_line_mistakes(final)):
        return []
    yours = final.text if final else printed.strip().rpartition("\n")[2]
    heading = "The trace is right, but what" if is_trace_right else "What"
    return [
        f"{heading} you print differs.",
        f"  yours: {yours[:200] or '(nothing)'}",
        f"  ours:  {ours}",
    ]


def _explanation(
    number: int, ours: str | None, theirs: str | None, tick: Tick, hint: str
) -> list[str]:
    """Show both lines, and then say what happened on their tick."""
    when = f"on tick {tick.number}" if ours else f"after the game ended on tick {tick.number}"
    lines = [
        f"Line {number} differs, {when}.",
        f"  yours: {'(no more lines)' if theirs is None else theirs[:200] or '(a blank line)'}",
        f"  ours:  {ours or '(no more lines)'}",
    ]
    if hint:
        lines.append(hint)
    return [*lines, f"On tick {tick.number}:", *(f"  {sentence}" for sentence in tick.sentences)]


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
    ticks = _ticks(TombMatch(match.level, match.rules, match.max_ticks))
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


def _ticks(match: TombMatch) -> Iterator[Tick]:
    """Let the autopilot play, and regroup its steps, which end in mid-tick, into ticks."""
    autopilot = Autopilot()
    opening, energy = list(match.events), match.level.energy
    while match.outcome != Outcome.OUT_OF_TIME:
        view = match.scene()
        sentences = [f"She starts at {point_line(view.position)} with energy {energy}."]
        sentences += [_describe(event, view) for event in opening]
        printed = printed_line(match) if match.rules.properties.prints_every_tick else None
        if match.is_over:
            yield Tick(view.tick + 1, [printed] if printed else [], sentences)
            return
        action = autopilot.choose(view)
        closing, next_opening = _split_by_tick(list(match.play(action)), match.rules)
        sentences += [_describe(event, view) for event in closing if isinstance(event, Fired)]
        sentences.append(
            f"She steps{_toward(action.toward, view)} to {point_line(match.position)}."
        )
        sentences += [_describe(event, view) for event in closing if not isinstance(event, Fired)]
        traced = list(trace_lines([*opening, *closing]))
        yield Tick(view.tick + 1, [printed] if printed else traced, sentences)
        opening = next_opening
        energy = view.energy if match.rules.properties.eats_before_walking else match.energy
    raise _not_ended(match)


def _not_ended(match: TombMatch) -> Stopped:
    """Return the error for a game that met its tick limit."""
    return Stopped(f"the game had not ended after {match.ticks:,} ticks. Raise --max-ticks.")


def _split_by_tick(events: list[Event], rules: Rules) -> tuple[list[Event], list[Event]]:
    """Split a step's events into those that close its tick and those that open the next."""
    opens = Ended | Ate | Fired | Bitten if rules.properties.eats_before_walking else Ended
    closing = [event for event in events if not isinstance(event, opens)]
    return closing, events[len(closing) :]


def _toward(goal: Vector | None, view: View) -> str:
    """Name what the autopilot is walking toward."""
    sandwich, zombie = view.nearest_sandwich, view.nearest_zombie
    if goal is None:
        return " aside"
    if zombie is None:
        return f" toward the treasure at {point_line(goal)},"
    is_sandwich = sandwich is not None and sandwich.position == goal != zombie.position
    return f" toward the nearest {'sandwich' if is_sandwich else 'zombie'}, at {point_line(goal)},"


def _describe(event: Event, view: View) -> str:
    """Describe an event. `view` is from the explorer's choice on the same tick."""
    match event:
        case Fired() if view.nearest_zombie:
            target = view.nearest_zombie.position
            return (
                f"She pays {SHOT_COST} and fires at the zombie at {point_line(target)}, "
                f"{distance(view.position, target):.2f} away. Her position goes in the trace."
            )
        case Flew(position):
            return f"The bullet moves to {point_line(position)}, which goes in the trace."
        case Hit(_, position):
            return f"It kills the zombie at {point_line(position)} and is gone."
        case Ate(_, position):
            return f"She eats the sandwich at {point_line(position)} and gains {SANDWICH_ENERGY}."
        case Bitten():
            return f"She meets a zombie, which costs {BITE_COST}."
        case Ended(outcome):
            return _OUTCOME_SENTENCES[outcome]
    return "A zombie wakes." if isinstance(event, Woke) else "The bullet is spent."
