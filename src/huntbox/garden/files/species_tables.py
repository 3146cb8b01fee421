"""Reading and writing the tables in which a scenario describes its species."""

import keyword
import re
from collections.abc import Mapping
from dataclasses import asdict, replace
from typing import Any

from huntbox.core.encoding import Json
from huntbox.core.errors import BadInput
from huntbox.core.wording import listed
from huntbox.garden.files.food_web import BODIES, GENES, FoodWeb, SpeciesPlan, TraitPlan
from huntbox.garden.files.rows import ANIMAL_COLUMNS, LIFE_COLUMNS
from huntbox.garden.files.settings import (
    ANIMAL_SETTINGS,
    PLAN_KEYS,
    Setting,
    one_of,
    shown,
    suggestion,
)
from huntbox.garden.rules.constants import MOST_SPECIES
from huntbox.garden.rules.habitat.species import MOST_OWN_TRAITS
from huntbox.storage.toml_files import at_key

_NAME = re.compile(r"[a-z][a-z0-9_]{0,23}")
_TAKEN_BY_FILES = (
    *("aphids", "garden", "contest", "species", "schedule", "region", "version", "base"),
    *("seed", "tick", "food", "prey", "predator", "predators", "count", "index"),
)
_NOT_HERITABLE = {
    "count": "it belongs to no one animal",
    "variety": "it matters only to founders",
    "breeds": "it is not a number",
    "hides": "it is not a number",
}
_TRAIT_KEYS = "start", "low", "high", "variety", "mutation"
_ANY_NUMBER = Setting("", "", -1e6, 1e6, "")
# For a species whose body another has already. They differ to colour-blind eyes too.
_SPARE_COLOURS = "#e69f00", "#9b6bd3", "#00a58a", "#f0e442", "#ee8fc0", "#f2f2f2"


def new_species(name: str, table: Mapping[str, Any], web: FoodWeb) -> tuple[SpeciesPlan, str]:
    """Begin a species as a copy of the one that it is like. Return it, and that one's name."""
    _check_name(name, "a species", _TAKEN_BY_FILES)
    if len(web) == MOST_SPECIES:
        cause = (
            f"a garden has {MOST_SPECIES} species of animal at most, with the ladybirds and birds"
        )
        raise BadInput(cause, "Leave one out.")
    earlier = {plan.name: plan for plan in web}
    if "like" not in table:
        guess = suggestion(name, earlier) or 'Add like = "ladybirds" or like = "birds".'
        raise BadInput(f"the new species {name} must say which species it is like", guess)
    with at_key("like"):
        model = earlier[one_of(table["like"], earlier, "earlier species")]
    singular = _singular_of(name)
    body = table.get("body", singular if singular in BODIES else model.body)
    is_shared = any(plan.body == body for plan in web)
    colours = (_SPARE_COLOURS[len(web) - 2],) if is_shared else ()
    return SpeciesPlan(name, model.like, model.eats, singular, body, colours), model.name


def changed_plan(plan: SpeciesPlan, table: Mapping[str, Any], names: list[str]) -> SpeciesPlan:
    """Return a species as a table changes it. `names` has every species, the aphids too."""
    with at_key("eats"):
        eats = _diet(plan.name, table.get("eats", list(plan.eats)), names)
    with at_key("body"):
        body = one_of(table.get("body", plan.body), BODIES, "body")
    with at_key("colours"):
        colours = _colours(table.get("colours", list(plan.colours)))
    with at_key("singular"):
        _check_name(singular := table.get("singular", plan.singular), "one animal", ())
    traits = {trait.name: trait for trait in plan.traits}
    with at_key("heritable"):
        for name in _words(table.get("heritable", []), "heritable", '["wariness"]'):
            if name not in ANIMAL_SETTINGS and name not in traits:
                own = f"For a trait of your own, write traits.{name[:24]} = {{}} instead."
                cure = suggestion(name, ANIMAL_SETTINGS) or own
                raise BadInput(f"there is no setting called {shown(name)}", cure)
            if name not in GENES:
                traits.setdefault(name, _trait(name, {}))
    for name, given in _trait_tables(table).items():
        with at_key(f"traits.{name}"):
            traits[name] = _trait(name, {**_trait_table(traits.get(name)), **given})
    if sum(trait.is_own for trait in traits.values()) > MOST_OWN_TRAITS:
        raise BadInput(f"a species has {MOST_OWN_TRAITS} traits of its own at most", "Drop one.")
    return SpeciesPlan(plan.name, plan.like, eats, singular, body, colours, tuple(traits.values()))


