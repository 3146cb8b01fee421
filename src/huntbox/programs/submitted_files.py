"""Reading what a student handed in: a folder, a zip or one file, with any zips inside it.

Everything is read into memory, within limits, so the original is never run or altered.
"""

import hashlib
import io
import math
import os
import re
import stat
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple, TypeAlias

from huntbox.core.errors import BadInput
from huntbox.storage.text import MEGABYTE

Files: TypeAlias = dict[str, bytes]
"""The contents of files, by relative path with forward slashes."""

SIZE_LIMIT = 100 * MEGABYTE  # unpacked, for one submission
FILE_LIMIT = 10_000
ZIP_DEPTH_LIMIT = 3

_LITTER = re.compile(
    r"__MACOSX|\._.*|\.DS_Store|Thumbs\.db|desktop\.ini|\.git|\.idea|\.?venv|__pycache__"
)
_UTF_8_NAME = 0x800  # the flag that a zip sets on a name in UTF-8
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError)


class UnreadableSubmission(Exception):
    """A submission that cannot be opened, or passes a limit. Its message is for the student."""


class Entry(NamedTuple):
    """A file that has been listed but not yet read."""

    size: int
    read: Callable[[], bytes]
    path: Path | None = None
    """Where it is on disk, unless it is in a zip."""


Listing: TypeAlias = dict[str, Entry]
"""Entries by relative path. A folder's path ends in a slash, so that an empty one is seen."""

_FOLDER = Entry(0, bytes)


def is_zip(name: str) -> bool:
    """Tell whether a file's name is that of a zip."""
    return name.lower().endswith(".zip")


def list_folder(folder: Path, *, follow_links: bool = False, limit: float = math.inf) -> Listing:
    """List the files under a folder. With `follow_links`, links directly inside it count.

    Other links are left out, because a student's link could lead to anybody's file.
    """
    listing: Listing = {}
    waiting = [""]
    while waiting:
        prefix = waiting.pop()
        try:
            children = list(os.scandir(folder / prefix))
        except OSError:
            # Reading this entry fails with the same error, for the one student whom it concerns.
            listing[f"{prefix}?"] = Entry(0, partial(_read_folder, folder / prefix))
            continue
        for child in children:
            if _LITTER.fullmatch(child.name):
                continue
            may_follow = follow_links and not prefix
            if child.is_file(follow_symlinks=may_follow):
                listing[prefix + child.name] = file_entry(Path(child))
            elif child.is_dir(follow_symlinks=may_follow):
                listing[f"{prefix}{child.name}/"] = _FOLDER
                waiting.append(f"{prefix}{child.name}/")
        if len(listing) > limit:
            raise UnreadableSubmission(f"It holds more than {limit:,} files and folders.")
    return listing


def file_entry(path: Path) -> Entry:
    """Return the entry for a file on disk."""
    return Entry(path.stat().st_size, path.read_bytes, path)


def list_zip(file: IO[bytes], name: str) -> Listing:
    """List a zip's files. They can be read for as long as `file` stays open."""
    with _reporting_damage(name):
        archive = zipfile.ZipFile(file)
    listing: Listing = {}
    for member in archive.infolist():
        path = _member_path(member)
        parts = [part for part in path.split("/") if part not in ("", ".")]
        is_link = stat.S_ISLNK(member.external_attr >> 16)
        if parts and not is_link and not any(map(_LITTER.fullmatch, parts)):
            entry = Entry(member.file_size, partial(_read_member, archive, member))
            listing["/".join(parts) + "/" * path.endswith("/")] = entry
    return listing


def read_listing(listing: Mapping[str, Entry]) -> Files:
    """Read one submission. Each zip in it becomes a folder of the same name."""
    files: Files = {}
    size = count = 0
    waiting = [("", listing, 0)]
    while waiting:
        prefix, entries, depth = waiting.pop()
        paths = sorted(path for path in entries if not path.endswith("/"))
        size += sum(entries[path].size for path in paths)
        count += len(paths)
        _check_limits(size, count, depth)
        for path in paths:
            if ".." in re.split(r"[/\\]", path) or re.match("[A-Za-z]:", path):
                raise UnreadableSubmission(f"The path {path} leads outside its own folder.")
            with _reporting_damage(path):
                data = entries[path].read()
            if is_zip(path):
                inner = list_zip(io.BytesIO(data), path)
                waiting.append((f"{prefix}{path}/", inner, depth + 1))
            else:
                files[prefix + path] = data
    return files


def read_submission(path: Path) -> Files:
    """Read the folder, zip or single file at `path`."""
    if not path.is_dir() and not path.is_file():
        raise BadInput("there is no such file or folder", "Check the path.", path)
    if path.is_dir():
        return read_listing(list_folder(path, limit=FILE_LIMIT))
    return read_listing({path.name: file_entry(path)})


def write_files(files: Mapping[str, bytes], folder: Path) -> None:
    """Write files under a folder. They are executable, since one may be a script."""
    for name, data in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        path.chmod(0o755)


def fingerprint(files: Mapping[str, bytes]) -> str:
    """Return a short text that changes when any file's name or content does."""
    hashes = [(name, hashlib.sha256(data).hexdigest()) for name, data in sorted(files.items())]
    return hashlib.sha256(ascii(hashes).encode()).hexdigest()[:32]


def paths_ending(files: Mapping[str, bytes], *suffixes: str) -> list[PurePosixPath]:
    """Return the paths with one of these suffixes, the shallowest first."""
    paths = [PurePosixPath(name) for name in files if name.lower().endswith(suffixes)]
    return sorted(paths, key=lambda path: (len(path.parts), path))


def _check_limits(size: int, count: int, depth: int) -> None:
    """Refuse a submission that is too large, before its files are read."""
    if size > SIZE_LIMIT:
        raise UnreadableSubmission(f"It holds more than {SIZE_LIMIT // MEGABYTE} MB, unpacked.")
    if count > FILE_LIMIT:
        raise UnreadableSubmission(f"It holds more than {FILE_LIMIT:,} files.")
    if depth > ZIP_DEPTH_LIMIT:
        raise UnreadableSubmission(f"Its zips are nested more than {ZIP_DEPTH_LIMIT} deep.")


def _member_path(member: zipfile.ZipInfo) -> str:
    """Return a member's path. macOS writes UTF-8 without saying so, and Windows backslashes."""
    path = member.filename
    if not member.flag_bits & _UTF_8_NAME:
        with suppress(UnicodeError):
            path = path.encode("cp437").decode()
    return path.replace("\\", "/")


def _read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """Read no more of a member than its stated size, which the limits have counted."""
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError("its kind of compression is not supported")  # Others cannot be bounded.
    if member.flag_bits & 1:
        raise ValueError("it needs a password")
    with archive.open(member) as file:
        return file.read(member.file_size + 1)


def _read_folder(folder: Path) -> bytes:
    """Raise the error that keeps a folder from being listed."""
    os.scandir(folder).close()
    return b""


@contextmanager
def _reporting_damage(name: str) -> Iterator[None]:
    """Turn a failure to read into an `UnreadableSubmission` about `name`."""
    try:
        yield
    except (OSError, *_ZIP_ERRORS) as error:
        reason = getattr(error, "strerror", None) or error
        raise UnreadableSubmission(f"{name.rstrip('?')} cannot be read: {reason}.") from None
