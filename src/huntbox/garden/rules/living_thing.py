"""What aphids, ladybirds and birds have in common."""

from abc import ABC, abstractmethod
from dataclasses import KW_ONLY, dataclass
from typing import TypeAlias

from huntbox.core.vectors import Vector
from huntbox.garden.rules.habitat.habitat import Habitat
from huntbox.garden.rules.kinds import EventKind
from huntbox.garden.rules.pools.population import Population

NO_ID = 0  # Real ids begin at 1.
Things: TypeAlias = Population["LivingThing"]


@dataclass(slots=True)
class LivingThing(ABC):
    """Something that has a place and a size, can be seen, and can die."""

    _position: Vector = 0j
    _: KW_ONLY  # The fields below are not given in order when one is made.
    _radius: float = 0.0
    _id: int = NO_ID
    _slot: int = 0

    @property
    def id(self) -> int:
        """A number that no other living thing ever has, or `NO_ID` if it is not in a garden."""
        return self._id

    @property
    def slot(self) -> int:
        """Where its population stores it."""
        return self._slot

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
        return False

    def die(self, cause: EventKind, eater_id: int, kin: Things, habitat: Habitat) -> None:
        """Report and count its death, and leave the garden."""
        self._report(cause, eater_id, kin, habitat)
        kin.tally.count_death(cause)
        self._leave(kin, habitat)

    def _enter(self, slot: int, place: Vector, kin: Things, habitat: Habitat) -> None:
        """Take a new id and join its population, where others can find it."""
        self._id, self._slot, self._position = habitat.clock.new_id(), slot, place
        kin.add(slot, place)

    def _leave(self, kin: Things, habitat: Habitat) -> None:
        """Give up its id and leave its population."""
        self._id = NO_ID
        kin.remove(self._slot)

    def _hue(self) -> float:
        """Return its inherited colour, or 0 if it has none."""
        return 0.0

    def _report(self, what: EventKind, by: int, kin: Things, habitat: Habitat) -> None:
        """Write an event about it for whoever watches."""
        event = habitat.new_event()
        event.what, event.kind, event.id, event.by = what, kin.kind, self._id, by
        event.position, event.heading = self._position, self.heading
        event.radius, event.hue = self._radius, self._hue()
