"""Sorting a folder's files into Python bots, and those that are left out for some reason."""

import os
import re
from pathlib import Path

from huntbox.arena.bot_code import defines_act, imported_by
from huntbox.arena.specs import PROJECT_SUFFIXES

NOT_CHOSEN = "not its student's bot; name it in the command"
"""Stands for a file that may hold a bot of another kind, until that bot is entered."""

_TEST = re.compile(r"test_.*|.*_test|tests?|conftest")
_MADE_BY_TOOLS = re.compile(
    r"\._.*|\.DS_Store|__MACOSX|Thumbs\.db|desktop\.ini|\.git.*|\.idea|\.vscode|node_modules"
    r"|__pycache__|\..*_cache|\.ipynb_checkpoints|\.python-version"
)
_DATA = re.compile(
    r"\.(csv|tsv|jsonl?|toml|ya?ml|ini|cfg|lock|log|pkl|pickle|np[yz]|pth?|png|jpe?g|gif|svg)"
)
_NOTES = (".txt", ".md")
_OTHER_LANGUAGES = (".ts", ".rb", ".sh", ".lua", ".jar", ".cpp", ".exe")
_NOT_RUNNABLE = {  # why a file is not entered, and how such files' names end
    NOT_CHOSEN: (*PROJECT_SUFFIXES, ".zip"),
    'only "cmd:..." can say how to run it': _OTHER_LANGUAGES,
    "unpack it first": (".7z", ".rar", ".tar", ".gz", ".tgz"),
    "save it as a .py file": (".ipynb", ".pyw", ".py.txt"),
}
_NOT_PYTHON = 'not a .py file; rename it, or say how to run it with "cmd:..."'
_HIDDEN = "its name begins with _ or a dot; rename it, or name it in the command"
_LINK = "a link to a folder; name it in the command"
_IN_ENVIRONMENT = "in a virtual environment; move it, or name it in the command"
_HELPER = "a test or an imported module, with no act"
_UNREADABLE = "it cannot be opened"
_EMPTY = "a folder with no bot in it"


class FolderSearch:
    """Sorts a folder's contents into Python bots, and paths that are left out for some reason."""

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
