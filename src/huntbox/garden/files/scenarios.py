"""Where scenarios come from: the bundled ones, TOML files, and the starts of recordings."""

import difflib
import re
from collections.abc import Iterable, Mapping
from dataclasses import asdict, replace
from functools import cache
from importlib.resources import files
from itertools import takewhile
from os import PathLike
from pathlib import Path
from typing import Any

from huntbox.core.encoding import Json
from huntbox.core.errors import BadInput
from huntbox.core.recording import RECORD_AGAIN
from huntbox.garden.files.food_web import USUAL_WEB
from huntbox.garden.files.scenario import Scenario
from huntbox.garden.files.scenario_tables import apply_tables, needs_version_2
from huntbox.garden.files.settings import SETTINGS_SINCE_VERSION_2, shown
from huntbox.garden.files.species_tables import table_of
from huntbox.storage.text import read_text
from huntbox.storage.toml_files import at_key, naming_line, parse_toml

BUNDLED = (
    "solo",
    "chase",
    "meadow",
    "wilds",
    "contest",
    "cycles",
    "web",
    "wariness",
    "valley",
    "drought",
)
VERSION = 2
_ROOT = "meadow"  # It gives every setting, and is the base of a file that names none.
LONGEST_NAME = 60


def load_scenario(source: str | PathLike[str], changes: Iterable[str] = ()) -> Scenario:
    """Read a bundled scenario or a file, and apply changes written `KEY=VALUE`."""
    scenario = _bundled(source) if source in BUNDLED else _from_file(Path(source))
    return scenario.changed(dict(map(scenario.parse_change, changes)))


def parse_scenario(text: str, name: str) -> Scenario:
    """Make a scenario of a file's text: its base, changed by the tables that it gives."""
    document = parse_toml(text, "speed = 2.5")
    with naming_line(text):
        version, base = document.pop("version", VERSION), document.pop("base", _ROOT)
        with at_key("version"):
            _check_version(version)
        if version == 1 and (key := needs_version_2(document)):
            with at_key(key):
                raise BadInput(f"version 1 of a scenario has no {key}", "Write version = 2.")
        if not isinstance(base, str) or base.lower() not in BUNDLED:
            with at_key("base"):
                raise BadInput(f"the base cannot be {shown(base)}", f"Choose {', '.join(BUNDLED)}.")
        return apply_tables(replace(_bundled(base.lower()), name=name), document).changed({})


def start_of(scenario: Scenario) -> dict[str, Json]:
    """Return a scenario as a recording holds it, complete in itself.

    One that uses nothing of version 2 is written exactly as version 1 wrote it.
    """
    usual = _bundled(_ROOT).settings
    settings: dict[str, Json] = {
        key: scenario.settings[key]
        for key in scenario.known_settings
        if key not in SETTINGS_SINCE_VERSION_2 or scenario.settings[key] != usual[key]
    }
    start: dict[str, Json] = {"name": scenario.name, "settings": settings}
    if scenario.behaviours:
        start |= {"version": VERSION, "behaviours": scenario.behaviours.described()}
    tables: dict[str, Json] = {}
    if scenario.web != USUAL_WEB:
        tables["species"] = {plan.name: table_of(plan) for plan in scenario.web}
    if scenario.schedule:
        tables["schedule"] = [asdict(entry) for entry in scenario.schedule]
    if scenario.regions:
        tables["region"] = [region.table() for region in scenario.regions]
    return start | {"version": VERSION, "tables": tables} if tables else start


def scenario_of_start(start: Json) -> Scenario:
    """Check the start in a recording as strictly as a file."""
    match start:
        case {"name": str(name), "settings": dict(given), **rest} if len(name) <= LONGEST_NAME:
            _check_version(rest.get("version", 1))
            tables = rest.get("tables", {})
        case _:
            tables = None
    if not isinstance(tables, Mapping):
        raise BadInput("the garden's start must hold a short name and its settings", RECORD_AGAIN)
    scenario = apply_tables(replace(_bundled(_ROOT), name=name), tables)
    required = scenario.settings.keys() - SETTINGS_SINCE_VERSION_2
    if missing := [key for key in scenario.settings if key in required and key not in given]:
        raise BadInput(f"the garden's start lacks {missing[0]}", RECORD_AGAIN)
    return scenario.changed(given)


def bundled_text(name: str) -> str:
    """Return the file of a scenario that comes with Huntbox."""
    return files("huntbox.garden.files").joinpath("bundled", f"{name}.toml").read_text("utf-8")


def bundled_summary(name: str) -> str:
    """Return the first sentence of the comment with which a bundled scenario begins."""
    comment = takewhile(lambda line: line.startswith("#"), bundled_text(name).splitlines())
    return " ".join(line.lstrip("# ") for line in comment).split(". ")[0].removesuffix(".")


@cache
def _bundled(name: str) -> Scenario:
    """Read a scenario that comes with Huntbox."""
    if name != _ROOT:
        return parse_scenario(bundled_text(name), name)
    document: dict[str, Any] = parse_toml(bundled_text(name), "")
    del document["version"]
    return apply_tables(Scenario(name, {}), document)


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
        return replace(parse_scenario(text, path.stem[:LONGEST_NAME]), file=path)
    except BadInput as error:
        raise error.in_file(path) from None


def _check_version(version: object) -> None:
    """Refuse a version of the format that this Huntbox does not know."""
    if type(version) is not int or version < 1:
        raise BadInput(f"{shown(version)} is not a scenario version", f"Write version = {VERSION}.")
    if version > VERSION:
        cause = f"the scenario has version {version}, newer than this Huntbox's {VERSION}"
        raise BadInput(cause, "Upgrade Huntbox to open it.")
