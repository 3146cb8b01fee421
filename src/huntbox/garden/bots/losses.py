"""Why a bot lost a contest, for the arena's report."""

from collections.abc import Sequence

from huntbox.core.game import LossReason
from huntbox.core.wording import counted
from huntbox.garden.events import Event
from huntbox.garden.match import GardenMatch
from huntbox.garden.rules.constants import TICKS_PER_SECOND
from huntbox.garden.rules.kinds import EventKind

_DEATHS = {
    EventKind.EATEN: ("eaten", "A bird ate her"),
    EventKind.STARVED: ("starved", "She starved"),
    EventKind.AGED: ("died of age", "She died of age"),
}


def explain_loss(match: GardenMatch, steps: Sequence[Sequence[Event]], seat: int) -> LossReason:
    """Say how and when her ladybird died, and how much she had eaten."""
    her, meals = match.scene().seats[seat].id, 0
    for tick, events in enumerate(steps, 1):
        meals += sum(event.what == EventKind.EATEN and event.by == her for event in events)
        for event in events:
            if event.id == her and event.what in _DEATHS:
                cause, words = _DEATHS[event.what]
                when = f"after {tick / TICKS_PER_SECOND:.0f} s, at step {tick:,}"
                return LossReason(
                    cause, f"{words} {when}. She had eaten {counted(meals, 'aphid')}."
                )
    return LossReason("ate less", f"She lived to the end, and ate {counted(meals, 'aphid')}.")
