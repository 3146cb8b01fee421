"""Why a bot lost a level, for the arena's report."""

from collections.abc import Sequence

from huntbox.core.game import LossReason
from huntbox.core.wording import counted
from huntbox.tomb.match import TombMatch
from huntbox.tomb.rules.constants import SHOT_COST
from huntbox.tomb.rules.events import Event, Missed
from huntbox.tomb.rules.outcome import Outcome


def explain_loss(match: TombMatch, steps: Sequence[Sequence[Event]], seat: int) -> LossReason:
    """Say how the level ended, what was left in it, and how many shots were wasted."""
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
    misses = sum(isinstance(event, Missed) for events in steps for event in events)
    return LossReason(cause, detail + (f" {counted(misses, 'shot')} missed." if misses else ""))
