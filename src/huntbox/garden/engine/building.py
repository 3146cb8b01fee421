"""Making the empty parts of a garden from its scenario, and enlarging them between ticks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from huntbox.core.chance import Random
from huntbox.core.errors import Stopped
from huntbox.core.names import name_code
from huntbox.garden.behaviour.loading import BUILT_IN_CLASSES
from huntbox.garden.files import limits
from huntbox.garden.files.food_web import FoodWeb, SpeciesPlan, species_names
from huntbox.garden.files.scenario import Scenario
from huntbox.garden.files.settings import Settings
from huntbox.garden.rules.aphid import Aphid
from huntbox.garden.rules.constants import MOST_SEATS, TICKS_PER_SECOND, most_births, ticks_in
from huntbox.garden.rules.creature import Creature
from huntbox.garden.rules.garden import Garden, Niche
from huntbox.garden.rules.habitat.death_log import Cursor, DeathLog
from huntbox.garden.rules.habitat.events import Clock, EventRecord
from huntbox.garden.rules.habitat.gene_pool import AS_SPECIES, GenePool, Trait
from huntbox.garden.rules.habitat.habitat import Habitat
from huntbox.garden.rules.habitat.land import USUAL_ODDS, Land, Section
from huntbox.garden.rules.habitat.settings import AphidSettings, GardenSettings
from huntbox.garden.rules.habitat.species import Key, Species
from huntbox.garden.rules.kinds import APHIDS, LADYBIRDS
from huntbox.garden.rules.life_log import LIFE_NUMBERS
from huntbox.garden.rules.player_control import PlayerControl
from huntbox.garden.rules.pools.allocator import Allocator
from huntbox.garden.rules.pools.population import Population

MOST_SLOTS = 4_000_000
_HEADROOM = 1.25
_SMALL_ROOM = 500  # Patches that feed no more than this get all their slots at once.


@dataclass(frozen=True, slots=True)
class GardenParts:
    """The storage that an engine makes for a `Garden`, and keeps so as to enlarge and read it."""

    habitat: Habitat
    aphids: Population[Aphid]
    animals: tuple[Population[Any], ...]
    niches: list[Niche]
    controls: list[PlayerControl]

    def garden(self) -> Garden:
        """Return the garden that runs the rules on these parts."""
        return Garden(self.habitat, self.aphids, self.animals, self.niches, self.controls)

    def populations(self) -> tuple[Population[Any], ...]:
        """Return every population, in the order of the species' numbers."""
        return self.aphids, *self.animals

    def enlarged(self, species: int, name: str, aphids_move: bool, allocator: Allocator) -> Self:
        """Return the same parts with more slots for one species, which has this name."""
        populations, pools = list(self.populations()), list(self.habitat.gene_pools)
        capacity = int(populations[species].capacity * _HEADROOM) + 4
        if capacity > MOST_SLOTS:
            raise Stopped(
                f"the {name} have outgrown the limit of {MOST_SLOTS:,} slots, so the run stops "
                "here. Give the scenario less food, or a higher birth_cost."
            )
        populations[species] = populations[species].enlarged(capacity, allocator)
        larger = replace(self, aphids=populations[APHIDS])
        if species != APHIDS:
            pools[species - 1] = pools[species - 1].enlarged(capacity, allocator)
            habitat = replace(self.habitat, gene_pools=allocator.together(pools))
            larger = replace(self, habitat=habitat, animals=allocator.together(populations[1:]))
        return larger.with_room_for_events(aphids_move, allocator)

    def with_room_for_events(self, aphids_move: bool, allocator: Allocator) -> Self:
        """Allow an event for each animal, each respawn, and each aphid that could escape.

        The log of deaths gets room for twice as many rows, so that it is seldom collected.
        """
        count = sum(animals.capacity for animals in self.animals) + self.aphids.reserved
        count += self.aphids.capacity if aphids_move else 0
        events, log = allocator.many(EventRecord, count), self.habitat.deaths
        numbers = allocator.extended(log.numbers, max(2 * count * log.width, len(log.numbers)))
        habitat = replace(self.habitat, events=events, deaths=replace(log, numbers=numbers))
        return replace(self, habitat=habitat)


