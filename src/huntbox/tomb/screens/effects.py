"""Brief effects, which show each shot, meal and hit. Each is a pure function of its age."""

import cmath
import math
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from huntbox.core.vectors import Vector
from huntbox.drawing.colours import MUTED, Colour, faded
from huntbox.drawing.figure import Figure
from huntbox.tomb.art.palette import BAD, BONE, BULLET_GREEN, GOLD, GOOD, PALE_GOLD, PALE_STONE
from huntbox.tomb.art.sparks import GlowFigure, SpotFigure, StarFigure
from huntbox.tomb.events import Ate, Bitten, Event, Fired, Hit, Missed, Woke
from huntbox.tomb.rules.constants import BITE_COST, SANDWICH_ENERGY, SHOT_COST
from huntbox.tomb.screens.frame import Frame

_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))  # scatters any number of sparks evenly


class Look(Protocol):
    """What an effect looks like."""

    def draw(self, frame: Frame, at: Vector, share: float) -> None:
        """Draw it when `share`, from 0 to 1, of its life has passed."""


class Effect(NamedTuple):
    """A look, at a place, for so many seconds."""

    look: Look
    at: Vector
    seconds: float


@dataclass(frozen=True)
class Caption:
    """Words that float up and fade."""

    words: str
    colour: Colour
    size: float = 22

    def draw(self, frame: Frame, at: Vector, share: float) -> None:
        """Draw them, rising ever more slowly."""
        rise = 30j * (1 - (1 - share) ** 2)
        frame.say(self.words, at - 46j - rise, self.size, self.colour, min(3 * (1 - share), 1))


@dataclass(frozen=True)
class Burst:
    """Bits that fly apart and drop."""

    bit: Figure
    count: int
    spread: float
    size: float = 0.6

    def draw(self, frame: Frame, at: Vector, share: float) -> None:
        """Draw each bit on its arc."""
        flown, arc = 1 - (1 - share) ** 2, 1.6j * share * (share - 0.8)
        for number in range(self.count):
            way = cmath.rect(0.4 + 0.6 * number / self.count, number * _GOLDEN_ANGLE)
            place = at + (way * flown + arc) * self.spread
            frame.put(self.bit, place, self.size, min(2.5 * (1 - share), 1))


@dataclass(frozen=True)
class Flare:
    """A light that dies away."""

    colour: Colour
    size: float

    def draw(self, frame: Frame, at: Vector, share: float) -> None:
        """Draw the light."""
        frame.put(GlowFigure(faded(self.colour, 0.8)), at, self.size, 1 - share)


def effects_of(event: Event, explorer: Vector) -> list[Effect]:
    """Return what shows an event that happened while she stood at `explorer`."""
    match event:
        case Fired(position, direction):
            return [
                Effect(Flare(PALE_GOLD, 1.1), position + 30 * direction, 0.18),
                Effect(Caption(f"-{SHOT_COST}", PALE_GOLD, 18), position, 0.7),
            ]
        case Hit(_, position):
            return [
                Effect(Flare(BULLET_GREEN, 2), position, 0.3),
                Effect(Burst(SpotFigure(BULLET_GREEN), 12, 56), position, 0.6),
                Effect(Burst(StarFigure(BONE, 4), 5, 44, 0.35), position, 0.7),
            ]
        case Missed(position):
            return [
                Effect(Burst(SpotFigure(PALE_STONE), 7, 22), position, 0.4),
                Effect(Caption("miss", MUTED, 18), position + 34j, 0.8),
            ]
        case Ate(_, position):
            return [
                Effect(Burst(SpotFigure(PALE_STONE), 10, 36), position, 0.55),
                Effect(Caption(f"+{SANDWICH_ENERGY}", GOOD, 26), position + 20j, 1.0),
            ]
        case Woke(_, position):
            return [Effect(Caption("!", BAD, 32), position, 0.7)]
        case Bitten():
            return [
                Effect(Flare(BAD, 3), explorer, 0.45),
                Effect(Burst(StarFigure(BAD, 4), 7, 60, 0.45), explorer, 0.6),
                Effect(Caption(f"-{BITE_COST}", BAD, 30), explorer, 1.0),
            ]
    return []


def shower_of_gold(chest: Vector) -> list[Effect]:
    """Return what bursts from the chest as it opens."""
    return [
        Effect(Burst(SpotFigure(GOLD), 26, 120, 0.9), chest - 20j, 1.3),
        Effect(Burst(StarFigure(PALE_GOLD, 4), 11, 95, 0.5), chest - 30j, 1.45),
    ]
