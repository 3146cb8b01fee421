"""Short effects that show each shot, meal and hit. How one looks depends only on its age."""

import cmath
import math
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from huntbox.core.vectors import Vector
from huntbox.drawing.colours import MUTED, Colour, faded
from huntbox.drawing.figure import Figure
from huntbox.tomb.art.effect_figures import DotFigure, GlowFigure, StarFigure
from huntbox.tomb.art.palette import BAD, BONE, BULLET_GREEN, GOLD, GOOD, PALE_GOLD, PALE_STONE
from huntbox.tomb.rules.constants import BITE_COST, SANDWICH_ENERGY, SHOT_COST
from huntbox.tomb.rules.events import Ate, Bitten, Event, Fired, Hit, Missed, Woke
from huntbox.tomb.screens.renderer import TombRenderer

_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))  # scatters any number of particles evenly


class Animation(Protocol):
    """What an effect looks like."""

    def draw(self, renderer: TombRenderer, at: Vector, share: float) -> None:
        """Draw it when a `share`, from 0 to 1, of its time has passed."""


@dataclass(frozen=True)
class Caption:
    """Words that float up and fade."""

    words: str
    colour: Colour
    size: float = 22

    def draw(self, renderer: TombRenderer, at: Vector, share: float) -> None:
        """Draw the words, which slow down as they rise."""
        rise = 30j * (1 - (1 - share) ** 2)
        opacity = min(3 * (1 - share), 1)
        renderer.draw_text(self.words, at - 46j - rise, self.size, self.colour, opacity)


@dataclass(frozen=True)
class Burst:
    """Particles that fly apart and fall."""

    particle: Figure
    count: int
    spread: float
    size: float = 0.6

    def draw(self, renderer: TombRenderer, at: Vector, share: float) -> None:
        """Draw each particle on its arc."""
        flown, arc = 1 - (1 - share) ** 2, 1.6j * share * (share - 0.8)
        for number in range(self.count):
            direction = cmath.rect(0.4 + 0.6 * number / self.count, number * _GOLDEN_ANGLE)
            place = at + (direction * flown + arc) * self.spread
            renderer.draw_figure(self.particle, place, self.size, min(2.5 * (1 - share), 1))


@dataclass(frozen=True)
class Flare:
    """A light that fades."""

    colour: Colour
    size: float

    def draw(self, renderer: TombRenderer, at: Vector, share: float) -> None:
        """Draw the light."""
        renderer.draw_figure(GlowFigure(faded(self.colour, 0.8)), at, self.size, 1 - share)


class Effect(NamedTuple):
    """An animation, its position, how long it lasts, and how long it waits before it starts."""

    animation: Animation
    at: Vector
    seconds: float
    delay: float = 0.0


def effects_of(event: Event, explorer: Vector) -> list[Effect]:
    """Return the effects for an event. `explorer` is the explorer's position."""
    match event:
        case Fired(position, direction):
            return [
                Effect(Flare(PALE_GOLD, 1.1), position + 30 * direction, 0.18),
                Effect(Caption(f"-{SHOT_COST}", PALE_GOLD, 18), position, 0.7),
            ]
        case Hit(_, position):
            return [
                Effect(Flare(BULLET_GREEN, 2), position, 0.3),
                Effect(Burst(DotFigure(BULLET_GREEN), 12, 56), position, 0.6),
                Effect(Burst(StarFigure(BONE, 4), 5, 44, 0.35), position, 0.7),
            ]
        case Missed(position):
            return [
                Effect(Burst(DotFigure(PALE_STONE), 7, 22), position, 0.4),
                Effect(Caption("miss", MUTED, 18), position + 34j, 0.8),
            ]
        case Ate(_, position):
            return [
                Effect(Burst(DotFigure(PALE_STONE), 10, 36), position, 0.55),
                Effect(Caption(f"+{SANDWICH_ENERGY}", GOOD, 26), position + 20j, 1.0),
            ]
        case Woke(_, position):
            return [Effect(Caption("!", BAD, 32), position, 0.7)]
        case Bitten():
            return hurt_effects(explorer)
    return []


def hurt_effects(explorer: Vector) -> list[Effect]:
    """Return the effects of any harm to the explorer."""
    return [
        Effect(Flare(BAD, 3), explorer, 0.45),
        Effect(Burst(StarFigure(BAD, 4), 7, 60, 0.45), explorer, 0.6),
        Effect(Caption(f"-{BITE_COST}", BAD, 30), explorer, 1.0),
    ]


def treasure_effects(chest: Vector) -> list[Effect]:
    """Return the coins and stars that fly out of the chest as it opens."""
    return [
        Effect(Burst(DotFigure(GOLD), 26, 120, 0.9), chest - 20j, 1.3),
        Effect(Burst(StarFigure(PALE_GOLD, 4), 11, 95, 0.5), chest - 30j, 1.45),
    ]
