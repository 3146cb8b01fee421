"""Random numbers. The same seed gives the same draws on any machine, compiled or not."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import TypeVar

from huntbox.core.vectors import Vector, squared_length, unit

MAX_SEED = (1 << 63) - 1
_WORD = 0xFFFFFFFF
_WARM_UP_DRAWS = 15  # enough for neighbouring seeds to give unrelated draws

_Item = TypeVar("_Item")


class Stream(IntEnum):
    """Separate sequences of draws from one seed, so that a draw for art never changes a result."""

    LEVEL = 0
    PLAY = 1
    LOOKS = 2
    BOT = 3


@dataclass(slots=True)
class Random:
    """The sfc32 generator. No value in it nears 2**63, where compiled integers overflow."""

    _first: int = 0
    _second: int = 0
    _third: int = 0
    _counter: int = 1

    def reseed(self, seed: int, stream: int) -> None:
        """Start again at the beginning of one stream of a seed from 0 to `MAX_SEED`."""
        self._first = seed & _WORD
        self._second = (seed >> 32) & _WORD
        self._third = (0x243F6A88 + stream * 0x9E3779B9) & _WORD
        self._counter = 1
        for _ in range(_WARM_UP_DRAWS):
            self.word()

    def word(self) -> int:
        """Draw a whole number of 32 bits."""
        result = (self._first + self._second + self._counter) & _WORD
        self._first = self._second ^ (self._second >> 9)
        self._second = (self._third * 9) & _WORD
        self._third = ((self._third << 21 | self._third >> 11) + result) & _WORD
        self._counter = (self._counter + 1) & _WORD
        return result

    def fraction(self) -> float:
        """Draw uniformly from 0 up to, but not including, 1."""
        return self.word() / 4294967296.0

    def between(self, low: float, high: float) -> float:
        """Draw uniformly from `low` up to `high`."""
        return low + (high - low) * self.fraction()

    def below(self, count: int) -> int:
        """Draw a whole number from 0 to `count` - 1."""
        return int(self.fraction() * count)

    def choice(self, items: Sequence[_Item]) -> _Item:
        """Draw one of the items. Each is equally likely."""
        return items[self.below(len(items))]

    def direction(self) -> Vector:
        """Draw a unit vector. Points outside the circle are skipped: they favour diagonals."""
        while True:
            point = complex(self.between(-1.0, 1.0), self.between(-1.0, 1.0))
            if 0 < squared_length(point) <= 1:
                return unit(point)


def seeded(seed: int, stream: Stream) -> Random:
    """Make a generator at the beginning of one stream of a seed."""
    random = Random()
    random.reseed(seed, stream)
    return random


def shuffled(random: Random, items: Sequence[_Item]) -> list[_Item]:
    """Return the items in a random order."""
    return sorted(items, key=lambda item: random.word())


def derived_seed(seed: int, *labels: object) -> int:
    """Make a seed for one part of a larger run. It has 53 bits, to fit any JSON reader."""
    text = "/".join(str(part) for part in (seed, *labels))
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=8).digest(), "big") >> 11