def trait_starts(table: Mapping[str, Any]) -> dict[str, object]:
    """Return the value that a species' table gives any of its traits to start from."""
    return {name: one["start"] for name, one in _trait_tables(table).items() if "start" in one}


def table_of(plan: SpeciesPlan) -> dict[str, Json]:
    """Return a species as a table that says everything about it but its settings."""
    return {
        "like": plan.like,
        "eats": list(plan.eats),
        "body": plan.body,
        "colours": list(plan.colours),
        "singular": plan.singular,
        "traits": {trait.name: _trait_table(trait) for trait in plan.traits},
    }


def _singular_of(name: str) -> str:
    """Guess what one is called: a shrew, a fox, a finch or a fly."""
    if name.endswith(("xes", "ches", "shes")):
        return name.removesuffix("es")
    return re.sub("flies$", "fly", name).removesuffix("s") or name


def _check_name(name: object, what: str, taken: tuple[str, ...]) -> None:
    """Refuse a name that could not head a column, or be an attribute of a row in Python."""
    if not isinstance(name, str) or not _NAME.fullmatch(name):
        cure = "Use up to 24 small letters, digits and underscores, and begin with a letter."
        raise BadInput(f"{what} cannot be called {shown(name)}", cure)
    if name in taken or (taken and keyword.iskeyword(name)):
        raise BadInput(f"{what} cannot be called {name}, which has another use", "Rename it.")


def _words(value: object, key: str, example: str) -> list[str]:
    """Read a list of words. A single word is taken as a list of one."""
    words = [value] if isinstance(value, str) else value
    if not isinstance(words, list) or not all(isinstance(word, str) for word in words):
        raise BadInput(f"{key} cannot be {shown(value)}", f"Write, say, {key} = {example}.")
    return words


def _diet(eater: str, value: object, names: list[str]) -> tuple[str, ...]:
    """Read what a species eats."""
    eats = [one_of(name, names, "species") for name in _words(value, "eats", '["aphids"]')]
    if not eats:
        raise BadInput(f"the {eater} eat nothing, so they would all starve", "Name a species.")
    if eater in eats:
        cause = f"the {eater} cannot eat their own kind: each would eat its young at birth"
        raise BadInput(cause, f'Take "{eater}" out of what they eat.')
    return tuple(name for name in names if name in eats)


def _colours(value: object) -> tuple[str, ...]:
    """Read a main colour, and perhaps an accent."""
    example = '["#8a6a4f", "#f2c4b3"]'
    colours = _words(value, "colours", example)
    if len(colours) > 2 or not all(re.fullmatch("#[0-9a-fA-F]{6}", one) for one in colours):
        cure = f"Give a main colour and, if you like, an accent: colours = {example}."
        raise BadInput(f"colours cannot be {shown(value)}", cure)
    return tuple(map(str.lower, colours))


def _trait_tables(table: Mapping[str, Any]) -> dict[str, dict[str, Any]]:
    """Return the table of each trait that a species' table describes."""
    traits = table.get("traits", {})
    if not isinstance(traits, dict) or not all(isinstance(one, dict) for one in traits.values()):
        with at_key("traits"):
            cure = "Write, say, traits.boldness = { start = 0.5, low = 0, high = 1 }."
            raise BadInput("each of the traits needs a table", cure)
    return traits


def _trait_table(trait: TraitPlan | None) -> dict[str, Json]:
    """Return what a scenario has said of a trait."""
    said = asdict(trait) if trait else {}
    return {key: value for key, value in said.items() if key != "name" and value is not None}


def _trait(name: str, table: Mapping[str, Any]) -> TraitPlan:
    """Read one trait, which is a setting or else one of the scenario's own."""
    if name in _NOT_HERITABLE:
        raise BadInput(f"{name} cannot be inherited: {_NOT_HERITABLE[name]}", "Leave it out.")
    if name in GENES:
        cause = f"{listed(GENES)} are always inherited, between half and twice their settings"
        raise BadInput(cause, f"Leave traits.{name} out.")
    if name not in ANIMAL_SETTINGS:
        _check_name(name, "a trait", (*PLAN_KEYS, *ANIMAL_COLUMNS, *LIFE_COLUMNS, "index"))
    numbers = {}
    for key, value in table.items():
        if one_of(key, _TRAIT_KEYS, "key of a trait") != "start":
            limits = ANIMAL_SETTINGS.get(name if key in ("low", "high") else key, _ANY_NUMBER)
            numbers[key] = float(replace(limits, key=f"the {key} of {name}").accepted(value))
    trait = TraitPlan(name, **numbers)
    if trait.is_own and numbers.get("low", 0) >= numbers.get("high", 1):
        raise BadInput(f"the low of {name} is not below its high", "They are 0 and 1 if left out.")
    return trait
