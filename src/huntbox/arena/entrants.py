"""Who is in a tournament: the bots named on the command line, and those found in folders."""

import hashlib
import os
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from huntbox.arena.bot_code import code_of
from huntbox.arena.class_folder import bots_in
from huntbox.arena.specs import check_spec, command_words, is_command, is_script
from huntbox.core.errors import BadInput
from huntbox.core.game import AnyGame
from huntbox.terminal.console import printable

MOST_BOTS = 500


@dataclass(frozen=True)
class Entrant:
    """One bot in a tournament."""

    name: str
    spec: str
    """The bot as `--bot` would name it."""
    files: Mapping[str, bytes] = field(default_factory=dict)
    """A Python bot's code by relative path, its own file first, for a machine that lacks it."""


def gather_entrants(game: AnyGame, words: Sequence[str]) -> list[Entrant]:
    """Search folders, check every bot and give each a unique name. Return them sorted by name."""
    specs: list[str] = []
    named = {Path(word) for word in words if not is_command(word)}
    named |= {Path(part) for word in words if is_command(word) for part in command_words(word)}
    for word in words:
        if word and is_script(game, word) and Path(word).is_dir():
            specs += map(str, bots_in(Path(word), named))
        else:
            check_spec(game, word)
            specs.append(word)
        if len(specs) > MOST_BOTS:
            raise BadInput(f"there are more than {MOST_BOTS} bots", "Hold several tournaments.")
    specs.sort()
    return sorted(map(Entrant, _names(game, specs), specs), key=lambda entrant: entrant.name)


def with_code(game: AnyGame, entrant: Entrant) -> Entrant:
    """Return the entrant with its code, if it is a Python file, for sending to another machine."""
    if not is_script(game, entrant.spec):
        return entrant
    path = Path(entrant.spec)
    files = {file.relative_to(path.parent).as_posix(): _bytes(file) for file in code_of(path)}
    return replace(entrant, files=files)


def fingerprint(game: AnyGame, entrant: Entrant) -> str:
    """Return text that changes with the bot's code, so that results of older code are refused."""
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


def _names(game: AnyGame, specs: Sequence[str]) -> list[str]:
    """Name files by their stems, adding folders until they differ, and number repeated bots."""
    parts = {
        spec: (*Path(os.path.normpath(Path(spec).absolute())).parent.parts[1:], Path(spec).stem)
        if is_script(game, spec)
        else (spec,)
        for spec in specs
    }
    distinct = set(parts.values())
    names: list[str] = []
    copies: Counter[str] = Counter()
    for spec in specs:
        own, depth = parts[spec], 1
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
