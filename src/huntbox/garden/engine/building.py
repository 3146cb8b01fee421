"""Making the empty parts of a garden from its settings, and enlarging a pool between ticks."""

import math
from array import array
from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from huntbox.core.chance import Random
from huntbox.core.errors import Stopped
from huntbox.core.vectors import rotation
from huntbox.garden.files import limits
from huntbox.garden.files.settings import Settings
from huntbox.garden.rules.constants import MOST_SEATS, TICKS_PER_SECOND, ticks_in
from huntbox.garden.rules.creature import Creature
from huntbox.garden.rules.food import Food
from huntbox.garden.rules.garden import Garden
from huntbox.garden.rules.grid import CELL, NOBODY, Grid
from huntbox.garden.rules.helm import Helm
from huntbox.garden.rules.journal import Clock, Entry, Tally
from huntbox.garden.rules.kinds import Kind
from huntbox.garden.rules.land import MOST_STAGGER, Land, Plot
from huntbox.garden.rules.laws import AphidLaws, Laws, Species
from huntbox.garden.rules.pool import Member, Pool
from huntbox.garden.rules.running import most_births
from huntbox.garden.rules.senses import ALL_ROUND

Thing = TypeVar("Thing")

MOST_SLOTS = 4_000_000
_HEADROOM = 1.25
_SMALL_ROOM = 500  # Patches that feed no more than this get all their slots at once.


class Store:
    """How a garden's parts are held: here, as ordinary objects and lists."""

    def one(self, thing: Thing) -> Thing:
        """Return an object in the form in which it is held."""
        return thing

    def many(self, make: Callable[[], Thing], count: int, after: Any = ()) -> list[Thing]:
        """Return `count` things: those of `after`, and then new ones."""
        return [*after, *(make() for _ in range(count - len(after)))]

    def read(self, held: Thing, cls: type[Thing]) -> Thing:
        """Return an ordinary object that tells what a held one does. It is only to be read."""
        return held

    def read_many(self, held: list[Thing], cls: type[Thing]) -> list[Thing]:
        """Like `read`, for a list of objects with no nested parts."""
        return held

    def zeros(self, code: str, count: int) -> Any:
        """Make room for the rules to write whole numbers (code "q") or real ones ("d")."""
        return [0] * count

    def flat(self, code: str, numbers: Any) -> "memoryview[Any]":
        """Return what the rules wrote as a flat buffer."""
        return memoryview(array(code, numbers))


def empty_garden(settings: Settings, store: Store) -> Garden:
    """Make a garden with room for its scenario, for `rules.founding.reset` to fill."""
    laws = laws_of(settings)
    land = _land(laws, store)
    room = limits.aphid_room(settings)
    aphid_slots = min(room, max(_SMALL_ROOM, int(room / 2 * _HEADROOM)))
    aphid_slots += 2 * laws.aphids.respawning + most_births(len(land.plots))
    ladybird_slots = _slots_for(2 * laws.seats + laws.ladybirds.count)
    aphids = _pool(Kind.FOOD, Food, aphid_slots, laws.aphids.respawning, laws, store)
    ladybirds = _pool(Kind.PREY, Creature, ladybird_slots, laws.seats, laws, store)
    birds = _pool(Kind.PREDATOR, Creature, _slots_for(laws.birds.count), 0, laws, store)
    garden = Garden(
        laws=store.one(laws),
        land=land,
        aphids=aphids,
        ladybirds=ladybirds,
        birds=birds,
        helms=store.many(Helm, MOST_SEATS),
        clock=store.one(Clock()),
        events=[],
        play=store.one(Random()),
        looks=store.one(Random()),
    )
    return _with_room_for_events(garden, laws, store)


def enlarged(garden: Garden, role: int, laws: Laws, store: Store) -> Garden:
    """Return the same garden with more slots in one pool. Everything keeps its slot."""
    name = ("aphids", "ladybirds", "birds")[role]
    pool: Any = getattr(garden, name)
    slots = int(len(pool.members) * _HEADROOM) + 4
    if slots > MOST_SLOTS:
        raise Stopped(
            f"the {name} have outgrown the limit of {MOST_SLOTS:,} slots, so the run stops here. "
            "Give the scenario less food, or dearer births."
        )
    grid = replace(
        pool.grid,
        following=store.many(_nobody, slots, pool.grid.following),
        cells=store.many(_nobody, slots, pool.grid.cells),
        found=store.many(_nobody, slots),
    )
    members = store.many(Food if role == 0 else Creature, slots, pool.members)
    larger = replace(garden, **{name: replace(pool, members=members, grid=grid)})
    return _with_room_for_events(larger, laws, store)


def laws_of(settings: Settings) -> Laws:
    """Turn settings, which people give in seconds and degrees, into what the rules read."""
    return Laws(
        extent=complex(settings["garden.width"], settings["garden.height"]),
        margin=limits.turning_room(settings, "ladybirds"),
        patches=int(settings["garden.patches"]),
        patch_size=settings["garden.patch_size"],
        shrubs=int(settings["garden.shrubs"]),
        shrub_size=settings["garden.shrub_size"],
        seats=int(settings["contest.seats"]),
        wariness=settings["ladybirds.wariness"],
        patience=ticks_in(settings["birds.patience"]),
        aphids=AphidLaws(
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


def view_cosine(degrees: float) -> float:
    """Return the cosine of half the angle of a field of view."""
    return ALL_ROUND if degrees >= 360 else rotation(degrees / 2).real


def _species(settings: Settings, table: str) -> Species:
    """Read the settings of the ladybirds or the birds."""
    own = {key.partition(".")[2]: value for key, value in settings.items() if key.startswith(table)}
    return Species(
        count=int(own["count"]),
        size=own["size"],
        speed=own["speed"],
        sight=own["sight"],
        view_cosine=view_cosine(own["view"]),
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


def _land(laws: Laws, store: Store) -> Land:
    """Divide the garden, within its margin, into squarish plots: enough, and some lawn besides."""
    corner = complex(laws.margin, laws.margin)
    size = laws.extent - corner - corner
    wanted = max(math.ceil((laws.patches + laws.shrubs) * _HEADROOM), 1)
    columns = min(max(round(math.sqrt(wanted * size.real / size.imag)), 1), wanted)
    rows = math.ceil(wanted / columns)
    plot_size = complex(size.real / (columns + MOST_STAGGER), size.imag / rows)
    return Land(columns, rows, corner, plot_size, store.many(Plot, columns * rows))


def _slots_for(animals: int) -> int:
    """Return enough slots for so many animals and the most births that one tick can bring."""
    return int(animals * _HEADROOM) + 2


def _pool(
    role: Kind, cls: type[Member], slots: int, reserved: int, laws: Laws, store: Store
) -> Pool[Member]:
    """Make an empty pool, with a grid that covers the garden."""
    columns, rows = math.ceil(laws.extent.real / CELL), math.ceil(laws.extent.imag / CELL)
    chains = (store.many(_nobody, count) for count in (columns * rows, slots, slots, slots))
    grid = Grid(columns, rows, *chains)
    return Pool(role, reserved, store.many(cls, slots), grid, store.one(Tally()))


def _with_room_for_events(garden: Garden, laws: Laws, store: Store) -> Garden:
    """Allow an event for each animal's slot, each respawn, and each aphid that could escape."""
    count = len(garden.ladybirds.members) + len(garden.birds.members) + laws.aphids.respawning
    count += len(garden.aphids.members) if laws.aphids.speed > 0 else 0
    return replace(garden, events=store.many(Entry, count))


def _nobody() -> int:
    """Return what an unused place in a grid holds."""
    return NOBODY
