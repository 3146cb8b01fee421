"""Keeps a level's best time and ghost after a win, and words the note on the result card."""

from huntbox.tomb.files.campaign import CampaignLevel
from huntbox.tomb.files.ghosts import GhostGroup
from huntbox.tomb.screens.ghost_race import GhostRace
from huntbox.tomb.screens.messages import play_time
from huntbox.tomb.screens.window_context import WindowContext


def keep_win(
    ticks: int, race: GhostRace, entry: CampaignLevel | None, context: WindowContext
) -> str:
    """Keep the ghost, and in a campaign the time. Return how the win compares with earlier ones."""
    if entry is None:
        return race.finish(GhostGroup.OWN)
    times = context.best_times
    before, verdict = times.best(entry.key), race.finish(GhostGroup.CAMPAIGN)
    if not times.record(entry.key, ticks):
        return f"Your best is {play_time(times.best(entry.key) or 0, entry.rules)}. {verdict}"
    return verdict if before is None else f"A new best, by {play_time(before - ticks)}! {verdict}"
