"""`huntbox tomb`: its commands. Those that open a window load pygame only when they are run."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from huntbox.cli.options import DebugOption, RecordOption, SeedOption, chosen_seed, examples
from huntbox.cli.plugin import GamePlugin, MenuItem
from huntbox.core.errors import BadInput, Stopped
from huntbox.core.game import Bot
from huntbox.display import may_have_display
from huntbox.storage.saves import Autosaver
from huntbox.storage.seeds import today
from huntbox.storage.text import MEGABYTE, read_text
from huntbox.terminal.console import printable
from huntbox.tomb.bot_run import BotRun
from huntbox.tomb.bots.par import with_enough_energy
from huntbox.tomb.commands import options
from huntbox.tomb.commands.bot_setup import HEADLESS, Outputs, open_bot_run
from huntbox.tomb.files.descent import Descent
from huntbox.tomb.files.level_file import find_level, level_text, read_level
from huntbox.tomb.files.level_generator import (
    DEFAULT_SANDWICHES,
    DEFAULT_ZOMBIES,
    MOST_IN_A_LABYRINTH,
    generate_level,
)
from huntbox.tomb.game import GAME
from huntbox.tomb.level import MAX_ROWS, MAX_TICKS
from huntbox.tomb.match import TombMatch
from huntbox.tomb.rules.rulesets import DEFAULT_RULES

if TYPE_CHECKING:
    from huntbox.tomb.screens.stage import TombStage

_OUTPUT_LIMIT = 50 * MEGABYTE
_LABYRINTH = f"{GAME.title}: the labyrinth"

app = typer.Typer(
    epilog=examples(
        "huntbox tomb                       watch the autopilot",
        "huntbox tomb play                  the campaigns",
        "huntbox tomb run level.csv --trace output.csv",
    )
)


@app.callback(invoke_without_command=True)
def tomb(context: typer.Context) -> None:
    """Shadow Treasure: kill every zombie, then take the treasure. Alone, the same as `watch`."""
    if context.invoked_subcommand is None:
        watch()


@app.command(
    epilog=examples("huntbox tomb watch level.csv --bot planner", "huntbox tomb watch --bot me.py")
)
def watch(
    level: options.LevelArgument = None,
    rules: options.RulesOption = DEFAULT_RULES,
    bot: options.BotOption = "autopilot",
    seed: SeedOption = None,
    trace: options.TraceOption = None,
    path: options.PathOption = None,
    record: RecordOption = None,
    images: options.ImagesOption = None,
    max_ticks: options.MaxTicksOption = MAX_TICKS,
    debug: DebugOption = False,
) -> None:
    """Watch a bot play a level in a window. It prints and writes the same as `run`."""
    from huntbox.tomb.commands import show_screens

    # Everything is checked before the game starts, so that an error leaves no recording behind.
    level, outputs = find_level(level, rules), Outputs(trace, path, record)
    read_level(level, rules)
    pictures = show_screens.prepare(images, outputs, [level])
    with open_bot_run(level, rules, bot, seed, outputs, max_ticks, debug=debug) as bot_run:
        show_screens.watch(bot_run, pictures)


@app.command(
    epilog=examples(
        "huntbox tomb play",
        "huntbox tomb play --rules labyrinth",
        "huntbox tomb play level.csv --rules restless",
    )
)
def play(
    level: options.LevelToPlay = None,
    rules: options.PlayableRulesOption = None,
    seed: SeedOption = None,
    trace: options.TraceOption = None,
    path: options.PathOption = None,
    record: RecordOption = None,
    images: options.ImagesOption = None,
    bot: Annotated[str | None, typer.Option("--bot", hidden=True)] = None,
) -> None:
    """Play two twelve-level campaigns, or a level of your own."""
    from huntbox.tomb.commands import show_screens

    if bot is not None:
        raise BadInput("in `play` you are the explorer", "For a bot, use: huntbox tomb watch --bot")
    show_screens.play(level, rules, seed or 0, Outputs(trace, path, record), images)


@app.command(epilog=examples("huntbox tomb descend", "huntbox tomb descend --daily"))
def descend(
    seed: SeedOption = None,
    daily: Annotated[
        bool, typer.Option("--daily", help="Play the floors that everyone gets today (UTC).")
    ] = False,
    record: RecordOption = None,
    images: options.ImagesOption = None,
) -> None:
    """Go down ever harder labyrinths, on one supply of energy."""
    from huntbox.tomb.commands import show_screens

    if daily and seed is not None:
        raise BadInput("the date chooses the floors of --daily", "Leave out --seed or --daily.")
    pictures = show_screens.prepare(images, [record], [], "huntbox tomb run --rules labyrinth")
    descent = Descent.daily(today()) if daily else Descent(chosen_seed(seed))
    show_screens.descend(descent, record, pictures)


@app.command(
    epilog=examples("huntbox tomb edit level.csv", "huntbox tomb edit maze.csv --rules labyrinth")
)
def edit(
    level: options.LevelToEdit = None,
    rules: options.PlayableRulesOption = None,
    record: RecordOption = None,
    images: options.ImagesOption = None,
) -> None:
    """Make or change a level with the mouse, see its par, and try it."""
    from huntbox.tomb.commands import show_screens

    show_screens.edit(level, rules, record, images)


@app.command(
    epilog=examples(
        "huntbox tomb run level.csv --trace output.csv --path path.csv",
        "huntbox tomb run level.csv --rules restless --bot planner --record game.json",
    )
)
def run(
    level: options.LevelArgument = None,
    rules: options.RulesOption = DEFAULT_RULES,
    bot: options.BotOption = "autopilot",
    seed: SeedOption = None,
    trace: options.TraceOption = None,
    path: options.PathOption = None,
    record: RecordOption = None,
    max_ticks: options.MaxTicksOption = MAX_TICKS,
    debug: DebugOption = False,
) -> None:
    """Let a bot play a level with no window, and print the result as the course does."""
    outputs = Outputs(trace, path, record)
    with open_bot_run(
        level, rules, bot, seed, outputs, max_ticks, debug=debug, headless=True
    ) as bot_run:
        bot_run.finish()


@app.command(
    epilog=examples(
        "huntbox tomb generate --seed 7 --zombies 5 > level.csv",
        "huntbox tomb generate --rules labyrinth > maze.csv",
    )
)
def generate(
    seed: SeedOption = None,
    zombies: Annotated[
        int | None, typer.Option(metavar="N", min=0, help=f"How many zombies ({DEFAULT_ZOMBIES}).")
    ] = None,
    sandwiches: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, help=f"How many sandwiches ({DEFAULT_SANDWICHES})."),
    ] = None,
    rules: options.RulesOption = DEFAULT_RULES,
) -> None:
    """Print a level that can be won, in the course's format."""
    if rules.properties.has_one_of_each and not {zombies, sandwiches} <= {None, 1}:
        raise BadInput("an encounter has one zombie and one sandwich", "Leave out the counts.")
    counts = (
        DEFAULT_ZOMBIES if zombies is None else zombies,
        DEFAULT_SANDWICHES if sandwiches is None else sandwiches,
    )
    if rules.properties.has_walls and max(counts) > MOST_IN_A_LABYRINTH:
        cure = (
            f"Ask for at most {MOST_IN_A_LABYRINTH} zombies and {MOST_IN_A_LABYRINTH} sandwiches."
        )
        raise BadInput("a generated labyrinth has no room for so many", cure)
    if sum(counts) + 2 > MAX_ROWS:
        cure = f"Ask for {MAX_ROWS - 2:,} zombies and sandwiches at most, in all."
        raise BadInput(f"the level would have more than {MAX_ROWS:,} rows", cure)
    level = generate_level(chosen_seed(seed), zombies, sandwiches, rules)
    if rules.properties.has_treasure and not rules.properties.energy_ensures_win:
        level = with_enough_energy(level, rules)
    print(level_text(level), end="")


