"""Giving behaviours to a scenario: from Python, from options, or again for a recording."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from huntbox.core.encoding import Json
from huntbox.core.errors import BadInput
from huntbox.core.recording import RECORD_AGAIN
from huntbox.core.wording import listed
from huntbox.garden.behaviour.behaviours import Behaviours
from huntbox.garden.behaviour.loading import BUILT_IN_CLASSES, Behaviour
from huntbox.garden.behaviour.slips import check_for_slips
from huntbox.garden.behaviour.translation.program import Role
from huntbox.garden.files.scenario import Scenario
from huntbox.garden.files.settings import one_of, shown


class Recorded(NamedTuple):
    """What a recording says of one behaviour."""

    file_name: str
    class_name: str
    hash: str


def with_behaviours(scenario: Scenario, given: Mapping[str, object]) -> Scenario:
    """Return a scenario in which some species follow a class, `FILE.py` or `FILE.py:Class`."""
    likes = {plan.name: plan.like for plan in scenario.web}
    for name in given:
        one_of(name, list(likes), "species of animal")
    by_species = {name: Behaviour.of(one, likes[name]) for name, one in given.items()}
    for behaviour in by_species.values():
        check_for_slips(behaviour.cls, behaviour.text, behaviour.file)
    return _having(scenario, by_species)


def with_behaviours_of(scenario: Scenario, other: Scenario) -> Scenario:
    """Return a scenario with another's behaviours, for the species that the two share."""
    shared = {(p.name, p.like) for p in scenario.web} & {(p.name, p.like) for p in other.web}
    theirs = other.behaviours.by_species if other.behaviours else {}
    return _having(scenario, {name: theirs[name] for name, _ in shared if name in theirs})


def parse_behaviours(options: Sequence[str] | None) -> dict[str, str]:
    """Read each `SPECIES=FILE.py`, as `--behaviour` takes it."""
    given: dict[str, str] = {}
    for option in options or ():
        name, _, file = (part.strip() for part in option.partition("="))
        if not file:
            cure = "Write, say, --behaviour ladybirds=mine.py."
            raise BadInput(f"{shown(option)} is not SPECIES=FILE.py", cure)
        if name in given:
            raise BadInput(f"{shown(name)} is given two behaviours", "Leave one out.")
        given[name] = file
    return given


def recorded_behaviours(start: Json) -> dict[str, Recorded]:
    """Return what the start in a recording says of behaviours, by species."""
    entries = start.get("behaviours", {}) if isinstance(start, Mapping) else {}
    recorded = {}
    for name, entry in entries.items() if isinstance(entries, Mapping) else [("", None)]:
        match entry:
            case {"file": str(file), "class": str(cls), "sha256": str(digest)}:
                recorded[_word(name, "SPECIES")] = Recorded(
                    _word(file, "FILE.py"), _word(cls, "Class"), digest
                )
            case _:
                raise BadInput("the garden's start has a damaged behaviour", RECORD_AGAIN)
    return recorded


def require_named(recorded: Mapping[str, Recorded], named: Collection[str]) -> None:
    """Say what to give, unless every behaviour that a recording had is named again."""
    options = [
        f"--behaviour {name}={one.file_name}:{one.class_name}" for name, one in recorded.items()
    ]
    if recorded.keys() - set(named):
        raise BadInput(
            f"this garden had a behaviour in Python for the {listed(list(recorded), 'and')}",
            f"A recording never runs code by itself. If you trust it, add: {' '.join(options)}",
        )


def _word(text: str, otherwise: str) -> str:
    """Return a recording's text only if it is safe in a command that the user may paste."""
    return text if re.fullmatch(r"[\w.-]{1,100}", text) else otherwise


def _having(scenario: Scenario, by_species: Mapping[str, Behaviour]) -> Scenario:
    """Return a scenario with just these behaviours."""
    roles = [
        Role(plan.name, BUILT_IN_CLASSES[plan.like], None, [trait.name for trait in plan.traits])
        for plan in scenario.web
    ]
    return replace(scenario, behaviours=Behaviours(roles, by_species) if by_species else None)
