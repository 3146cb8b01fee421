"""The invisible wall round a level."""

from dataclasses import dataclass

from huntbox.core.vectors import Vector, clamped
from huntbox.tomb.rules.constants import EXPLORER_STEP, FIELD_HEIGHT, FIELD_WIDTH
from huntbox.tomb.rules.level_buffer import LevelBuffer


@dataclass(slots=True)
class Bounds:
    """The rectangle that the explorer and the zombies cannot leave."""

    _top_left: Vector
    _bottom_right: Vector

    @property
    def corners(self) -> tuple[Vector, Vector]:
        """The top-left and bottom-right corners."""
        return self._top_left, self._bottom_right

    def clamp(self, point: Vector) -> Vector:
        """Return the nearest point within bounds. Someone who walks into a wall slides along it."""
        return clamped(point, self._top_left, self._bottom_right)

    def reset(self, level: LevelBuffer) -> None:
        """Put the wall one step outside the field and everything in this level."""
        self._top_left = self._bottom_right = 0j
        self._include(0j)
        self._include(complex(FIELD_WIDTH, FIELD_HEIGHT))
        self._include(level.start)
        self._include(level.treasure)
        for index in range(level.zombie_count):
            self._include(level.zombies[index])
        for index in range(level.sandwich_count):
            self._include(level.sandwiches[index])

    def _include(self, point: Vector) -> None:
        """Grow to hold a point, and one step all round it."""
        margin = complex(EXPLORER_STEP, EXPLORER_STEP)
        low, high = point - margin, point + margin
        left, top = min(self._top_left.real, low.real), min(self._top_left.imag, low.imag)
        right = max(self._bottom_right.real, high.real)
        bottom = max(self._bottom_right.imag, high.imag)
        self._top_left, self._bottom_right = complex(left, top), complex(right, bottom)
