"""The assignment file: which rules are set, what each check is worth, and how programs run."""

import difflib
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import Field, ValidationError, field_validator

from huntbox.core.chance import MAX_SEED
from huntbox.core.errors import BadInput, naming_file
from huntbox.core.game import AnyGame
from huntbox.core.wording import listed
from huntbox.grading.marker import AnyMarker
from huntbox.programs.run import RunLimits
from huntbox.programs.toolchains import split_command
from huntbox.storage.checking import Settings
from huntbox.storage.text import read_text
from huntbox.storage.toml_files import line_of, parse_toml

VERSION = 1

_SHELL_WORDS = {"&&", "||", "|", ";", "<", ">"}
_Table = TypeVar("_Table", bound=Settings)


class Commands(Settings):
    """How to build and run programs. Java, Python and JavaScript need none of this."""

    build: str = ""
    """Runs once in the submission's folder, such as "make". For a shell, write "sh -c '...'"."""
    run: str = ""
    """Starts the program, such as "./game"."""
    for_everyone: bool = True
    """If false, these are only for submissions with no Java, Python or JavaScript program."""
    main: str = ""
    """The main class or script to prefer, without its suffix, where there are several."""
    visible: list[str] = Field(default=[])
    """More folders that the sandbox shows, read-only, such as a compiler's in a home folder."""

    @field_validator("build", "run")
    @classmethod
    def _check_command(cls, command: str) -> str:
        """Refuse what only a shell would understand, which would fail for every student."""
        words = split_command(command)
        if "\0" in command or any(w in _SHELL_WORDS or ("*" in w and " " not in w) for w in words):
            raise ValueError("""a command has no shell. To use one, write "sh -c '...'\"""")
        return command


class _Document(Settings):
    """The whole file, before its game's own parts are checked."""

    version: int = Field(ge=1)
    game: str
    rules: str | None = None
    seed: int | None = Field(default=None, ge=0, le=MAX_SEED)
    hidden: list[str] | None = None
    weights: dict[str, Annotated[float, Field(ge=0, le=10_000)]] = Field(default={})
    limits: RunLimits = RunLimits()
    commands: Commands = Commands()
    options: dict[str, Any] = Field(default={})


@dataclass(frozen=True)
class Assignment:
    """Everything that decides a mark."""

    game: AnyGame
    marker: AnyMarker
    """Its seed means nothing until `seeded` has been called."""
    seed: int | None
    """The seed that the file gives, if any."""
    weights: Mapping[str, float]
    """By check, in order. A check that is worth nothing is left out."""
    limits: RunLimits
    commands: Commands

    def seeded(self, seed: int) -> "Assignment":
        """Return this assignment with the seed from which its unseen checks come."""
        old = self.marker
        hidden = [check.id for check in old.checks if check.is_hidden]
        marker = type(old)(old.rules, seed, old.options, hidden)
        return Assignment(self.game, marker, seed, self.weights, self.limits, self.commands)


def read_assignment_text(path: Path) -> str:
    """Return an assignment file's text, however it was saved."""
    return read_text(path, "coursework assignment")


def load_assignment(
    game: AnyGame, marker_type: type[AnyMarker], path: Path | None, rules: str | None
) -> Assignment:
    """Read an assignment file, or with no `path` return the usual assignment for `rules`."""
    if path is None:
        usual = _Document(version=VERSION, game=game.name, rules=rules)
        return _assignment(game, marker_type, usual, "")
    text = read_assignment_text(path)
    with naming_file(path):
        data = parse_toml(text, "run_time = 5")
        version = data.get("version")
        if isinstance(version, int) and version > VERSION:
            cause = f"the assignment has version {version}, newer than this Huntbox's {VERSION}"
            raise BadInput(cause, "Upgrade Huntbox to use it.")
        assignment = _assignment(game, marker_type, _validated(_Document, data, text), text)
        if rules not in (None, assignment.marker.rules):
            raise BadInput(f"it sets the {assignment.marker.rules} rules", "Leave out --rules.")
    return assignment


def _assignment(
    game: AnyGame, marker_type: type[AnyMarker], document: _Document, text: str
) -> Assignment:
    """Check a document against its game's rules, checks and options."""
    if document.game != game.name:
        cause = f"this is an assignment for {document.game[:40]!r}, not for {game.name}"
        raise BadInput(cause, "Name that game, or another file.", line=line_of("game", text))
    rules = document.rules or marker_type.rulesets[0]
    if rules not in marker_type.rulesets:
        cause = f"{game.name} coursework has no rules called {rules[:40]!r}"
        cure = f"Choose {listed(marker_type.rulesets, 'or')}."
        raise BadInput(cause, cure, line=line_of("rules", text))
    options = _validated(marker_type.options_type, document.options, text, "options")
    marker = marker_type(rules, 0, options, document.hidden)
    usual = {check.id: check.weight for check in marker.checks}
    named = [(name, f"weights.{name}") for name in document.weights]
    for name, key in named + [(name, "hidden") for name in document.hidden or ()]:
        if name not in usual:
            cause = f"there is no check called {name[:40]!r}"
            raise BadInput(cause, _suggestion(name, usual), line=line_of(key, text))
    weights = {name: weight for name, weight in (usual | document.weights).items() if weight}
    if not weights:
        raise BadInput("every weight is 0", "Give a check some marks.")
    if document.commands.build and not document.commands.run.strip():
        cure = "Add the command that starts the program."
        raise BadInput("build needs run as well", cure, line=line_of("commands.build", text))
    return Assignment(game, marker, document.seed, weights, document.limits, document.commands)


def _validated(shape: type[_Table], data: object, text: str, *table: str) -> _Table:
    """Build a table of settings, or raise an error that names the key and its line."""
    try:
        return shape.model_validate(data)
    except ValidationError as errors:
        # A misspelt key is also a missing one, and the misspelling is the better thing to report.
        error = min(errors.errors(), key=lambda error: error["type"] == "missing")
    names = [part for part in error["loc"] if isinstance(part, str)]
    key = ".".join((*table, *names))[:80]
    cure = "For a file with every key, run: huntbox assignment GAME DIR"
    if error["type"] == "extra_forbidden":
        owner: Any = shape.model_fields[names[0]].annotation if names[1:] else shape
        cause, cure = f"there is no key called {key!r}", _suggestion(names[-1], owner.model_fields)
    elif error["type"] == "missing":
        cause = f"the key {key} is missing"
    else:
        problem = error["msg"].removeprefix("Value error, ").replace("Input should", "it should")
        cause, cure = f"{key} is wrong: {problem[0].lower()}{problem[1:]}", ""
    raise BadInput(cause, cure, line=line_of(key, text))


def _suggestion(name: str, names: Collection[str]) -> str:
    """Say which name was probably meant, or else list them all."""
    likely = difflib.get_close_matches(name.lower(), names, 1)
    return f"Did you mean {likely[0]}?" if likely else f"Choose from: {', '.join(names)}."
