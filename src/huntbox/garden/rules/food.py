"""Food: what grows on the patches, or is dropped in the garden, for creatures to eat."""

from dataclasses import KW_ONLY, dataclass

from huntbox.core.integers import Int32
from huntbox.garden.rules.habitat.habitat import Habitat
from huntbox.garden.rules.kinds import EventKind
from huntbox.garden.rules.living_thing import NO_ID, LivingThing

NO_PATCH = -1
_GROWTH = 1.3  # each time an onlooker clicks on it
LARGEST_GROWTH = 4.0
"""Enlarged food stops at this many times the largest that is ever born."""


@dataclass(slots=True)
class Food(LivingThing):
    """A meal that needs no energy and never ages. Once it is gone, it waits to respawn."""

    _radius: float = 6.0
    _: KW_ONLY
    _since: int = 0
    """The tick on which it appeared or, if it is gone, on which it went."""
    _patch: Int32 = NO_PATCH

    def enlarge(self, largest: float) -> None:
        """Grow, up to a limit. `largest` is the largest radius at birth."""
        self._radius = min(self._radius * _GROWTH, largest * LARGEST_GROWTH)

    def start_waiting(self, habitat: Habitat) -> None:
        """Start the wait to respawn."""
        self._id, self._since = NO_ID, habitat.clock.tick

    def ticks_to_wait(self, habitat: Habitat) -> int:
        """Return how long it must still wait to respawn."""
        return self._since + habitat.settings.aphids.delay - habitat.clock.tick

    def _end_life(self, cause: EventKind, habitat: Habitat) -> None:
        """Leave its patch, and wait to respawn."""
        if self._patch != NO_PATCH:
            habitat.land.sections[self._patch].aphids -= 1
        self.start_waiting(habitat)
