"""A tournament's part of the site: its report, and the recordings to which the report links.

Both are written afresh from the tournament's data. So nothing else in its folder is published.
"""

from pathlib import Path

from huntbox.arena.finished_tournament import FinishedTournament
from huntbox.arena.output_folder import RECORDINGS, OutputFolder, recording_name
from huntbox.arena.report import write_report
from huntbox.arena.standings import standings_of
from huntbox.storage.output import make_folder
from huntbox.storage.recordings import read_recording, write_recording
from huntbox.terminal.progress import progress


def write_results(tournament: FinishedTournament, folder: Path) -> None:
    """Fill a folder with the report and the recordings. A match that never began has none."""
    results, schedule, replays = tournament.results, tournament.schedule, set()
    make_folder(folder / RECORDINGS)
    with progress("Copying recordings", len(results)) as advance:
        for match in range(1, len(results) + 1):
            if (path := tournament.folder / recording_name(match)).exists():
                write_recording(folder / recording_name(match), read_recording(path))
                replays.add(match)
            advance()
    standings = standings_of(tournament.names, schedule.seats, lambda: results)
    report = OutputFolder(folder).report
    write_report(report, tournament.settings, schedule, standings, results, replays)
