"""The sandwich."""

from huntbox.tomb.rules.constants import SANDWICH_ENERGY
from huntbox.tomb.rules.entity import Entity


class Sandwich(Entity):
    """A sandwich lies still until the explorer eats it."""

    @property
    def energy(self) -> int:
        """The energy that the explorer gains from it."""
        return SANDWICH_ENERGY
