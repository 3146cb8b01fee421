"""A scenario: the species, settings and schedule from which a garden begins."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from huntbox.core.errors import BadInput
from huntbox.garden.behaviour.behaviours import Behaviours
from huntbox.garden.files import limits
from huntbox.garden.files.food_web import USUAL_WEB, FoodWeb, settings_of_web, species_names
from huntbox.garden.files.regions import Region
from huntbox.garden.files.schedule import Entry
from huntbox.garden.files.settings import Setting, Settings, Value, setting_named, shown
from huntbox.garden.files.terrain import Terrain, terrain_of
from huntbox.garden.scene import SpeciesInfo


@dataclass(frozen=True)
class Scenario:
    """A name and a value for every setting, all within their limits."""

    name: str
    settings: Settings
    web: FoodWeb = USUAL_WEB
    schedule: tuple[Entry, ...] = ()
    """In order of time."""
    regions: tuple[Region, ...] = ()
    behaviours: Behaviours | None = None
    """The user's own classes for some species. A scenario's file cannot give these."""
    file: Path | None = None
    """Where it was read from, unless it is bundled."""

    @property
    def is_contest(self) -> bool:
        """Whether seats steer ladybirds in it."""
        return self.settings["contest.seats"] > 0

    @property
    def inputs(self) -> list[Path | None]:
        """The files that it came from, which no output may replace."""
        return [self.file, *(self.behaviours.files if self.behaviours else ())]

    @property
    def known_settings(self) -> Mapping[str, Setting]:
        """The unit and range of each of its settings, by key."""
        return settings_of_web(self.web)

    @property
    def terrain(self) -> Terrain | None:
        """What its regions make of the land, if it has any."""
        extent = complex(self.settings["garden.width"], self.settings["garden.height"])
        return terrain_of(self.regions, extent) if self.regions else None

    def peak_plants(self) -> float:
        """Return how many plants it would have if all its land were like the most crowded part."""
        patches, shrubs = self.settings["garden.patches"], self.settings["garden.shrubs"]
        return self.terrain.peak_plants(patches, shrubs) if self.terrain else patches + shrubs

    def accepted(self, key: str, value: object) -> Value:
        """Check a key, and a value against that setting's own range."""
        return setting_named(key, self.known_settings).accepted(value)

    def parse_change(self, change: str) -> tuple[str, Value]:
        """Read `KEY=VALUE`, as `--set` takes it."""
        key, equals, text = (part.strip() for part in change.partition("="))
        if not equals:
            raise BadInput(f"{shown(change)} is not KEY=VALUE", "Write, say, birds.count=0.")
        return key, self.accepted(key, _value_of(text))

    def changed(self, changes: Mapping[str, object]) -> Self:
        """Return it with other values for some settings, or raise `BadInput`."""
        accepted = {key: self.accepted(key, value) for key, value in changes.items()}
        scenario = replace(self, settings={**self.settings, **accepted})
        scenario.check_running(scenario.settings)
        scenario._check_schedule()
        scenario.peak_plants()  # This refuses regions that do not fit the settings.
        return scenario

    def check_running(self, settings: Settings) -> None:
        """Raise `BadInput` unless a garden that began from this one can have these settings."""
        limits.check_limits(settings, self.web)
        for plan in self.web:
            limits.check_traits(plan, settings, self.settings)

    def species(self, settings: Settings) -> tuple[SpeciesInfo, ...]:
        """Describe each species of animal to an onlooker, when the settings have become these."""
        names = species_names(self.web)
        return tuple(
            SpeciesInfo(
                number=names.index(plan.name),
                name=plan.name,
                singular=plan.singular,
                column=plan.column,
                kind=plan.kind,
                body=plan.body,
                colours=tuple(_red_green_blue(colour) for colour in plan.colours),
                eats=tuple(map(names.index, plan.eats)),
                hides=bool(settings[f"{plan.name}.hides"]),
                view=settings[f"{plan.name}.view"],
                traits=plan.ranges(self.settings),
            )
            for plan in self.web
        )

    def _check_schedule(self) -> None:
        """Raise `BadInput` unless the settings fit together after each change in the schedule."""
        if self.schedule and self.is_contest:
            raise BadInput("a contest cannot have a schedule", "Write schedule = [] at the top.")
        settings = dict(self.settings)
        for entry in self.schedule:
            for key, value in entry.set.items():
                settings[key] = value
                try:
                    self.check_running(settings)
                except BadInput as error:
                    cause = f"when the schedule sets {key} at {entry.at:g} seconds, {error.cause}"
                    raise BadInput(cause, error.cure) from None


def _red_green_blue(colour: str) -> tuple[int, int, int]:
    """Read a colour written as #rrggbb."""
    red, green, blue = bytes.fromhex(colour[1:])
    return red, green, blue


def _value_of(text: str) -> object:
    """Read a number, or true or false. Anything else stays text, for its setting to refuse."""
    for reader in int, float, lambda word: {"true": True, "false": False}[word.lower()]:
        try:
            return reader(text)
        except (ValueError, KeyError):
            continue
    return text
