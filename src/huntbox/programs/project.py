"""A program that has been found among somebody's files, and how to build and run it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from huntbox.programs.submitted_files import Files, paths_ending

OUR_FOLDER = ".huntbox"  # within a project, for what we add to it

ROOT_MARKERS = (
    *("pom.xml", "build.gradle", "build.xml", "nbproject", ".project"),
    *("package.json", "pyproject.toml", "res"),
)

_OLD = re.compile(r"(?<![a-z])(old|backup|bak|copy|draft|skeleton|starter)(?![a-z])")
_NEW = re.compile(r"final|latest|(?<![a-z])new(?![a-z])")


class NoProgram(Exception):
    """The files hold no program, or do not show which one to run. The message says which."""


@dataclass(frozen=True)
class Conventions:
    """What a course's programs have in common, which helps to find and build them."""

    main_names: tuple[str, ...] = ()
    """The likely names of the main class or script, the likeliest first."""
    java_library: Mapping[str, bytes] = field(default_factory=dict)
    """Java sources by path, such as `bagel/Window.java`. They replace a student's own copy."""
    java_library_needs: tuple[str, ...] = ()
    """Packages that come with the real library. Editors add imports of them that nothing uses."""


@dataclass(frozen=True)
class Project:
    """Files, and commands that run in their folder. A command names its program without a path."""

    language: str
    files: Files
    build: tuple[str, ...]
    """Empty if nothing needs building."""
    run: tuple[str, ...]
    doubt: str = ""
    """A sentence for people, if another program among the files may be the one that was meant."""


def latest_copy_first(path: PurePosixPath) -> tuple[bool, bool, int, list[int]]:
    """Return a key that puts `final/` before `v2/`, that before `v1/`, and `backup/` last."""
    folder = str(path.parent).lower()
    numbers = [-int(number) for number in re.findall(r"[0-9]{1,9}", folder)]
    return bool(_OLD.search(folder)), not _NEW.search(folder), len(path.parts), [*numbers, 0]


def doubt_about(files: Files, main: PurePosixPath) -> str:
    """Say which copy is used, if the main file has a namesake in a folder that differs."""
    namesakes = (p for p in paths_ending(files, main.suffix.lower()) if p.name == main.name)
    own = files_under(files, main.parent)
    other = next((p for p in namesakes if files_under(files, p.parent) != own), None)
    return f"Of several copies, {main} was used, and not {other}." if other else ""


def project_root(files: Files, main: PurePosixPath, source_root: PurePosixPath) -> PurePosixPath:
    """Return the folder in which the author ran the program whose main file is `main`."""
    present = {parent for name in files for parent in PurePosixPath(name, "-").parents}
    for folder in main.parents:
        is_resources = folder.name == "main" and folder.parent.name == "src"
        if not is_resources and any(folder / marker in present for marker in ROOT_MARKERS):
            return folder
    return next((folder.parent for folder in main.parents if folder.name == "src"), source_root)


def files_under(files: Files, folder: PurePosixPath) -> Files:
    """Return the files within a folder, by their paths from it."""
    prefix = f"{folder}/" if folder.parts else ""
    return {name.removeprefix(prefix): files[name] for name in files if name.startswith(prefix)}
