"""The report: one HTML page with no script and nothing to fetch. All text in it is escaped."""

import math
from collections.abc import Iterator, Sequence
from html import escape
from importlib.resources import files
from pathlib import Path

from huntbox.arena.formatting import (
    facts_of,
    mean_cells,
    percentage,
    score_headings,
    solo_ranking,
)
from huntbox.arena.output_folder import recording_name
from huntbox.arena.ratings import AVERAGE, Rating
from huntbox.arena.referee import MatchSettings
from huntbox.arena.schedule import Schedule
from huntbox.arena.standings import Record, Standing
from huntbox.core.game import AnyGame
from huntbox.core.wording import counted
from huntbox.storage.output import text_output
from huntbox.terminal.console import printable

_ROOMY_FIELD = 14  # bots; in a larger field the head-to-head cells are too small for figures
_SHADES = 8  # steps from all lost to all won, each with a class in report.css
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def write_report(
    path: Path, settings: MatchSettings, schedule: Schedule, standings: Sequence[Standing]
) -> None:
    """Write the page."""
    with text_output(path) as file:
        file.writelines(f"{line}\n" for line in _page(settings, schedule, standings))


def _page(
    settings: MatchSettings, schedule: Schedule, standings: Sequence[Standing]
) -> Iterator[str]:
    """Yield the page a line at a time."""
    title, limits = _text(settings.game.title), settings.limits
    yield '<!DOCTYPE html><html lang="en-GB"><head><meta charset="utf-8">'
    yield '<meta name="viewport" content="width=device-width, initial-scale=1">'
    yield f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
    yield f"<title>{title}: standings</title><style>"
    yield files("huntbox.arena").joinpath("report.css").read_text(encoding="utf-8")
    yield f'</style></head><body><header><p class="kicker">Huntbox arena</p><h1>{title}</h1>'
    yield f'<p class="verdict">{_verdict(standings)}</p><ul class="facts">'
    yield from (f"<li>{_text(fact)}</li>" for fact in facts_of(settings, schedule))
    yield "</ul></header><main>"
    yield from _standings(settings.game, standings, schedule.seats)
    if len(standings) > 1:
        yield from _head_to_head(standings, schedule.seats)
    if any(standing.faults for standing in standings):
        yield from _forfeits(standings)
    yield "</main><footer>Ratings are one Bradley-Terry fit to every result. The field averages"
    yield f"{AVERAGE}, and a lead of 400 means odds of ten to one."
    if not settings.debug:
        yield f"Each bot had {limits.start_time:g} s to start, {limits.move_time:g} s a move"
        yield f"and {limits.memory} MB."
    yield "</footer></body></html>"


def _verdict(standings: Sequence[Standing]) -> str:
    """Say who leads, and whether the intervals bear it out."""
    first, *rest = standings
    name = f"<strong>{_text(first.name)}</strong>"
    if sharers := sum(other.rank == 1 for other in rest):
        return f"{name} shares first place with {counted(sharers, 'other')}."
    if close := sum(other.rating.high >= first.rating.low for other in rest):
        return f"{name} comes first, though its interval overlaps {counted(close, 'other')}."
    return f"{name} comes first, clear of the field." if rest else f"{name} played alone."


def _standings(game: AnyGame, standings: Sequence[Standing], seats: int) -> Iterator[str]:
    """Yield the table, with the interval plot running down its middle."""
    axis, scores = _Axis([standing.rating for standing in standings]), score_headings(game)
    yield "<section><h2>Standings</h2><p>A dot is a rating and its bar the 95% interval."
    yield "Where bars overlap a lot, more rounds might change the order."
    if seats == 1:
        yield _text(solo_ranking(game))
    yield '</p><div class="wide"><table class="standings"><thead><tr><th>Rank</th>'
    yield f'<th class="name">Bot</th><th>Rating</th><th class="plot">{axis.labels()}</th>'
    yield "<th>95% interval</th><th>Won</th><th>Games</th><th>Faults</th>"
    yield from (f'<th title="In an average game">{_text(name)}</th>' for name in scores)
    yield "</tr></thead><tbody>"
    for standing in standings:
        value, low, high = standing.rating
        yield f'<tr class="rank{standing.rank}"><td><span class="rank">{standing.rank}</span></td>'
        yield f'<th class="name" scope="row">{_text(standing.name)}</th>'
        yield f'<td class="rating">{value:.0f}</td>'
        yield f'<td class="plot">{axis.bar(standing.rating)}</td>'
        yield f'<td class="quiet">{low:.0f} to {high:.0f}</td>'
        yield f"<td>{percentage(standing.overall.share)}</td><td>{standing.games:,}</td>"
        faults = standing.faults.total()
        yield f'<td class="{"bad" if faults else "quiet"}">{faults:,}</td>'
        yield from (f"<td>{cell}</td>" for cell in mean_cells(game, standing.mean_score))
        yield "</tr>"
    yield "</tbody></table></div></section>"


