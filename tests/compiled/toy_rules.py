"""Rules that use everything the bridge promises, namesake members included."""

from dataclasses import dataclass
from enum import IntEnum

from huntbox.core.chance import Random
from huntbox.core.integers import Int32
from huntbox.core.vectors import rotated, rotation, scaled

FLIGHT = 0.1
VISITS_A_FLIGHT = 1


class Mood(IntEnum):
    CALM = 0
    CROSS = 1


@dataclass(slots=True)
class Bee:
    _place: complex = 0j
    _mood: Mood = Mood.CALM
    _visits: Int32 = 0

    @property
    def honey(self):
        return self._place.real

    def step(self, random):
        self._place += scaled(rotated(random.direction(), rotation(12.0)), FLIGHT)
        self._visits += VISITS_A_FLIGHT
        self._mood = Mood.CROSS if self._mood == Mood.CALM else Mood.CALM


@dataclass(slots=True)
class Jar:
    honey: float = 0


@dataclass(frozen=True, slots=True)
class Hive:
    _share: float
    _random: Random
    _jar: Jar
    _bees: list[Bee]

    def step(self):
        for bee in self._bees:
            bee.step(self._random)
            self._jar.honey += self._share * bee.honey
