"""Checks a command's files and options, and starts a bot's game from them."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from huntbox.arena.bot_loader import open_bot
from huntbox.arena.specs import check_spec, is_path
from huntbox.cli.options import chosen_seed
from huntbox.core.recording import Opening
from huntbox.core.session import Session, bot_seed
from huntbox.storage.output import check_outputs
from huntbox.storage.saves import Autosaver
from huntbox.terminal.console import note
from huntbox.tomb.bot_run import BotRun
from huntbox.tomb.bots.par import evident_obstacle
from huntbox.tomb.files.course_output import CourseOutput
from huntbox.tomb.files.level_file import find_level, read_level
from huntbox.tomb.files.start import start_of
from huntbox.tomb.game import GAME
from huntbox.tomb.level import MAX_TICKS, Level
from huntbox.tomb.rules.rulesets import Rules

HEADLESS = "headless"
"""The note on a recording that `run` made, so that it resumes without a window too."""

_SEEDLESS_BOTS = ("autopilot", "scout", "planner")


class Outputs(NamedTuple):
    """The files that a game may write."""

    trace: Path | None = None
    path: Path | None = None
    record: Path | None = None


def read_level_to_play(path: Path, rules: str) -> Level:
    """Read a level, and warn of a labyrinth in which she would search for ever."""
    level = read_level(path, rules)
    if Rules(rules).properties.has_walls and (obstacle := evident_obstacle(level)):
        note(f"Warning: this level may have no win. {obstacle}")
    return level


@contextmanager
def open_bot_run(
    level: Path | None,
    rules: str,
    bot: str,
    seed: int | None,
    outputs: Outputs,
    max_ticks: int = MAX_TICKS,
    *,
    debug: bool = False,
    headless: bool = False,
) -> Iterator[BotRun]:
    """Check every input and output, then start the bot in the level."""
    level = find_level(level, rules)
    start = start_of(read_level_to_play(level, rules), max_ticks)
    check_spec(GAME, bot)
    check_outputs(outputs, [level, Path(bot) if is_path(GAME, bot) else None])
    # Nothing in the tomb is random, so a seed is chosen only for a bot that might use one.
    seed = (seed or 0) if bot in _SEEDLESS_BOTS else chosen_seed(seed)
    notes = {HEADLESS: True} if headless else {}
    session = Session(GAME, Opening(str(rules), seed, start, (bot,), notes))
    with (
        open_bot(GAME, bot, bot_seed(seed, 0), debug=debug) as player,
        Autosaver(session, outputs.record) as autosaver,
        BotRun(autosaver, player, CourseOutput(outputs.trace, outputs.path)) as bot_run,
    ):
        yield bot_run
