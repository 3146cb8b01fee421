"""One bot in a tournament."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from huntbox.programs.built_program import BuildFailed, BuiltProgram
from huntbox.programs.project import Project


@dataclass(frozen=True)
class Entrant:
    """A bot's name, and all that a worker needs in order to run it."""

    name: str
    spec: str
    """The bot as `--bot` would name it, or else where it was found."""
    files: Mapping[str, bytes] = field(default_factory=dict)
    """A Python bot's files by relative path, its own first, if it is to play from a copy."""
    program: Project | BuiltProgram | BuildFailed | None = None
    """A Java or JavaScript bot: as it was found, and later what came of building it."""
