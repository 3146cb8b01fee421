"""Making the empty parts of a garden from its settings, and enlarging them between ticks."""

from dataclasses import dataclass, replace
from typing import Self

from huntbox.core.chance import Random
from huntbox.core.errors import Stopped
from huntbox.core.vectors import rotation
from huntbox.garden.files import limits
from huntbox.garden.files.settings import Settings
from huntbox.garden.rules.aphid import Aphid
from huntbox.garden.rules.bird import Bird
from huntbox.garden.rules.body.senses import ALL_ROUND
from huntbox.garden.rules.constants import MOST_SEATS, TICKS_PER_SECOND, most_births, ticks_in
from huntbox.garden.rules.garden import Garden
from huntbox.garden.rules.habitat.events import Clock, EventRecord
from huntbox.garden.rules.habitat.habitat import Habitat
from huntbox.garden.rules.habitat.land import Land
from huntbox.garden.rules.habitat.settings import AphidSettings, GardenSettings, Species
from huntbox.garden.rules.kinds import Kind
from huntbox.garden.rules.ladybird import Ladybird
from huntbox.garden.rules.player_control import PlayerControl
from huntbox.garden.rules.pools.allocator import Allocator
from huntbox.garden.rules.pools.population import Population

MOST_SLOTS = 4_000_000
POPULATIONS = "aphids", "ladybirds", "birds"
_HEADROOM = 1.25
_SMALL_ROOM = 500  # Patches that feed no more than this get all their slots at once.


@dataclass(frozen=True, slots=True)
class GardenParts:
    """The storage that an engine makes for a `Garden`, and keeps so as to enlarge and read it."""

    habitat: Habitat
    aphids: Population[Aphid]
    ladybirds: Population[Ladybird]
    birds: Population[Bird]
    controls: list[PlayerControl]

    def garden(self) -> Garden:
        """Return the garden that runs the rules on these parts."""
        return Garden(self.habitat, self.aphids, self.ladybirds, self.birds, self.controls)

    def enlarged(self, name: str, settings: GardenSettings, allocator: Allocator) -> Self:
        """Return the same parts with more slots in one of the `POPULATIONS`."""
        population = getattr(self, name)
        capacity = int(population.capacity * _HEADROOM) + 4
        if capacity > MOST_SLOTS:
            raise Stopped(
                f"the {name} have outgrown the limit of {MOST_SLOTS:,} slots, so the run stops "
                "here. Give the scenario less food, or a higher birth_cost."
            )
        larger = replace(self, **{name: population.enlarged(capacity, allocator)})
        return larger.with_room_for_events(settings, allocator)

    def with_room_for_events(self, settings: GardenSettings, allocator: Allocator) -> Self:
        """Allow an event for each animal, each respawn, and each aphid that could escape."""
        count = self.ladybirds.capacity + self.birds.capacity + self.aphids.reserved
        count += self.aphids.capacity if settings.aphids.speed > 0 else 0
        events = allocator.many(EventRecord, count)
        return replace(self, habitat=replace(self.habitat, events=events))


def empty_parts(
    chosen: Settings,
    allocator: Allocator,
    ladybird_class: type[Ladybird] = Ladybird,
    bird_class: type[Bird] = Bird,
) -> GardenParts:
    """Make the parts of a garden with room for its scenario, for `Garden.reset` to fill."""
    settings, room = garden_settings(chosen), limits.aphid_room(chosen)
    extent, seats, respawning = settings.extent, settings.seats, settings.aphids.respawning
    land, one = Land.lawn(settings, allocator), allocator.one
    aphids = min(room, max(_SMALL_ROOM, int(room / 2 * _HEADROOM)))
    aphids += 2 * respawning + most_births(len(land.sections))
    ladybirds = _slots_for(2 * seats + settings.ladybirds.count)
    birds = _slots_for(settings.birds.count)
    return GardenParts(
        Habitat(one(settings), land, [], one(Clock()), one(Random()), one(Random())),
        Population.empty(Kind.FOOD, Aphid, aphids, extent, respawning, allocator),
        Population.empty(Kind.PREY, ladybird_class, ladybirds, extent, seats, allocator),
        Population.empty(Kind.PREDATOR, bird_class, birds, extent, 0, allocator),
        allocator.many(PlayerControl, MOST_SEATS),
    ).with_room_for_events(settings, allocator)


def garden_settings(settings: Settings) -> GardenSettings:
    """Turn settings, which people give in seconds and degrees, into what the rules read."""
    return GardenSettings(
        extent=complex(settings["garden.width"], settings["garden.height"]),
        margin=limits.turning_room(settings, "ladybirds"),
        patches=int(settings["garden.patches"]),
        patch_size=settings["garden.patch_size"],
        shrubs=int(settings["garden.shrubs"]),
        shrub_size=settings["garden.shrub_size"],
        seats=int(settings["contest.seats"]),
        wariness=settings["ladybirds.wariness"],
        patience=ticks_in(settings["birds.patience"]),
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
        ladybirds=_species(settings, "ladybirds"),
        birds=_species(settings, "birds"),
    )


def _species(settings: Settings, table: str) -> Species:
    """Read the settings of the ladybirds or the birds."""
    own = {key.partition(".")[2]: value for key, value in settings.items() if key.startswith(table)}
    return Species(
        count=int(own["count"]),
        size=own["size"],
        speed=own["speed"],
        sight=own["sight"],
        view_cosine=ALL_ROUND if own["view"] >= 360 else rotation(own["view"] / 2).real,
        sprint=own["sprint"],
        sprint_range=own["sprint_range"],
        space=own["space"],
        handling=ticks_in(own["handling"]),
        store=own["store"],
        meal_energy=own["meal_energy"],
        rest_cost=own["rest_cost"] / TICKS_PER_SECOND,
        move_cost=own["move_cost"] / TICKS_PER_SECOND,
        sight_cost=own["sight_cost"] / TICKS_PER_SECOND,
        lifespan=ticks_in(own["lifespan"]),
        maturity=ticks_in(own["maturity"]),
        breeds=bool(own["breeds"]),
        birth_cost=own["birth_cost"],
        variety=own["variety"],
        mutation=own["mutation"],
    )


def _slots_for(animals: int) -> int:
    """Return enough slots for so many animals and the most births that one tick can bring."""
    return int(animals * _HEADROOM) + 2
