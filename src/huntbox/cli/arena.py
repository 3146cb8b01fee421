"""`huntbox arena`: hold a tournament between bots."""

from pathlib import Path
from typing import Annotated

import typer

from huntbox.arena import options
from huntbox.arena.limits import DEFAULT_LIMITS, Limits
from huntbox.cli import catalogue
from huntbox.cli.options import DebugOption, GameArgument, SeedOption, chosen_seed, examples
from huntbox.core.errors import BadInput
from huntbox.jobs.options import ClusterOption, JobsOption
from huntbox.terminal.console import note

app = typer.Typer()


@app.command(
    epilog=examples(
        "huntbox arena pirate mine.py random expert",
        "huntbox arena tomb class/ planner --rounds 50 --out results",
        "huntbox arena pirate submissions.zip --sandbox --out results",
        'huntbox arena garden mine.py "cmd:node bot.js" random --seats 3',
    )
)
def arena(
    name: GameArgument,
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT",
            help='Built-in names, source files, a class as a folder or zip, or "cmd:COMMAND".',
        ),
    ],
    rules: options.RulesOption = None,
    seats: options.SeatsOption = None,
    rounds: Annotated[
        int,
        typer.Option(
            metavar="N", min=1, max=100_000, help="Seeds to play. More give narrower intervals."
        ),
    ] = 20,
    seed: SeedOption = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Write the tables, recordings, logs and a report here."),
    ] = None,
    jobs: JobsOption = None,
    cluster: ClusterOption = None,
    start_time: options.StartTimeOption = DEFAULT_LIMITS.start_time,
    move_time: options.MoveTimeOption = DEFAULT_LIMITS.move_time,
    memory: options.MemoryOption = DEFAULT_LIMITS.memory,
    sandbox: options.SandboxOption = False,
    debug: DebugOption = False,
) -> None:
    """Hold a tournament between bots, and rate them. If interrupted, run it again to carry on."""
    from huntbox.arena.entrants import gather_entrants
    from huntbox.arena.output_folder import OutputFolder
    from huntbox.arena.referee import MatchSettings
    from huntbox.arena.specs import is_path
    from huntbox.arena.terminal_report import print_standings
    from huntbox.arena.tournament import Tournament

    if debug and (cluster is not None or (jobs or 1) > 1):
        raise BadInput("--debug plays in this process alone", "Leave out --jobs and --cluster.")
    game = catalogue.game_named(name)
    limits = Limits(start_time, move_time, memory)
    rules = options.chosen_rules(game, rules)
    private = [*(Path(bot) for bot in bots if is_path(game, bot)), *filter(None, [out])]
    chosen_sandbox = options.chosen_sandbox(private, debug=debug) if sandbox else None
    settings = MatchSettings(game, rules, limits, out is not None, debug, chosen_sandbox)
    folder = None if out is None else OutputFolder(out)
    entrants = gather_entrants(game, bots, is_sandboxed=sandbox)
    seats = options.chosen_seats(game, seats)
    tournament = Tournament(settings, entrants, seats, rounds, seed, folder).as_begun(bots)
    schedule, standings = tournament.run(lambda: chosen_seed(None), 1 if debug else jobs, cluster)
    print_standings(settings, schedule, standings)
    if folder:
        note(f"The report is {folder.report}")
