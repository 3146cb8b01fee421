"""`huntbox bot`: start a bot, try it out, and see what it is sent."""

import json
import os
import shlex
from pathlib import Path
from typing import Annotated, Literal

import typer

from huntbox.arena import options
from huntbox.arena.limits import DEFAULT_LIMITS, Limits
from huntbox.cli import catalogue
from huntbox.cli.options import DebugOption, GameArgument, SeedOption, chosen_seed, examples
from huntbox.core.errors import BadInput
from huntbox.storage.output import check_outputs, write_text
from huntbox.terminal.console import printable

app = typer.Typer(
    help="Write a bot of your own, and try it out.",
    no_args_is_help=True,
    epilog=examples("huntbox bot new pirate mine.py", "huntbox bot check pirate mine.py"),
)


@app.command(
    epilog=examples(
        "huntbox bot new tomb mine.py",
        "huntbox bot new tomb mine.py --rules labyrinth",
        "huntbox bot new garden Bot.java",
    )
)
def new(
    name: GameArgument,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A new .py or .java file.")],
    rules: options.RulesOption = None,
) -> None:
    """Write a short bot that already plays. No file is ever overwritten."""
    from huntbox.arena.starter import starter_source

    game = catalogue.game_named(name)
    rules = rules and options.chosen_rules(game, rules)
    if os.path.lexists(file):
        raise BadInput("this already exists", "Choose another name.", file)
    source = starter_source(game, file, rules)
    check_outputs([file])
    write_text(file, source)
    path = printable(str(file) if os.name == "nt" else shlex.quote(str(file)))
    print(f"Wrote {path}. Edit its act(view), and then:")
    option = f" --rules {rules}" if rules else ""
    print(f"  huntbox bot check {name} {path}{option}")
    print(f"  huntbox arena {name} {path} {' '.join(game.rivals(rules))}{option}")


@app.command(
    epilog=examples(
        "huntbox bot check pirate mine.py",
        "huntbox bot check tomb mine.py --seed 7 --debug",
        "huntbox bot check garden Bot.java",
        'huntbox bot check pirate "cmd:node bot.js"',
    )
)
def check(
    name: GameArgument,
    bot: Annotated[
        str,
        typer.Argument(
            metavar="BOT",
            help='A built-in name, a source file, a project as a folder or zip, or "cmd:COMMAND".',
        ),
    ],
    rules: options.RulesOption = None,
    seats: options.SeatsOption = None,
    games: Annotated[int, typer.Option(metavar="N", min=1, help="How many to play.")] = 4,
    seed: SeedOption = None,
    start_time: options.StartTimeOption = DEFAULT_LIMITS.start_time,
    move_time: options.MoveTimeOption = DEFAULT_LIMITS.move_time,
    memory: options.MemoryOption = DEFAULT_LIMITS.memory,
    sandbox: options.SandboxOption = False,
    debug: DebugOption = False,
) -> None:
    """Play a few games against `random`, and explain any fault, with status 1."""
    from huntbox.arena.bot_check import check_bot
    from huntbox.arena.entrants import named_entrant
    from huntbox.arena.referee import MatchSettings

    game = catalogue.game_named(name)
    entrant = named_entrant(game, bot, printable(bot))
    limits = Limits(start_time, move_time, memory)
    chosen_sandbox = options.chosen_sandbox([], debug=debug) if sandbox else None
    rules = options.chosen_rules(game, rules)
    settings = MatchSettings(game, rules, limits, debug=debug, sandbox=chosen_sandbox)
    check_bot(settings, entrant, options.chosen_seats(game, seats), games, chosen_seed(seed))


@app.command(epilog=examples("huntbox bot schema garden", "huntbox bot schema tomb action"))
def schema(
    name: GameArgument,
    part: Annotated[Literal["view", "action"], typer.Argument(help="Which to describe.")] = "view",
    rules: options.RulesOption = None,
) -> None:
    """Print the JSON Schema of what a bot sees, or of what it may answer."""
    from huntbox.arena.schema import schema_of

    game = catalogue.game_named(name)
    print(json.dumps(schema_of(game, part, options.chosen_rules(game, rules)), indent=2))
