"""Finding the program among a student's files, in Java, Python or JavaScript."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import PurePosixPath

from huntbox.core.wording import listed
from huntbox.programs.java_projects import find_java_project
from huntbox.programs.project import (
    ROOT_MARKERS,
    Conventions,
    NoProgram,
    Project,
    doubt_about,
    files_under,
    latest_copy_first,
    project_root,
)
from huntbox.programs.submitted_files import Files, paths_ending

_PYTHON = (".py",)
JAVASCRIPT = (".js", ".mjs", ".cjs")
_OTHER_ARCHIVES = (".7z", ".gz", ".rar", ".tar", ".tgz")
_NOT_THE_PROGRAM = re.compile(r"test_.*|.*[._]test|tests?|conftest|setup|__init__|node_modules")
_PYTHON_START = re.compile(rb"^if __name__ ==", re.MULTILINE)


def find_project(files: Files, conventions: Conventions) -> Project:
    """Return the program among the files, or raise `NoProgram`."""
    project = (
        find_java_project(files, conventions)
        or _script_project("Python", "python", _PYTHON, files, conventions)
        or _script_project("JavaScript", "node", JAVASCRIPT, files, conventions)
    )
    if project:
        return project
    if not files:
        raise NoProgram("Nothing was handed in.")
    if archives := paths_ending(files, *_OTHER_ARCHIVES):
        raise NoProgram(f"{archives[0].name} cannot be opened. Hand in a zip.")
    some = ", ".join(PurePosixPath(name).name for name in sorted(files)[:5])
    more = " and more" * (len(files) > 5)
    raise NoProgram(f"There is no Java, Python or JavaScript source, only {some}{more}.")


def project_with_commands(files: Files, build: Sequence[str], run: Sequence[str]) -> Project:
    """Return a project that runs the given commands, inside any folders that wrap all of it."""
    if not files:
        raise NoProgram("Nothing was handed in.")
    folders = PurePosixPath(min(files)).parents
    shared = [f for f in folders if all(PurePosixPath(name).is_relative_to(f) for name in files)]
    root = next(folder for folder in shared if "src" not in folder.parts)
    return Project("its own commands", files_under(files, root), tuple(build), tuple(run))


def is_part_of_project(name: str) -> bool:
    """Tell whether a file or folder of this name shows that the folder around it is a project."""
    return name in (*ROOT_MARKERS, "src") or name.endswith((".java", *_PYTHON, *JAVASCRIPT))


def _script_project(
    language: str, program: str, suffixes: Sequence[str], files: Files, conventions: Conventions
) -> Project | None:
    """Return the project of a language that needs no building, or None if it has no script."""
    scripts = [
        path
        for path in paths_ending(files, *suffixes)
        if not any(map(_NOT_THE_PROGRAM.fullmatch, (*path.parent.parts, path.stem)))
    ]
    if not scripts:
        return None
    main = _main_script(sorted(scripts, key=latest_copy_first), files, conventions)
    root = project_root(files, main, main.parent)
    run = (program, f"./{main.relative_to(root)}")
    return Project(language, files_under(files, root), (), run, doubt_about(files, main))


def _main_script(
    scripts: Sequence[PurePosixPath], files: Files, conventions: Conventions
) -> PurePosixPath:
    """Choose the script to run: by package.json, by its name, or as the only one that can be."""
    for package in paths_ending(files, "package.json")[:1]:
        with suppress(ValueError, TypeError, KeyError, RecursionError):
            if (declared := package.parent / json.loads(files[str(package)])["main"]) in scripts:
                return PurePosixPath(declared)
    for name in ("main", *conventions.main_names, "index", "__main__"):
        for script in scripts:
            if script.stem.replace("_", "").casefold() == name.replace("_", "").casefold():
                return script
    candidates = [s for s in scripts if _PYTHON_START.search(files[str(s)])] or scripts
    if len({script.name for script in candidates}) > 1:
        names = listed([script.name for script in candidates[:8]])
        raise NoProgram(f"Any of {names} might be the program. Call it main{scripts[0].suffix}.")
    return candidates[0]
