"""Who is in a tournament: the bots named on the command line, and those found in folders."""

import hashlib
import os
from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from pathlib import Path

from huntbox.arena.bot_code import code_of
from huntbox.arena.class_folder import bots_in
from huntbox.arena.entrant import Entrant
from huntbox.arena.folder_search import FolderSearch
from huntbox.arena.specs import (
    check_spec,
    command_words,
    is_command,
    is_path,
    is_project,
    is_script,
)
from huntbox.arena.submitted_bots import bot_at
from huntbox.core.errors import BadInput
from huntbox.core.game import AnyGame
from huntbox.programs import submitted_files
from huntbox.programs.project import Project
from huntbox.terminal.console import printable

MOST_BOTS = 500


def gather_entrants(
    game: AnyGame, words: Sequence[str], *, is_sandboxed: bool = False
) -> list[Entrant]:
    """Search classes, check every bot and give each a unique name. Return them sorted by name."""
    bots: list[Entrant] = []
    named = {Path(word) for word in words if not is_command(word)}
    named |= {Path(part) for word in words if is_command(word) for part in command_words(word)}
    for word in words:
        if _is_folder_or_zip(game, word):
            bots += bots_in(Path(word), named, copies_data=is_sandboxed)
        else:
            bots.append(named_entrant(game, word, ""))
        if len(bots) > MOST_BOTS:
            raise BadInput(f"there are more than {MOST_BOTS} bots", "Hold several tournaments.")
    return _named(game, bots)


def python_entrants(game: AnyGame, words: Sequence[str]) -> list[Entrant]:
    """Return the bots if only the `.py` files of each folder are entered, named by their files."""
    specs = (FolderSearch(Path(w)).bots if _is_folder_or_zip(game, w) else [w] for w in words)
    return _named(game, [Entrant("", str(spec)) for spec in chain.from_iterable(specs)])


def named_entrant(game: AnyGame, spec: str, name: str) -> Entrant:
    """Return the one bot that `spec` names, which may be a project's folder or zip."""
    if _is_folder_or_zip(game, spec):
        return bot_at(Path(spec), name)
    check_spec(game, spec)
    return bot_at(Path(spec), name) if is_project(game, spec) else Entrant(name, spec)


def with_code(game: AnyGame, entrant: Entrant, unseen: Collection[Path] = ()) -> Entrant:
    """Return a Python file's entrant with its code, for another machine or the sandbox.

    It does not get the `unseen` files, even if it imports them.
    """
    if entrant.files or not is_script(game, entrant.spec):
        return entrant
    path = Path(entrant.spec)
    code = (file for file in code_of(path) if file == path or file not in unseen)
    files = {file.relative_to(path.parent).as_posix(): _bytes(file) for file in code}
    return replace(entrant, files=files)


def fingerprints(game: AnyGame, entrants: Sequence[Entrant]) -> dict[str, str]:
    """Return what a ledger keeps of who is entered."""
    return {bot.name: fingerprint(game, bot) for bot in entrants}


def fingerprint(game: AnyGame, entrant: Entrant) -> str:
    """Return text that changes with the bot's code, so that results of older code are refused."""
    if isinstance(entrant.program, Project):
        return f"code {submitted_files.fingerprint(entrant.program.files)}"
    if entrant.files:
        return f"code {submitted_files.fingerprint(entrant.files)}"
    if is_command(entrant.spec):
        words = command_words(entrant.spec)
        files = [Path(word) for word in words if os.path.isfile(word)]  # noqa: PTH113 (never raises)
    elif is_script(game, entrant.spec):
        files = code_of(Path(entrant.spec))
    else:
        return "built in"
    summary = hashlib.blake2b(digest_size=8)
    for file in files:
        with suppress(OSError), file.open("rb") as content:
            summary.update(hashlib.file_digest(content, "blake2b").digest())
    return f"code {summary.hexdigest()}"


def _is_folder_or_zip(game: AnyGame, spec: str) -> bool:
    """Tell whether `spec` names something to look for bots in."""
    return (
        bool(spec) and is_path(game, spec) and (Path(spec).is_dir() or submitted_files.is_zip(spec))
    )


def _named(game: AnyGame, bots: Sequence[Entrant]) -> list[Entrant]:
    """Give each bot a unique name, whatever their order, and sort them by it."""
    bots = sorted(bots, key=lambda bot: bot.spec)
    bots = [replace(bot, name=name) for bot, name in zip(bots, _names(game, bots), strict=True)]
    return sorted(bots, key=lambda bot: bot.name)


def _names(game: AnyGame, bots: Sequence[Entrant]) -> list[str]:
    """Name files by their stems, adding folders until they differ, and number repeated bots."""
    parts = [
        (*Path(os.path.normpath(Path(bot.spec).absolute())).parent.parts[1:], Path(bot.spec).stem)
        if is_path(game, bot.spec) and not bot.name
        else (bot.name or bot.spec,)
        for bot in bots
    ]
    distinct = set(parts)
    names: list[str] = []
    copies: Counter[str] = Counter()
    for own in parts:
        depth = 1
        while depth < len(own) and sum(other[-depth:] == own[-depth:] for other in distinct) > 1:
            depth += 1
        name = base = printable("/".join(own[-depth:]))
        while name in names:
            copies[base] += 1
            name = f"{base}#{copies[base] + 1}"
        names.append(name)
    return names


def _bytes(file: Path) -> bytes:
    """Read a file. An unreadable one is sent empty, and its bot forfeits when it plays."""
    try:
        return file.read_bytes()
    except OSError:
        return b""
