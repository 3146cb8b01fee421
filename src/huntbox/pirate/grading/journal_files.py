"""Where a program looks for its journal, as far as its files show."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath

from huntbox.pirate.grading.notations import JournalFormat, OwnJournal, own_journal

USUAL_NAME = "PiratePete.txt"

_CODE = (".class", ".py", ".js", ".mjs", ".cjs")
_CLASS_CONSTANT = re.compile(rb"\x01\x00(?=([\x05-\xff]))")  # a text's tag, and then its length
_QUOTED = re.compile(rb"""(?<=["'`])[^"'`\n]{1,250}\.(?:txt|csv)(?=["'`])""", re.IGNORECASE)
_OPENS_FILE = re.compile(rb"java/n?io/\w*[Ff]ile|getResource|\bopen\b|pathlib|fileinput|\bfs\b")
_DATA_FILE = re.compile(r"[^\x00-\x1f]+\.(txt|csv)", re.IGNORECASE)
_NOT_A_NAME = re.compile(r"[\s%{}*?<>|:]")  # as in a message that mentions the file
_AUTHORS_MACHINE = re.compile(r"[A-Za-z]:[\\/]|/(Users|home|Volumes|mnt|media)/|~/")
_LIKELY_NAMES = ("pete|journal", "pirate|treasure|map")
_LONGEST_JOURNAL = 10_000  # bytes
_MOST_NAMES = 8


@dataclass(frozen=True)
class JournalFiles:
    """Every place in a program's folder from which it might read the journal."""

    places: tuple[str, ...]
    shipped: tuple[str, ...]
    """The journals that were handed in."""
    formats: tuple[JournalFormat, ...]
    """What those journals show of its format."""
    own: OwnJournal | None
    """The first of those journals that holds nothing but squares."""
    opens_files: bool
    """False if its code shows that it reads no file at all."""
    foreign_paths: tuple[str, ...]
    """Paths in its code that work only on the author's machine, or only on Windows."""
    redirected: Mapping[str, bytes]
    """Its code files, with each of those paths changed to one of the `places`."""

    def holding(self, journal: bytes | None) -> dict[str, bytes | None]:
        """Return the changes that put this journal in every place. None removes it."""
        return dict.fromkeys(self.places, journal)


def journal_files(files: Mapping[str, bytes], told: str = "") -> JournalFiles:
    """Look at a built program's files. `told` is the journal's path, if the assignment gives it."""
    code = {name: data for name, data in files.items() if name.endswith(_CODE)}
    paths = _likeliest(sorted({path for item in code.items() for path in _paths_in(*item)}))
    moved = {path: _portable(path) for path in paths if _portable(path) != path}
    named = [told] if told else [USUAL_NAME, *(moved.get(path, path) for path in paths)]
    relative = [PurePosixPath(path.lstrip("/")) for path in named]
    names = {path.name.lower() for path in relative} | {_file_name(path).lower() for path in moved}
    shipped = [name for name in files if PurePosixPath(name).name.lower() in names]
    shipped.sort(key=len)
    # Java looks for a resource beside the class that asks for it.
    packages = sorted({PurePosixPath(name).parent for name in code if name.endswith(".class")})
    wanted = [*relative, *(package / path for package in packages for path in relative)]
    places = [str(path) for path in wanted if _can_hold(path, files)]
    journals = [own_journal(files[name][:_LONGEST_JOURNAL]) for name in shipped[:_MOST_NAMES]]
    return JournalFiles(
        tuple(dict.fromkeys([*shipped, *places])),
        tuple(shipped),
        tuple(dict.fromkeys(each.format for each in journals if each)),
        next((each for each in journals if each and each.first_square), None),
        opens_files=not code or any(map(_OPENS_FILE.search, code.values())),
        foreign_paths=tuple(path.replace("\\\\", "\\") for path in moved),
        redirected=dict(_redirected(code, moved)),
    )


def _paths_in(name: str, code: bytes) -> Iterator[str]:
    """Yield the paths of text files that a script or a compiled class holds."""
    if name.endswith(".class"):
        tags = _CLASS_CONSTANT.finditer(code)
        texts = [code[tag.end() + 1 :][: tag[1][0]].lstrip(b"\x01") for tag in tags]
    else:
        texts = _QUOTED.findall(code)
    for text in (text.decode(errors="replace") for text in texts):
        is_path = _AUTHORS_MACHINE.match(text) or not _NOT_A_NAME.search(text)
        if is_path and _DATA_FILE.fullmatch(text) and "\ufffd" not in text:
            yield text


def _likeliest(paths: list[str]) -> list[str]:
    """Choose the paths that are the journal's, by their names, or as the only one."""
    for words in _LIKELY_NAMES:
        if likely := [path for path in paths if re.search(words, _file_name(path).lower())]:
            return likely[:_MOST_NAMES]
    return paths if len(paths) == 1 else []


def _file_name(path: str) -> str:
    """Return the last part of a path of any system."""
    return re.split(r"[\\/]", path)[-1]


def _portable(path: str) -> str:
    """Return a path within the program's folder. It is as long, so that it fits a class file."""
    if _AUTHORS_MACHINE.match(path):
        return re.sub(rb"[^\w.]", b"_", path.encode()).decode()
    return path.replace("\\", "/")


def _redirected(code: Mapping[str, bytes], moved: dict[str, str]) -> Iterator[tuple[str, bytes]]:
    """Yield each code file that holds one of the paths, with the path replaced."""
    for name, original in code.items():
        data = original
        for old in sorted(moved, key=len, reverse=True):
            data = data.replace(old.encode(), moved[old].encode())
        if data != original:
            yield name, data


def _can_hold(path: PurePosixPath, files: Mapping[str, bytes]) -> bool:
    """Tell whether a file can be made at this path, within the program's folder."""
    is_taken = any(str(folder) in files for folder in path.parents)
    is_folder = any(name.startswith(f"{path}/") for name in files)
    return ".." not in path.parts and not is_taken and not is_folder
