"""`huntbox garden run`: a garden with no window, which writes its tracks and census as it goes."""

from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated, NamedTuple, TextIO

import typer

from huntbox.arena.bot_loader import open_bots
from huntbox.arena.faults import legal_action
from huntbox.cli.options import DebugOption, RecordOption, SeedOption, chosen_seed
from huntbox.core.errors import BadInput
from huntbox.core.game import Bot
from huntbox.core.wording import counted
from huntbox.garden.commands.options import (
    BehaviourOption,
    BotOption,
    EngineOption,
    LivesOption,
    ScenarioArgument,
    SetOption,
)
from huntbox.garden.commands.window import save_snapshot
from huntbox.garden.engine.choice import EngineName
from huntbox.garden.experiments.chart_writer import ChartWriter
from huntbox.garden.files import csv_output
from huntbox.garden.files.behaviours import parse_behaviours, with_behaviours
from huntbox.garden.files.lives import life_class, present_lives
from huntbox.garden.files.scenarios import load_scenario
from huntbox.garden.game import GAME
from huntbox.garden.match import GardenMatch
from huntbox.garden.rules.constants import TICKS_PER_SECOND, ticks_in
from huntbox.garden.scene import living_in_words
from huntbox.garden.sessions import open_garden
from huntbox.storage.output import check_outputs, is_stream, text_output
from huntbox.storage.recordings import STEP_LIMIT
from huntbox.storage.saves import Autosaver
from huntbox.terminal.console import note, printable
from huntbox.terminal.progress import progress


class _Tables(NamedTuple):
    """Where to write each CSV file, if it is wanted."""

    tracks: Path | None
    census: Path | None
    lives: Path | None


def run(
    scenario: ScenarioArgument = "solo",
    ticks: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=STEP_LIMIT, help="Ticks to run; 30 make a second."),
    ] = None,
    seed: SeedOption = None,
    changes: SetOption = None,
    behaviours: BehaviourOption = None,
    engine: EngineOption = EngineName.AUTO,
    tracks: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write every living thing on every tick.")
    ] = None,
    census: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the populations, a row a second.")
    ] = None,
    lives: LivesOption = None,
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
    chosen = with_behaviours(load_scenario(scenario, changes or ()), parse_behaviours(behaviours))
    if ticks is None:
        if not chosen.is_contest:
            raise BadInput(f"{chosen.name} never ends", "Say how long to run it, with --ticks N.")
        ticks = ticks_in(chosen.settings["contest.length"])
    if snapshot and snapshot.suffix.lower() != ".png":
        raise BadInput("a snapshot is a PNG picture", "End its name with .png.", snapshot)
    outputs = [tracks, census, lives, plot, snapshot, record]
    check_outputs(outputs, [*chosen.inputs, *map(Path, bots or ())])
    chart = ChartWriter(plot) if plot else None
    session = open_garden(chosen, chosen_seed(seed), engine, bots or (), keeps_lives=bool(lives))
    start = session.match.scene() if chart else None
    with (
        open_bots(GAME, session.opening.players, session.opening.seed, debug=debug) as seated,
        Autosaver(session, record) as autosaver,
    ):
        _play(
            autosaver,
            seated,
            ticks,
            _Tables(tracks, census, lives),
            chart,
            is_recorded=bool(record),
        )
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
    tables: _Tables,
    chart: ChartWriter | None,
    is_recorded: bool,
) -> None:
    """Run for `ticks` ticks, or to the end of a contest, and give each output its rows."""
    session, match = autosaver.session, autosaver.session.match
    web = match.scenario.web
    with ExitStack() as stack:
        tracks_file = _open_csv(stack, tables.tracks, csv_output.TRACKS_HEADER)
        census_file = _open_csv(stack, tables.census, ",".join(match.history[-1]._fields))
        lives_file = _open_csv(stack, tables.lives, ",".join(life_class(web)._fields))
        advance = stack.enter_context(progress("Garden seconds", ticks // TICKS_PER_SECOND))
        while True:
            if tracks_file:
                csv_output.write_tracks(tracks_file, match.scene())
            if match.tick % TICKS_PER_SECOND == 0:
                if chart:
                    chart.add(match.history[-1])
                if census_file:
                    csv_output.write_rows(census_file, [match.history[-1]])
                if lives_file:
                    csv_output.write_rows(lives_file, match.ended_lives(forget=True))
                advance()
                autosaver.save_if_due()
            if match.tick == ticks or match.is_over:
                break
            if tracks_file or bots:
                session.step([legal_action(bots[seat], match, seat) for seat in match.seats_to_act])
            elif is_recorded:
                session.skip(min(TICKS_PER_SECOND, ticks - match.tick), match.skip)
            else:  # No output needs the ticks in between, or their digests.
                match.skip(min(TICKS_PER_SECOND, ticks - match.tick))
        if lives_file:
            csv_output.write_rows(lives_file, match.ended_lives())
            csv_output.write_rows(lives_file, present_lives(web, match.scene()))


def _summary(match: GardenMatch, players: tuple[str, ...]) -> str:
    """Say in a few lines how a run ended."""
    scene = match.scene()
    escaped = f", escaped: {scene.aphids_escaped:,}" if match.setting("aphids.speed") else ""
    lines = [
        f"{scene.scenario} after {counted(scene.tick, 'tick')}: {living_in_words(scene)}.",
        f"Aphids eaten: {scene.aphids_eaten:,}{escaped}.",
        *(f"The {scene.name_of(species)} have died out." for species in scene.extinct),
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