class _Axis:
    """The scale of the interval plot, which every row shares."""

    def __init__(self, ratings: Sequence[Rating]) -> None:
        low, high = min(r.low for r in ratings), max(r.high for r in ratings)
        margin = max((high - low) * 0.07, 10)
        self._low, self._span = low - margin, high - low + 2 * margin
        step = next((s for s in (10, 25, 50, 100, 250, 500) if self._span / s <= 6), 1000)
        first, last = math.ceil((low - margin / 2) / step), math.floor((high + margin / 2) / step)
        self._ticks = range(first * step, last * step + 1, step)

    def labels(self) -> str:
        """Draw the numbers along the top."""
        numbers = (f'<text x="{self._at(tick)}" y="61%">{tick}</text>' for tick in self._ticks)
        return f'<svg role="img" aria-label="Rating scale">{"".join(numbers)}</svg>'

    def bar(self, rating: Rating) -> str:
        """Draw one bot's interval over the grid."""
        grid = "".join(
            f'<line class="{"average" if tick == AVERAGE else "grid"}" '
            f'x1="{self._at(tick)}" x2="{self._at(tick)}" y2="100%"/>'
            for tick in self._ticks
        )
        value, low, high = map(self._at, rating)
        return (
            f'<svg aria-hidden="true">{grid}<line class="bar" x1="{low}" x2="{high}" y1="50%" '
            f'y2="50%"/><circle cx="{value}" cy="50%" r="5.5"/></svg>'
        )

    def _at(self, rating: float) -> str:
        """Place a rating across the plot."""
        return f"{(rating - self._low) / self._span:.2%}"


def _head_to_head(standings: Sequence[Standing], seats: int) -> Iterator[str]:
    """Yield the grid of each bot's record against each other."""
    is_roomy = len(standings) <= _ROOMY_FIELD
    yield "<section><h2>Head to head</h2><p>How each row fared against each column"
    yield f"{'on the same deals' if seats == 1 else 'when they met'}, a draw counting half."
    if is_roomy:
        yield "The small figures are wins, draws and losses."
    else:
        yield "Columns are in the rows' order, and a blank means that they never met."
        yield "Point at a square for its figures."
    swatches = "".join(f'<i class="s{shade}"></i>' for shade in range(_SHADES + 1))
    yield f'</p><p class="key">Lost all {swatches} Won all</p>'
    kind = "roomy" if is_roomy else "dense"
    yield f'<div class="wide"><table class="{kind}" style="--bots: {len(standings)}">'
    if is_roomy:
        names = (f'<th scope="col"><div>{_text(other.name)}</div></th>' for other in standings)
        yield f"<tr><td></td>{''.join(names)}</tr>"
    for standing in standings:
        cells = (_cell(standing, other, is_roomy) for other in standings)
        yield f'<tr><th scope="row"><div>{_text(standing.name)}</div></th>{"".join(cells)}</tr>'
    yield "</table></div></section>"


def _cell(standing: Standing, other: Standing, is_roomy: bool) -> str:
    """Draw one bot's record against another."""
    record = standing.records.get(other.name, Record())
    if record.share is None:
        return '<td class="self"></td>' if other is standing else '<td class="unmet"></td>'
    wins, draws, losses = record
    hint = _text(f"{standing.name} v {other.name}: won {wins}, drew {draws}, lost {losses}")
    figures = f"<b>{percentage(record.share)}</b>{wins}–{draws}–{losses}" if is_roomy else ""
    return f'<td class="s{round(record.share * _SHADES)}" title="{hint}">{figures}</td>'


def _forfeits(standings: Sequence[Standing]) -> Iterator[str]:
    """Yield each bot's faults, with the first example of each kind."""
    yield "<section><h2>Forfeits</h2><p>The first of each kind. Open one to read its log.</p>"
    for standing in standings:
        for fault, (match, seat) in standing.first_faults.items():
            yield f'<details><summary><span class="tag">{_text(fault)}</span>'
            yield f'<span class="quiet">{counted(standing.faults[fault], "game")}</span>'
            yield f"<strong>{_text(standing.name)}</strong> {_text(seat.reason)}</summary>"
            yield f"<p>Match {match}: <code>{recording_name(match)}</code></p>"
            yield f"<pre>{_text(seat.log) or 'Its log is empty.'}</pre></details>"
    yield "</section>"


def _text(text: str) -> str:
    """Make anything safe to stand in an element or an attribute."""
    return escape("\n".join(map(printable, text.split("\n"))))
