"""The compilers and interpreters on this machine, and what to say when one is missing."""

import shlex
import shutil
import subprocess
import sys
from functools import cache
from pathlib import PurePath

from huntbox.programs.project import Project

_JDK = "a JDK (javac and java), such as Debian's default-jdk-headless or Eclipse Temurin"
_TO_INSTALL = {"javac": _JDK, "java": _JDK, "node": "Node.js"}


def split_command(text: str) -> list[str]:
    """Split a command into words, or raise `ValueError`. Of a shell's syntax, only quotes work."""
    lexer = shlex.shlex(text, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if sys.platform == "win32":
        lexer.escape = ""  # There a backslash is part of a path.
    return list(lexer)


def located(program: str) -> str | None:
    """Return the full path of a program on this machine. `python` and `huntbox` are our own."""
    if program == "python":
        return sys.executable
    beside_python = shutil.which(program, path=PurePath(sys.executable).parent)
    return (beside_python if program == "huntbox" else None) or shutil.which(program)


def is_in_project(program: str) -> bool:
    """Tell whether a command's first word is a file of the project itself, such as `./game`."""
    return not PurePath(program).is_absolute() and PurePath(program).name != program


def missing_tool(project: Project) -> str | None:
    """Return what must be installed before the project can be built and run, if anything."""
    for program in (*project.build[:1], *project.run[:1]):
        if not is_in_project(program) and not _works(program, located(program)):
            return _TO_INSTALL.get(program, f"the program {program}")
    return None


@cache
def _works(program: str, path: str | None) -> bool:
    """Tell whether a program is installed. On macOS, `java` exists even without a JDK."""
    if path is None or _TO_INSTALL.get(program) != _JDK:
        return path is not None
    return subprocess.run([path, "--version"], capture_output=True, check=False).returncode == 0
