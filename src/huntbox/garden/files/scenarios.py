"""Scenarios: TOML files of settings, the bundled ones, and `--set`."""

import difflib
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from os import PathLike
from pathlib import Path
from typing import Any

from huntbox.core.encoding import Json
from huntbox.core.errors import BadInput
from huntbox.core.recording import RECORD_AGAIN
from huntbox.garden.files.limits import check_limits
from huntbox.garden.files.settings import SETTINGS, Settings, Value, setting_named, shown
from huntbox.storage.text import read_text
from huntbox.storage.toml_files import line_of, parse_toml

BUNDLED = ("solo", "chase", "meadow", "wilds", "contest")
VERSION = 1
_ROOT = "meadow"  # It gives every setting, and is the base of a file that names none.
_LONGEST_NAME = 60


@dataclass(frozen=True)
class Scenario:
    """A name and a value for every setting, all within their limits."""

    name: str
    settings: Settings
    file: Path | None = None
    """Where it was read from, unless it is bundled."""

    @property
    def is_contest(self) -> bool:
        """Whether seats steer ladybirds in it."""
        return self.settings["contest.seats"] > 0

    def changed(self, changes: Mapping[str, object]) -> "Scenario":
        """Return it with other values for some settings, or raise `BadInput`."""
        settings = {**self.settings, **_accepted(changes)}
        check_limits(settings)
        return replace(self, settings=settings)

    def start(self) -> Json:
        """Return it as a recording holds it, complete in itself."""
        return {"name": self.name, "settings": dict(self.settings)}


def load_scenario(source: str | PathLike[str], changes: Iterable[str] = ()) -> Scenario:
    """Read a bundled scenario or a file, and apply changes written `KEY=VALUE`."""
    scenario = _bundled(source) if source in BUNDLED else _from_file(Path(source))
    return scenario.changed(dict(parse_change(change) for change in changes))


def scenario_of_start(start: Json) -> Scenario:
    """Check the start in a recording as strictly as a file."""
    name, given = (start.get("name"), start.get("settings")) if isinstance(start, dict) else (0, 0)
    if not isinstance(name, str) or len(name) > _LONGEST_NAME or not isinstance(given, dict):
        raise BadInput("the garden's start must hold a short name and its settings", RECORD_AGAIN)
    if missing := [key for key in SETTINGS if key not in given]:
        raise BadInput(f"the garden's start lacks {missing[0]}", RECORD_AGAIN)
    return Scenario(name, {}).changed(given)


def parse_change(change: str) -> tuple[str, Value]:
    """Read `KEY=VALUE`, as `--set` takes it."""
    key, equals, text = (part.strip() for part in change.partition("="))
    if not equals:
        raise BadInput(f"{shown(change)} is not KEY=VALUE", "Write, say, birds.count=0.")
    return key, setting_named(key).accepted(_value_of(text))


def _value_of(text: str) -> object:
    """Read a number, or true or false. Anything else stays text, for its setting to refuse."""
    for reader in int, float, lambda word: {"true": True, "false": False}[word.lower()]:
        try:
            return reader(text)
        except (ValueError, KeyError):
            continue
    return text


def _accepted(changes: Mapping[str, object]) -> dict[str, Value]:
    """Check each key, and each value against its own range."""
    return {key: setting_named(key).accepted(value) for key, value in changes.items()}


@cache
def _bundled(name: str) -> Scenario:
    """Read a scenario that comes with Huntbox."""
    text = files("huntbox.garden.files").joinpath("bundled", f"{name}.toml").read_text("utf-8")
    return _parsed(text, name, is_root=name == _ROOT)


def _from_file(path: Path) -> Scenario:
    """Read someone's own scenario. A bare word that names no file was meant as a bundled one."""
    word = str(path)
    if re.fullmatch(r"[\w-]{1,40}", word) and not path.exists():
        likely = difflib.get_close_matches(word.lower(), BUNDLED, n=1)
        guess = f"Did you mean {likely[0]}? " if likely else ""
        cure = f"{guess}Name a .toml file, or one of {', '.join(BUNDLED)}."
        raise BadInput(f"there is no scenario called {word!r}", cure)
    text = read_text(path, "scenario")
    try:
        return replace(_parsed(text, path.stem[:_LONGEST_NAME], is_root=False), file=path)
    except BadInput as error:
        raise error.in_file(path) from None


def _parsed(text: str, name: str, *, is_root: bool) -> Scenario:
    """Make a scenario of a file's text: its base, changed by the settings that it gives."""
    document = parse_toml(text, "speed = 2.5")
    version, base = document.pop("version", VERSION), document.pop("base", _ROOT)
    if type(version) is not int or version < 1:
        raise BadInput(f"{shown(version)} is not a scenario version", "Write version = 1.")
    if version > VERSION:
        cause = f"the scenario has version {version}, newer than this Huntbox's {VERSION}"
        raise BadInput(cause, "Upgrade Huntbox to open it.")
    if not isinstance(base, str) or base.lower() not in BUNDLED:
        raise BadInput(f"the base cannot be {shown(base)}", f"Choose {', '.join(BUNDLED)}.")
    changes: dict[str, Value] = {}
    for key, value in _flattened(document):
        try:
            if likely := difflib.get_close_matches(key.lower(), ("base", "version"), cutoff=0.7):
                raise BadInput(f"there is no key called {shown(key)}", f"Did you mean {likely[0]}?")
            changes |= _accepted({key: value})
        except BadInput as error:
            raise BadInput(error.cause, error.cure, line=line_of(key, text)) from None
    return Scenario(name, {} if is_root else _bundled(base.lower()).settings).changed(changes)


def _flattened(document: Mapping[str, Any]) -> Iterator[tuple[str, object]]:
    """Give each value with its whole key, such as `birds.count`."""
    for name, content in document.items():
        if isinstance(content, dict):
            yield from ((f"{name}.{key}", value) for key, value in content.items())
        else:
            yield name, content
