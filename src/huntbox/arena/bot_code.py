"""Reading a Python bot's code without running it: what it imports, and whether it has `act`."""

import ast
import re
import sys
import warnings
from pathlib import Path

from huntbox.arena.faults import BotFault
from huntbox.arena.specs import read_source

ACT = re.compile(r"(^|\r)(def\s+act\b|act\s*=)", re.MULTILINE)


def code_of(bot: Path) -> list[Path]:
    """List a bot's file and all that it imports from its own folder, directly or not."""
    files = [bot]
    for file in files:  # The list grows as we go.
        files += [module for module in imported_by(file, bot.parent) if module not in files]
    return files


def imported_by(file: Path, folder: Path) -> list[Path]:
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


def defines_act(file: Path) -> bool:
    """Tell whether a file has an `act` at its top level, even one that will not compile."""
    return ACT.search(_source(file)) is not None


def _source(file: Path) -> str:
    """Read a file's code, or none if it cannot be read."""
    try:
        return read_source(str(file))
    except BotFault:
        return ""
