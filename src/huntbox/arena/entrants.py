"""Who is in a tournament: the bots named on the command line, and those found in folders."""

import ast
import hashlib
import os
import re
import sys
import warnings
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from huntbox.arena.faults import BotFault
from huntbox.arena.specs import check_spec, command_words, is_command, is_script, read_source
from huntbox.core.errors import BadInput
from huntbox.core.game import AnyGame
from huntbox.terminal.console import note, printable

MOST_BOTS = 500

_OTHER_LANGUAGES = (".js", ".mjs", ".ts", ".rb", ".sh", ".lua", ".java", ".jar", ".cpp", ".exe")
_NOT_RUNNABLE = {  # why a file that may be a bot is not entered, and how such files' names end
    'only "cmd:..." can say how to run it': _OTHER_LANGUAGES,
    "unpack it first": (".zip", ".7z", ".rar", ".tar", ".gz", ".tgz"),
    "save it as a .py file": (".ipynb", ".pyw", ".py.txt"),
}
_TEST = re.compile(r"test_.*|.*_test|tests?|conftest")
_ACT = re.compile(r"^(def\s+act\b|act\s*=)", re.MULTILINE)
_MOST_LISTED = 10  # files, for each reason to leave them out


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
    for word in words:
        if word and is_script(game, word) and Path(word).is_dir():
            specs += map(str, _bots_in(Path(word)))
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
    files = {file.relative_to(path.parent).as_posix(): _bytes(file) for file in _code_of(path)}
    return replace(entrant, files=files)


def fingerprint(game: AnyGame, entrant: Entrant) -> str:
    """Return text that changes with the bot's code, so that results of older code are refused."""
    if is_command(entrant.spec):
        words = command_words(entrant.spec)
        files = [Path(word) for word in words if os.path.isfile(word)]  # noqa: PTH113 (never raises)
    elif is_script(game, entrant.spec):
        files = _code_of(Path(entrant.spec))
    else:
        return "built in"
    summary = hashlib.blake2b(digest_size=8)
    for file in files:
        with suppress(OSError), file.open("rb") as content:
            summary.update(hashlib.file_digest(content, "blake2b").digest())
    return f"code {summary.hexdigest()}"


def _bots_in(folder: Path) -> list[Path]:
    """Find the Python bots at any depth, and list other files that may be somebody's entry."""
    found = list(_visible_files(folder))
    scripts = [path for path in found if path.suffix.lower() == ".py"]
    tests = {path for path in scripts if _TEST.fullmatch(path.stem) and not _defines_act(path)}
    imported = {m for path in scripts if path not in tests for m in _imported_by(path, path.parent)}
    helpers = tests | {path for path in imported if not _defines_act(path)}
    left_out = defaultdict(list)
    for path in found:
        if path in helpers:
            left_out["a test or an imported module, with no act"].append(str(path))
        for reason, endings in _NOT_RUNNABLE.items():
            if path.name.lower().endswith(endings):
                left_out[reason].append(str(path))
    for reason, paths in left_out.items():
        more = ", ..." if paths[_MOST_LISTED:] else ""
        note(f"Not entered ({reason}): {', '.join(paths[:_MOST_LISTED])}{more}")
    bots = [path for path in scripts if path not in helpers]
    if not bots:
        raise BadInput("this folder holds no Python bots", "Put their .py files in it.", folder)
    return bots


def _visible_files(folder: Path) -> Iterator[Path]:
    """Yield a folder's files, skipping hidden and private names and installed packages."""
    for place, folders, files in os.walk(folder):
        folders[:] = sorted(
            name
            for name in folders
            if not name.startswith((".", "_"))
            and name != "node_modules"
            and not Path(place, name, "pyvenv.cfg").exists()
        )
        paths = (Path(place, name) for name in sorted(files) if not name.startswith((".", "_")))
        yield from filter(Path.is_file, paths)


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


def _code_of(bot: Path) -> list[Path]:
    """List a bot's file and all that it imports from its own folder, directly or not."""
    files = [bot]
    for file in files:  # The list grows as we go.
        files += [module for module in _imported_by(file, bot.parent) if module not in files]
    return files


def _imported_by(file: Path, folder: Path) -> list[Path]:
    """List the modules and the packages' files in `folder` that `file` imports."""
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(_source(file))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []  # A broken file forfeits when it plays.
    names = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names |= {alias.name.partition(".")[0] for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names.add(node.module.partition(".")[0])
    names -= sys.stdlib_module_names  # No file beside a bot can hide these.
    places = [(folder / f"{name}.py", *(folder / name).rglob("*.py")) for name in names]
    return sorted(path for paths in places for path in paths if path != file and path.is_file())


def _defines_act(file: Path) -> bool:
    """Tell whether a file has an `act` at its top level, even one that will not compile."""
    return _ACT.search(_source(file)) is not None


def _source(file: Path) -> str:
    """Read a file's code, or none if it cannot be read."""
    try:
        return read_source(str(file))
    except BotFault:
        return ""


def _bytes(file: Path) -> bytes:
    """Read a file. An unreadable one is sent empty, and its bot forfeits when it plays."""
    try:
        return file.read_bytes()
    except OSError:
        return b""
