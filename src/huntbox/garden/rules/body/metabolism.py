"""A creature's energy and age: what it spends, when it may breed, and when it dies."""

from dataclasses import dataclass

from huntbox.core.chance import Random
from huntbox.core.integers import Int32
from huntbox.garden.rules.constants import TICKS_WITHOUT_ENERGY
from huntbox.garden.rules.habitat.species import Species
from huntbox.garden.rules.kinds import EventKind

STARVING_BELOW = 0.1
"""A creature with less than this share of a full store is starving, and looks sick."""
WELL_FED_FROM = 0.8
"""An adult with this share of a full store may breed."""


@dataclass(slots=True)
class Metabolism:
    """A creature's energy and age."""

    _energy: float = 50.0
    _store: float = 100.0
    _age: int = 0
    _lifespan: int = 0
    _empty_ticks: Int32 = 0
    _rest_ticks: Int32 = 0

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
    def can_hunt(self) -> bool:
        """Whether it has finished with its last meal or chase, and can hunt again."""
        return self._rest_ticks == 0

    @property
    def cause_of_death(self) -> EventKind:
        """Why `pass_tick` returned False."""
        return EventKind.STARVED if self._empty_ticks >= TICKS_WITHOUT_ENERGY else EventKind.AGED

    def restart(
        self, energy: float, age: int, size: float, species: Species, random: Random
    ) -> None:
        """Begin a new life, with a store that suits its size and a lifespan near its species'."""
        self._store = species.store * size
        self._energy, self._age = min(energy, self._store), age
        self._lifespan = int(species.lifespan * random.between(0.8, 1.2))
        self._empty_ticks = self._rest_ticks = 0

    def adapt(self, size: float, species: Species, old_lifespan: int) -> None:
        """Follow new settings. Its lifespan changes in the same proportion as its species'."""
        self._store = species.store * size
        self._energy = min(self._energy, self._store)
        if old_lifespan == 0:
            self._lifespan = species.lifespan
        else:
            self._lifespan = self._lifespan * species.lifespan // old_lifespan

    def pass_tick(self, cost: float) -> bool:
        """Grow a tick older and pay for it. Return False if it has starved or is too old."""
        self._age += 1
        if self._rest_ticks > 0:
            self._rest_ticks -= 1
        self._empty_ticks = self._empty_ticks + 1 if self._energy == 0 else 0
        self.pay(cost)
        is_too_old = self._lifespan > 0 and self._age >= self._lifespan
        return self._empty_ticks < TICKS_WITHOUT_ENERGY and not is_too_old

    def pay(self, cost: float) -> None:
        """Spend energy, which never falls below 0."""
        self._energy = self._energy - cost if cost < self._energy else 0.0

    def gain(self, energy: float) -> None:
        """Store the energy of a meal, as far as there is room."""
        self._energy = min(self._energy + energy, self._store)

    def pause_hunting(self, ticks: int) -> None:
        """Neither hunt nor eat for a while. It keeps moving."""
        self._rest_ticks = ticks

    def can_breed(self, species: Species) -> bool:
        """Tell whether it is a well-fed adult that would have energy left after giving birth."""
        if not species.breeds or self._age < species.maturity:
            return False
        return self._energy >= WELL_FED_FROM * self._store and self._energy > species.birth_cost
