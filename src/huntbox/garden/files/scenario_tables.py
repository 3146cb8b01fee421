"""Applying the tables of a scenario file to its base."""

import difflib
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from huntbox.core.errors import BadInput
from huntbox.garden.files.food_web import settings_of_web, species_names
from huntbox.garden.files.limits import check_web
from huntbox.garden.files.regions import read_regions
from huntbox.garden.files.scenario import Scenario
from huntbox.garden.files.schedule import read_schedule
from huntbox.garden.files.settings import ANIMAL_SETTINGS, PLAN_KEYS, flattened, shown
from huntbox.garden.files.species_tables import changed_plan, new_species, trait_starts
from huntbox.storage.toml_files import at_key

_TOP_KEYS = "base", "version", "species", "schedule", "region"


class _SpeciesTable(NamedTuple):
    """What a file says of a species under one heading, which is `[species.NAME]` or `[NAME]`."""

    heading: str
    name: str
    content: dict[str, Any]


def needs_version_2(document: Mapping[str, Any]) -> str | None:
    """Return a key of a file that version 1 of the format lacks, if it has one."""
    for key, _ in flattened(document):
        table, _, inner = key.partition(".")
        if table in _TOP_KEYS[2:] or inner in PLAN_KEYS:
            return key
    return None


def apply_tables(base: Scenario, document: Mapping[str, Any]) -> Scenario:
    """Return a base as a file's tables change it. Its settings are not yet checked together."""
    tables = list(_species_tables(base, document))
    scenario, models = _with_species(base, tables)
    taken = {*_TOP_KEYS[2:], *(table.heading for table in tables)}
    settings = dict(scenario.settings)
    for key, value in flattened({k: v for k, v in document.items() if k not in taken}):
        with at_key(key):
            _check_not_misspelt(key)
            settings[key] = scenario.accepted(key, value)
    for plan in scenario.web:  # in order, so that each starts from its model as the file has it
        if plan.name in models:
            model = models[plan.name]
            settings |= {
                f"{plan.name}.{key}": settings[f"{model}.{key}"] for key in ANIMAL_SETTINGS
            }
        for trait in plan.traits:
            limits = settings_of_web(scenario.web)[key := f"{plan.name}.{trait.name}"]
            settings.setdefault(key, (limits.low + limits.high) / 2)
        for heading, name, content in tables:
            given = {k: v for k, v in content.items() if k not in PLAN_KEYS} | trait_starts(content)
            for key, value in given.items() if name == plan.name else ():
                with at_key(f"{heading}.{key}"):
                    _check_not_misspelt_plan_key(key, f"{name}.{key}" in scenario.known_settings)
                    settings[f"{name}.{key}"] = scenario.accepted(f"{name}.{key}", value)
    schedule = base.schedule
    if "schedule" in document:
        schedule = read_schedule(document["schedule"], scenario.web)
    regions = read_regions(document["region"]) if "region" in document else base.regions
    return replace(scenario, settings=settings, schedule=schedule, regions=regions)


def _species_tables(base: Scenario, document: Mapping[str, Any]) -> Iterator[_SpeciesTable]:
    """Yield each table that is about a species of animal, those under `species` first."""
    listed = document.get("species", {})
    if not isinstance(listed, dict) or not all(isinstance(one, dict) for one in listed.values()):
        with at_key("species"):
            raise BadInput(
                "each species needs a table", "Write a heading such as [species.shrews]."
            )
    yield from (_SpeciesTable(f"species.{name}", name, table) for name, table in listed.items())
    for name, table in document.items():
        if isinstance(table, dict) and name in (*species_names(base.web)[1:], *listed):
            yield _SpeciesTable(name, name, table)


def _with_species(base: Scenario, tables: list[_SpeciesTable]) -> tuple[Scenario, dict[str, str]]:
    """Add and change species. Also return, for each new one, the species that it is like."""
    plans, models = {plan.name: plan for plan in base.web}, {}
    for heading, name, content in tables:
        with at_key(heading):
            if name not in plans:
                plans[name], models[name] = new_species(name, content, tuple(plans.values()))
            elif name not in models and content.get("like", plans[name].like) != plans[name].like:
                with at_key("like"):
                    raise BadInput(
                        f"the base already has {name}", "Leave like out, or rename them."
                    )
    for heading, name, content in tables:
        with at_key(heading):
            plans[name] = changed_plan(plans[name], content, ["aphids", *plans])
    check_web(web := tuple(plans.values()))
    return replace(base, web=web), models


def _check_not_misspelt(key: str) -> None:
    """Refuse a key outside the species' tables that was meant as something other than a setting."""
    table, _, inner = key.partition(".")
    if likely := difflib.get_close_matches(table.lower(), _TOP_KEYS, cutoff=0.7):
        raise BadInput(f"there is no key called {shown(table)}", f"Did you mean {likely[0]}?")
    if inner == "eats" and table == "aphids":
        raise BadInput("aphids live on plants, and eat no animal", "Leave eats out.")
    if inner in PLAN_KEYS and table != "aphids":
        cure = f"To add one, head its table [species.{table[:40]}]."
        raise BadInput(f"there is no species called {shown(table)}", cure)


def _check_not_misspelt_plan_key(key: str, is_setting: bool) -> None:
    """Refuse a key in a species' table that is near to `eats`, `colours` or the like."""
    if not is_setting and (
        likely := difflib.get_close_matches(key.lower(), PLAN_KEYS, cutoff=0.75)
    ):
        raise BadInput(f"a species has no key called {shown(key)}", f"Did you mean {likely[0]}?")
