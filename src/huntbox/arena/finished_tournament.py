"""Reading a tournament back from its folder, which is left as it is."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field

from huntbox.arena.limits import DEFAULT_LIMITS, Limits
from huntbox.arena.output_folder import OutputFolder
from huntbox.arena.referee import MatchSettings
from huntbox.arena.results import MatchResult
from huntbox.arena.schedule import Schedule
from huntbox.arena.tournament import LEDGER_KIND
from huntbox.core.errors import BadInput, naming_file
from huntbox.core.game import AnyGame
from huntbox.jobs.ledger import recorded_results, recorded_settings
from huntbox.storage.checking import checked

_RUN_AGAIN = "Run its `huntbox arena` command again, to finish it."


class _Settings(BaseModel):
    """The first line of a tournament's ledger."""

    game: str
    rules: str
    seats: Annotated[int, Field(ge=1)]
    limits: Limits | None
    bots: dict[str, str]
    seed: int


@dataclass(frozen=True)
class FinishedTournament:
    """All that a report is made from."""

    folder: Path
    settings: MatchSettings
    schedule: Schedule
    names: list[str]
    results: list[MatchResult]


def read_tournament(folder: Path, game_named: Callable[[str], AnyGame]) -> FinishedTournament:
    """Read the folder that `--out` named, or raise `BadInput` unless every round in it is whole."""
    ledger = OutputFolder(folder).ledger
    header = recorded_settings(ledger, LEDGER_KIND)
    if header is None:
        cure = "Name the folder that `huntbox arena --out` wrote."
        raise BadInput("this is not a tournament's folder", cure, folder)
    with naming_file(ledger):
        found = checked(_Settings, header, "the ledger")
        game = game_named(found.game)
    stored = recorded_results(ledger)
    results = [MatchResult.read(stored[number]) for number in sorted(stored)]
    rounds = results[-1].round + 1 if results else 1
    schedule = Schedule(len(found.bots), found.seats, rounds, found.seed)
    played = {seat.bot for result in results for seat in result.entrant_seats}
    if len(results) != len(schedule) or played != set(found.bots):
        raise BadInput("this tournament is not finished", _RUN_AGAIN, folder)
    settings = MatchSettings(
        game, found.rules, found.limits or DEFAULT_LIMITS, debug=not found.limits
    )
    return FinishedTournament(folder, settings, schedule, [*found.bots], results)
