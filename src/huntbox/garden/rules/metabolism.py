"""An animal's energy and age: what it spends, when it may breed, and when it dies."""

from dataclasses import dataclass

from huntbox.garden.rules.constants import STARVING_TICKS
from huntbox.garden.rules.kinds import EventKind

STARVING_BELOW = 0.1
"""An animal with less than this share of a full store is starving, and looks sick."""
WELL_FED_FROM = 0.8
"""An adult with this share of a full store may breed."""


@dataclass(slots=True)
class Metabolism:
    """The books of one life."""

    _energy: float = 0.0
    _store: float = 1.0
    _age: int = 0
    _lifespan: int = 0
    _empty_ticks: int = 0
    _rest_ticks: int = 0

    @property
    def energy(self) -> float:
        """What it has left to spend."""
        return self._energy

    @property
    def fullness(self) -> float:
        """Its energy as a share of the most that it can store."""
        return self._energy / self._store

    @property
    def age(self) -> int:
        """The ticks since its birth."""
        return self._age

    @property
    def lifespan(self) -> int:
        """The age at which it dies, or 0 if it never does."""
        return self._lifespan

    @property
    def is_starving(self) -> bool:
        """Whether its energy is nearly or wholly gone."""
        return self._energy < STARVING_BELOW * self._store

    @property
    def is_ready(self) -> bool:
        """Whether it has finished with its last meal or chase, and can hunt again."""
        return self._rest_ticks == 0

    def begin(self, energy: float, store: float, age: int, lifespan: int) -> None:
        """Open the books of a new life."""
        self._energy, self._store = min(energy, store), store
        self._age, self._lifespan = age, lifespan
        self._empty_ticks = self._rest_ticks = 0

    def pass_tick(self, cost: float) -> EventKind:
        """Grow a tick older and pay for it. Death comes of age, or 3 seconds after the energy."""
        self._age += 1
        if self._rest_ticks > 0:
            self._rest_ticks -= 1
        self._empty_ticks = self._empty_ticks + 1 if self._energy == 0 else 0
        self.pay(cost)
        if self._empty_ticks >= STARVING_TICKS:
            return EventKind.STARVED
        return EventKind.AGED if 0 < self._lifespan <= self._age else EventKind.LIVES

    def pay(self, cost: float) -> None:
        """Spend energy, which never falls below nothing."""
        self._energy = self._energy - cost if cost < self._energy else 0.0

    def gain(self, energy: float) -> None:
        """Store the energy of a meal, as far as there is room."""
        self._energy = min(self._energy + energy, self._store)

    def rest(self, ticks: int) -> None:
        """Neither hunt nor eat for a while."""
        self._rest_ticks = ticks

    def can_afford(self, birth_cost: float) -> bool:
        """Tell whether it is well fed, and would have energy left after giving birth."""
        return self._energy >= WELL_FED_FROM * self._store and self._energy > birth_cost
