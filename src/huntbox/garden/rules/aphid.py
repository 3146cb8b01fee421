"""The aphid: food that can walk and flee."""

from dataclasses import KW_ONLY, dataclass

from huntbox.core.vectors import Vector, scaled
from huntbox.garden.rules.body.senses import nearest_in_view
from huntbox.garden.rules.body.status import AphidStatus
from huntbox.garden.rules.body.steering import clearance, random_place, roaming, turned_toward
from huntbox.garden.rules.food import NO_PATCH, Food
from huntbox.garden.rules.habitat.habitat import Habitat
from huntbox.garden.rules.habitat.species import ALL_ROUND
from huntbox.garden.rules.kinds import EventKind
from huntbox.garden.rules.living_thing import NO_ID, AnyPopulation, Things

_MOST_VEER = 0.12  # distance sideways for each unit forward


@dataclass(slots=True)
class Aphid(Food):
    """`Aphid(100 + 200j, 6)` is at x = 100 and y = 200, and has a radius of 6."""

    _: KW_ONLY
    _is_fleeing: bool = False
    _heading: Vector = 1 + 0j
    _speed: float = 0.0

    @property
    def heading(self) -> Vector:
        """The way it faces, even when it stands still."""
        return self._heading

    @property
    def speed(self) -> float:
        """The length of its latest step."""
        return self._speed

    def step(self, population: AnyPopulation, predators: Things, habitat: Habitat) -> None:
        """Flee from a predator that is close, or else roam. It escapes if it crosses an edge."""
        settings = habitat.settings.aphids
        threat = nearest_in_view(self, settings.alarm, ALL_ROUND, predators)
        self._is_fleeing = threat is not None
        if threat is None:
            self._walk(self._way_to_roam(habitat), settings.speed)
        else:
            self._walk(self._position - threat.position, settings.flight_speed)
        population.move(self._slot, self._position)
        if clearance(self._position, habitat.settings.extent) < 0:
            self.die(EventKind.ESCAPED, NO_ID, predators, habitat)

    def stand_still(self) -> None:
        """Stop where it is."""
        self._speed, self._is_fleeing = 0.0, False

    def appear(
        self, slot: int, place: Vector, patch: int, population: AnyPopulation, habitat: Habitat
    ) -> None:
        """Enter the garden as a new aphid of a random size, facing any way."""
        settings = habitat.settings.aphids
        self._radius = habitat.random.between(settings.smallest, settings.largest)
        self._heading, self._speed, self._is_fleeing = habitat.random.direction(), 0.0, False
        self._patch, self._since = patch, habitat.clock.tick
        if patch != NO_PATCH:
            habitat.land.sections[patch].aphids += 1
        self._enter(slot, place, population, habitat)

    def respawn(self, slot: int, population: AnyPopulation, habitat: Habitat) -> None:
        """Appear again, at a new random place."""
        place = random_place(habitat.random, habitat.settings.margin, habitat.settings.extent)
        self.appear(slot, place, NO_PATCH, population, habitat)
        self._report(EventKind.APPEARED, NO_ID, habitat)

    def status(self, tick: int) -> AphidStatus:
        """Return a copy of all that an onlooker may know about it."""
        return AphidStatus(
            id=self._id,
            age=tick - self._since,
            fleeing=self._is_fleeing,
            x=self._position.real,
            y=self._position.imag,
            heading_x=self._heading.real,
            heading_y=self._heading.imag,
            speed=self._speed,
            radius=self._radius,
        )

    def _way_to_roam(self, habitat: Habitat) -> Vector:
        """Return a direction near its heading, or toward the centre if an edge is close."""
        margin, extent = habitat.settings.margin, habitat.settings.extent
        veer = habitat.random.between(-_MOST_VEER, _MOST_VEER)
        if clearance(self._position, extent) < margin:
            return scaled(extent, 0.5) - self._position
        return roaming(self._position, self._heading, veer, margin, extent)

    def _walk(self, wish: Vector, speed: float) -> None:
        """Turn toward `wish` as smoothly as a creature does, and take a step."""
        self._heading, self._speed = turned_toward(self._heading, wish), speed
        self._position += scaled(self._heading, speed)
