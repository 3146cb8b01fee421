"""The data for templates/report.html, which makes one page with no script and nothing to fetch."""

import math
from collections.abc import Sequence
from pathlib import Path

from huntbox.arena import formatting
from huntbox.arena.output_folder import recording_name
from huntbox.arena.ratings import AVERAGE, Rating
from huntbox.arena.referee import MatchSettings
from huntbox.arena.schedule import Schedule
from huntbox.arena.standings import Standing
from huntbox.core.wording import counted
from huntbox.storage.pages import write_page

_SMALL_FIELD = 14  # bots; with more, the head-to-head cells are too small to hold numbers
_SHADES = 8  # steps from all lost to all won, each with a class in report.css
_LABEL_ROOM = 0.07  # of the narrowest plot: half the width of a label on its axis


def write_report(
    path: Path, settings: MatchSettings, schedule: Schedule, standings: Sequence[Standing]
) -> None:
    """Fill in the template and write the page."""
    write_page(
        path,
        "huntbox.arena",
        "report.html",
        formatting=formatting,
        recording_name=recording_name,
        game=settings.game,
        limits=None if settings.debug else settings.limits,
        facts=formatting.summary_facts(settings, schedule),
        standings=standings,
        verdict=_verdict(standings),
        axis=_Axis([standing.rating for standing in standings]),
        average=AVERAGE,
        shades=_SHADES,
        is_solo=schedule.seats == 1,
        shows_numbers=len(standings) <= _SMALL_FIELD,
    )


def _verdict(standings: Sequence[Standing]) -> str:
    """Return the words that follow the winner's name, which say how sure its lead is."""
    first, *rest = standings
    if tied := sum(other.rank == 1 for other in rest):
        return f"shares first place with {counted(tied, 'other')}."
    if close := sum(other.rating.high >= first.rating.low for other in rest):
        return f"comes first, though its interval overlaps {counted(close, 'other')}."
    return "comes first, clear of the field." if rest else "played alone."


class _Axis:
    """The scale of the interval plot, which every row shares."""

    def __init__(self, ratings: Sequence[Rating]) -> None:
        low, high = min(r.low for r in ratings), max(r.high for r in ratings)
        margin = max((high - low) * 0.1, 10)
        self._low, self._span = low - margin, high - low + 2 * margin
        step = next((s for s in (10, 25, 50, 100, 250, 500) if self._span / s <= 6), 1000)
        room = self._span * _LABEL_ROOM
        first = math.ceil((low - margin + room) / step)
        last = math.floor((high + margin - room) / step)
        self.ticks = range(first * step, last * step + 1, step)

    def x(self, rating: float) -> str:
        """Return a rating's position, as a percentage of the plot's width."""
        return f"{(rating - self._low) / self._span:.2%}"
