"""Finding the students in a folder or zip, as Moodle, Canvas or a lecturer laid it out."""

import io
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from huntbox.core.errors import BadInput
from huntbox.programs.projects import is_part_of_project
from huntbox.programs.submitted_files import (
    Files,
    Listing,
    UnreadableSubmission,
    is_zip,
    list_folder,
    list_zip,
    read_listing,
)

STUDENT_LIMIT = 2_000

_CLASS_FILE_LIMIT = 500_000
_EXPORTS = (
    # Moodle: "Ann Lee_4711_assignsubmission_file_", perhaps followed by a file's name
    re.compile(r"(?P<name>.+)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)"),
    # Canvas: "leeann_LATE_4711_90210_Main-1.java", where "-1" marks a second upload
    re.compile(r"(?P<name>.+?)(_LATE|_late)?_(?P<id>\d\d+)_\d\d+_(?P<file>.+)"),
)
_UPLOAD_NUMBER = re.compile(r"-\d+(?=\.\w+$)")
_DOCUMENTS = (".csv", ".html", ".json", ".md", ".toml", ".txt", ".xlsx", ".yml")


class Student(NamedTuple):
    """One student's name, and the files that they handed in."""

    name: str
    listing: Listing

    def read(self) -> Files:
        """Read the files, or raise `UnreadableSubmission`."""
        return read_listing(self.listing)


class ClassList(NamedTuple):
    """The students in order of name, and the loose files that are nobody's work."""

    students: list[Student]
    left_out: list[str]


@contextmanager
def open_class(path: Path) -> Iterator[ClassList]:
    """List a class. Its students' files can be read until the block ends."""
    with ExitStack() as stack:
        try:
            if path.is_dir():
                listing = list_folder(path, follow_links=True, limit=_CLASS_FILE_LIMIT)
            elif path.is_file():
                listing = list_zip(stack.enter_context(path.open("rb")), "it")
            else:
                raise BadInput("there is no such folder or zip", "Check the path.", path)
        except UnreadableSubmission as error:
            cure = "Name a folder or zip that holds a folder or zip for each student."
            raise BadInput(str(error), cure, path) from None
        found = _class_list(_without_wrappers(listing, path.stem))
        if not found.students:
            cure = "It should hold a folder or zip for each student."
            raise BadInput("there are no submissions in it", cure, path)
        if len(found.students) > STUDENT_LIMIT:
            cause = f"it holds more than {STUDENT_LIMIT:,} submissions"
            raise BadInput(cause, "Split the class.", path)
        yield found


def _children(listing: Listing) -> dict[str, Listing]:
    """Group a listing by its first names. A file's own group holds it under the empty path."""
    children: dict[str, Listing] = defaultdict(dict)
    for path, entry in listing.items():
        name, slash, rest = path.partition("/")
        group = children[name]
        if rest or not slash:
            group[rest] = entry
    return children


def _is_document(name: str, listing: Listing) -> bool:
    """Tell whether a loose file is the lecturer's or the export's own, and not a submission."""
    is_office_file = name.startswith(".") or name.lower().endswith(_DOCUMENTS)
    return "" in listing and is_office_file and not _export_match(name)


def _export_match(name: str) -> re.Match[str] | None:
    """Split a name that Moodle or Canvas made."""
    return next(filter(None, (export.fullmatch(name) for export in _EXPORTS)), None)


def _without_wrappers(listing: Listing, outer_name: str) -> Listing:
    """Step inside a lone folder or zip that holds the whole class, and is not one student's."""
    children = {n: child for n, child in _children(listing).items() if not _is_document(n, child)}
    if len(children) != 1:
        return listing
    [(name, inner)] = children.items()
    if _export_match(name) or ("" in inner and not is_zip(name)):
        return listing
    if "" in inner:
        try:
            inner = list_zip(io.BytesIO(inner[""].read()), name)
        except UnreadableSubmission:
            return listing
    inner = _without_wrappers(inner, PurePosixPath(name).stem)
    names = [n for n, child in _children(inner).items() if not _is_document(n, child)]
    is_class = (
        name == outer_name
        or any(map(_export_match, names))
        or (len(names) > 1 and not any(map(is_part_of_project, names)))
    )
    return inner if is_class else listing


def _class_list(listing: Listing) -> ClassList:
    """Give each student their files. An export may have several entries for one student."""
    owned: dict[tuple[str, str], Listing] = defaultdict(dict)
    left_out = []
    children = _children(listing)
    # Where there is nothing but tables, as of a garden's tracks, they are the work.
    has_only_documents = all(_is_document(name, child) for name, child in children.items())
    for name, child in sorted(children.items()):
        if _is_document(name, child) and not (has_only_documents and name.endswith(".csv")):
            left_out.append(name)
            continue
        if export := _export_match(name):
            student = export["name"], export["id"]
            file_name = _UPLOAD_NUMBER.sub("", export["file"]) or name
        else:
            student = PurePosixPath(name).stem if "" in child else name, name
            file_name = name
        owned[student] |= {path or file_name: entry for path, entry in child.items()}
    uses = Counter(name for name, _ in owned)
    students = [
        Student(name if uses[name] == 1 or name == key else f"{name} ({key})", files)
        for (name, key), files in owned.items()
    ]
    return ClassList(sorted(students, key=lambda s: (s.name.casefold(), s.name)), left_out)
