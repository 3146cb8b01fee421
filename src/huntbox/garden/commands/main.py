"""The Typer app of `huntbox garden`, its `run` command, and the game's plugin."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from huntbox.arena.bot_loader import open_bots
from huntbox.cli.options import DebugOption, RecordOption, SeedOption, chosen_seed, examples
from huntbox.cli.plugin import GamePlugin, MenuItem
from huntbox.core.errors import BadInput
from huntbox.garden.commands.options import BotOption, EngineOption, ScenarioArgument, SetOption
from huntbox.garden.commands.sessions import open_garden
from huntbox.garden.commands.sweep import sweep
from huntbox.garden.commands.window import make_stage, resume, save_snapshot, watch
from huntbox.garden.engine.choice import EngineName
from huntbox.garden.experiments.chart_writer import ChartWriter
from huntbox.garden.files.scenarios import BUNDLED, load_scenario
from huntbox.garden.game import GAME
from huntbox.garden.rules.constants import ticks_in
from huntbox.storage.output import check_outputs, is_stream
from huntbox.storage.recordings import STEP_LIMIT
from huntbox.storage.saves import Autosaver
from huntbox.terminal.console import note


class _Commands(TyperGroup):
    """Explains the mistake when the user names a scenario but no command."""

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        """Find the command that the arguments begin with."""
        if args[0] in BUNDLED or args[0].lower().endswith(".toml"):
            cure = f"Use: huntbox garden watch {args[0]}"
            raise BadInput(f"{args[0]} is a scenario, and needs a command before it", cure)
        return super().resolve_command(ctx, args)


app = typer.Typer(
    cls=_Commands,
    epilog=examples(
        "huntbox garden                       one ladybird and her food",
        "huntbox garden watch meadow          an ecosystem",
        "huntbox garden run meadow --ticks 9000 --census census.csv",
    ),
)
app.command()(watch)


@app.callback(invoke_without_command=True)
def garden(context: typer.Context) -> None:
    """The Living Garden: aphids, ladybirds and birds. With no command, it runs `watch`."""
    if context.invoked_subcommand is None:
        watch()


@app.command(
    epilog=examples(
        "huntbox garden run --seed 1 --ticks 900 --tracks tracks.csv --snapshot solo.png",
        "huntbox garden run meadow --set birds.count=0 --ticks 9000 --plot meadow.png",
        "huntbox garden run contest --bot forager --bot random",
    )
)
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
    from huntbox.garden.commands.headless import run_headless, summary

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
    with (
        open_bots(GAME, session.opening.players, session.opening.seed, debug=debug) as seated,
        Autosaver(session, record) as autosaver,
    ):
        run_headless(
            autosaver,
            seated,
            ticks,
            tracks=tracks,
            census=census,
            is_recorded=bool(record),
            on_census=chart.add if chart else None,
        )
    if chart:
        chart.save(chosen.name, session.opening.seed, changes or ())
    if snapshot:
        save_snapshot(session.match, snapshot)
    # If a file goes to standard output, the summary must not be mixed into it.
    report = note if any(path and is_stream(path) for path in outputs) else print
    report(summary(session.match, session.opening.players))


app.command(
    epilog=examples(
        "huntbox garden sweep meadow --vary birds.count=0,20 --seeds 5 --ticks 9000 --out a.csv"
    )
)(sweep)

PLUGIN = GamePlugin(
    game=GAME,
    commands=app,
    menu=(
        MenuItem("One ladybird and her food", ("garden", "watch")),
        MenuItem("A chase: food that runs", ("garden", "watch", "chase")),
        MenuItem("A meadow that keeps itself going", ("garden", "watch", "meadow")),
    ),
    resume=resume,
    stage=make_stage,
)
