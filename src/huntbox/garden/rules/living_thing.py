"""What aphids and creatures have in common."""

from abc import ABC, abstractmethod
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar, TypeAlias

from huntbox.core.integers import Int16, Int32
from huntbox.core.vectors import Vector
from huntbox.garden.rules.habitat.habitat import Habitat
from huntbox.garden.rules.kinds import EventKind
from huntbox.garden.rules.pools.group import Group
from huntbox.garden.rules.pools.population import Population

NO_ID = 0  # Real ids begin at 1.
Things: TypeAlias = Group["LivingThing"]
AnyPopulation: TypeAlias = Population["LivingThing"]


@dataclass(slots=True)
class LivingThing(ABC):
    """Something that has a place and a size, can be seen, and can die."""

    is_polymorphic: ClassVar[bool] = True
    """Tells the compiler that one variable may hold living things of different classes."""

    _position: Vector = 0j
    _: KW_ONLY  # The fields below are not given in order when one is made.
    _radius: float = 0.0
    _id: int = NO_ID
    _slot: Int32 = 0
    _species: Int16 = 0
    _is_hidden: bool = False

    @property
    def id(self) -> int:
        """A number that no other living thing ever has, or `NO_ID` if it is not in a garden."""
        return self._id

    @property
    def slot(self) -> int:
        """Where its population stores it."""
        return self._slot

    @property
    def species(self) -> int:
        """The number of its species: 0 for aphids, 1 for ladybirds, 2 for birds, and so on."""
        return self._species

    @property
    def position(self) -> Vector:
        """Where its centre is."""
        return self._position

    @property
    def radius(self) -> float:
        """The radius of the circle that holds all of it, which is also its size as a meal."""
        return self._radius

    @property
    @abstractmethod
    def heading(self) -> Vector:
        """The way it faces, as a unit vector."""

    @property
    @abstractmethod
    def speed(self) -> float:
        """The length of its latest step."""

    @property
    def is_hidden(self) -> bool:
        """Whether a shrub hides it."""
        return self._is_hidden

    def die(self, cause: EventKind, eater_id: int, everyone: Things, habitat: Habitat) -> None:
        """Leave the garden. Unless an onlooker culled it, that is an event of this tick."""
        if cause != EventKind.CULLED:
            self._report(cause, eater_id, habitat)
        self._end_life(cause, habitat)
        self._id = NO_ID
        everyone.remove(self._species, self._slot, cause)

    def _enter(self, slot: int, place: Vector, population: AnyPopulation, habitat: Habitat) -> None:
        """Take a new id and join its population, where others can find it."""
        self._id, self._slot, self._position = habitat.clock.new_id(), slot, place
        self._species = population.species
        population.add(slot, place)

    @abstractmethod
    def _end_life(self, cause: EventKind, habitat: Habitat) -> None:
        """Do what its own class does on dying."""

    def _hue(self) -> float:
        """Return its inherited colour, or 0 if it has none."""
        return 0.0

    def _report(self, what: EventKind, by: int, habitat: Habitat) -> None:
        """Write an event about it for whoever watches."""
        event = habitat.new_event()
        event.what, event.species, event.id, event.by = what, self._species, self._id, by
        event.position, event.heading = self._position, self.heading
        event.radius, event.hue = self._radius, self._hue()
