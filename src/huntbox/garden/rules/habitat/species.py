"""The settings of a species of animal, as the rules read them. docs/garden.md explains each one."""

from dataclasses import dataclass, field
from enum import IntEnum

from huntbox.core.vectors import rotation
from huntbox.garden.rules.constants import TICKS_PER_SECOND, ticks_in

ALL_ROUND = -1.0
"""The view cosine of something that sees all round. With 0, it would see only the front half."""
MOST_OWN_TRAITS = 8
"""How many traits a scenario may give a species that are none of its settings."""


class Key(IntEnum):
    """Where each setting is in `Species.given`. A scenario's own traits come after these."""

    COUNT, SIZE, SPEED, SIGHT, VIEW, SPRINT, SPRINT_RANGE, SPACE, HANDLING = range(9)
    STORE, MEAL_ENERGY, REST_COST, MOVE_COST, SIGHT_COST, LIFESPAN, MATURITY = range(9, 16)
    BREEDS, BIRTH_COST, VARIETY, MUTATION, WARINESS, PATIENCE, HIDES = range(16, 23)


@dataclass(slots=True)
class Species:
    """Plain numbers, with every time in ticks. By default nothing costs energy, ages or breeds."""

    count: int = 0
    size: float = 14.0
    speed: float = 2.0
    sight: float = 140.0
    view_cosine: float = 0.0
    """The cosine of the angle from straight ahead to the edge of the field of view."""
    sprint: float = 1.0  # times its speed
    sprint_range: float = 0.0  # It sprints at a meal that is this near.
    space: float = 0.0  # It avoids a larger neighbour that is this near.
    handling: int = 0  # ticks without hunting after a meal
    store: float = 1.0  # the most energy that it holds, for each unit of size
    meal_energy: float = 1.0
    rest_cost: float = 0.0  # paid on every tick, moving or not
    move_cost: float = 0.0
    sight_cost: float = 0.0
    lifespan: int = 0
    maturity: int = 0
    breeds: bool = False
    hides: bool = False  # in shrubs
    birth_cost: float = 1.0
    variety: float = 0.0  # how much the first creatures' traits differ
    mutation: float = 0.0
    wariness: float = 1.0  # It flees from a predator within this share of its sight.
    patience: int = 60  # the ticks of its longest chase
    given: list[float] = field(default_factory=lambda: [0.0] * (len(Key) + MOST_OWN_TRAITS))
    """The settings as people give them, in seconds and degrees."""

    def convert(self) -> None:
        """Work out every other field from `given`."""
        self.count = int(self._given(Key.COUNT))
        self.size = self._given(Key.SIZE)
        self.speed = self._given(Key.SPEED)
        self.sight = self._given(Key.SIGHT)
        view = self._given(Key.VIEW)
        self.view_cosine = ALL_ROUND if view >= 360 else rotation(view / 2).real
        self.sprint = self._given(Key.SPRINT)
        self.sprint_range = self._given(Key.SPRINT_RANGE)
        self.space = self._given(Key.SPACE)
        self.handling = ticks_in(self._given(Key.HANDLING))
        self.store = self._given(Key.STORE)
        self.meal_energy = self._given(Key.MEAL_ENERGY)
        self.rest_cost = self._given(Key.REST_COST) / TICKS_PER_SECOND
        self.move_cost = self._given(Key.MOVE_COST) / TICKS_PER_SECOND
        self.sight_cost = self._given(Key.SIGHT_COST) / TICKS_PER_SECOND
        self.lifespan = ticks_in(self._given(Key.LIFESPAN))
        self.maturity = ticks_in(self._given(Key.MATURITY))
        self.breeds = self._given(Key.BREEDS) > 0
        self.hides = self._given(Key.HIDES) > 0
        self.birth_cost = self._given(Key.BIRTH_COST)
        self.variety = self._given(Key.VARIETY)
        self.mutation = self._given(Key.MUTATION)
        self.wariness = self._given(Key.WARINESS)
        self.patience = ticks_in(self._given(Key.PATIENCE))

    def _given(self, key: Key) -> float:
        """Return one setting as it was given."""
        return self.given[key.value]
