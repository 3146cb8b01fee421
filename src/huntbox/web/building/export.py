"""Copying the built site to a folder of the user's."""

import re
import shutil
from pathlib import Path

from huntbox.core.errors import BadInput
from huntbox.storage.output import binary_output, make_folder
from huntbox.terminal.console import note

_RELEASE = re.compile(r"release-[0-9a-f]{16}")
_ENTRY_FILES = "service-worker.js", "index.html"


def check_export_folder(folder: Path) -> None:
    """Make the folder, and refuse one in which someone else's site would be overwritten."""
    make_folder(folder)
    for path in (folder / name for name in _ENTRY_FILES):
        if path.exists() and not _RELEASE.search(path.read_text("utf-8", "replace")):
            raise BadInput("Huntbox did not write this file", "Export to another folder.", path)


def export_site(site: Path, folder: Path) -> None:
    """Add the release, switch to it, and delete earlier ones. Other files are left alone."""
    (release,) = _releases(site)
    shutil.copytree(release, folder / release.name, dirs_exist_ok=True)
    for name in _ENTRY_FILES:
        with binary_output(folder / name) as file:
            file.write((site / name).read_bytes())
    for earlier in _releases(folder):
        if earlier.name != release.name:
            shutil.rmtree(earlier)
    note(f"The site is in {folder}. Copy it to any web host: it cannot be opened as a file.")


def _releases(folder: Path) -> list[Path]:
    """List the folders that each hold one release's files."""
    return [path for path in folder.iterdir() if _RELEASE.fullmatch(path.name) and path.is_dir()]
