"""The shrew: a furry back, a long snout with whiskers, four paws and a tail."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from huntbox.core.chance import Stream, seeded
from huntbox.core.vectors import Vector
from huntbox.drawing.colours import WHITE, Colour, faded, mixed
from huntbox.drawing.figure import Figure, JointedFigure
from huntbox.drawing.painter import Painter, curve
from huntbox.garden.art.animal import AnimalFigure, foot_reach
from huntbox.garden.art.palette import CREAM, SHREW, SOOT, shaded
from huntbox.garden.art.shapes import SIDES, draw_dome, draw_rounded, mirrored, polar, spiral

_REACH = 0.175  # how far a paw goes forward, and back
_PINK = (248, 168, 160)
_CENTRE = -0.15 + 0j  # of its back
_NECK = 0.22 + 0j  # about which its head turns
_LEGS = ((0.16, 0.0, 0.0), (-0.33, 0.5, 0.4))  # each leg's x, and its lag at a trot and at a gallop


class ShrewFigure(AnimalFigure, JointedFigure):
    """A shrew, which trots and sniffs. It gallops with its ears back when it sprints."""

    own_colours = SHREW, _PINK

    @property
    def lift(self) -> float:
        """It rises a little when it gallops."""
        return 0.1 if self.is_sprinting else 0.06

    def parts(self) -> Sequence[Figure]:
        """Return its paws and tail, its back, and its head."""
        main, accent = self.main, self.accent
        is_sprinting, is_sick = self.is_sprinting, self.is_sick
        width = (0.33 - 0.07 * self.slimness) * (0.86 if is_sprinting or is_sick else 1)
        sniff = 0 if is_sprinting or is_sick else 5 * math.sin(math.tau * self.wave)
        turn = 3 * round((sniff + 8 * math.sin(math.radians(self.gaze))) / 3)
        return (
            _Limbs(self.stride, main, accent, is_sprinting),
            _Back(self.spots, width, main, is_sprinting, is_sick),
            _Head(self.antenna, turn, main, accent, is_sprinting, is_sick),
        )


class FarShrewFigure(AnimalFigure):
    """A distant shrew: a pointed body, two ears and a tail."""

    own_colours = ShrewFigure.own_colours
    lift = 0.12

    def draw(self, painter: Painter) -> None:
        """Draw its tail, which swings as it walks, and then the rest."""
        main, swing = self.main, 0 if self.is_sprinting else 0.2 * math.cos(math.tau * self.stride)
        width = 0.36 if self.is_sprinting else 0.44
        tail = curve(-0.5 + 0j, -0.75 + 0j, complex(-0.88, swing), 4)
        painter.stroke(tail, 0.14, self.accent, 0.08)
        painter.polygon([complex(0.2, width * 0.8), 0.82 + 0j, complex(0.2, -width * 0.8)], main)
        draw_dome(painter, -0.14 + 0j, 0.5, width, shaded(main, 0.35), main)
        painter.circle(0.76 + 0j, 0.09, self.accent)
        for side in SIDES:
            painter.circle(complex(0.24, 0.31 * side), 0.15, self.accent)
            painter.circle(complex(0.46, 0.13 * side), 0.075, SOOT)


def _draw_tuft(painter: Painter, root: Vector, hair: Vector, colour: Colour) -> None:
    """Draw a pointed tuft of fur that lies along `hair`."""
    painter.polygon([root + hair * corner for corner in (0.24j, 1, -0.24j, -0.5)], colour)


@dataclass(frozen=True)
class _Limbs(Figure):
    """A tail and four legs. At a trot, opposite corners step together; at a gallop, each pair."""

    stride: float
    fur: Colour
    skin: Colour
    is_galloping: bool

    def draw(self, painter: Painter) -> None:
        """Draw the tail, and then each leg with its paw."""
        self._draw_tail(painter)
        for side in SIDES:
            for forward, trot, gallop in _LEGS:
                lag = gallop + 0.04 * side if self.is_galloping else trot + 0.25 * (1 - side)
                reach = foot_reach(self.stride + lag) * _REACH
                paw = complex(forward + reach, 0.3 if forward > 0 else 0.33)
                with painter.placed(squash=side):
                    self._draw_leg(painter, complex(forward, 0.14), paw, 36 - 90 * reach)

    def _draw_leg(self, painter: Painter, hip: Vector, paw: Vector, degrees: float) -> None:
        """Draw a furry leg, and a bare paw whose toes point that way."""
        for spread in -48, -16, 16, 48:
            toe = paw + polar(0.085, degrees + spread)
            painter.stroke([paw, toe], 0.034, self.skin, 0.022)
        painter.stroke([hip, paw], 0.08, shaded(self.skin, 0.15), 0.065)
        painter.stroke([hip, (hip + 2 * paw) / 3], 0.19, shaded(self.fur, 0.5), 0.09)

    def _draw_tail(self, painter: Painter) -> None:
        """Draw a ringed tail, down which a wave runs with each pair of steps."""
        swing = 0.03 if self.is_galloping else 0.15
        shares = [piece / 12 for piece in range(13)]
        waves = [swing * t * math.sin(math.tau * (self.stride - 0.6 * t)) for t in shares]
        tail = [complex(-0.5 - 0.44 * t, wave) for t, wave in zip(shares, waves, strict=True)]
        painter.stroke(tail, 0.09, shaded(self.skin, 0.35), 0.028)
        for share, point in zip(shares, tail, strict=True):
            painter.ellipse(point, 0.016, 0.032 - 0.022 * share, self.skin)


@dataclass(frozen=True)
class _Back(Figure):
    """The furry back, with an inherited dark saddle. A sick shrew's fur is ragged."""

    saddle: float
    width: float
    fur: Colour
    is_stretched: bool
    is_ragged: bool

    def draw(self, painter: Painter) -> None:
        """Draw a rounded back, and then its hairs, the outermost first."""
        length, rim = 0.49 if self.is_stretched else 0.45, shaded(self.fur, 0.5)
        draw_dome(painter, _CENTRE, length, self.width, rim, self.fur)
        chance = seeded(0, Stream.LOOKS)
        for place in spiral(190):
            root = _CENTRE + 0.03 + complex(place.real * length, place.imag * self.width) * 0.95
            ruffle = chance.between(-1, 1) * (40 if self.is_ragged else 7)
            hair = polar(0.1, 180 - 34 * place.imag * (place.real + 0.5) + ruffle)
            colour = mixed(self.fur, rim, abs(place) ** 3 * 0.85)
            saddle = self.saddle * (1 - (place.imag / 0.55) ** 2) * (1 - place.real**2)
            colour = mixed(colour, shaded(self.fur, 0.5), saddle)
            colour = mixed(colour, CREAM, chance.between(-0.06, 0.16))
            _draw_tuft(painter, root, hair, colour)


