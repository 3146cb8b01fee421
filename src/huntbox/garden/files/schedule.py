"""A scenario's schedule: the interventions that it makes by itself, each at its time."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from huntbox.core.encoding import Json
from huntbox.core.errors import BadInput
from huntbox.garden.files.food_web import FoodWeb, settings_of_web, species_names
from huntbox.garden.files.settings import (
    Setting,
    Settings,
    changeable_setting,
    flattened,
    one_of,
)
from huntbox.garden.rules.constants import ticks_in
from huntbox.storage.toml_files import at_key

MOST_ENTRIES = 1000
RELEASE_COUNT = Setting("the number to release", "", 1, 100_000, "")
CULL_SHARE = Setting("the share to cull", "", 0.0, 1.0, "")
_TIME = Setting("at", "seconds", 0.0, 1e7, "")
_EXAMPLES = {
    "set": '{ "aphids.hatching" = 0 }',
    "cull": "{ ladybirds = 0.5 }",
    "release": "{ birds = 10 }",
}


@dataclass(frozen=True)
class Entry:
    """What is done at one time: settings change, then shares are culled, then animals released."""

    at: float
    """In seconds."""
    set: Settings
    cull: Settings
    release: Settings

    @property
    def tick(self) -> int:
        """The tick after which it is done."""
        return ticks_in(self.at)

    def interventions(self) -> Iterator[Json]:
        """Yield its parts as an onlooker would give them."""
        yield from ({"do": "set", "key": key, "value": value} for key, value in self.set.items())
        yield from ({"do": "cull", "kind": name, "share": n} for name, n in self.cull.items())
        yield from ({"do": "release", "kind": name, "count": n} for name, n in self.release.items())


def read_schedule(tables: object, web: FoodWeb) -> tuple[Entry, ...]:
    """Read the `[[schedule]]` tables, and put them in order of time."""
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        with at_key("schedule"):
            raise BadInput("the schedule is not a list of tables", "Head each with [[schedule]].")
    if len(tables) > MOST_ENTRIES:
        raise BadInput(f"a schedule has {MOST_ENTRIES:,} entries at most", "Leave some out.")
    entries = []
    for number, table in enumerate(tables):
        with at_key("schedule", number):
            entries.append(_entry(table, web))
    return tuple(sorted(entries, key=lambda entry: entry.tick))


def _entry(table: Mapping[str, Any], web: FoodWeb) -> Entry:
    """Read one table of the schedule."""
    for key, value in table.items():
        with at_key(key):
            if one_of(key, ("at", *_EXAMPLES), "key of a schedule") != "at" and not (
                isinstance(value, dict)
            ):
                raise BadInput(f"{key} must be a table", f"Write, say, {key} = {_EXAMPLES[key]}.")
    if "at" not in table or len(table) == 1:
        cure = f"Write, say, at = 300 and under it set = {_EXAMPLES['set']}."
        raise BadInput("each entry of the schedule needs a time and something to do", cure)
    with at_key("at"):
        at = _TIME.accepted(table["at"])
    with at_key("set"):
        known = settings_of_web(web)
        changes = {
            key: changeable_setting(key, known).accepted(value)
            for key, value in flattened(table.get("set", {}))
        }
    cull, release = (
        _by_species(table, "cull", CULL_SHARE, web),
        _by_species(table, "release", RELEASE_COUNT, web),
    )
    return Entry(at, changes, cull, release)


def _by_species(table: Mapping[str, Any], key: str, amount: Setting, web: FoodWeb) -> Settings:
    """Read an amount for each of some species."""
    with at_key(key):
        return {
            one_of(name, species_names(web), "species"): amount.accepted(value)
            for name, value in table.get(key, {}).items()
        }
