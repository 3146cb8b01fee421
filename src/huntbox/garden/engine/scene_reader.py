"""Reading a garden, on either engine: its scene, its events and its census."""

from dataclasses import fields
from typing import Any, TypeVar

from huntbox.garden.engine.census import Census
from huntbox.garden.engine.plain import Engine
from huntbox.garden.events import Event
from huntbox.garden.rules import survey
from huntbox.garden.rules.helm import Helm
from huntbox.garden.rules.journal import Clock, Entry, Tally
from huntbox.garden.rules.kinds import EventKind, Kind
from huntbox.garden.rules.land import Cover, Plot
from huntbox.garden.scene import Animals, Aphids, Circle, Seat, Wholes

_Crowd = TypeVar("_Crowd", Animals, Aphids)
_KINDS: dict[Any, Kind] = dict(enumerate(Kind)) | {kind: kind for kind in Kind}
_HAPPENINGS: dict[Any, EventKind] = dict(enumerate(EventKind)) | {kind: kind for kind in EventKind}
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
    food, prey, predators = (tally.living for tally in tallies(engine))
    sheets = (
        _sheet(engine, Aphids, food),
        _sheet(engine, Animals, prey),
        _sheet(engine, Animals, predators),
    )
    engine.call(survey.portray, *sheets)
    return (
        _cut(engine, Aphids, sheets[0], food),
        _cut(engine, Animals, sheets[1], prey),
        _cut(engine, Animals, sheets[2], predators),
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
    totals = engine.store.zeros("d", 2 * _TRAITS)
    engine.call(survey.total_traits, totals)
    totals = engine.store.flat("d", totals)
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


def _widths(cls: type) -> dict[str, int]:
    """Count a crowd's whole and real columns, under their codes in the `array` module."""
    wholes = sum(field.type == Wholes for field in fields(cls))
    return {"q": wholes, "d": len(fields(cls)) - wholes}


def _sheet(engine: Engine, cls: type, rows: int) -> tuple[Any, ...]:
    """Make room for the rules to write a crowd."""
    return tuple(engine.store.zeros(code, width * rows) for code, width in _widths(cls).items())


def _cut(engine: Engine, cls: type[_Crowd], sheet: tuple[Any, ...], rows: int) -> _Crowd:
    """Cut what the rules wrote into columns."""
    columns: list[Any] = []
    for numbers, (code, width) in zip(sheet, _widths(cls).items(), strict=True):
        flat = engine.store.flat(code, numbers).toreadonly()
        columns += (flat[column * rows : (column + 1) * rows] for column in range(width))
    return cls(*columns)
