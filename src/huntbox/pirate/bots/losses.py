"""Why a bot lost a hunt, for the arena's report."""

from collections.abc import Sequence

from huntbox.core.game import LossReason
from huntbox.core.wording import counted
from huntbox.pirate.events import Bought, Dug, Event, Retired
from huntbox.pirate.match import PirateMatch


def explain_loss(match: PirateMatch, steps: Sequence[Sequence[Event]], seat: int) -> LossReason:
    """Say what it found and spent, and whether rivals dug up treasure after it had stopped."""
    digs = finds = found = spent = found_later = 0
    retired = None
    for event in (event for events in steps for event in events):
        if isinstance(event, Dug):
            value = event.hole.treasure.value if event.hole.treasure else 0
            if event.hole.seat == seat:
                digs, finds, found = digs + 1, finds + bool(value), found + value
            elif retired:
                found_later += value
        elif isinstance(event, Bought) and event.seat == seat:
            spent += event.offer.price
        elif isinstance(event, Retired) and event.seat == seat:
            retired = event
    detail = f"In {counted(digs, 'dig')} it found {counted(finds, 'treasure')}"
    detail += f", worth {found}." if finds else "."
    detail += f" It spent {spent} in the shop." if spent else ""
    if spent > found:
        return LossReason("spent more than it found", detail)
    if retired and found_later:
        cause = "stopped too soon" if retired.could_pay else "could not pay for a shovel"
        return LossReason(cause, f"{detail} After it stopped, rivals found {found_later} more.")
    return LossReason("gained less", detail)
