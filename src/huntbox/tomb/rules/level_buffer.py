"""A level in the form that compiled code can hold, and how a random level is made."""

from dataclasses import dataclass

from huntbox.core.chance import Random
from huntbox.core.vectors import Vector, distance
from huntbox.tomb.rules.constants import FIELD_HEIGHT, FIELD_WIDTH, SANDWICH_ENERGY, SHOT_COST

_SIDE_MARGIN, _TOP_MARGIN, _BOTTOM_MARGIN = 50, 70, 50  # keep a whole figure on the floor
_TRIES = 32  # to place a zombie; the last position is kept even if it is too near the explorer


@dataclass(slots=True)
class LevelBuffer:
    """Where everything starts. Each list may have unused entries after its count."""

    zombies: list[Vector]
    sandwiches: list[Vector]
    zombie_count: int = 0
    sandwich_count: int = 0
    start: Vector = 0j
    energy: int = 0
    treasure: Vector = 0j

    def scatter(self, random: Random, zombies: int, sandwiches: int, empty_radius: float) -> None:
        """Place everything at random, with no zombie within `empty_radius` of the explorer.

        She starts with the energy for one shot, or more if the sandwiches cannot pay for the rest.
        """
        self.start = _random_position(random)
        self.treasure = _random_position(random)
        self.energy = max(SHOT_COST, zombies * SHOT_COST - sandwiches * SANDWICH_ENERGY)
        self.zombie_count = zombies
        self.sandwich_count = sandwiches
        for index in range(zombies):
            for _ in range(_TRIES):
                self.zombies[index] = _random_position(random)
                if distance(self.start, self.zombies[index]) >= empty_radius:
                    break
        for index in range(sandwiches):
            self.sandwiches[index] = _random_position(random)


def empty_buffer(zombies: int, sandwiches: int) -> LevelBuffer:
    """Make a buffer with the capacity for this many zombies and sandwiches."""
    return LevelBuffer([0j] * zombies, [0j] * sandwiches)


def _random_position(random: Random) -> Vector:
    """Choose a whole pixel of the field."""
    x = _SIDE_MARGIN + random.below(int(FIELD_WIDTH) - 2 * _SIDE_MARGIN + 1)
    y = _TOP_MARGIN + random.below(int(FIELD_HEIGHT) - _TOP_MARGIN - _BOTTOM_MARGIN + 1)
    return complex(x, y)
