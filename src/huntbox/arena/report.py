"""The report: a page of standings, and a page for each bot. `templates/` lays them out."""

import math
from collections.abc import Container, Iterable, Sequence
from itertools import pairwise
from pathlib import Path
from urllib.parse import quote

from huntbox.arena import formatting
from huntbox.arena.bot_summaries import summaries_of
from huntbox.arena.move_times import BOUNDS, MoveTimes
from huntbox.arena.output_folder import BOT_PAGES, recording_name
from huntbox.arena.ratings import AVERAGE, Rating
from huntbox.arena.referee import MatchSettings
from huntbox.arena.results import MatchResult
from huntbox.arena.schedule import Schedule
from huntbox.arena.standings import Standing
from huntbox.core.wording import counted
from huntbox.storage.file_names import safe_file_name
from huntbox.storage.output import make_folder
from huntbox.storage.pages import write_page

_SMALL_FIELD = 14  # bots; with more, the head-to-head cells are too small to hold numbers
_PAGE_LENGTH = 200  # matches
_SHADES = 8  # steps from all lost to all won, each with a class in report.css
_LABEL_ROOM = 0.07  # of the narrowest plot: half the width of a label on its axis


def write_report(
    path: Path,
    settings: MatchSettings,
    schedule: Schedule,
    standings: Sequence[Standing],
    results: Iterable[MatchResult],
    replays: Container[int] | None = None,
) -> None:
    """Write the standings at `path`, and the bots' pages in a folder beside it.

    For the site, `replays` holds the matches that have recordings. The report then lists every
    match, and links to those.
    """
    match_pages = {}
    if replays is not None:
        results = list(results)
        match_pages = _match_pages(quote(path.name), results)
    used: set[str] = set()
    names = sorted(bot.name for bot in standings)  # More rounds must not move a bot's page.
    files = {name: f"{BOT_PAGES}/{safe_file_name(name, used)}.html" for name in names}
    shared = {
        "formatting": formatting,
        "recording_name": recording_name,
        "game": settings.game,
        "limits": None if settings.debug else settings.limits,
        "standings": standings,
        "links": {name: quote(file) for name, file in files.items()},
        "is_solo": schedule.seats == 1,
        "report": quote(path.name),
        "replays": replays or (),
        "match_pages": match_pages,
    }
    make_folder(path.parent / BOT_PAGES)
    summaries = summaries_of(results, schedule.seats)
    for bot in standings:
        summary = summaries[bot.name]
        own = {"bot": bot, "summary": summary, "time_ranges": _time_ranges(summary.times)}
        write_page(
            path.parent / files[bot.name],
            "huntbox.arena",
            "bot.html",
            **own,
            **shared,
        )
    write_page(
        path,
        "huntbox.arena",
        "report.html",
        facts=formatting.summary_facts(settings.rules, schedule),
        verdict=_verdict(standings),
        axis=_Axis([standing.rating for standing in standings]),
        average=AVERAGE,
        shades=_SHADES,
        shows_numbers=len(standings) <= _SMALL_FIELD,
        **shared,
    )
    for file, matches in [*match_pages.items()][1:]:
        write_page(path.parent / file, "huntbox.arena", "matches.html", matches=matches, **shared)


def _match_pages(
    first_file: str, results: Sequence[MatchResult]
) -> dict[str, list[tuple[int, MatchResult]]]:
    """Number the matches and cut them into pages, by the names of their files."""
    numbered = list(enumerate(results, 1))
    return {
        f"matches-{start + 1}.html" if start else first_file: numbered[start : start + _PAGE_LENGTH]
        for start in range(0, len(numbered), _PAGE_LENGTH)
    }


def _time_ranges(times: MoveTimes) -> list[tuple[str, int]]:
    """Label and count each range of times, from the quickest move's to the slowest's."""
    bounds = [formatting.duration(bound) for bound in BOUNDS]
    labels = [f"up to {bounds[0]}", *map(" to ".join, pairwise(bounds)), f"over {bounds[-1]}"]
    filled = [place for place, count in enumerate(times.counts) if count]
    return [*zip(labels, times.counts, strict=True)][filled[0] : filled[-1] + 1] if filled else []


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
