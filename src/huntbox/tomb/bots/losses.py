"""Why a bot lost a level, for the arena's report."""

from collections.abc import Sequence

from huntbox.core.game import LossReason
from huntbox.core.wording import counted
from huntbox.tomb.labyrinth_match import LabyrinthMatch
from huntbox.tomb.match import TombMatch
from huntbox.tomb.rules.constants import SHOT_COST
from huntbox.tomb.rules.events import Ate, Bitten, Cursed, Event, Fired, Missed, Spiked
from huntbox.tomb.rules.labyrinth.enemy import EnemyKind
from huntbox.tomb.rules.outcome import Outcome

_BITTEN_BY = {kind: f"bitten by a {kind}" for kind in EnemyKind} | {
    EnemyKind.PHARAOH: "bitten by the pharaoh"
}
_ENDINGS: dict[Outcome | None, str] = {
    Outcome.SPIKED: "stepped on a trap",
    Outcome.CURSED: "cursed by the pharaoh",
    Outcome.EXHAUSTED: "no energy for the pharaoh",
}


def explain_loss(match: TombMatch, steps: Sequence[Sequence[Event]], seat: int) -> LossReason:
    """Say how the level ended, what was left in it, and how many shots were wasted."""
    events = [event for each in steps for event in each]
    if isinstance(match, LabyrinthMatch) and match.outcome != Outcome.WON:
        cause, detail = _in_labyrinth(match, events)
    else:
        cause, detail = _in_open_tomb(match)
    misses = sum(isinstance(event, Missed) for event in events)
    return LossReason(cause, detail + (f" {counted(misses, 'shot')} missed." if misses else ""))


def _in_open_tomb(match: TombMatch) -> LossReason:
    """Explain a game with no walls, or any win."""
    view, ticks = match.scene(), counted(match.ticks, "tick")
    left = f"{counted(len(view.zombies), 'zombie')} and {counted(len(view.sandwiches), 'sandwich')}"
    state = f"She had {view.energy} energy, with {left} left."
    if view.outcome == Outcome.WON:
        cause, detail = "slower", f"She won, but took {ticks}."
    elif view.outcome == Outcome.BITTEN:
        cause, detail = "bitten", f"A bite ended it after {ticks}. {state}"
    elif not view.zombies:
        cause, detail = (
            "out of time",
            f"No zombie was left, but she was not at the treasure after {ticks}.",
        )
    elif view.outcome == Outcome.EXHAUSTED:
        cause = "stuck with no energy"
        detail = f"After {ticks} she could no longer pay for the shots that she needed. {state}"
    else:
        cause = "stuck with no energy" if view.energy < SHOT_COST else "out of time"
        detail = f"Time ran out after {ticks}. {state}"
    return LossReason(cause, detail)


def _in_labyrinth(match: LabyrinthMatch, events: list[Event]) -> LossReason:
    """Name what ended the game, and say where the energy went and how far she had got."""
    view = match.scene()
    if view.outcome == Outcome.BITTEN:
        biter = next(event.zombie for event in reversed(events) if isinstance(event, Bitten))
        cause = _BITTEN_BY[match.kind_of(biter)]
    elif view.outcome != Outcome.OUT_OF_TIME:
        cause = _ENDINGS[view.outcome]
    elif match.remembered().treasure is None:
        cause = "never found the treasure"
    else:
        cause = "did not beat the pharaoh" if view.is_guarded else "out of time"
    harms = sum(isinstance(event, Bitten | Spiked | Cursed) for event in events)
    shots = sum(isinstance(event, Fired) for event in events)
    meals = sum(isinstance(event, Ate) for event in events)
    colours = len({key.colour for key in match.level.layout.keys})
    keys = f" and {len(view.held_keys)} of {counted(colours, 'key')}" if colours else ""
    return LossReason(
        cause,
        f"It ended after {counted(match.ticks, 'tick')}, with {view.energy} energy{keys}."
        f" She was hurt {counted(harms, 'time')}, fired {counted(shots, 'shot')}"
        f" and ate {counted(meals, 'sandwich')}.",
    )
