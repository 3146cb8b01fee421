"""The folder that `--out` names, and the files that a tournament writes there."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from huntbox.arena.formatting import score_headings, score_shown
from huntbox.arena.referee import PlayedMatch
from huntbox.arena.results import MatchResult
from huntbox.arena.standings import Standing
from huntbox.core.errors import BadInput
from huntbox.core.game import AnyGame
from huntbox.storage.output import check_outputs, make_folder, write_csv, write_text
from huntbox.storage.recordings import write_recording
from huntbox.terminal.console import printable

RECORDINGS = "recordings"
BOT_PAGES = "report-bots"


def recording_name(match: int) -> str:
    """Return the path of a match's recording within the folder. Matches count from 1."""
    return f"{RECORDINGS}/{match:06}.json"


class OutputFolder:
    """A tournament's files. It replaces only files that an earlier run of a tournament wrote."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.ledger = path / "ledger.jsonl"
        self.report = path / "report.html"
        self._standings = path / "standings.csv"
        self._matches = path / "matches.csv"

    def prepare(self) -> None:
        """Make the folder, or refuse one in which somebody's files would be replaced."""
        outputs = (self._standings, self._matches, self.report)
        if not self.ledger.exists():
            taken = [path for path in outputs if os.path.lexists(path)]
            for folder in self._path / RECORDINGS, self._path / BOT_PAGES:
                if folder.exists() and (folder.is_file() or any(folder.iterdir())):
                    taken.append(folder)
            if taken:
                cause = "this already exists, and no ledger shows that a tournament wrote it"
                raise BadInput(cause, "Move it, or choose another folder.", taken[0])
        make_folder(self._path)
        make_folder(self._path / RECORDINGS)
        check_outputs(outputs)

    def write_match(self, match: int, played: PlayedMatch) -> None:
        """Write a match's recording, and beside it the log of each bot that has one."""
        path = self._path / recording_name(match)
        if played.recording:
            write_recording(path, played.recording)
        for number, seat in enumerate(played.seats, 1):
            lines = seat.log.expandtabs(4).splitlines()
            if seat.forfeit:
                lines.append(f"Forfeit after {seat.forfeit.step} steps: {seat.forfeit.reason}")
            if lines:
                text = "".join(f"{printable(line)}\n" for line in lines)
                write_text(path.with_name(f"{path.stem}-seat{number}.log"), text)

    def write_standings(self, standings: Sequence[Standing]) -> None:
        """Write `standings.csv`, best first."""
        rows = (
            [s.rank, s.name, *(round(value, 1) for value in s.rating), s.games, s.faults.total()]
            for s in standings
        )
        header = ["rank", "bot", "rating", "low", "high", "games", "faults"]
        write_csv(self._standings, header, rows)

    def write_matches(self, game: AnyGame, results: Iterable[MatchResult], seats: int) -> None:
        """Write `matches.csv`, with a group of columns for each seat."""
        scores = (name.replace(" ", "_") for name in score_headings(game))
        group = ["bot", "place", *scores, "fault", "reason"]
        header = ["match", "round", "seed", "steps", "recording"]
        header += [f"{name}_{seat}" for seat in range(1, seats + 1) for name in group]
        header.append("exact_seed")
        write_csv(self._matches, header, (_row(game, *match) for match in enumerate(results, 1)))


def _row(game: AnyGame, match: int, result: MatchResult) -> list[object]:
    """Return one match's row. A seat that `random` filled has a score, but no bot or place."""
    row: list[object] = [match, result.round + 1, result.seed, result.steps, recording_name(match)]
    for seat in result.seats:
        place = result.place_of(seat) if seat.bot and len(result.seats) > 1 else None
        row += [seat.bot, place, *score_shown(game, seat.score), seat.fault, seat.reason]
    # A spreadsheet rounds a number to 15 digits. It leaves 1_234 alone, and --seed reads that.
    return [*row, f"{result.seed:_}"]
