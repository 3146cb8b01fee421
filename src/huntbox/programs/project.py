"""A program that has been found among somebody's files, and how to build and run it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from huntbox.programs.submitted_files import Files

OUR_FOLDER = ".huntbox"  # within a project, for what we add to it

ROOT_MARKERS = (
    *("pom.xml", "build.gradle", "build.xml", "nbproject", ".project"),
    *("package.json", "pyproject.toml", "res"),
)


class NoProgram(Exception):
    """The files hold no program, or do not show which one to run. The message says which."""


@dataclass(frozen=True)
class Conventions:
    """What a course's programs have in common, which helps to find and build them."""

    main_names: tuple[str, ...] = ()
    """The likely names of the main class or script, the likeliest first."""
    java_library: Mapping[str, bytes] = field(default_factory=dict)
    """Java sources by path, such as `bagel/Window.java`. They replace a student's own copy."""


@dataclass(frozen=True)
class Project:
    """Files, and commands that run in their folder. A command names its program without a path."""

    language: str
    files: Files
    build: tuple[str, ...]
    """Empty if nothing needs building."""
    run: tuple[str, ...]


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
