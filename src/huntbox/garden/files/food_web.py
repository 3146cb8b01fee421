"""A scenario's species: what each is like, what it eats, how it looks and what it inherits."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TypeAlias

from huntbox.core.errors import BadInput
from huntbox.core.wording import listed
from huntbox.garden.files.settings import ANIMAL_SETTINGS, SETTINGS, Setting, Settings
from huntbox.garden.rules.body.genes import TRAIT_SPAN

BODIES = "ladybird", "bird", "shrew", "spider", "frog"
GENES = "speed", "size", "sight"
"""The traits that every animal inherits, whatever its scenario."""
_COLUMNS = {"ladybirds": "prey", "birds": "predators"}
_KINDS = {"ladybirds": "prey", "birds": "predator"}


@dataclass(frozen=True)
class TraitPlan:
    """A setting that a scenario makes heritable, or a trait of its own. None means the usual."""

    name: str
    low: float | None = None
    high: float | None = None
    variety: float | None = None
    mutation: float | None = None

    @property
    def is_own(self) -> bool:
        """Whether only a behaviour reads it, since it is not a setting that the rules know."""
        return self.name not in ANIMAL_SETTINGS


@dataclass(frozen=True)
class SpeciesPlan:
    """All that a scenario says of one species of animal, apart from its settings."""

    name: str
    like: str
    """"ladybirds" or "birds": whose behaviour it has."""
    eats: tuple[str, ...]
    singular: str
    body: str
    colours: tuple[str, ...] = ()
    """Its main colour and its accent, each as #rrggbb. The body's own serve for any left out."""
    traits: tuple[TraitPlan, ...] = ()

    @property
    def column(self) -> str:
        """What the census calls it."""
        return _COLUMNS.get(self.name, self.name)

    @property
    def kind(self) -> str:
        """What tracks and recordings call it."""
        return _KINDS.get(self.name, self.name)

    @property
    def trait_names(self) -> tuple[str, ...]:
        """All that it inherits but its looks."""
        return *GENES, *(trait.name for trait in self.traits)

    def ranges(self, settings: Settings) -> dict[str, tuple[float, float]]:
        """Return the least and the greatest value of each trait."""
        ranges = {}
        for trait in *map(TraitPlan, GENES), *self.traits:
            low, high = _usual_range(trait, settings[f"{self.name}.{trait.name}"])
            ranges[trait.name] = (
                low if trait.low is None else trait.low,
                high if trait.high is None else trait.high,
            )
        return ranges


FoodWeb: TypeAlias = tuple[SpeciesPlan, ...]
"""The species of animal in the order of their numbers, which begin at 1. The aphids are 0."""

USUAL_WEB: FoodWeb = (
    SpeciesPlan("ladybirds", "ladybirds", ("aphids",), "ladybird", "ladybird"),
    SpeciesPlan("birds", "birds", ("ladybirds",), "bird", "bird"),
)


def species_names(web: FoodWeb) -> tuple[str, ...]:
    """Return the name of each species, the aphids too, in the order of their numbers."""
    return "aphids", *(plan.name for plan in web)


def is_eaten(name: str, web: FoodWeb) -> bool:
    """Tell whether anything eats a species."""
    return any(name in plan.eats for plan in web)


@lru_cache(64)
def settings_of_web(web: FoodWeb) -> Mapping[str, Setting]:
    """Return every setting that a scenario with these species has, by its key."""
    known = dict(SETTINGS)
    for plan in web:
        own = [
            Setting(trait.name, "", *_own_range(trait), "A trait of the scenario's own")
            for trait in plan.traits
            if trait.is_own
        ]
        for setting in *ANIMAL_SETTINGS.values(), *own:
            key = f"{plan.name}.{setting.key}"
            known[key] = replace(setting, key=key)
    return known


def check_food_chains(web: FoodWeb) -> None:
    """Raise `BadInput` unless every species gets its energy from the aphids in the end."""
    fed = {"aphids"}
    for _ in web:
        fed |= {plan.name for plan in web if fed & set(plan.eats)}
    if unfed := [plan.name for plan in web if plan.name not in fed]:
        raise BadInput(
            f"no food chain leads from the aphids to the {listed(unfed)}, so they would all starve",
            "Let one of them eat aphids, or a species that does.",
        )


def _own_range(trait: TraitPlan) -> tuple[float, float]:
    """Return the range of a trait of the scenario's own, which is 0 to 1 unless it says more."""
    return 0.0 if trait.low is None else trait.low, 1.0 if trait.high is None else trait.high


def _usual_range(trait: TraitPlan, value: float) -> tuple[float, float]:
    """A share may have any value. Another setting stays between half and twice what it is."""
    if trait.is_own:
        return _own_range(trait)
    if trait.name in GENES:
        return value / TRAIT_SPAN, value * TRAIT_SPAN
    setting = ANIMAL_SETTINGS[trait.name]
    if setting.unit.startswith("share"):
        return setting.low, setting.high
    return max(value / TRAIT_SPAN, setting.low), min(value * TRAIT_SPAN, setting.high)
