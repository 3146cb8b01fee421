"""Every setting of a scenario, with its unit and range. docs/garden.md lists the same."""

import difflib
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from huntbox.core.errors import BadInput
from huntbox.core.wording import listed, shortened
from huntbox.garden.rules.constants import MOST_SEATS

Value: TypeAlias = bool | int | float
Settings: TypeAlias = Mapping[str, Value]

MOST_ANIMALS = 500_000
PLAN_KEYS = "like", "eats", "body", "colours", "singular", "heritable", "traits"
"""The keys of a species' table that are not settings."""


@dataclass(frozen=True, slots=True)
class Setting:
    """One setting. Its bounds give its type too: true or false, a whole number, or any number."""

    key: str
    unit: str
    low: Value
    high: Value
    meaning: str
    label: str = ""
    """What a slider calls it."""

    @property
    def range_in_words(self) -> str:
        """Its range, as messages and the docs give it."""
        return "true or false" if self.low is False else f"{self.low:,g} to {self.high:,g}"

    def value_in_words(self, value: float) -> str:
        """Write a value to show beside its label. A share is a percentage."""
        if isinstance(value, bool):
            return shown(value)
        if self.unit.startswith("share"):
            return f"{100 * value:g}%{self.unit.removeprefix('share')}"
        # The label already says what is counted, as in "Energy in an aphid".
        return f"{value:g} {self.unit.removeprefix('energy').strip()}".strip()

    def accepted(self, value: object) -> Value:
        """Return a value in this setting's own type, or raise `BadInput`."""
        if isinstance(value, bool) and self.low is False:
            return value
        is_whole = type(self.low) is int
        if type(value) in (int, float) and self.low is not False:
            assert isinstance(value, int | float)
            if self.low <= value <= self.high and (not is_whole or value == int(value)):
                return int(value) if is_whole else float(value)
        number = "" if self.low is False else f"a {'whole ' * is_whole}number from "
        unit = f" ({self.unit})" if self.unit else ""
        raise BadInput(
            f"{self.key} cannot be {shown(value)}", f"Give {number}{self.range_in_words}{unit}."
        )


_GARDEN = (
    Setting("width", "units", 400.0, 100_000.0, "The garden's width"),
    Setting("height", "units", 400.0, 100_000.0, "The garden's height"),
    Setting("patches", "", 0, 50_000, "How many patches of plants there are for aphids"),
    Setting("patch_size", "units", 10.0, 500.0, "A patch's radius, give or take a fifth"),
    Setting("shrubs", "", 0, 50_000, "How many shrubs there are for animals to hide in"),
    Setting("shrub_size", "units", 10.0, 500.0, "A shrub's radius, give or take a fifth"),
)
_APHIDS = (
    Setting("smallest", "units", 1.0, 40.0, "The least radius of a new aphid"),
    Setting("largest", "units", 1.0, 40.0, "The greatest radius of a new aphid"),
    Setting("room", "aphids", 1, 500, "How many the plants of one patch can feed"),
    Setting("growth", "a second", 0.0, 2.0, "The young of each aphid, on a nearly bare patch"),
    Setting("hatching", "a second", 0.0, 5.0, "The eggs that hatch on a nearly bare patch"),
    Setting("respawning", "aphids", 0, 100, "How many come back, anywhere, after they are gone"),
    Setting("delay", "seconds", 0.1, 600.0, "The wait before each of those appears"),
    Setting("speed", "units a tick", 0.0, 20.0, "How fast they roam; at 0 they never move"),
    Setting("flight_speed", "units a tick", 0.0, 20.0, "How fast they flee"),
    Setting("alarm", "units", 0.0, 1000.0, "How near a predator comes before they flee"),
)
_ANIMALS = (
    Setting("count", "", 0, MOST_ANIMALS, "How many wild ones there are at the start"),
    Setting("size", "units", 2.0, 100.0, "An adult's radius; a trait"),
    Setting("speed", "units a tick", 0.1, 20.0, "Cruising speed; a trait"),
    Setting("sight", "units", 1.0, 2000.0, "How far it sees; a trait"),
    Setting("view", "degrees", 10.0, 360.0, "The whole angle of its field of view"),
    Setting("sprint", "times its speed", 1.0, 4.0, "How fast it sprints"),
    Setting(
        "sprint_range", "units", 0.0, 2000.0, "How near its target is when it starts to sprint"
    ),
    Setting("space", "units", 0.0, 1000.0, "How near a larger one comes before it gives way"),
    Setting("handling", "seconds", 0.0, 60.0, "The time after a meal in which it does not hunt"),
    Setting("store", "energy", 0.1, 1000.0, "The most it can hold, for each unit of its size"),
    Setting("meal_energy", "energy", 0.0, 100.0, "What a meal gives for each unit of its radius"),
    Setting("rest_cost", "energy a second", 0.0, 10.0, "Paid times its radius squared"),
    Setting("move_cost", "energy a second", 0.0, 10.0, "Paid times its radius and speed squared"),
    Setting("sight_cost", "energy a second", 0.0, 10.0, "Paid for each unit of its sight"),
    Setting("lifespan", "seconds", 0.0, 100_000.0, "Give or take a fifth; at 0 it never ages"),
    Setting("maturity", "seconds", 0.0, 10_000.0, "The age at which it is full-grown"),
    Setting("breeds", "", False, True, "Whether a well-fed adult breeds"),
    Setting("birth_cost", "energy", 1.0, 10_000.0, "What a parent pays; the young gets 60% of it"),
    Setting("variety", "share", 0.0, 0.5, "How far a founder's traits may be from the settings"),
    Setting("mutation", "share", 0.0, 0.5, "How far a young one's traits may be from its parent's"),
    Setting("wariness", "share of sight", 0.0, 1.0, "How near a predator comes before it flees"),
    Setting("patience", "seconds", 0.1, 600.0, "How long it keeps up a chase"),
    Setting("hides", "", False, True, "Whether it runs to shrubs, and is hidden in them"),
)
_CONTEST = (
    Setting("seats", "", 0, MOST_SEATS, "How many ladybirds are steered; at 0 it is no contest"),
    Setting("length", "seconds", 1.0, 3600.0, "How long a contest lasts"),
)
_TABLES = {
    "garden": _GARDEN,
    "aphids": _APHIDS,
    "ladybirds": _ANIMALS,
    "birds": _ANIMALS,
    "contest": _CONTEST,
}

