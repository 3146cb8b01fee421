"""Printing the standings in a terminal."""

from collections.abc import Sequence

from rich import box
from rich.table import Table
from rich.text import Text

from huntbox.arena import formatting
from huntbox.arena.referee import MatchSettings
from huntbox.arena.schedule import Schedule
from huntbox.arena.standings import Standing
from huntbox.core.game import AnyGame
from huntbox.core.wording import counted
from huntbox.terminal.console import console, printable

_UNWRAPPED = 10_000  # columns, for a pipe


def print_standings(
    settings: MatchSettings, schedule: Schedule, standings: Sequence[Standing]
) -> None:
    """Print the table, and under it why any bot forfeited."""
    terminal = console()
    if not terminal.is_terminal:
        terminal.width = _UNWRAPPED
    terminal.print(Text(settings.game.title, "bold"))
    facts = ", ".join(formatting.summary_facts(settings.rules, schedule))
    terminal.print(Text(facts, "dim"), "", sep="\n")
    terminal.print(_table(settings.game, standings))
    if schedule.seats == 1:
        terminal.print(Text(f"\n{formatting.solo_ranking_note(settings.game)}", "dim"))
    faulty = [standing for standing in standings if standing.faults]
    if faulty:
        terminal.print()
    for standing in faulty:
        match, seat = next(iter(standing.first_faults.values()))
        games = counted(standing.faults.total(), "game")
        message = f" forfeited {games}. In match {match} it {printable(seat.reason)}"
        terminal.print(Text.assemble((standing.name, "red"), message))


def _table(game: AnyGame, standings: Sequence[Standing]) -> Table:
    """Make the table, with a row for each bot."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    table.add_column("Rank", justify="right", no_wrap=True)
    table.add_column("Bot", overflow="fold")
    for heading in "Rating", "95% interval", "Won", "Games", "Faults":
        table.add_column(heading, justify="right", no_wrap=True)
    for name in formatting.score_headings(game):
        table.add_column(name.capitalize(), justify="right", no_wrap=True, style="dim")
    for standing in standings:
        value, low, high = standing.rating
        table.add_row(
            str(standing.rank),
            Text(standing.name, "bold yellow" if standing.rank == 1 else ""),
            Text(f"{value:.0f}", "bold"),
            f"{low:.0f} to {high:4.0f}",
            formatting.percentage(standing.overall.share),
            str(standing.games),
            Text(str(standing.faults.total()), "red" if standing.faults else ""),
            *formatting.mean_cells(game, standing.mean_score),
        )
    return table