@app.command(
    epilog=examples(
        "huntbox tomb compare res/environment.csv output.csv",
        "huntbox tomb compare level.csv output.csv --final printed.txt",
        "huntbox tomb compare level.csv printed.txt --rules encounter",
    )
)
def compare(
    level: Annotated[Path, options.file_argument("LEVEL", "The level that you ran.")],
    output: options.OutputArgument,
    rules: options.RulesOption = DEFAULT_RULES,
    max_ticks: options.MaxTicksOption = MAX_TICKS,
    final: options.FinalOption = None,
) -> None:
    """Check your own program's output against ours: the first difference, and its likely cause."""
    from huntbox.tomb.grading.comparison import compare_output

    if final and rules.properties.prints_every_tick:
        raise BadInput(f"the {rules} rules have no final line", "Leave out --final.")
    if rules.properties.has_walls:
        raise BadInput(f"no course has an output for {rules} rules", "Choose other rules.")
    match = TombMatch(read_level(level, rules), rules, max_ticks)
    read = partial(read_text, what="program's output", limit=_OUTPUT_LIMIT, may_be_empty=True)
    comparison = compare_output(match, read(output), read(final) if final else None)
    if comparison.differences:
        print("\n".join(map(printable, comparison.lines())))
        raise typer.Exit(Stopped.status)
    print(comparison.agreement)


def _resume(autosaver: Autosaver[TombMatch], bots: Mapping[int, Bot]) -> None:
    """Resume a game. A bot's game gets no window if it never had one, or cannot have one now."""
    if len(autosaver.session.opening.players) > 1:
        cure = "Use an undamaged copy."
        raise BadInput("the recording names several players, but the tomb has one seat", cure)
    if bots and (autosaver.session.opening.notes.get(HEADLESS) or not may_have_display()):
        with BotRun(autosaver, bots[0]) as bot_run:
            bot_run.finish()
    else:
        from huntbox.tomb.commands import show_screens

        show_screens.resume(autosaver, bots)


def _stage(match: TombMatch, names: Sequence[str]) -> "TombStage":
    """Make the stage for a replay or an export."""
    from huntbox.tomb.commands.pictures import read_pictures
    from huntbox.tomb.screens.stages import replay_stage

    return replay_stage(match, read_pictures())


PLUGIN = GamePlugin(
    game=GAME,
    commands=app,
    menu=(
        MenuItem("Play the campaign", ("tomb", "play")),
        MenuItem("Watch the autopilot", ("tomb", "watch")),
        MenuItem("Make a level", ("tomb", "edit")),
        MenuItem("Play the second campaign", ("tomb", "play", "--rules", "labyrinth"), _LABYRINTH),
        MenuItem("Descend as deep as you can", ("tomb", "descend"), _LABYRINTH),
        MenuItem("Play today's descent", ("tomb", "descend", "--daily"), _LABYRINTH),
    ),
    resume=_resume,
    stage=_stage,
)
