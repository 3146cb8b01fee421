"""A creature: a ladybird or a bird, which moves, turns at the edges and eats."""

from dataclasses import dataclass, field

from huntbox.core.chance import Random
from huntbox.core.vectors import Vector, cross, length, scaled, squared_length, unit
from huntbox.garden.rules.constants import BITE, MOUTH, NEWBORN_SCALE
from huntbox.garden.rules.genes import Genes
from huntbox.garden.rules.kinds import EventKind
from huntbox.garden.rules.laws import Species
from huntbox.garden.rules.metabolism import Metabolism
from huntbox.garden.rules.mind import Mind
from huntbox.garden.rules.steering import (
    LEFT,
    RADIUS_PER_SPEED,
    RIGHT,
    clearance,
    inland,
    roaming,
    room_to_circle,
    side_of,
    to_pivot,
    turned_hard,
    turned_toward,
)

_EDGE_GAP = 1.0  # kept between a creature and an edge, so that rounding never closes it


@dataclass(slots=True)
class Creature:
    """One animal's body. Where it wants to go is decided in `instincts`, or by a player."""

    _id: int = 0
    _position: Vector = 0j
    _velocity: Vector = 0j
    _size: float = 0.0
    _scale: float = 1.0
    _turn: float = 0.0
    _covered: float = 0.0
    _is_sprinting: bool = False
    _is_hidden: bool = False
    genes: Genes = field(default_factory=Genes)
    metabolism: Metabolism = field(default_factory=Metabolism)
    mind: Mind = field(default_factory=Mind)

    @property
    def id(self) -> int:
        """A number that no other living thing ever has, or 0 once it is dead."""
        return self._id

    @property
    def position(self) -> Vector:
        """Where its centre is."""
        return self._position

    @property
    def velocity(self) -> Vector:
        """Its latest step."""
        return self._velocity

    @property
    def speed(self) -> float:
        """The length of its latest step."""
        return length(self._velocity)

    @property
    def heading(self) -> Vector:
        """The way it faces, which is always the way it goes."""
        return unit(self._velocity)

    @property
    def radius(self) -> float:
        """The circle that holds all of it: its full size times how far it has grown."""
        return self._size * self._scale

    @property
    def turn(self) -> float:
        """The sine of its latest turn, positive to the right."""
        return self._turn

    @property
    def covered(self) -> float:
        """All the ground that it has covered."""
        return self._covered

    @property
    def is_sprinting(self) -> bool:
        """Whether its wings are open for a burst of speed."""
        return self._is_sprinting

    @property
    def is_hidden(self) -> bool:
        """Whether a shrub hides it."""
        return self._is_hidden

    def begin_life(self, energy: float, age: int, species: Species, random: Random) -> None:
        """Start with some energy, at some age, and with a lifespan near that of its species."""
        lifespan = int(species.lifespan * random.between(0.8, 1.2))
        self.metabolism.begin(energy, species.store * self.genes.size, age, lifespan)
        self._grow(species.maturity)

    def enter(self, identity: int, place: Vector, heading: Vector, extent: Vector) -> None:
        """Come to life at `place`, or as near it as leaves room to turn. Genes come first."""
        self._id, self._size = identity, self.genes.size
        self._velocity = scaled(heading, self.genes.speed)
        self._position = inland(place, self._turning_room(self.genes.speed), extent)
        self._turn = self._covered = 0.0
        self._is_sprinting = self._is_hidden = False
        self.mind.clear()

    def leave(self) -> None:
        """Be gone from the garden."""
        self._id = 0

    def live(self, species: Species) -> EventKind:
        """Pass a tick and pay for it: more if it is large, goes fast or sees far."""
        self.mind.pass_tick()
        radius, speed_squared = self.radius, squared_length(self._velocity)
        cost = radius * (species.rest_cost * radius + species.move_cost * speed_squared)
        cost += species.sight_cost * self.genes.sight
        fate = self.metabolism.pass_tick(cost)
        if self._scale < 1:
            self._grow(species.maturity)
        return fate

    def shelter(self, is_in_shrub: bool) -> None:
        """Be hidden for just as long as it is in a shrub."""
        self._is_hidden = is_in_shrub

    def way_to_roam(self, extent: Vector) -> Vector:
        """Return the direction in which to amble when it is after nothing."""
        ahead = 2 * self._turning_room(self.genes.speed)
        return roaming(self._position, self.heading, self.mind.veer, ahead, extent)

    def way_to(self, place: Vector) -> Vector:
        """Return the direction that brings its mouth to a place.

        Turning hard, the mouth sweeps a circle and would go round and round a place inside it.
        So it walks straight on until the place is outside, and only then turns back.
        """
        offset = place - self._position
        pivot = to_pivot(self._velocity, side_of(self._velocity, offset))
        is_inside = squared_length(offset - pivot) < squared_length(self._to_mouth() - pivot)
        return self._velocity if is_inside else offset

    def move(self, wish: Vector, sprints: bool, species: Species, extent: Vector) -> None:
        """Turn toward `wish` by 12 degrees at most, unless an edge forbids it, and take a step."""
        self._is_sprinting = sprints and not self.metabolism.is_starving
        heading, speed = self.heading, self._pace(species)
        course = turned_toward(heading, wish)
        if not self._has_room(course, speed, extent):
            speed = min(speed, self.speed)  # A faster circle is a wider one.
            if not self._has_room(course, speed, extent):
                course = self._turned_from_edge(heading, speed, extent)
        self._turn = cross(heading, course)
        self._velocity = scaled(course, speed)
        self._position += self._velocity
        self._covered += speed

    def can_eat(self, place: Vector, meal: float) -> bool:
        """Tell whether it is ready to eat, and its mouth reaches a meal of this radius."""
        offset = place - self._position
        if not self.metabolism.is_ready or length(offset) > self.radius + meal:
            return False  # The mouth and its reach lie within the body's circle.
        return length(offset - self._to_mouth()) <= BITE * self.radius + meal

    def eat(self, radius: float, species: Species) -> None:
        """Gain energy by the size of a meal, and take a while over it."""
        self.metabolism.gain(species.meal_energy * radius)
        self.metabolism.rest(species.handling)
        self.mind.forget_target()

    def _grow(self, maturity: int) -> None:
        """Grow evenly from half its size at birth to all of it at maturity."""
        grown = 1.0 if self.metabolism.age >= maturity else self.metabolism.age / maturity
        self._scale = NEWBORN_SCALE + (1.0 - NEWBORN_SCALE) * grown

    def _to_mouth(self) -> Vector:
        """Return the way from its centre to its mouth."""
        return scaled(self._velocity, MOUTH * self.radius / self.speed)

    def _pace(self, species: Species) -> float:
        """Return its speed: its own, but half that when starving and more in a sprint."""
        if self.metabolism.is_starving:
            return self.genes.speed / 2
        return self.genes.speed * species.sprint if self._is_sprinting else self.genes.speed

    def _turning_room(self, speed: float) -> float:
        """Return the distance from the edges at which it can circle, whichever way it faces."""
        return self._size + _EDGE_GAP + 2 * RADIUS_PER_SPEED * speed

    def _has_room(self, course: Vector, speed: float, extent: Vector) -> bool:
        """Allow only a step after which it could circle for ever, one way or the other.

        It then always has a way out, so it never crosses an edge, even in a corner.
        """
        velocity = scaled(course, speed)
        place = self._position + velocity
        if clearance(place, extent) >= self._turning_room(speed):
            return True
        to_left = room_to_circle(place, velocity, LEFT, extent)
        to_right = room_to_circle(place, velocity, RIGHT, extent)
        return max(to_left, to_right) >= self._size + _EDGE_GAP

    def _turned_from_edge(self, heading: Vector, speed: float, extent: Vector) -> Vector:
        """Take the way out that its last step kept open: turn hard to the roomier side."""
        velocity = scaled(heading, speed)
        to_left = room_to_circle(self._position, velocity, LEFT, extent)
        to_right = room_to_circle(self._position, velocity, RIGHT, extent)
        return turned_hard(heading, LEFT if to_left > to_right else RIGHT)
