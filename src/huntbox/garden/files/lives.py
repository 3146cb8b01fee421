"""Tables with a row for each animal: its life so far, or its state just now."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from huntbox.core.vectors import degrees_of
from huntbox.garden.files.food_web import FoodWeb
from huntbox.garden.files.rows import ANIMAL_COLUMNS, LIFE_COLUMNS, row_class
from huntbox.garden.rules.life_log import CAUSES
from huntbox.garden.scene import Animals, Scene


def life_class(web: FoodWeb) -> Any:
    """Return the named tuple that holds one life."""
    return row_class("Life", (*LIFE_COLUMNS, *_trait_columns(web)))


def ended_lives(web: FoodWeb, log: Sequence[float]) -> Iterator[Any]:
    """Yield a life for each row of a log of deaths, in the order in which they ended."""
    life, columns, numbers = life_class(web), _trait_columns(web), iter(log)
    while facts := [int(number) for number in islice(numbers, len(LIFE_COLUMNS))]:
        animal_id, species, parent, generation, born, died, cause, offspring = facts
        plan = web[species - 1]
        traits = dict(zip(plan.trait_names, numbers, strict=False))
        yield life(
            *(animal_id, plan.name, parent or None, generation, born, died),
            *(CAUSES[cause].value, offspring, *map(traits.get, columns)),
        )


def present_lives(web: FoodWeb, scene: Scene) -> list[Any]:
    """Return the life so far of each living animal, in the order of their ids."""
    return _table(life_class(web), scene)


def present_animals(web: FoodWeb, scene: Scene) -> list[Any]:
    """Return the state of each living animal, in the order of their ids."""
    return _table(row_class("Animal", (*ANIMAL_COLUMNS, *_trait_columns(web))), scene)


def present_aphids(scene: Scene) -> list[Any]:
    """Return the place, size and age of each aphid, in the order of their ids."""
    row = row_class("Aphid", ("id", "x", "y", "radius", "age"))
    return sorted(map(row, *(getattr(scene.aphids, name) for name in row._fields)))


def _trait_columns(web: FoodWeb) -> tuple[str, ...]:
    """Name every trait that any species has."""
    return tuple(dict.fromkeys(name for plan in web for name in plan.trait_names))


def _table(row: Any, scene: Scene) -> list[Any]:
    """Return a row of some class for each living animal, in the order of their ids."""
    return sorted(
        row(*values)
        for animals in scene.animals
        for values in zip(*(_column(animals, name) for name in row._fields), strict=True)
    )


def _column(animals: Animals, name: str) -> Sequence[Any]:
    """Return one column of a table for one species, with None where there is no value."""
    match name:
        case "species":
            return [animals.species.name] * len(animals)
        case "heading":
            return list(map(degrees_of, map(complex, animals.velocity_x, animals.velocity_y)))
        case "parent" | "target":
            return [other or None for other in getattr(animals, name)]
        case "hidden" | "fleeing":
            return list(map(bool, getattr(animals, name)))
    column: Sequence[Any] | None
    column = getattr(animals, name) if name in ANIMAL_COLUMNS else animals.traits.get(name)
    return [None] * len(animals) if column is None else column
