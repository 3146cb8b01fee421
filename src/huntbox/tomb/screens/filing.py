"""Saving a draft: asking for a name, and asking before anything is overwritten or lost."""

import time
from collections.abc import Callable
from pathlib import Path

from huntbox.core.errors import BadInput
from huntbox.drawing.screen_stack import ScreenStack
from huntbox.drawing.widgets.buttons import Button
from huntbox.drawing.widgets.dialogs import Dialog, Question
from huntbox.storage.folders import data_folder
from huntbox.storage.output import check_outputs
from huntbox.terminal.console import note
from huntbox.tomb.files.level_file import level_text, write_level
from huntbox.tomb.screens.draft import Draft
from huntbox.tomb.screens.wording import shortened

Then = Callable[[], object]


def _nothing() -> None:
    """Stay in the editor."""


class Filing:
    """Keeps a draft and its file in step. `path` is None until the draft has a name."""

    def __init__(self, draft: Draft, path: Path | None, screens: ScreenStack) -> None:
        self.path = path
        self._draft, self._screens = draft, screens
        self._saved = draft.level
        self._stamp = _stamp_of(path) if path else None

    @property
    def has_changes(self) -> bool:
        """Whether there is work to lose."""
        return self._draft.level != self._saved

    @property
    def label(self) -> str:
        """The file's name and its state."""
        name = shortened(self.path.name, 30) if self.path else "untitled"
        state = "unsaved changes" if self.has_changes else "saved" if self._stamp else "new"
        return f"{name}: {state}"

    def save(self, then: Then = _nothing) -> None:
        """Save to the draft's own file, and `then` go on."""
        if self.path is None:
            self.save_as(then)
        elif _stamp_of(self.path) in (self._stamp, None):
            self._write(self.path, then)
        else:
            self._ask_to_replace(self.path, "has been changed by another program", then)

    def save_as(self, then: Then = _nothing, trouble: str = "") -> None:
        """Ask for a name, and save under it."""

        def accept(name: str) -> None:
            """Save under the typed name, which is a CSV file's unless it says otherwise."""
            if not Path(name).name:
                raise BadInput("Type a name for the file")
            path = Path(name) if Path(name).suffix else Path(f"{name}.csv")
            path = path.expanduser() if path.parts[0] == "~" else path
            check_outputs([path])
            if _stamp_of(path):
                self._ask_to_replace(path, "already exists", then)
            else:
                self._write(path, then)

        title = "It could not be saved" if trouble else "Save the level"
        words = f"{trouble}\nName a file, in the current folder or by its path.".strip()
        self._screens.push(Question(title, words, str(self.path or "level.csv"), accept))

    def ask_before(self, leave: Then) -> None:
        """Leave at once if nothing would be lost, or else ask."""
        if not self.has_changes:
            leave()
            return
        buttons = (
            Button("Save", lambda: self.save(leave), "S"),
            Button("Discard", leave, "D"),
            Button("Keep editing", _nothing, "Esc"),
        )
        self._screens.push(Dialog("Save your changes?", "Otherwise they will be lost.", buttons))

    def rescue(self) -> None:
        """With no chance to ask, keep unsaved work in the data folder, or else print it."""
        if not self.has_changes:
            return
        path = data_folder() / "drafts" / f"level-{time.time_ns()}.csv"
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_level(path, self._draft.level)
        except (BadInput, OSError):
            rows = level_text(self._draft.level).rstrip()
            note(f"{path.parent} cannot be written, so here is your unsaved level:\n{rows}")
        else:
            note(f"Your unsaved level is in {path}")

    def _ask_to_replace(self, path: Path, why: str, then: Then) -> None:
        """Ask before overwriting. Enter takes the safe way."""
        buttons = (
            Button("Another name", lambda: self.save_as(then), "Enter"),
            Button("Replace", lambda: self._write(path, then), "R"),
            Button("Cancel", _nothing, "Esc"),
        )
        words = f"{shortened(str(path), 50)} {why}."
        self._screens.push(Dialog("Replace the file?", words, buttons))

    def _write(self, path: Path, then: Then) -> None:
        """Write the file whole. If that fails, say why and ask for another place."""
        try:
            write_level(path, self._draft.level)
        except BadInput as refusal:
            self.save_as(then, str(refusal))
            return
        self.path, self._saved, self._stamp = path, self._draft.level, _stamp_of(path)
        then()


def _stamp_of(path: Path) -> tuple[int, int] | None:
    """Return what changes whenever a file does, or None if there is no such file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
