"""The census: a garden's numbers, taken once a second."""

from typing import NamedTuple


class Census(NamedTuple):
    """One row of a census. Births and deaths are those since the row before.

    A released animal counts as born. A mean trait is None once its species has died out.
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
