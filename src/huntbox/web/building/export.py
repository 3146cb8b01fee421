"""Copying the built site to a folder of the user's."""

import re
import shutil
from pathlib import Path

from huntbox.core.errors import BadInput
from huntbox.storage.output import make_folder, write_text
from huntbox.web.building.cache import fingerprint, source_files

_RELEASE = re.compile(r"release-[0-9a-f]{16}")
_VERSIONED = re.compile(r"(release|results)-[0-9a-f]{16}")
_RESULTS_TAG = '<meta name="results" content="%s">'
_ENTRY_FILES = "service-worker.js", "index.html"


def check_export_folder(folder: Path) -> None:
    """Make the folder, and refuse one in which someone else's site would be overwritten."""
    make_folder(folder)
    for path in (folder / name for name in _ENTRY_FILES):
        if path.exists() and not _RELEASE.search(path.read_text("utf-8", "replace")):
            raise BadInput("Huntbox did not write this file", "Export to another folder.", path)


def export_site(site: Path, folder: Path, results: Path | None = None) -> None:
    """Add the release and any results, switch to them, and delete earlier ones.

    Other files are left alone. Like a release's, the results' folder is named after its contents.
    """
    (release,) = _versioned_folders(site)
    results_name = f"results-{fingerprint(source_files(results))}" if results else ""
    shutil.copytree(release, folder / release.name, dirs_exist_ok=True)
    if results:
        shutil.copytree(results, folder / results_name, dirs_exist_ok=True)
    for name in _ENTRY_FILES:
        text = (site / name).read_text("utf-8")
        write_text(folder / name, text.replace(_RESULTS_TAG % "", _RESULTS_TAG % results_name))
    for earlier in _versioned_folders(folder):
        if earlier.name not in (release.name, results_name):
            shutil.rmtree(earlier)


def _versioned_folders(folder: Path) -> list[Path]:
    """List the folders that each hold one release's files, or one tournament's."""
    return [path for path in folder.iterdir() if _VERSIONED.fullmatch(path.name) and path.is_dir()]
