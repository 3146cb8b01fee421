"""The tomb's commands that open a window. Each loads pygame only when it is run."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from huntbox.cli.options import DebugOption, RecordOption, SeedOption
from huntbox.core.errors import BadInput
from huntbox.core.game import Bot
from huntbox.tomb.commands.options import (
    BotOption,
    LevelArgument,
    MaxTicksOption,
    PathOption,
    RulesOption,
    TraceOption,
)
from huntbox.tomb.level import MAX_TICKS
from huntbox.tomb.rules.rulesets import DEFAULT_RULES, PLAYABLE_RULES, Rules

if TYPE_CHECKING:
    from huntbox.storage.saves import Autosaver
    from huntbox.tomb.match import TombMatch
    from huntbox.tomb.screens.stage import TombStage

ImagesOption = Annotated[
    Path | None,
    typer.Option(
        "--images", metavar="DIR", help="Pictures to use in place of our art. Else: res/images."
    ),
]
_PersonsRulesOption = Annotated[
    Rules | None,
    typer.Option(
        "--rules",
        metavar=f"[{'|'.join(PLAYABLE_RULES)}]",
        case_sensitive=False,
        help=f"The ruleset for a level of your own. Else: {DEFAULT_RULES}.",
    ),
]


def _level_argument(words: str) -> object:
    """Describe the LEVEL argument. Our own reader has the better message for a bad path."""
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
    """Watch a bot play a level in a window. It prints and writes just what `run` does."""
    from huntbox.tomb.commands import show_screens
    from huntbox.tomb.commands.bot_setup import Outputs, open_bot_run
    from huntbox.tomb.commands.pictures import read_pictures
    from huntbox.tomb.files.level_file import find_level, read_level

    # All is checked before the bot_run opens, so that a refusal leaves no recording behind.
    level, outputs = find_level(level, rules), Outputs(trace, path, record)
    read_level(level, rules)
    pictures = read_pictures(images)
    show_screens.check_window(outputs, [level, *pictures.files], show_screens.RUN_INSTEAD)
    with open_bot_run(level, rules, bot, seed, outputs, max_ticks, debug=debug) as bot_run:
        show_screens.show_watching(bot_run, pictures)


def play(
    level: Annotated[
        Path | None, _level_argument("A level's CSV file. Without one: the campaign.")
    ] = None,
    rules: _PersonsRulesOption = None,
    seed: SeedOption = None,
    trace: TraceOption = None,
    path: PathOption = None,
    record: RecordOption = None,
    images: ImagesOption = None,
    bot: Annotated[str | None, typer.Option("--bot", hidden=True)] = None,
) -> None:
    """Play with the keyboard or the mouse: the twelve-level campaign, or a level of your own."""
    from huntbox.tomb.commands import show_screens
    from huntbox.tomb.commands.pictures import read_pictures
    from huntbox.tomb.files.course_output import CourseOutput
    from huntbox.tomb.files.level_file import read_level
    from huntbox.tomb.screens.logbook import Logbook

    if bot is not None:
        raise BadInput("in `play` you are the explorer", "For a bot, use: huntbox tomb watch --bot")
    own_rules = _for_a_person(rules)
    own_level = read_level(level, own_rules) if level else None
    pictures = read_pictures(images)
    show_screens.check_window(
        [trace, path, record], [level, *pictures.files], show_screens.RUN_INSTEAD
    )
    with Logbook(record, seed or 0, partial(CourseOutput, trace, path)) as logbook:
        if level and own_level:
            show_screens.show_level(
                show_screens.desktop_sitting(logbook, pictures), own_level, own_rules, level.name
            )
        else:
            show_screens.show_campaign(show_screens.desktop_sitting(logbook, pictures), rules)


def edit(
    level: Annotated[
        Path | None,
        _level_argument("A level's CSV file, old or new. Without one: the level that `run` uses."),
    ] = None,
    rules: _PersonsRulesOption = None,
    record: RecordOption = None,
    images: ImagesOption = None,
) -> None:
    """Make or change a level with the mouse, see its par, and try it."""
    from huntbox.tomb.commands import show_screens
    from huntbox.tomb.commands.pictures import read_pictures
    from huntbox.tomb.files.level_file import BUNDLED, find_level, read_level
    from huntbox.tomb.screens.draft import BLANK
    from huntbox.tomb.screens.logbook import Logbook

    rules = _for_a_person(rules)
    file = find_level(level, rules)
    is_new = not file.exists()
    start = BLANK if is_new else read_level(file, rules)
    pictures = read_pictures(images)
    outputs, inputs = ([file, record], []) if is_new else ([record], [file])
    show_screens.check_window(outputs, [*inputs, *pictures.files], show_screens.GENERATE_INSTEAD)
    is_ours = file.resolve().is_relative_to(BUNDLED.resolve())  # Those are saved as copies.
    with Logbook(record) as logbook:
        show_screens.show_editor(
            show_screens.desktop_sitting(logbook, pictures), start, rules, None if is_ours else file
        )


def resume(autosaver: "Autosaver[TombMatch]", bots: Mapping[int, Bot]) -> None:
    """Carry on a saved game in its window, paused."""
    from huntbox.tomb.bots.bot_run import BotRun
    from huntbox.tomb.commands import show_screens
    from huntbox.tomb.commands.pictures import read_pictures
    from huntbox.tomb.files.course_output import CourseOutput
    from huntbox.tomb.screens.logbook import Logbook

    session, pictures = autosaver.session, read_pictures()
    show_screens.check_window([], [], "huntbox replay FILE --export FILE.gif")
    if bots:
        with BotRun(autosaver, bots[0]) as bot_run:
            show_screens.show_watching(bot_run, pictures, paused=True)
        return
    _for_a_person(session.match.rules)
    with Logbook(None, session.opening.seed, CourseOutput, resumed=autosaver) as logbook:
        show_screens.show_resumed(
            show_screens.desktop_sitting(logbook, pictures), session.match, session.opening.notes
        )


def stage(match: "TombMatch") -> "TombStage":
    """Make what draws a match in a replay or an export. A chase runs at a person's pace."""
    from huntbox.tomb.commands.pictures import read_pictures
    from huntbox.tomb.screens.stage import PLAYING_PACE, WATCHING_PACE, TombStage

    pace = PLAYING_PACE if match.rules.properties.zombies_move else WATCHING_PACE
    return TombStage(match, read_pictures(), pace)


def _for_a_person(rules: Rules | None) -> Rules:
    """Return the rules by which a person plays or edits, which an encounter's cannot be."""
    if rules and not rules.properties.has_treasure:
        raise BadInput(
            "an encounter has no treasure to win, so it cannot be played or opened in the editor",
            f"Change its three rows as text, and use: huntbox tomb watch --rules {rules}",
        )
    return rules or DEFAULT_RULES
