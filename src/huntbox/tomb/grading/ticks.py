"""The autopilot's game, a tick at a time: the lines that each tick writes, and what it does."""

from collections.abc import Iterator
from typing import NamedTuple

from huntbox.core.errors import Stopped
from huntbox.core.vectors import Vector, distance
from huntbox.tomb.bots.autopilot import Autopilot
from huntbox.tomb.files.course_output import point_line, printed_line, trace_lines
from huntbox.tomb.match import TombMatch
from huntbox.tomb.rules.constants import BITE_COST, SANDWICH_ENERGY, SHOT_COST
from huntbox.tomb.rules.events import Ate, Bitten, Ended, Event, Fired, Flew, Hit, Woke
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


def ticks_of(match: TombMatch) -> Iterator[Tick]:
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
    raise not_ended(match)


def not_ended(match: TombMatch) -> Stopped:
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
