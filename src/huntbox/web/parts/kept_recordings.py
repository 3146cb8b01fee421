"""The latest recordings that a visitor has made or opened, which the Replays page lists."""

from pathlib import Path
from tempfile import gettempdir

from huntbox.core.encoding import digest
from huntbox.core.errors import BadInput
from huntbox.core.recording import Recording
from huntbox.storage.file_names import safe_file_name
from huntbox.storage.folders import data_folder
from huntbox.storage.output import make_folder, write_text
from huntbox.storage.recordings import recording_text
from huntbox.storage.text import MEGABYTE

MOST_KEPT = 20
LARGEST_KEPT = MEGABYTE  # A larger one lasts only as long as the tab.


def keep_recording(recording: Recording, title: str) -> Path:
    """Store a recording under a name like `title`, and delete the oldest to make room."""
    text = recording_text(recording)
    folder = _folders()[len(text) > LARGEST_KEPT]
    mark = f"-{digest(text)[:6]}"
    path = folder / f"{safe_file_name(title.removesuffix(mark), set())}{mark}.json"
    make_folder(folder)
    write_text(path, text)
    for old in [other for other in kept_recordings() if other != path][MOST_KEPT - 1 :]:
        old.unlink()
    return path


def kept_recordings() -> list[Path]:
    """List the recordings, the latest first."""
    paths = [path for folder in _folders() for path in folder.glob("*.json")]
    return sorted(paths, key=lambda path: -path.stat().st_mtime_ns)


def kept_recording(name: str) -> Path:
    """Find a recording by the file name in a link."""
    for path in kept_recordings():
        if path.name == name:
            return path
    raise BadInput("This browser does not have that recording", "Open its file instead.")


def title_of(path: Path) -> str:
    """Return the title under which a recording was kept."""
    return path.stem.rpartition("-")[0]


def _folders() -> tuple[Path, Path]:
    """Return the folder that is stored, and the one that is not."""
    return data_folder() / "recordings", Path(gettempdir(), "huntbox-recordings")
