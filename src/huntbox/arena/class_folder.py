"""Finding a class's bots. Whatever else may be a student's bot is listed, with the reason."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PurePosixPath

from huntbox.arena.bot_code import code_of, defines_act
from huntbox.arena.entrant import Entrant
from huntbox.arena.folder_search import NOT_CHOSEN, FolderSearch
from huntbox.arena.specs import SIZE_LIMIT
from huntbox.arena.submitted_bots import NO_BOT, bot_at, bots_among
from huntbox.core.errors import BadInput
from huntbox.programs.class_list import Student, open_class
from huntbox.programs.project import Project
from huntbox.programs.submitted_files import read_listing
from huntbox.programs.toolchains import missing_tool
from huntbox.terminal.console import note


def bots_in(path: Path, named: Collection[Path], *, copies_data: bool = False) -> list[Entrant]:
    """Return the bots in a folder or zip, and list what is left out unless it is also `named`.

    A bot with no name is to be named after its file. With `copies_data`, a Python bot in a
    student's own folder takes the student's other files along.
    """
    found = _Class(path, named)
    if copies_data or found.is_more_than_python:
        with open_class(path) as (students, documents):
            if not path.is_dir():  # A folder's own search has judged these.
                found.left_out |= {path / name: "nobody's work" for name in documents}
            if not found.scripts and any(student.name == "src" for student in students):
                return [bot_at(path, path.resolve().stem)]  # It is one project, and no class.
            for student in students:
                found.add(student, copies_data=copies_data)
    by_reason = defaultdict(list)
    for left_out, reason in sorted(found.left_out.items()):
        if left_out not in named:
            by_reason[reason].append(str(left_out))
    for reason, paths in by_reason.items():
        note(f"Not entered ({reason}): {', '.join(paths)}")
    if not (bots := found.entrants()):
        cure = "Put their files in it, or a folder or zip for each student."
        raise BadInput("this holds no Python bots, nor any in Java or JavaScript", cure, path)
    return bots


class _Class:
    """Python files on disk play where they are. Any other bot is read from its student's files."""

    def __init__(self, path: Path, named: Collection[Path]) -> None:
        self._path, self._named = path, set(named) - {path, *path.parents}
        search = FolderSearch(path) if path.is_dir() else None
        self.scripts = {bot: Entrant("", str(bot)) for bot in search.bots} if search else {}
        self.left_out = search.left_out if search else {}
        self._read_bots: list[Entrant] = []
        self.is_more_than_python = not search or NOT_CHOSEN in self.left_out.values()

    def entrants(self) -> list[Entrant]:
        """Return the bots. A folder of nothing but Python files names them by their files."""
        if self._read_bots:
            return [*self.scripts.values(), *self._read_bots]
        return [replace(bot, name="") for bot in self.scripts.values()]

    def add(self, student: Student, *, copies_data: bool) -> None:
        """Enter a student's bots, or note why there is none."""
        on_disk = {entry.path: key for key, entry in student.listing.items() if entry.path}
        scripts = [path for path in on_disk if path in self.scripts]
        # Canvas renames each file, so that one cannot import another where they lie.
        is_renamed = any(path.name != PurePosixPath(on_disk[path]).name for path in scripts)
        others = [path for path in on_disk if self.left_out.get(path) == NOT_CHOSEN]
        is_named = any(self._named & {path, *path.parents} for path in others)
        has_others = others and not is_named and not any(map(defines_act, scripts))
        if not self._path.is_dir() or is_renamed or has_others:
            skipped = () if is_renamed else [on_disk[path] for path in scripts]
            if self._read(student, skipped, list(on_disk), others):
                return
        if len(on_disk) == 1 and [self._path] == [path.parent for path in scripts]:
            return  # A loose file already bears its student's name.
        for script in scripts:
            name = student.name if len(scripts) == 1 else f"{student.name}/{script.stem}"
            files = _with_data(script, list(on_disk)) if copies_data else {}
            self.scripts[script] = Entrant(name, str(script), files)

    def _read(
        self,
        student: Student,
        skipped: Collection[str],
        paths: Sequence[Path],
        others: Sequence[Path],
    ) -> bool:
        """Look for a bot in a student's files, and tell whether there is one."""
        place = self._path / student.name
        listing = {key: entry for key, entry in student.listing.items() if key not in skipped}
        try:
            bots = bots_among(read_listing(listing), student.name, place)
        except NO_BOT as error:
            self.left_out |= dict.fromkeys(others or [place], str(error).rstrip("."))
            return False
        for path in paths:
            self.scripts.pop(path, None)
            self.left_out.pop(path, None)
        program = bots[0].program
        if isinstance(program, Project) and (tool := missing_tool(program)):
            self.left_out[place] = f"install {tool}"
        else:
            self._read_bots += bots
        return True


def _with_data(script: Path, student_files: Sequence[Path]) -> dict[str, bytes]:
    """Read a bot's code, then its student's other files in or below its folder while they fit."""
    files, room = {}, SIZE_LIMIT
    beside = (path for path in student_files if path.is_relative_to(script.parent))
    for path in dict.fromkeys([*code_of(script), *sorted(beside, key=lambda p: (len(p.parts), p))]):
        with suppress(OSError):
            if (size := path.stat().st_size) <= room:
                files[path.relative_to(script.parent).as_posix()] = path.read_bytes()
                room -= size
    return files if script.name in files else {}
