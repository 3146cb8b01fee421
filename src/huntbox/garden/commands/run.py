"""`huntbox garden run`: a garden with no window, which writes its tracks and census as it goes."""

from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated, TextIO

import typer

from huntbox.arena.bot_loader import open_bots
from huntbox.arena.faults import legal_action
from huntbox.cli.options import DebugOption, RecordOption, SeedOption, chosen_seed
from huntbox.core.errors import BadInput
from huntbox.core.game import Bot
from huntbox.core.wording import counted
from huntbox.garden.commands.options import BotOption, EngineOption, ScenarioArgument, SetOption
from huntbox.garden.commands.sessions import open_garden
from huntbox.garden.commands.window import save_snapshot
from huntbox.garden.engine.choice import EngineName
from huntbox.garden.experiments.chart_writer import ChartWriter
from huntbox.garden.files import csv_output
from huntbox.garden.files.scenarios import load_scenario
from huntbox.garden.game import GAME
from huntbox.garden.match import GardenMatch
from huntbox.garden.names import KIND_NAMES
from huntbox.garden.rules.constants import TICKS_PER_SECOND, ticks_in
from huntbox.garden.rules.kinds import Kind
from huntbox.storage.output import check_outputs, is_stream, text_output
from huntbox.storage.recordings import STEP_LIMIT
from huntbox.storage.saves import Autosaver
from huntbox.terminal.console import note, printable
from huntbox.terminal.progress import progress


def run(
    scenario: ScenarioArgument = "solo",
    ticks: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=STEP_LIMIT, help="Ticks to run; 30 make a second."),
    ] = None,
    seed: SeedOption = None,
    changes: SetOption = None,
    engine: EngineOption = EngineName.AUTO,
    tracks: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write every living thing on every tick.")
    ] = None,
    census: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the populations, a row a second.")
    ] = None,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Chart the census, as PNG, SVG or PDF.")
    ] = None,
    snapshot: Annotated[
        Path | None, typer.Option(metavar="FILE.png", help="Draw the garden at the end.")
    ] = None,
    record: RecordOption = None,
    bots: BotOption = None,
    debug: DebugOption = False,
) -> None:
    """Run a garden with no window, and write what happened in it."""
    chosen = load_scenario(scenario, changes or ())
    if ticks is None:
        if not chosen.is_contest:
            raise BadInput(f"{chosen.name} never ends", "Say how long to run it, with --ticks N.")
        ticks = ticks_in(chosen.settings["contest.length"])
    if snapshot and snapshot.suffix.lower() != ".png":
        raise BadInput("a snapshot is a PNG picture", "End its name with .png.", snapshot)
    outputs = [tracks, census, plot, snapshot, record]
    check_outputs(outputs, [chosen.file, *map(Path, bots or ())])
    chart = ChartWriter(plot) if plot else None
    session = open_garden(chosen, chosen_seed(seed), engine, bots or ())
    start = session.match.scene() if chart else None
    with (
        open_bots(GAME, session.opening.players, session.opening.seed, debug=debug) as seated,
        Autosaver(session, record) as autosaver,
    ):
        _play(autosaver, seated, ticks, tracks, census, chart, is_recorded=bool(record))
    if (census or chart) and not session.match.is_over:
        csv_output.say_where_census_ends(ticks)
    if chart:
        chart.save(session.match, start, session.opening.seed, changes or ())
    if snapshot:
        save_snapshot(session.match, snapshot)
    # If a file goes to standard output, the summary must not be mixed into it.
    report = note if any(path and is_stream(path) for path in outputs) else print
    report(_summary(session.match, session.opening.players))


def _play(
    autosaver: Autosaver[GardenMatch],
    bots: Mapping[int, Bot],
    ticks: int,
    tracks: Path | None,
    census: Path | None,
    chart: ChartWriter | None,
    is_recorded: bool,
) -> None:
    """Run for `ticks` ticks, or to the end of a contest, and give each output its rows."""
    session, match = autosaver.session, autosaver.session.match
    with ExitStack() as stack:
        tracks_file = _open_csv(stack, tracks, csv_output.TRACKS_HEADER)
        census_file = _open_csv(stack, census, csv_output.CENSUS_HEADER)
        advance = stack.enter_context(progress("Garden seconds", ticks // TICKS_PER_SECOND))
        while True:
            if tracks_file:
                csv_output.write_tracks(tracks_file, match.scene())
            if match.tick % TICKS_PER_SECOND == 0:
                if chart:
                    chart.add(match.history[-1])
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


def _summary(match: GardenMatch, players: tuple[str, ...]) -> str:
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