def empty_parts(
    scenario: Scenario,
    allocator: Allocator,
    keeps_lives: bool = False,
    classes: Sequence[type[Creature]] = (),
) -> GardenParts:
    """Make the parts of a garden with room for its scenario, for `Garden.reset` to fill.

    `classes` has one for each species of animal, in place of the built-in ones.
    """
    settings = garden_settings(scenario.settings, scenario.web)
    room, respawning = limits.aphid_room(scenario.settings), settings.aphids.respawning
    land, one = _land(scenario, settings, allocator), allocator.one
    aphids = min(room, max(_SMALL_ROOM, int(room / 2 * _HEADROOM)))
    aphids += 2 * respawning + most_births(len(land.sections))
    animals, pools = [], []
    for number, plan in enumerate(scenario.web, LADYBIRDS):
        seats = settings.seats if number == LADYBIRDS else 0
        slots = _slots_for(2 * seats + int(scenario.settings[f"{plan.name}.count"]))
        cls = classes[number - 1] if classes else BUILT_IN_CLASSES[plan.like]
        animals.append(Population.empty(number, cls, slots, settings.extent, seats, allocator))
        pools.append(_gene_pool(plan, scenario.settings, slots, allocator))
    width = LIFE_NUMBERS + max(len(plan.traits) for plan in scenario.web) if keeps_lives else 0
    log = DeathLog(width, one(Cursor()), allocator.many(float, 1))
    counters = one(Clock()), one(Random()), one(Random())
    return GardenParts(
        Habitat(one(settings), allocator.together(pools), land, log, [], *counters),
        Population.empty(APHIDS, Aphid, aphids, settings.extent, respawning, allocator),
        allocator.together(animals),
        allocator.all(_niches(scenario.web)),
        allocator.many(PlayerControl, MOST_SEATS),
    ).with_room_for_events(settings.aphids.speed > 0, allocator)


def garden_settings(settings: Settings, web: FoodWeb) -> GardenSettings:
    """Turn settings, which people give in seconds and degrees, into what the rules read."""
    grazers = [plan.name for plan in web if "aphids" in plan.eats]
    return GardenSettings(
        extent=complex(settings["garden.width"], settings["garden.height"]),
        margin=max(limits.turning_room(settings, name) for name in grazers),
        patches=int(settings["garden.patches"]),
        patch_size=settings["garden.patch_size"],
        shrubs=int(settings["garden.shrubs"]),
        shrub_size=settings["garden.shrub_size"],
        seats=int(settings["contest.seats"]),
        aphids=AphidSettings(
            smallest=settings["aphids.smallest"],
            largest=settings["aphids.largest"],
            room=int(settings["aphids.room"]),
            growth=settings["aphids.growth"] / TICKS_PER_SECOND,
            hatching=settings["aphids.hatching"] / TICKS_PER_SECOND,
            respawning=int(settings["aphids.respawning"]),
            delay=ticks_in(settings["aphids.delay"]),
            speed=settings["aphids.speed"],
            flight_speed=settings["aphids.flight_speed"],
            alarm=settings["aphids.alarm"],
        ),
    )


def given_names(plan: SpeciesPlan) -> list[str]:
    """Return the name of each number in the species' `Species.given`."""
    return [key.name.lower() for key in Key] + [one.name for one in plan.traits if one.is_own]


def _land(scenario: Scenario, settings: GardenSettings, allocator: Allocator) -> Land:
    """Divide the land into sections, each as the regions are at its middle."""
    land, terrain = Land.lawn(settings, scenario.peak_plants(), allocator), scenario.terrain
    if terrain is None:
        return land
    sections = [
        Section(
            fertility=terrain.fertility[cell],
            patch_odds=round(USUAL_ODDS * terrain.patches[cell]),
            shrub_odds=round(USUAL_ODDS * terrain.shrubs[cell]),
        )
        for cell in map(terrain.cell_at, map(land.middle_of, range(len(land.sections))))
    ]
    return replace(land, sections=allocator.all(sections))


def _gene_pool(plan: SpeciesPlan, settings: Settings, slots: int, allocator: Allocator) -> GenePool:
    """Read the settings of one species, and which of them are heritable."""
    species, names, ranges = Species(), given_names(plan), plan.ranges(settings)
    species.given[: len(names)] = [float(settings[f"{plan.name}.{name}"]) for name in names]
    species.convert()
    traits = [
        Trait(
            name_code(trait.name),
            names.index(trait.name),
            *ranges[trait.name],
            *(AS_SPECIES if share is None else share for share in (trait.variety, trait.mutation)),
        )
        for trait in plan.traits
    ]
    return GenePool.of(species, traits, slots, allocator)


def _niches(web: FoodWeb) -> list[Niche]:
    """Return each species' place in the food web, the aphids' first."""
    names = species_names(web)
    niches = [Niche() for _ in names]
    for hunter, plan in enumerate(web, LADYBIRDS):
        for meal in map(names.index, plan.eats):
            niches[hunter].eats += 1 << meal
            niches[meal].eaten_by += 1 << hunter
    return niches


def _slots_for(animals: int) -> int:
    """Return enough slots for so many animals and the most births that one tick can bring."""
    return int(animals * _HEADROOM) + 2
