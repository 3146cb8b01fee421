"""The build's cache: each step's result is a folder that is named after its inputs."""

import hashlib
import os
import shutil
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

_LONGEST_UNUSED = 14 * 24 * 60 * 60  # seconds


def source_files(folder: Path) -> list[Path]:
    """List the files under a folder, without Python's bytecode."""
    return sorted(p for p in folder.rglob("*") if p.is_file() and "__pycache__" not in p.parts)


def fingerprint(files: Iterable[Path]) -> str:
    """Return a code that changes whenever one of the files is changed or renamed."""
    digest = hashlib.sha256()
    for file in files:
        digest.update(file.name.encode() + hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()[:16]


def cached(step: str, code: str, make: Callable[[Path], None]) -> Path:
    """Return a step's folder. If it is new, `make` fills it, and it appears whole or not at all."""
    cache = Path(os.environ.get("HUNTBOX_WEB_CACHE") or user_cache_path("huntbox", False) / "web")
    folder = cache.resolve() / f"{step}-{code}"
    if not folder.exists():
        cache.mkdir(parents=True, exist_ok=True)
        _delete_unused(cache.glob(f"{step}-{'[0-9a-f]' * len(code)}"))
        with TemporaryDirectory(dir=folder.parent) as scratch:
            (made := Path(scratch, step)).mkdir()
            make(made)
            try:
                made.rename(folder)
            except OSError:
                if not folder.exists():  # Otherwise another build has just made the same.
                    raise
    os.utime(folder)
    return folder


def _delete_unused(folders: Iterable[Path]) -> None:
    """Delete the results that no build has used for a long time."""
    for folder in list(folders):
        with suppress(OSError):
            if time.time() - folder.stat().st_mtime > _LONGEST_UNUSED:
                shutil.rmtree(folder)
