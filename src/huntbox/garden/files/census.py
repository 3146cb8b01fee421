"""The census: a garden's numbers, taken once a second."""

from functools import lru_cache
from typing import NamedTuple

from huntbox.garden.files.food_web import USUAL_WEB, FoodWeb, is_eaten
from huntbox.garden.files.rows import row_class


class Census(NamedTuple):
    """One row of a census. Births and deaths are those since the row before.

    A released animal counts as born, and a culled one as dead.
    A mean trait is None once its species has died out.
    """

    tick: int
    food: int
    prey: int
    predators: int
    prey_born: int
    prey_died: int
    predators_born: int
    predators_died: int
    prey_eaten: int
    prey_starved: int
    prey_aged: int
    predators_starved: int
    predators_aged: int
    prey_speed: float | None
    prey_size: float | None
    prey_sight: float | None
    predators_speed: float | None
    predators_size: float | None
    predators_sight: float | None


EVENTS = "born", "died", "eaten", "starved", "aged"
"""What a census counts for a species since the row before."""


@lru_cache(64)
def census_columns(web: FoodWeb) -> tuple[str, ...]:
    """Return the columns of `Census`, and after them those that these species add."""
    added = []
    for number, plan in enumerate(web):
        events = [event for event in EVENTS if event != "eaten" or is_eaten(plan.name, web)]
        own = [plan.column, *(f"{plan.column}_{one}" for one in (*events, *plan.trait_names))]
        is_usual = number < len(USUAL_WEB)
        added += [name for name in own if not (is_usual and name in Census._fields)]
    return *Census._fields, *added


def census_class(web: FoodWeb) -> type[Census]:
    """Return the named tuple for the census of these species. It begins as `Census` does."""
    columns = census_columns(web)
    return Census if columns == Census._fields else row_class("Census", columns)


def event_columns(web: FoodWeb) -> list[str]:
    """Return the columns that count events, which add up when rows are merged."""
    counted = {f"{plan.column}_{event}" for plan in web for event in EVENTS}
    return [name for name in census_columns(web) if name in counted]
