"""Saves the editor's level. Dialogs ask for a name, and ask before work is overwritten or lost."""

import time
from collections.abc import Callable
from pathlib import Path

from huntbox.core.errors import BadInput
from huntbox.drawing.screen_stack import ScreenStack
from huntbox.drawing.widgets.buttons import Button
from huntbox.drawing.widgets.dialogs import Dialog, Question
from huntbox.storage.folders import data_folder
from huntbox.storage.output import check_outputs, file_stamp
from huntbox.terminal.console import note
from huntbox.tomb.files.level_file import level_text, write_level
from huntbox.tomb.screens.editor.editable_level import EditableLevel
from huntbox.tomb.screens.messages import shortened_in_middle

Callback = Callable[[], object]


def _nothing() -> None:
    """Do nothing, so that the editor stays open."""


class LevelSaver:
    """Saves an edited level to its file. `path` is None until the level has a file name."""

    def __init__(self, editable: EditableLevel, path: Path | None, screens: ScreenStack) -> None:
        self.path = path
        self._editable, self._screens = editable, screens
        self._saved = editable.level
        self._stamp = file_stamp(path) if path else None

    @property
    def has_changes(self) -> bool:
        """Whether the level has unsaved changes."""
        return self._editable.level != self._saved

    @property
    def label(self) -> str:
        """The file's name and its state."""
        name = shortened_in_middle(self.path.name, 30) if self.path else "untitled"
        state = "unsaved changes" if self.has_changes else "saved" if self._stamp else "new"
        return f"{name}: {state}"

    def save(self, then: Callback = _nothing) -> None:
        """Save to the level's own file, and call `then` if that succeeds."""
        if self.path is None:
            self.save_as(then)
        elif file_stamp(self.path) in (self._stamp, None):
            self._write(self.path, then)
        else:
            self._ask_to_replace(self.path, "has been changed by another program", then)

    def save_as(self, then: Callback = _nothing, problem: str = "") -> None:
        """Ask for a name, and save under it."""

        def accept(name: str) -> None:
            """Save under the typed name. A name with no suffix gets `.csv`."""
            if not Path(name).name:
                raise BadInput("Type a name for the file")
            path = Path(name) if Path(name).suffix else Path(f"{name}.csv")
            path = path.expanduser() if path.parts[0] == "~" else path
            check_outputs([path])
            if file_stamp(path):
                self._ask_to_replace(path, "already exists", then)
            else:
                self._write(path, then)

        title = "It could not be saved" if problem else "Save the level"
        words = f"{problem}\nName a file, in the current folder or by its path.".strip()
        self._screens.push(Question(title, words, str(self.path or "level.csv"), accept))

    def ask_before(self, leave: Callback) -> None:
        """Call `leave` at once if there are no unsaved changes, or else ask first."""
        if not self.has_changes:
            leave()
            return
        buttons = (
            Button("Save", lambda: self.save(leave), "S"),
            Button("Discard", leave, "D"),
            Button("Keep editing", _nothing, "Esc"),
        )
        self._screens.push(Dialog("Save your changes?", "Otherwise they will be lost.", buttons))

    def save_backup(self) -> None:
        """Write unsaved work to the data folder without asking. If that fails, print it."""
        if not self.has_changes:
            return
        path = data_folder() / "drafts" / f"level-{time.time_ns()}.csv"
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_level(path, self._editable.level)
        except (BadInput, OSError):
            rows = level_text(self._editable.level).rstrip()
            note(f"{path.parent} cannot be written, so here is your unsaved level:\n{rows}")
        else:
            note(f"Your unsaved level is in {path}")

    def _ask_to_replace(self, path: Path, why: str, then: Callback) -> None:
        """Ask before overwriting a file. Enter chooses the safe answer."""
        buttons = (
            Button("Another name", lambda: self.save_as(then), "Enter"),
            Button("Replace", lambda: self._write(path, then), "R"),
            Button("Cancel", _nothing, "Esc"),
        )
        words = f"{shortened_in_middle(str(path), 50)} {why}."
        self._screens.push(Dialog("Replace the file?", words, buttons))

    def _write(self, path: Path, then: Callback) -> None:
        """Write the file whole. If that fails, say why and ask for another place."""
        try:
            write_level(path, self._editable.level)
        except BadInput as error:
            self.save_as(then, str(error))
            return
        self.path, self._saved, self._stamp = path, self._editable.level, file_stamp(path)
        then()