@dataclass(frozen=True)
class _Head(Figure):
    """The head, which turns a little as the shrew sniffs and as it watches its target."""

    whiskers: float
    turn: float
    fur: Colour
    skin: Colour
    is_sprinting: bool
    is_sick: bool

    def draw(self, painter: Painter) -> None:
        """Draw the ears and whiskers, then the face, the nose and the eyes."""
        with painter.placed(_NECK, self.turn):
            for side in SIDES:
                with painter.placed(squash=side):
                    self._draw_whiskers(painter)
            cheek = curve(-0.12 + 0j, -0.12 + 0.21j, 0.04 + 0.2j, 6)
            cheek += curve(0.04 + 0.2j, 0.15 + 0.19j, 0.25 + 0.1j, 6)
            cheek += curve(0.25 + 0.1j, 0.32 + 0.045j, 0.46 + 0.028j, 6)
            top = mixed(self.fur, CREAM, 0.08)
            draw_rounded(painter, mirrored(cheek), 0.1 + 0j, shaded(self.fur, 0.36), top)
            for index, place in enumerate(spiral(36)):  # Tufts hide the edge of its neck.
                root = complex(0.085 * place.real - 0.02, 0.14 * place.imag)
                hair = polar(0.085, 180 - 22 * place.imag)
                _draw_tuft(painter, root, hair, shaded(top, 0.05 * (index % 3) - 0.08 * place.real))
            painter.stroke([0.33 + 0j, 0.45 + 0j], 0.03, mixed(top, self.skin, 0.5), 0.055)
            draw_dome(painter, 0.47 + 0j, 0.04, 0.047, shaded(self.skin, 0.3), self.skin)
            for side in SIDES:
                with painter.placed(squash=side):
                    self._draw_ear_and_eye(painter)

    def _draw_whiskers(self, painter: Painter) -> None:
        """Draw the whiskers of one side. They lie back when the shrew sprints or is sick."""
        length, sweep = 0.2 + 0.16 * self.whiskers, 34 * (self.is_sprinting or self.is_sick)
        for index, degrees in enumerate((48, 70, 92)):
            root = complex(0.4 - 0.025 * index, 0.03)
            pull = root + polar(length * 0.55, degrees + sweep - 16)
            whisker = curve(root, pull, root + polar(length, degrees + sweep), 5)
            painter.stroke(whisker, 0.014, faded(CREAM, 0.85), 0.006)

    def _draw_ear_and_eye(self, painter: Painter) -> None:
        """Draw a round ear, and a bright eye that is shut if the shrew is sick."""
        ear, width = (-0.05 + 0.17j, 0.055) if self.is_sprinting else (-0.01 + 0.2j, 0.088)
        painter.ellipse(ear, 0.082, width, shaded(self.fur, 0.55))
        painter.ellipse(ear + 0.012 + 0.006j, 0.058, width * 0.72, self.skin)
        painter.ellipse(ear + 0.026 - 0.012j, 0.032, width * 0.42, shaded(self.skin, 0.3))
        if self.is_sick:
            painter.stroke(curve(0.15 + 0.11j, 0.19 + 0.12j, 0.22 + 0.075j, 4), 0.018, SOOT)
        else:
            painter.circle(0.19 + 0.095j, 0.04, SOOT)
            painter.circle(0.2 + 0.085j, 0.013, WHITE)
