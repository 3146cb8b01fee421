"""Running a tournament: playing the matches that its ledger lacks, then rating and reporting."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import asdict, dataclass, replace
from functools import partial
from pathlib import Path

from huntbox.arena.building import build_all
from huntbox.arena.entrant import Entrant
from huntbox.arena.entrants import fingerprints, python_entrants, with_code
from huntbox.arena.output_folder import OutputFolder
from huntbox.arena.referee import MatchSettings, PlayedMatch, ScheduledMatch, play_match
from huntbox.arena.results import MatchResult
from huntbox.arena.schedule import Schedule
from huntbox.arena.standings import Standing, standings_of
from huntbox.core.encoding import digest
from huntbox.core.errors import BadInput
from huntbox.jobs.ledger import Ledger, recorded_settings
from huntbox.jobs.runner import run_jobs
from huntbox.storage.folders import data_folder
from huntbox.terminal.console import note

LEDGER_KIND = "tournament"
_KEPT_LEDGERS = 20  # of interrupted tournaments that had no --out


@dataclass(frozen=True)
class Tournament:
    """What is to be played, and where its results go."""

    settings: MatchSettings
    entrants: Sequence[Entrant]
    seats: int
    rounds: int
    seed: int | None
    """None means the seed of the interrupted run if there is one, and otherwise a new seed."""
    folder: OutputFolder | None = None

    def as_begun(self, words: Sequence[str]) -> "Tournament":
        """Return it with only a class's Python files, if its folder's ledger was begun with those.

        The first release entered nothing else, and its tournaments must still carry on.
        """
        game = self.settings.game
        earlier = (self.folder and recorded_settings(self.folder.ledger, LEDGER_KIND)) or {}
        if earlier.get("bots") in (None, fingerprints(game, self.entrants)):
            return self
        scripts = python_entrants(game, words)
        if earlier["bots"] != fingerprints(game, scripts):
            return self
        note("This tournament began with only the Python files. For all, choose another --out.")
        return replace(self, entrants=scripts)

    def run(
        self, draw_seed: Callable[[], int], cores: int | None = None, cluster: str | None = None
    ) -> tuple[Schedule, list[Standing]]:
        """Play every match that is not yet played, and return the standings."""
        if len(self.entrants) < 2 <= self.seats:
            raise BadInput("a tournament needs at least two bots", "Add one, such as random.")
        with ExitStack() as stack:
            ledger, seed = self._open_ledger(stack, draw_seed)
            schedule = Schedule(len(self.entrants), self.seats, self.rounds, seed)
            bots = build_all(self.entrants, self.settings.sandbox, cores)
            if cluster is not None or self.settings.sandbox:
                rivals = {Path(bot.spec) for bot in bots if self.settings.sandbox}
                bots = [with_code(self.settings.game, bot, rivals) for bot in bots]
            run_jobs(
                partial(play_match, self.settings),
                _matches(schedule, bots),
                len(schedule),
                ledger,
                label=None if self.settings.debug else "Playing",  # A bar would spoil pdb's prompt.
                cores=cores,
                cluster=cluster,
                to_entry=self._store,
            )
            return schedule, self._rate_and_report(schedule, ledger)

    def _store(self, job: int, played: PlayedMatch) -> MatchResult:
        """Write a match's files before the ledger lists it, so that no listed match lacks them."""
        if self.folder:
            self.folder.write_match(job + 1, played)
        return MatchResult.of(played)

    def _rate_and_report(self, schedule: Schedule, ledger: Ledger) -> list[Standing]:
        """Rate the bots, and write what `--out` asks for."""

        def results() -> Iterator[MatchResult]:
            """Read every result from the ledger."""
            return map(MatchResult.read, ledger.results())

        standings = standings_of([bot.name for bot in self.entrants], self.seats, results)
        if self.folder:
            from huntbox.arena.report import write_report  # Only a report needs Jinja2.

            self.folder.write_standings(standings)
            self.folder.write_matches(self.settings.game, results(), self.seats)
            write_report(self.folder.report, self.settings, schedule, standings, results())
        else:
            ledger.discard()
        return standings

    def _open_ledger(self, stack: ExitStack, draw_seed: Callable[[], int]) -> tuple[Ledger, int]:
        """Open the ledger in the output folder, or else in the data folder, and choose the seed."""
        game = self.settings.game
        identity = {
            "game": game.name,
            "rules": self.settings.rules,
            "rules version": game.rules[self.settings.rules],
            "seats": self.seats,
            "limits": None if self.settings.debug else asdict(self.settings.limits),
            "bots": fingerprints(game, self.entrants),
        }
        if self.settings.sandbox:
            identity["sandbox"] = True
        if self.folder:
            self.folder.prepare()
            path = self.folder.ledger
        else:
            path = _ledgers_folder() / f"{digest([identity, self.rounds, self.seed])}.jsonl"
        seed = self.seed
        if seed is None:
            earlier = (recorded_settings(path, LEDGER_KIND) or {}).get("seed")
            seed = earlier if type(earlier) is int else draw_seed()
        try:
            ledger = Ledger(
                path, LEDGER_KIND, identity | {"seed": seed}, owns_folder=bool(self.folder)
            )
        except BadInput as error:
            if self.folder:
                raise
            note(f"Warning: if interrupted, this tournament cannot carry on ({error.cause}).")
            path = Path(stack.enter_context(tempfile.TemporaryDirectory()), path.name)
            ledger = Ledger(path, LEDGER_KIND, {})
        return stack.enter_context(ledger), seed


def _matches(schedule: Schedule, bots: Sequence[Entrant]) -> Iterator[ScheduledMatch]:
    """Put the bots in the schedule's seats."""
    for number, seed, seats in schedule:
        yield ScheduledMatch(number, seed, [None if n is None else bots[n] for n in seats])


def _ledgers_folder() -> Path:
    """Return the folder for the ledgers of tournaments with no `--out`, and delete old ones."""
    folder = data_folder() / "tournaments"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        newest_first = sorted(folder.glob("*.jsonl"), key=lambda path: -path.stat().st_mtime)
        for old in newest_first[_KEPT_LEDGERS:]:
            old.unlink()
    return folder
