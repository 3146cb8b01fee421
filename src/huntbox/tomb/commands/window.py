"""The tomb's commands that open a window. Each loads pygame only when it is run."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from huntbox.cli.options import DebugOption, RecordOption, SeedOption
from huntbox.core.errors import BadInput
from huntbox.core.game import Bot
from huntbox.storage.saves import Autosaver
from huntbox.tomb.commands.bot_setup import Outputs
from huntbox.tomb.commands.options import (
    BotOption,
    LevelArgument,
    MaxTicksOption,
    PathOption,
    RulesOption,
    TraceOption,
)
from huntbox.tomb.level import MAX_TICKS
from huntbox.tomb.match import TombMatch
from huntbox.tomb.rules.rulesets import DEFAULT_RULES, PLAYABLE_RULES, Rules

if TYPE_CHECKING:
    from huntbox.tomb.screens.stage import TombStage

ImagesOption = Annotated[
    Path | None,
    typer.Option(
        "--images", metavar="DIR", help="Pictures that replace the art. Else: res/images."
    ),
]
_PlayableRulesOption = Annotated[
    Rules | None,
    typer.Option(
        "--rules",
        metavar=f"[{'|'.join(PLAYABLE_RULES)}]",
        case_sensitive=False,
        help=f"The ruleset for a level of your own. Else: {DEFAULT_RULES}.",
    ),
]


def _level_argument(words: str) -> object:
    """Describe the LEVEL argument. Typer skips its check, since our message is clearer."""
    return typer.Argument(metavar="[LEVEL]", show_default=False, readable=False, help=words)


def watch(
    level: LevelArgument = None,
    rules: RulesOption = DEFAULT_RULES,
    bot: BotOption = "autopilot",
    seed: SeedOption = None,
    trace: TraceOption = None,
    path: PathOption = None,
    record: RecordOption = None,
    images: ImagesOption = None,
    max_ticks: MaxTicksOption = MAX_TICKS,
    debug: DebugOption = False,
) -> None:
    """Watch a bot play a level in a window. It prints and writes the same as `run`."""
    from huntbox.tomb.commands import show_screens

    outputs = Outputs(trace, path, record)
    show_screens.watch(level, rules, bot, seed, outputs, images, max_ticks, debug=debug)


def play(
    level: Annotated[
        Path | None, _level_argument("A level's CSV file. Without one: the campaign.")
    ] = None,
    rules: _PlayableRulesOption = None,
    seed: SeedOption = None,
    trace: TraceOption = None,
    path: PathOption = None,
    record: RecordOption = None,
    images: ImagesOption = None,
    bot: Annotated[str | None, typer.Option("--bot", hidden=True)] = None,
) -> None:
    """Play with the keyboard or the mouse: the twelve-level campaign, or a level of your own."""
    from huntbox.tomb.commands import show_screens

    if bot is not None:
        raise BadInput("in `play` you are the explorer", "For a bot, use: huntbox tomb watch --bot")
    show_screens.play(level, rules, seed or 0, Outputs(trace, path, record), images)


def edit(
    level: Annotated[
        Path | None,
        _level_argument("A level's CSV file, old or new. Without one: the level that `run` uses."),
    ] = None,
    rules: _PlayableRulesOption = None,
    record: RecordOption = None,
    images: ImagesOption = None,
) -> None:
    """Make or change a level with the mouse, see its par, and try it."""
    from huntbox.tomb.commands import show_screens

    show_screens.edit(level, rules, record, images)


def resume(autosaver: Autosaver[TombMatch], bots: Mapping[int, Bot]) -> None:
    """Continue a saved game in its window, paused."""
    from huntbox.tomb.commands import show_screens

    show_screens.resume(autosaver, bots)


def stage(match: TombMatch) -> "TombStage":
    """Make the stage for a replay or an export. If zombies move, it runs at playing speed."""
    from huntbox.tomb.commands.pictures import read_pictures
    from huntbox.tomb.screens.stage import PLAYING_PACE, WATCHING_PACE, TombStage

    pace = PLAYING_PACE if match.rules.properties.zombies_move else WATCHING_PACE
    return TombStage(match, read_pictures(), pace)
