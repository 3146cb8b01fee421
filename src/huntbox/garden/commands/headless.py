"""Running a garden with no window, writing its tracks and census as it goes."""

from collections.abc import Callable, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import TextIO

from huntbox.arena.faults import legal_action
from huntbox.core.game import Bot
from huntbox.core.wording import counted
from huntbox.garden.engine.census import Census
from huntbox.garden.files import csv_output
from huntbox.garden.match import GardenMatch
from huntbox.garden.rules.constants import TICKS_PER_SECOND
from huntbox.garden.rules.kinds import Kind
from huntbox.garden.screens.captions import KIND_NAMES
from huntbox.storage.output import text_output
from huntbox.storage.saves import Autosaver
from huntbox.terminal.console import printable
from huntbox.terminal.progress import progress


def run_headless(
    autosaver: Autosaver[GardenMatch],
    bots: Mapping[int, Bot],
    ticks: int,
    *,
    tracks: Path | None,
    census: Path | None,
    is_recorded: bool,
    on_census: Callable[[Census], None] | None,
) -> None:
    """Run for `ticks` ticks, or to the end of a contest. `on_census` gets each census row."""
    session, match = autosaver.session, autosaver.session.match
    with ExitStack() as stack:
        tracks_file = _open_csv(stack, tracks, csv_output.TRACKS_HEADER)
        census_file = _open_csv(stack, census, csv_output.CENSUS_HEADER)
        advance = stack.enter_context(progress("Garden seconds", ticks // TICKS_PER_SECOND))
        while True:
            if tracks_file:
                csv_output.write_tracks(tracks_file, match.scene())
            if match.tick % TICKS_PER_SECOND == 0:
                if on_census:
                    on_census(match.history[-1])
                if census_file:
                    csv_output.write_census(census_file, match.history[-1])
                advance()
                autosaver.save_if_due()
            if match.tick == ticks or match.is_over:
                return
            if tracks or is_recorded or bots:
                session.step([legal_action(bots[seat], match, seat) for seat in match.seats_to_act])
            else:  # No output needs the ticks in between, and skipping them is faster.
                match.skip(min(TICKS_PER_SECOND, ticks - match.tick))


def summary(match: GardenMatch, players: tuple[str, ...]) -> str:
    """Say in a few lines how a run ended."""
    scene = match.scene()
    counts = zip(Kind, (len(scene.aphids), len(scene.ladybirds), len(scene.birds)), strict=True)
    living = ", ".join(counted(count, KIND_NAMES[kind]) for kind, count in counts)
    escaped = f", escaped: {scene.aphids_escaped:,}" if match.setting("aphids.speed") else ""
    lines = [
        f"{scene.scenario} after {counted(scene.tick, 'tick')}: {living}.",
        f"Aphids eaten: {scene.aphids_eaten:,}{escaped}.",
        *(f"The {KIND_NAMES[kind]}s have died out." for kind in scene.extinct),
        *(
            f"Seat {seat.id}, {player}: {seat.score:.1f}{'' if seat.is_alive else ' (dead)'}"
            for seat, player in zip(scene.seats, players, strict=True)
        ),
    ]
    return "\n".join(map(printable, lines))


def _open_csv(stack: ExitStack, path: Path | None, header: str) -> TextIO | None:
    """Begin a CSV file if one is wanted. It appears only if the whole run succeeds."""
    if path is None:
        return None
    file = stack.enter_context(text_output(path))
    file.write(header + "\n")
    return file
