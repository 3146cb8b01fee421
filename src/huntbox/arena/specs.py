"""What people write to name a bot: a built-in name, a file or `cmd:COMMAND`."""

import os
import shutil
from difflib import get_close_matches
from pathlib import Path

from huntbox.arena.faults import BotFault, Fault
from huntbox.core.errors import BadInput
from huntbox.core.game import AnyGame
from huntbox.storage.text import MEGABYTE, read_text

COMMAND_PREFIX = "cmd:"
PROJECT_SUFFIXES = (".java", ".js", ".mjs", ".cjs")
SIZE_LIMIT = 20 * MEGABYTE  # of a bot's code, or of its files if they are copied for each match


def is_built_in(game: AnyGame, spec: str) -> bool:
    """Tell whether `spec` names one of the game's own bots, which run none of the user's code."""
    return spec in game.bots


def is_command(spec: str) -> bool:
    """Tell whether `spec` is a command line."""
    return spec.startswith(COMMAND_PREFIX)


def is_path(game: AnyGame, spec: str) -> bool:
    """Tell whether `spec` names a file or a folder."""
    return not is_built_in(game, spec) and not is_command(spec)


def is_script(game: AnyGame, spec: str) -> bool:
    """Tell whether `spec` names a Python file."""
    return is_path(game, spec) and spec.lower().endswith(".py")


def is_project(game: AnyGame, spec: str) -> bool:
    """Tell whether `spec` names a Java or JavaScript file."""
    return is_path(game, spec) and spec.lower().endswith(PROJECT_SUFFIXES)


def command_words(spec: str) -> list[str]:
    """Split a command into words. Quotes work as in a shell, and nothing else does."""
    from huntbox.programs.toolchains import (
        split_command,
    )  # A built-in bot starts sooner without it.

    try:
        words = split_command(spec.removeprefix(COMMAND_PREFIX))
    except ValueError:
        raise BadInput(f"the command {spec!r} has an unclosed quote", "Close it.") from None
    if not words or "\0" in spec:
        raise BadInput("there is no command after cmd:", 'Write it like "cmd:node bot.js".')
    return words


def read_source(spec: str) -> str:
    """Read a Python bot's code, however its editor saved it, or raise `BotFault`."""
    try:
        return read_text(Path(spec), "bot", SIZE_LIMIT)
    except BadInput as error:
        raise BotFault(spec, Fault.START, f"could not be loaded: {error.cause}") from None


def check_spec(game: AnyGame, spec: str) -> None:
    """Raise `BadInput` unless `spec` names a bot that is here. Nothing is run."""
    if is_built_in(game, spec):
        return
    if is_command(spec):
        program = command_words(spec)[0]
        if shutil.which(program) is None:
            cure = "Install it, or give its full path."
            if os.path.isfile(program):  # noqa: PTH113 (never raises)
                cure = f'That file does not run by itself. Say how, like "cmd:node {program}".'
            raise BadInput(f"there is no program called {program!r} to run {spec!r}", cure)
        return
    path = Path(spec)
    if spec and path.is_dir():
        raise BadInput("this is a folder", "Name the bot's own file.", path)
    if is_script(game, spec) or is_project(game, spec):
        if not path.is_file():
            cure = f"Check the bot's path, or make one with: huntbox bot new {game.name} {spec}"
            cure = cure if path.suffix.lower() in (".py", ".java") else "Check the bot's path."
            raise BadInput("there is no such file", cure, path)
    elif path.is_file():
        cure = f'Say how to run it, like "cmd:ruby {spec}".'
        raise BadInput("this is not a Python file, nor Java or JavaScript", cure, path)
    else:
        guesses = "".join(f"Did you mean {n}? " for n in get_close_matches(spec, game.bots, 1))
        cure = f'{guesses}Choose {", ".join(game.bots)}, a FILE.py, a FILE.java or "cmd:COMMAND".'
        raise BadInput(f"{game.name} has no bot called {spec[:60]!r}", cure)
