"""What a tomb holds. Code outside the rules reads these parts, and never changes them."""

from dataclasses import dataclass

from huntbox.core.vectors import Vector
from huntbox.tomb.rules.bounds import Bounds
from huntbox.tomb.rules.bullet import Bullet
from huntbox.tomb.rules.containers.group import Group
from huntbox.tomb.rules.containers.zombie_group import Zombies
from huntbox.tomb.rules.explorer import Explorer
from huntbox.tomb.rules.sandwich import Sandwich
from huntbox.tomb.rules.zombie import Zombie


@dataclass(slots=True)
class TombContents:
    """Everything in a tomb at one moment. `Tomb` adds the rules that change it."""

    _explorer: Explorer
    _bullet: Bullet
    _zombies: Zombies
    _sandwiches: Group[Sandwich]
    _treasure: Vector
    _bounds: Bounds

    @property
    def explorer(self) -> Explorer:
        """The explorer."""
        return self._explorer

    @property
    def bullet(self) -> Bullet:
        """The bullet, whether or not it is flying."""
        return self._bullet

    @property
    def zombies(self) -> Zombies:
        """The zombies."""
        return self._zombies

    @property
    def awake_zombies(self) -> list[Zombie]:
        """The zombies that are awake, in the order in which they move. Numba cannot use this."""
        zombies = self._zombies
        if isinstance(zombies, Group):
            return []
        return [zombies.get_awake(index) for index in range(zombies.awake_count)]

    @property
    def sandwiches(self) -> Group[Sandwich]:
        """The sandwiches."""
        return self._sandwiches

    @property
    def treasure(self) -> Vector:
        """Where the treasure is."""
        return self._treasure

    @property
    def bounds(self) -> Bounds:
        """How far the explorer may walk."""
        return self._bounds
