"""The classes that a behaviour is written against. docs/behaviours.md promises every public name.

They only pass questions on to a creature of the rules, so a behaviour cannot damage a garden, and
its own names cannot clash with those of the rules.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from huntbox.core.vectors import Vector
from huntbox.garden.behaviour.guided import Guided, Sighting
from huntbox.garden.rules.surroundings import Surroundings


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Seen:
    """An aphid or another animal, as it was when seen. Two are equal if they have the same id."""

    _sighting: Sighting
    _species_names: Sequence[str]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Seen) and other.id == self.id

    def __hash__(self) -> int:
        return self.id

    def __repr__(self) -> str:
        return f"<{self.species} {self.id}: size {self.size:.1f}, distance {self.distance:.1f}>"

    @property
    def id(self) -> int:
        """A number that nothing else in the garden ever has."""
        return self._sighting.id

    @property
    def species(self) -> str:
        """The name of its species, such as "aphids"."""
        return self._species_names[self._sighting.species]

    @property
    def position(self) -> Vector:
        """Where its centre is."""
        return self._sighting.position

    @property
    def heading(self) -> Vector:
        """The way it faces, as a vector of length 1."""
        return self._sighting.heading

    @property
    def size(self) -> float:
        """Its radius, which is also its worth as a meal."""
        return self._sighting.size

    @property
    def speed(self) -> float:
        """The length of its latest step."""
        return self._sighting.speed

    @property
    def distance(self) -> float:
        """How far it is from the animal that saw it."""
        return self._sighting.distance


class Around:
    """The garden, from the point of view of one animal."""

    __slots__ = "_creature", "_species_names", "_surroundings"
    _surroundings: Surroundings
    """It is there only while a method of the animal runs."""

    def __init__(self, creature: Guided, species_names: Sequence[str]) -> None:
        self._creature, self._species_names = creature, species_names

    @property
    def tick(self) -> int:
        """How many ticks have run. Thirty make a second."""
        return self._surroundings.habitat.clock.tick

    @property
    def width(self) -> float:
        """The garden's width."""
        return self._surroundings.habitat.settings.extent.real

    @property
    def height(self) -> float:
        """The garden's height."""
        return self._surroundings.habitat.settings.extent.imag

    def meals(self) -> list[Seen]:
        """List the things in view that the animal eats."""
        return self._in_view(self._surroundings.food.species_bits)

    def neighbours(self) -> list[Seen]:
        """List the others of its own species that are in view."""
        return self._in_view(self._surroundings.kin.species_bits)

    def predators(self) -> list[Seen]:
        """List the animals in view that eat it."""
        return self._in_view(self._surroundings.predators.species_bits)

    def nearest_shrub(self) -> Vector | None:
        """Return the centre of the nearest shrub, however far, or None if the garden has none."""
        has_one, place = self._creature.nearest_plant(True, self._surroundings)
        return place if has_one else None

    def nearest_patch(self) -> Vector | None:
        """Return the centre of the nearest patch, however far, or None if the garden has none."""
        has_one, place = self._creature.nearest_plant(False, self._surroundings)
        return place if has_one else None

    def random(self) -> float:
        """Draw a number from 0 up to 1. The garden's seed decides it."""
        return self._surroundings.habitat.random.fraction()

    def trait(self, name: str) -> float:
        """Return the animal's own value of a trait that the scenario gives its species."""
        try:
            return self._surroundings.trait(name)
        except KeyError:
            raise LookupError(
                f"the scenario gives this species no trait called {name!r}. In a scenario file, "
                f"add traits.{name} = {{}} to the species' table"
            ) from None

    def _in_view(self, species_bits: int) -> list[Seen]:
        """List what it can see of some species."""
        creature, around = self._creature, self._surroundings
        return [
            Seen(creature.sighting(thing), self._species_names)
            for thing in creature.group(species_bits, around).near(
                creature.position, creature.sight
            )
            if creature.can_see(thing, around.species)
        ]


class Animal:
    """One animal's behaviour. Each life has a new object, on which it may keep what it likes."""

    __slots__ = "__dict__", "__weakref__", "_huntbox_creature"
    _huntbox_creature: Guided

    def start_life(self, around: Around) -> None:
        """Do nothing. It is called once, as the animal is born or put in the garden."""

    def choose_meal(self, around: Around) -> Seen | None:
        """Return one of `around.meals()` to go for, or None. Usually: the best size / distance."""
        creature = self._huntbox_creature
        meal = creature.usual_meal(around._surroundings)
        return None if meal is None else Seen(creature.sighting(meal), around._species_names)

    def flee_distance(self, around: Around) -> float | None:
        """Return how near a predator may come before it flees. Usually: wariness times sight."""
        return self._huntbox_creature.usual_flee_distance(around._surroundings)

    def way_to_roam(self, around: Around) -> Vector | None:
        """Return the direction to take when it has nothing to chase or flee. Usually it wanders."""
        return self._huntbox_creature.usual_way(around._surroundings)

    @property
    def id(self) -> int:
        """A number that nothing else in the garden ever has."""
        return self._huntbox_creature.id

    @property
    def position(self) -> Vector:
        """Where its centre is."""
        return self._huntbox_creature.position

    @property
    def heading(self) -> Vector:
        """The way it faces, as a vector of length 1."""
        return self._huntbox_creature.heading

    @property
    def size(self) -> float:
        """Its radius, which grows until it is an adult."""
        return self._huntbox_creature.size

    @property
    def speed(self) -> float:
        """The length of its latest step."""
        return self._huntbox_creature.speed

    @property
    def sight(self) -> float:
        """How far it sees."""
        return self._huntbox_creature.sight

    @property
    def fullness(self) -> float:
        """Its energy, from 0 for none to 1 for all that it can store."""
        return self._huntbox_creature.fullness

    @property
    def age(self) -> int:
        """The ticks since its birth."""
        return self._huntbox_creature.age

    @property
    def is_hidden(self) -> bool:
        """Whether a shrub hides it."""
        return self._huntbox_creature.is_hidden


class Ladybird(Animal):
    """Subclass this for the ladybirds, or for a species that is like them."""


class Bird(Animal):
    """Subclass this for the birds, or for a species that is like them."""