SETTINGS = {
    f"{table}.{setting.key}": replace(setting, key=f"{table}.{setting.key}")
    for table, settings in _TABLES.items()
    for setting in settings
}
"""The settings that every scenario has. Each species that one adds has `ANIMAL_SETTINGS` too."""
ANIMAL_SETTINGS = {setting.key: setting for setting in _ANIMALS}
SETTINGS_SINCE_VERSION_2 = {
    "ladybirds.patience",
    "ladybirds.hides",
    "birds.wariness",
    "birds.hides",
}


def setting_named(key: str, known: Mapping[str, Setting] = SETTINGS) -> Setting:
    """Return a setting, or raise `BadInput` that suggests what was meant."""
    if key in known:
        return known[key]
    word = key[:100].lower()
    if word.partition(".")[2].partition(".")[0] in PLAN_KEYS:
        cure = "Write it in a scenario file: see docs/garden.md, under Species."
        raise BadInput(f"{shown(key)} describes a species, and is not a setting", cure)
    likely = [name for name in known if name.endswith(f".{word}")]
    likely = likely or difflib.get_close_matches(word, known, n=1, cutoff=0.5)
    cure = f"Did you mean {' or '.join(likely)}?" if likely else "docs/garden.md lists them all."
    raise BadInput(f"there is no setting called {shown(key)}", cure)


def changeable_setting(key: str, known: Mapping[str, Setting]) -> Setting:
    """Return a setting that may change while a garden runs, or raise `BadInput`."""
    setting, (table, _, name) = setting_named(key, known), key.partition(".")
    if name == "count":
        raise BadInput(f"{key} is only how many there are at the start", "Release or cull some.")
    if table in ("garden", "contest") or key == "aphids.respawning":
        raise BadInput(f"{key} is laid out when a garden begins", "Set it in the scenario.")
    return setting


def one_of(value: object, names: Collection[str], what: str) -> str:
    """Return a value that is one of some names, or raise `BadInput`. `what` is "species", say."""
    if isinstance(value, str) and value in names:
        return value
    cure = suggestion(value, names) or f"Choose {listed(list(names), 'or')}."
    raise BadInput(f"there is no {what} called {shown(value)}", cure)


def suggestion(word: object, names: Collection[str]) -> str:
    """Ask whether a word was meant as the name that is most like it, if any is near."""
    text = word[:100].lower() if isinstance(word, str) else ""
    likely = difflib.get_close_matches(text, names, n=1, cutoff=0.75)
    return f"Did you mean {likely[0]}?" if likely else ""


def flattened(document: Mapping[str, Any]) -> Iterator[tuple[str, object]]:
    """Give each value of some tables with its whole key, such as `birds.count`."""
    for name, content in document.items():
        if isinstance(content, dict):
            yield from ((f"{name}.{key}", value) for key, value in content.items())
        else:
            yield name, content


def shown(value: object) -> str:
    """Quote a value briefly, for a message."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int) and value.bit_length() > 100:
        return "so large"
    return shortened(repr(value), 40)
