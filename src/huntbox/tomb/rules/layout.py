"""Where everything starts, how a fresh level is scattered, and how far anyone may walk."""

from dataclasses import dataclass

from huntbox.core.chance import Random
from huntbox.core.vectors import Vector, distance
from huntbox.tomb.rules.constants import (
    EXPLORER_STEP,
    FIELD_HEIGHT,
    FIELD_WIDTH,
    SANDWICH_ENERGY,
    SHOT_COST,
)

_SIDE_MARGIN, _TOP_MARGIN, _BOTTOM_MARGIN = 50, 70, 50  # keep a whole figure on the floor
_DRAWS = 32  # for a zombie's place; the last stands, however near her


@dataclass(slots=True)
class Layout:
    """A level as compiled rules can hold it: each list may have spare slots at its end."""

    zombies: list[Vector]
    sandwiches: list[Vector]
    zombie_count: int = 0
    sandwich_count: int = 0
    start: Vector = 0j
    energy: int = 0
    treasure: Vector = 0j

    def scatter(self, random: Random, zombies: int, sandwiches: int, clearing: float) -> None:
        """Become a level scattered evenly over the field, with no zombie within `clearing` of her.

        She starts with one shot, or with more if the sandwiches would not pay for the rest.
        """
        self.start = _anywhere(random)
        self.treasure = _anywhere(random)
        self.energy = max(SHOT_COST, zombies * SHOT_COST - sandwiches * SANDWICH_ENERGY)
        self.zombie_count = zombies
        self.sandwich_count = sandwiches
        for slot in range(zombies):
            for _ in range(_DRAWS):
                self.zombies[slot] = _anywhere(random)
                if distance(self.start, self.zombies[slot]) >= clearing:
                    break
        for slot in range(sandwiches):
            self.sandwiches[slot] = _anywhere(random)


def blank_layout(zombies: int, sandwiches: int) -> Layout:
    """Make room to scatter up to so many zombies and sandwiches."""
    return Layout([0j] * max(zombies, 1), [0j] * max(sandwiches, 1))


def _anywhere(random: Random) -> Vector:
    """Draw a whole pixel of the field."""
    x = _SIDE_MARGIN + random.below(int(FIELD_WIDTH) - 2 * _SIDE_MARGIN + 1)
    y = _TOP_MARGIN + random.below(int(FIELD_HEIGHT) - _TOP_MARGIN - _BOTTOM_MARGIN + 1)
    return complex(x, y)


@dataclass(slots=True)
class Bounds:
    """One step outside the rectangle that holds the field and all the level's rows."""

    _left: float = 0.0
    _top: float = 0.0
    _right: float = 0.0
    _bottom: float = 0.0

    @property
    def corners(self) -> tuple[Vector, Vector]:
        """The top left and the bottom right."""
        return complex(self._left, self._top), complex(self._right, self._bottom)

    def surround(self, layout: Layout) -> None:
        """Become the bounds of this level."""
        self._left = self._top = self._right = self._bottom = 0.0
        self._admit(0j)
        self._admit(complex(FIELD_WIDTH, FIELD_HEIGHT))
        self._admit(layout.start)
        self._admit(layout.treasure)
        for slot in range(layout.zombie_count):
            self._admit(layout.zombies[slot])
        for slot in range(layout.sandwich_count):
            self._admit(layout.sandwiches[slot])

    def confined(self, point: Vector) -> Vector:
        """Return the nearest point within bounds, so that one slides along a wall."""
        return complex(
            min(max(point.real, self._left), self._right),
            min(max(point.imag, self._top), self._bottom),
        )

    def _admit(self, point: Vector) -> None:
        """Grow to hold a point and one step all round it."""
        self._left = min(self._left, point.real - EXPLORER_STEP)
        self._top = min(self._top, point.imag - EXPLORER_STEP)
        self._right = max(self._right, point.real + EXPLORER_STEP)
        self._bottom = max(self._bottom, point.imag + EXPLORER_STEP)
