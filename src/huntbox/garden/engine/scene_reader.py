"""Reading a garden, on either engine: its scene, its events and its census."""

from array import array
from collections.abc import Sequence
from copy import copy
from typing import Any

from huntbox.compiled.columns import by_name, empty_columns
from huntbox.core.chance import Random
from huntbox.garden.engine import kernels
from huntbox.garden.engine.kernels import Target
from huntbox.garden.engine.plain import Engine
from huntbox.garden.events import Event
from huntbox.garden.files.census import Census, census_class
from huntbox.garden.files.food_web import GENES
from huntbox.garden.rules.body.status import AphidStatus, CreatureStatus
from huntbox.garden.rules.habitat.events import Clock, EventRecord
from huntbox.garden.rules.habitat.land import Cover, Section
from huntbox.garden.rules.player_control import PlayerControl
from huntbox.garden.rules.pools.tally import Tally
from huntbox.garden.scene import Animals, Aphids, Circle, Seat, SpeciesInfo


def tallies(engine: Engine) -> list[Tally]:
    """Return each species' tally, by its number. They are valid until the next tick."""
    return [engine.as_object(population.tally, Tally) for population in engine.parts.populations()]


def aphids(engine: Engine, living: int) -> tuple[Aphids, int]:
    """Return the aphids as columns, and the ticks until one respawns, or 0 if none is waiting."""
    statuses = empty_columns(AphidStatus, living)
    wait = engine.call(kernels.write_aphids, statuses)
    return Aphids(**by_name(AphidStatus, statuses)), wait


def animals(engine: Engine, species: SpeciesInfo, living: int) -> Animals:
    """Return one species of animal as columns."""
    statuses, targets = empty_columns(CreatureStatus, living), empty_columns(Target, living)
    added = list(species.traits)[len(GENES) :]
    numbers = array("d", [0]) * (len(added) * living)
    engine.call(kernels.write_animals, species.number, statuses, targets, numbers)
    columns, view = by_name(CreatureStatus, statuses), memoryview(numbers).toreadonly()
    traits = {name: columns[name] for name in GENES}
    traits |= {name: view[index * living :][:living] for index, name in enumerate(added)}
    return Animals(species=species, traits=traits, **columns, **by_name(Target, targets))


def circles(engine: Engine, cover: Cover) -> tuple[Circle, ...]:
    """Return the patches, or the shrubs."""
    sections = engine.as_objects(engine.parts.habitat.land.sections, Section)
    return tuple(Circle(one.position, one.radius) for one in sections if one.cover == cover)


def seats(engine: Engine) -> tuple[Seat, ...]:
    """Return the seats of a contest."""
    controls = engine.as_objects(engine.parts.controls[: engine.settings.seats], PlayerControl)
    return tuple(
        Seat(seat + 1, control.score, not engine.parts.animals[0].is_free(seat))
        for seat, control in enumerate(controls)
    )


def events(engine: Engine) -> list[Event]:
    """Return the events of the latest tick."""
    habitat = engine.parts.habitat
    count = engine.as_object(habitat.clock, Clock).events
    return [
        Event(e.what, e.species, e.id, e.by, e.position, e.heading, e.radius, e.hue)
        for e in engine.as_objects(habitat.events[:count], EventRecord)
    ]


def next_draws(engine: Engine) -> list[int]:
    """Return the number that each of the two random generators will give next."""
    habitat = engine.parts.habitat
    return [
        copy(engine.as_object(one, Random)).word() for one in (habitat.random, habitat.appearance)
    ]


def census(engine: Engine, tick: int, now: Sequence[Tally], before: Sequence[Tally]) -> Census:
    """Take a census, with the births and deaths between two sets of tallies."""
    web = engine.scenario.web
    totals = array("d", [0]) * sum(len(plan.trait_names) for plan in web)
    engine.call(kernels.add_up_traits, len(web), totals)
    cells: dict[str, Any] = {"tick": tick, "food": now[0].living}
    each_total = iter(totals)
    for plan, new, old in zip(web, now[1:], before[1:], strict=True):
        column, born = plan.column, new.arrived - old.arrived
        cells |= {
            column: new.living,
            f"{column}_born": born,
            f"{column}_died": born - (new.living - old.living),
            f"{column}_eaten": new.eaten - old.eaten,
            f"{column}_starved": new.starved - old.starved,
            f"{column}_aged": new.aged - old.aged,
        }
        for name, total in zip(plan.trait_names, each_total, strict=False):
            cells[f"{column}_{name}"] = total / new.living if new.living else None
    row = census_class(web)
    return row._make(map(cells.get, row._fields))
