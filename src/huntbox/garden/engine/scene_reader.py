"""Reading a garden, on either engine: its scene, its events and its census."""

from copy import copy
from dataclasses import fields
from typing import NamedTuple

from huntbox.compiled.columns import Columns, by_name, empty_columns
from huntbox.core.chance import Random
from huntbox.garden.engine import kernels
from huntbox.garden.engine.kernels import Target
from huntbox.garden.engine.plain import Engine
from huntbox.garden.events import Event
from huntbox.garden.files.census import Census
from huntbox.garden.rules.body.status import AphidStatus, CreatureStatus
from huntbox.garden.rules.habitat.events import Clock, EventRecord
from huntbox.garden.rules.habitat.land import Cover, Section
from huntbox.garden.rules.player_control import PlayerControl
from huntbox.garden.rules.pools.tally import Tally
from huntbox.garden.scene import Animals, Aphids, Circle, Seat


class Tallies(NamedTuple):
    """Each population's tally, in the order of `Kind`."""

    aphids: Tally
    ladybirds: Tally
    birds: Tally


def tallies(engine: Engine) -> Tallies:
    """Return the tallies, which are valid until the next tick."""
    populations = engine.parts.aphids, engine.parts.ladybirds, engine.parts.birds
    return Tallies(*(engine.as_object(population.tally, Tally) for population in populations))


def crowds(engine: Engine, now: Tallies) -> tuple[Aphids, Animals, Animals]:
    """Return the aphids, the ladybirds and the birds, as columns."""
    aphids = empty_columns(AphidStatus, now.aphids.living)
    ladybirds, birds = (
        (empty_columns(CreatureStatus, tally.living), empty_columns(Target, tally.living))
        for tally in (now.ladybirds, now.birds)
    )
    engine.read(kernels.write_crowds, aphids, ladybirds, birds)
    return Aphids(**by_name(AphidStatus, aphids)), _animals(*ladybirds), _animals(*birds)


def circles(engine: Engine, cover: Cover) -> tuple[Circle, ...]:
    """Return the patches, or the shrubs."""
    sections = engine.as_objects(engine.parts.habitat.land.sections, Section)
    return tuple(Circle(one.position, one.radius) for one in sections if one.cover == cover)


def seats(engine: Engine) -> tuple[Seat, ...]:
    """Return the seats of a contest."""
    controls = engine.as_objects(engine.parts.controls[: engine.settings.seats], PlayerControl)
    return tuple(
        Seat(seat + 1, control.score, not engine.parts.ladybirds.is_free(seat))
        for seat, control in enumerate(controls)
    )


def events(engine: Engine) -> list[Event]:
    """Return the events of the latest tick."""
    habitat = engine.parts.habitat
    count = engine.as_object(habitat.clock, Clock).events
    return [
        Event(e.what, e.kind, e.id, e.by, e.position, e.heading, e.radius, e.hue)
        for e in engine.as_objects(habitat.events[:count], EventRecord)
    ]


def next_draws(engine: Engine) -> list[int]:
    """Return the number that each of the two random generators will give next."""
    habitat = engine.parts.habitat
    return [
        copy(engine.as_object(one, Random)).word() for one in (habitat.random, habitat.appearance)
    ]


def census(engine: Engine, tick: int, now: Tallies, before: Tallies) -> Census:
    """Take a census, with the births and deaths between two sets of tallies."""
    prey, predators = _change(now.ladybirds, before.ladybirds), _change(now.birds, before.birds)
    totals = engine.read(kernels.trait_totals)
    counts = [now.ladybirds.living] * 3 + [now.birds.living] * 3
    return Census(
        tick,
        now.aphids.living,
        now.ladybirds.living,
        now.birds.living,
        prey.arrived,
        prey.arrived - prey.living,
        predators.arrived,
        predators.arrived - predators.living,
        prey.eaten,
        prey.starved,
        prey.aged,
        predators.starved,
        predators.aged,
        *(total / count if count else None for total, count in zip(totals, counts, strict=True)),
    )


def _animals(statuses: Columns, targets: Columns) -> Animals:
    """Give each column to the field of the scene that has its name."""
    return Animals(**by_name(CreatureStatus, statuses), **by_name(Target, targets))


def _change(now: Tally, before: Tally) -> Tally:
    """Return how each count has changed."""
    return Tally(*(getattr(now, f.name) - getattr(before, f.name) for f in fields(Tally)))
