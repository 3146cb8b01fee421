"""Reading a garden, on either engine: its scene, its events and its census."""

from dataclasses import fields
from typing import Any, TypeVar

from huntbox.garden.census import Census
from huntbox.garden.engines import Engine, zeros
from huntbox.garden.rules import survey
from huntbox.garden.rules.helm import Helm
from huntbox.garden.rules.journal import Clock, Entry, Fate, Tally
from huntbox.garden.rules.land import Cover, Plot
from huntbox.garden.scene import Animals, Aphids, Circle, Event, Happening, Kind, Seat, Wholes

_Crowd = TypeVar("_Crowd", Animals, Aphids)
_KINDS = tuple(Kind)  # in the order of `Role`
_HAPPENINGS = {Fate[happening.name]: happening for happening in Happening}
_TRAITS = 3


def tallies(engine: Engine) -> tuple[Tally, Tally, Tally]:
    """Return the tallies of the aphids, the ladybirds and the birds."""
    garden, read = engine.garden, engine.store.read
    return (
        read(garden.aphids.tally, Tally),
        read(garden.ladybirds.tally, Tally),
        read(garden.birds.tally, Tally),
    )


def crowds(engine: Engine) -> tuple[Aphids, Animals, Animals]:
    """Return the aphids, the ladybirds and the birds, as columns."""
    aphids, ladybirds, birds = tallies(engine)
    return (
        _crowd(engine, Aphids, survey.portray_aphids, aphids.living),
        _crowd(engine, Animals, survey.portray_ladybirds, ladybirds.living),
        _crowd(engine, Animals, survey.portray_birds, birds.living),
    )


def circles(engine: Engine, cover: Cover) -> tuple[Circle, ...]:
    """Return the patches, or the shrubs."""
    plots = engine.store.read_many(engine.garden.land.plots, Plot)
    return tuple(Circle(plot.position, plot.radius) for plot in plots if plot.cover == cover)


def seats(engine: Engine) -> tuple[Seat, ...]:
    """Return the seats of a contest."""
    helms = engine.store.read_many(engine.garden.helms[: engine.laws.seats], Helm)
    return tuple(
        Seat(seat + 1, helm.score, engine.call(survey.is_seated, seat))
        for seat, helm in enumerate(helms)
    )


def events(engine: Engine) -> list[Event]:
    """Return the events of the latest tick."""
    count = engine.store.read(engine.garden.clock, Clock).events
    return [
        Event(
            _HAPPENINGS[e.fate], _KINDS[e.role], e.id, e.by, e.position, e.heading, e.radius, e.hue
        )
        for e in engine.store.read_many(engine.garden.events[:count], Entry)
    ]


def census(engine: Engine, tick: int, earlier: tuple[Tally, Tally]) -> Census:
    """Take a census, counting births and deaths from the ladybirds' and birds' earlier tallies."""
    aphids, prey, predators = tallies(engine)
    new_prey, new_predators = _since(prey, earlier[0]), _since(predators, earlier[1])
    totals = zeros("d", 2 * _TRAITS)
    engine.call(survey.total_traits, totals)
    counts = [prey.living] * _TRAITS + [predators.living] * _TRAITS
    return Census(
        tick,
        aphids.living,
        prey.living,
        predators.living,
        new_prey.arrived,
        new_prey.arrived - new_prey.living,
        new_predators.arrived,
        new_predators.arrived - new_predators.living,
        new_prey.eaten,
        new_prey.starved,
        new_prey.aged,
        new_predators.starved,
        new_predators.aged,
        *(total / count if count else None for total, count in zip(totals, counts, strict=True)),
    )


def _since(now: Tally, before: Tally) -> Tally:
    """Return how each count has changed."""
    return Tally(*(getattr(now, f.name) - getattr(before, f.name) for f in fields(Tally)))


def _crowd(engine: Engine, cls: type[_Crowd], portray: Any, rows: int) -> _Crowd:
    """Have the rules fill two buffers, and cut them into the columns of `cls`."""
    whole_columns = sum(field.type == Wholes for field in fields(cls))
    widths = {"q": whole_columns, "d": len(fields(cls)) - whole_columns}
    buffers = [zeros(code, width * rows) for code, width in widths.items()]
    engine.call(portray, *buffers)
    columns: list[Any] = [
        memoryview(buffer).toreadonly()[column * rows : (column + 1) * rows]
        for buffer, width in zip(buffers, widths.values(), strict=True)
        for column in range(width)
    ]
    return cls(*columns)
