"""Food: an aphid, which appears, may potter and flee, and may respawn after it is gone."""

from dataclasses import dataclass

from huntbox.core.chance import Random
from huntbox.core.vectors import Vector, scaled
from huntbox.garden.rules.laws import Laws
from huntbox.garden.rules.steering import clearance, roaming, turned_toward

NO_PATCH = -1
_GROWTH = 1.3  # at each click
LARGEST_GROWTH = 4.0
"""An enlarged aphid stops at this many times the largest that is ever born."""


@dataclass(slots=True)
class Food:
    """One aphid, or the wait for the next."""

    _id: int = 0
    _position: Vector = 0j
    _heading: Vector = 1 + 0j
    _speed: float = 0.0
    _size: float = 0.0
    _patch: int = NO_PATCH
    _since: int = 0
    _is_fleeing: bool = False

    @property
    def id(self) -> int:
        """A number that no other living thing ever has, or 0 while there is no aphid."""
        return self._id

    @property
    def position(self) -> Vector:
        """Where its centre is."""
        return self._position

    @property
    def heading(self) -> Vector:
        """The way it faces."""
        return self._heading

    @property
    def speed(self) -> float:
        """The length of its latest step."""
        return self._speed

    @property
    def radius(self) -> float:
        """The circle that holds all of it, which is also its size as a meal."""
        return self._size

    @property
    def patch(self) -> int:
        """The plot of the patch that it was born on, or `NO_PATCH`."""
        return self._patch

    @property
    def since(self) -> int:
        """The tick on which it appeared or, if it is gone, on which it went."""
        return self._since

    @property
    def is_fleeing(self) -> bool:
        """Whether it is running from a ladybird."""
        return self._is_fleeing

    @property
    def is_hidden(self) -> bool:
        """Never: shrubs hide only ladybirds."""
        return False

    def appear(
        self, identity: int, place: Vector, patch: int, tick: int, laws: Laws, random: Random
    ) -> None:
        """Be a new aphid of a random size, facing any way."""
        self._id, self._position, self._patch, self._since = identity, place, patch, tick
        self._size = random.between(laws.aphids.smallest, laws.aphids.largest)
        self._heading = random.direction()
        self._speed, self._is_fleeing = 0.0, False

    def vanish(self, tick: int) -> None:
        """Be gone, eaten or escaped. The wait for the next aphid starts now."""
        self._id, self._since = 0, tick

    def is_due(self, tick: int, laws: Laws) -> bool:
        """Tell whether it is time to respawn: exactly the delay after the last aphid went."""
        return self._id == 0 and tick - self._since >= laws.aphids.delay

    def has_escaped(self, laws: Laws) -> bool:
        """Tell whether its centre has left the garden."""
        return clearance(self._position, laws.extent) < 0

    def enlarge(self, laws: Laws) -> None:
        """Grow at an onlooker's touch, up to a limit."""
        self._size = min(self._size * _GROWTH, laws.aphids.largest * LARGEST_GROWTH)

    def potter(self, laws: Laws, random: Random) -> None:
        """Amble about, keeping away from the edges."""
        veer = random.between(-0.12, 0.12)
        wish = roaming(self._position, self._heading, veer, laws.margin, laws.extent)
        if clearance(self._position, laws.extent) < laws.margin:
            wish = scaled(laws.extent, 0.5) - self._position
        self._walk(wish, laws.aphids.speed, False)

    def flee(self, threat: Vector, laws: Laws) -> None:
        """Run straight away from a ladybird, over the edge if need be."""
        self._walk(self._position - threat, laws.aphids.flight_speed, True)

    def _walk(self, wish: Vector, speed: float, is_fleeing: bool) -> None:
        """Turn toward `wish` as smoothly as a creature does, and take a step."""
        self._heading = turned_toward(self._heading, wish)
        self._speed, self._is_fleeing = speed, is_fleeing
        self._position += scaled(self._heading, speed)
