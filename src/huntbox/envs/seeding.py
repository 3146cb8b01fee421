"""Which seed and level each episode gets. One environment and a batch share this, so they agree."""

from numbers import Integral
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from huntbox.core.chance import MAX_SEED
from huntbox.core.errors import BadInput
from huntbox.envs.options import check_integer, check_type

Integers: TypeAlias = NDArray[np.int64]
Flags: TypeAlias = NDArray[np.bool_]

OWN_LEVEL = -1
"""Stands for a level that came from the user, and so has no number."""

_GOLDEN_RATIO = np.uint64(0x9E3779B97F4A7C15)


class Seeds:
    """A sequence of episode seeds for each world. Its first seed is the one given to `start`."""

    def __init__(self, worlds: int) -> None:
        self._firsts = np.full(worlds, -1, np.int64)
        self._drawn = np.zeros(worlds, np.uint64)

    def start(self, world: int, seed: int | None, fallback: np.random.Generator) -> None:
        """Begin a new sequence. With no seed, continue the old one, or else draw a seed."""
        if seed is None and self._firsts[world] < 0:
            seed = int(fallback.integers(1 << 53))
        if seed is not None:
            self._firsts[world] = check_integer("a seed", seed, 0, 2 * MAX_SEED + 1) & MAX_SEED
            self._drawn[world] = 0

    def draw(self, worlds: Integers) -> Integers:
        """Return the next seed of each of these worlds."""
        firsts, drawn = self._firsts[worlds], self._drawn[worlds]
        self._drawn[worlds] += np.uint64(1)
        later = _mixed(_mixed(firsts.astype(np.uint64)) + drawn * _GOLDEN_RATIO) >> np.uint64(11)
        return np.where(drawn == 0, firsts, later.astype(np.int64))


def numbered_levels(level: object) -> range | None:
    """Read the `level` option as the levels to choose among, or None for every level."""
    if level is None:
        return None
    if not isinstance(level, range):
        check_type("level", level, Integral, "a whole number, or a range such as range(1000)")
        number = check_integer("level", level, 0, MAX_SEED)
        return range(number, number + 1)
    if not level or level.step != 1 or level.start < 0 or level.stop > MAX_SEED:
        raise BadInput(f"level cannot be {level}", "Give a range such as range(1000).")
    return level


def levels_for(seeds: Integers, levels: range | None) -> Integers:
    """Return the number of the level that each episode plays."""
    return seeds if levels is None else levels.start + seeds % len(levels)


def _mixed(words: NDArray[np.uint64]) -> NDArray[np.uint64]:
    """Scramble words as SplitMix64 does, so that neighbouring seeds give unrelated sequences."""
    words = (words ^ words >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    words = (words ^ words >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return words ^ words >> np.uint64(31)
