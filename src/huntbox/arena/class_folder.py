"""Finding the bots in a folder. Whatever else may be a student's bot is listed, with the reason."""

import os
import re
from collections import defaultdict
from collections.abc import Collection
from pathlib import Path

from huntbox.arena.bot_code import defines_act, imported_by
from huntbox.core.errors import BadInput
from huntbox.terminal.console import note

_TEST = re.compile(r"test_.*|.*_test|tests?|conftest")
_MADE_BY_TOOLS = re.compile(
    r"\._.*|\.DS_Store|__MACOSX|Thumbs\.db|desktop\.ini|\.git.*|\.idea|\.vscode|node_modules"
    r"|__pycache__|\..*_cache|\.ipynb_checkpoints|\.python-version"
)
_DATA = re.compile(
    r"\.(csv|tsv|jsonl?|toml|ya?ml|ini|cfg|lock|log|pkl|pickle|np[yz]|pth?|png|jpe?g|gif|svg)"
)
_NOTES = (".txt", ".md")
_OTHER_LANGUAGES = (".js", ".mjs", ".ts", ".rb", ".sh", ".lua", ".java", ".jar", ".cpp", ".exe")
_NOT_RUNNABLE = {  # why a file is not entered, and how such files' names end
    'only "cmd:..." can say how to run it': _OTHER_LANGUAGES,
    "unpack it first": (".zip", ".7z", ".rar", ".tar", ".gz", ".tgz"),
    "save it as a .py file": (".ipynb", ".pyw", ".py.txt"),
}
_NOT_PYTHON = 'not a .py file; rename it, or say how to run it with "cmd:..."'
_HIDDEN = "its name begins with _ or a dot; rename it, or name it in the command"
_LINK = "a link to a folder; name it in the command"
_IN_ENVIRONMENT = "in a virtual environment; move it, or name it in the command"
_HELPER = "a test or an imported module, with no act"
_UNREADABLE = "it cannot be opened"
_EMPTY = "a folder with no bot in it"


def bots_in(folder: Path, named: Collection[Path]) -> list[Path]:
    """Return the Python bots at any depth, and list what is left out unless it is also `named`."""
    search = _Search(folder)
    by_reason = defaultdict(list)
    for path, reason in sorted(search.left_out.items()):
        if path not in named:
            by_reason[reason].append(str(path))
    for reason, paths in by_reason.items():
        note(f"Not entered ({reason}): {', '.join(paths)}")
    if not search.bots:
        raise BadInput("this folder holds no Python bots", "Put their .py files in it.", folder)
    return search.bots


class _Search:
    """Sorts a folder's contents into bots, and paths that are left out for some reason."""

    def __init__(self, folder: Path) -> None:
        self.bots: list[Path] = []
        self.left_out: dict[Path, str] = {}
        inner_folders = self._visit(folder)
        self._leave_out_helpers()
        mentioned = {up for path in (*self.bots, *self.left_out) for up in (path, *path.parents)}
        self.left_out |= {path: _EMPTY for path in inner_folders if path not in mentioned}

    def _visit(self, top: Path) -> list[Path]:
        """Sort everything below a folder. Return the folders directly in it that were searched."""
        folders = [top]
        for folder in folders:  # The list grows as we go.
            try:
                paths = sorted(folder.iterdir())
            except OSError:
                self.left_out[folder] = _UNREADABLE
                continue
            for path in paths:
                if _MADE_BY_TOOLS.fullmatch(path.name):
                    continue
                if not os.path.isdir(path):  # noqa: PTH112 (never raises)
                    self._sort_file(path)
                elif os.path.exists(path / "pyvenv.cfg"):  # noqa: PTH110 (never raises)
                    self.left_out |= dict.fromkeys(path.glob("*.py"), _IN_ENVIRONMENT)
                elif _is_hidden(path) or path.is_symlink():
                    self.left_out[path] = _HIDDEN if _is_hidden(path) else _LINK
                else:
                    folders.append(path)
        return [folder for folder in folders[1:] if folder.parent == top]

    def _sort_file(self, path: Path) -> None:
        """Take a file as a bot, leave it out, or pass over it if it is plainly no program."""
        suffix = path.suffix.lower()
        if not os.path.isfile(path):  # noqa: PTH113 (never raises)
            self.left_out[path] = _UNREADABLE
        elif suffix == ".py":
            if not _is_hidden(path):
                self.bots.append(path)
            elif path.name != "__init__.py" or defines_act(path):
                self.left_out[path] = _HIDDEN
        elif reason := _why_not_runnable(path):
            self.left_out[path] = reason
        elif defines_act(path) if suffix in _NOTES else not _DATA.fullmatch(suffix):
            self.left_out[path] = _NOT_PYTHON

    def _leave_out_helpers(self) -> None:
        """Leave out the files with no `act` that are tests, or that another file imports."""
        tests = {path for path in self.bots if _TEST.fullmatch(path.stem) and not defines_act(path)}
        imported = {m for path in set(self.bots) - tests for m in imported_by(path, path.parent)}
        helpers = tests | {path for path in imported & set(self.bots) if not defines_act(path)}
        self.left_out |= dict.fromkeys(helpers, _HELPER)
        self.bots = [path for path in self.bots if path not in helpers]


def _is_hidden(path: Path) -> bool:
    """Tell whether a name asks to be left out."""
    return path.name.startswith((".", "_"))


def _why_not_runnable(path: Path) -> str | None:
    """Return the advice for a kind of file that students often hand in, if this is one."""
    name = path.name.lower()
    return next((why for why, endings in _NOT_RUNNABLE.items() if name.endswith(endings)), None)
