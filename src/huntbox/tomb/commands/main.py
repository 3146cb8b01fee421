"""`huntbox tomb`: lists all its commands, and defines those that need no window."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import typer

from huntbox.cli.options import DebugOption, RecordOption, SeedOption, chosen_seed, examples
from huntbox.cli.plugin import GamePlugin, MenuItem
from huntbox.core.errors import BadInput, Stopped
from huntbox.core.game import Bot
from huntbox.storage.saves import Autosaver
from huntbox.storage.text import MEGABYTE, read_text
from huntbox.terminal.console import printable
from huntbox.tomb.bot_run import BotRun
from huntbox.tomb.bots.par import with_enough_energy
from huntbox.tomb.commands import window
from huntbox.tomb.commands.bot_setup import HEADLESS, Outputs, open_bot_run
from huntbox.tomb.commands.options import (
    BotOption,
    LevelArgument,
    MaxTicksOption,
    PathOption,
    RulesOption,
    TraceOption,
)
from huntbox.tomb.files.level_file import level_text, read_level
from huntbox.tomb.files.level_generator import DEFAULT_SANDWICHES, DEFAULT_ZOMBIES, generate_level
from huntbox.tomb.game import GAME
from huntbox.tomb.grading.comparison import first_difference
from huntbox.tomb.level import MAX_ROWS, MAX_TICKS
from huntbox.tomb.match import TombMatch
from huntbox.tomb.rules.rulesets import DEFAULT_RULES

_OUTPUT_LIMIT = 50 * MEGABYTE
_DAMAGED = "Use an undamaged copy."

app = typer.Typer(
    epilog=examples(
        "huntbox tomb                       watch the autopilot",
        "huntbox tomb play                  the campaign",
        "huntbox tomb run level.csv --trace output.csv",
    )
)


@app.callback(invoke_without_command=True)
def tomb(context: typer.Context) -> None:
    """Shadow Treasure: kill every zombie, then take the treasure. Alone, the same as `watch`."""
    if context.invoked_subcommand is None:
        window.watch()


app.command(
    epilog=examples("huntbox tomb watch level.csv --bot planner", "huntbox tomb watch --bot me.py")
)(window.watch)
app.command(epilog=examples("huntbox tomb play", "huntbox tomb play level.csv --rules restless"))(
    window.play
)
app.command(epilog=examples("huntbox tomb edit level.csv"))(window.edit)


@app.command(
    epilog=examples(
        "huntbox tomb run level.csv --trace output.csv --path path.csv",
        "huntbox tomb run level.csv --rules restless --bot planner --record game.json",
    )
)
def run(
    level: LevelArgument = None,
    rules: RulesOption = DEFAULT_RULES,
    bot: BotOption = "autopilot",
    seed: SeedOption = None,
    trace: TraceOption = None,
    path: PathOption = None,
    record: RecordOption = None,
    max_ticks: MaxTicksOption = MAX_TICKS,
    debug: DebugOption = False,
) -> None:
    """Let a bot play a level with no window, and print the result as the course does."""
    outputs = Outputs(trace, path, record)
    with open_bot_run(
        level, rules, bot, seed, outputs, max_ticks, debug=debug, headless=True
    ) as bot_run:
        bot_run.finish()


@app.command(epilog=examples("huntbox tomb generate --seed 7 --zombies 5 > level.csv"))
def generate(
    seed: SeedOption = None,
    zombies: Annotated[
        int | None, typer.Option(metavar="N", min=0, help=f"How many zombies ({DEFAULT_ZOMBIES}).")
    ] = None,
    sandwiches: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, help=f"How many sandwiches ({DEFAULT_SANDWICHES})."),
    ] = None,
    rules: RulesOption = DEFAULT_RULES,
) -> None:
    """Print a level that can be won, in the course's format."""
    if rules.properties.has_one_of_each and not {zombies, sandwiches} <= {None, 1}:
        raise BadInput("an encounter has one zombie and one sandwich", "Leave out the counts.")
    zombies = DEFAULT_ZOMBIES if zombies is None else zombies
    sandwiches = DEFAULT_SANDWICHES if sandwiches is None else sandwiches
    if zombies + sandwiches + 2 > MAX_ROWS:
        cure = f"Ask for {MAX_ROWS - 2:,} zombies and sandwiches at most, in all."
        raise BadInput(f"the level would have more than {MAX_ROWS:,} rows", cure)
    level = generate_level(chosen_seed(seed), zombies, sandwiches, rules)
    if rules.properties.has_treasure and not rules.properties.energy_ensures_win:
        level = with_enough_energy(level, rules)
    print(level_text(level), end="")


@app.command(
    epilog=examples(
        "huntbox tomb compare res/environment.csv output.csv",
        "huntbox tomb compare level.csv printed.txt --rules encounter",
    )
)
def compare(
    level: Annotated[
        Path, typer.Argument(metavar="LEVEL", readable=False, help="The level that you ran.")
    ],
    output: Annotated[
        Path,
        typer.Argument(
            metavar="OUTPUT",
            readable=False,
            help="Your bullet trace, or under encounter rules your printed lines.",
        ),
    ],
    rules: RulesOption = DEFAULT_RULES,
    max_ticks: MaxTicksOption = MAX_TICKS,
) -> None:
    """Check your own program's output against ours, and explain the first difference."""
    match = TombMatch(read_level(level, rules), rules, max_ticks)
    theirs = read_text(output, "program's output", _OUTPUT_LIMIT, may_be_empty=True)
    if difference := first_difference(match, theirs):
        print("\n".join(printable(line) for line in difference.split("\n")))
        raise typer.Exit(Stopped.status)
    print("Every line is the same as ours.")


def _resume(autosaver: Autosaver[TombMatch], bots: Mapping[int, Bot]) -> None:
    """Resume a game. A bot's game gets no window if it never had one, or cannot have one now."""
    if len(autosaver.session.opening.players) > 1:
        raise BadInput("the recording names several players, but the tomb has one seat", _DAMAGED)
    if bots and (autosaver.session.opening.notes.get(HEADLESS) or not _may_have_display()):
        with BotRun(autosaver, bots[0]) as bot_run:
            bot_run.finish()
    else:
        window.resume(autosaver, bots)


def _may_have_display() -> bool:
    """Tell, without loading pygame, whether a window might open."""
    names = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    return sys.platform != "linux" or any(os.environ.get(name) for name in names)


PLUGIN = GamePlugin(
    game=GAME,
    commands=app,
    menu=(
        MenuItem("Play the campaign", ("tomb", "play")),
        MenuItem("Watch the autopilot", ("tomb", "watch")),
        MenuItem("Make a level", ("tomb", "edit")),
    ),
    resume=_resume,
    stage=window.stage,
)
