"""From a row of the scene to a figure in its pose. The smaller it is shown, the fewer its poses."""

import cmath
import math
from functools import lru_cache
from typing import NamedTuple

from huntbox.core.vectors import Vector
from huntbox.drawing.figure import Figure
from huntbox.garden.art.aphid import AphidFigure
from huntbox.garden.art.bird import BirdFigure
from huntbox.garden.art.ladybird import FarLadybirdFigure, LadybirdFigure
from huntbox.garden.art.marks import SpeckFigure
from huntbox.garden.art.palette import APHID, BIRD, sickly
from huntbox.garden.scene import Animals, Aphids

SPECK = 5.0  # pixels of radius, below which an aphid or a bird cannot be made out
FAR = 13.0  # and a grown ladybird's legs
APHID_SPECK = SpeckFigure(APHID)
BIRD_SPECKS = tuple(SpeckFigure(sickly(BIRD, sick)) for sick in (False, True))

_CLOSE = 20.0  # pixels of radius, from which eyes and antennae are seen to move
_STRIDE = 1.1  # radii of ground to a pair of steps
_WINGBEAT = 1.7  # radii of flight
_WAVE = 38.0  # ticks

# Making a figure costs more than finding it again, and a crowd has many alike.
_ladybird = lru_cache(maxsize=8192)(LadybirdFigure)
_far_ladybird = lru_cache(maxsize=16)(FarLadybirdFigure)
_aphid = lru_cache(maxsize=16)(AphidFigure)
_bird = lru_cache(maxsize=32)(BirdFigure)


class Pose(NamedTuple):
    """A figure, and the degrees by which it is turned."""

    figure: Figure
    degrees: float


def place_of(things: Animals | Aphids, row: int, lag: float) -> Vector:
    """Return where a thing was `lag`, from 0 to 1, of a tick ago."""
    if isinstance(things, Aphids):
        back = things.speed[row] * lag
        step = complex(things.heading_x[row] * back, things.heading_y[row] * back)
    else:
        step = complex(things.velocity_x[row] * lag, things.velocity_y[row] * lag)
    return complex(things.x[row], things.y[row]) - step


def facing_of(animals: Animals, row: int, lag: float) -> float:
    """Return the degrees in which an animal faced `lag` of a tick ago."""
    now = math.atan2(animals.velocity_y[row], animals.velocity_x[row])
    return math.degrees(now - animals.turn[row] * lag)


def ladybird_pose(ladybirds: Animals, row: int, lag: float, pixels: float) -> Pose:
    """Pose a ladybird: her legs by the ground she has covered, her eyes by what she is after."""
    facing, is_sick = facing_of(ladybirds, row, lag), bool(ladybirds.sick[row])
    degrees, is_close = _turn(facing, pixels), pixels >= _CLOSE
    is_sprinting = bool(ladybirds.sprinting[row])
    if pixels * ladybirds.size[row] < FAR * ladybirds.radius[row]:
        return Pose(_far_ladybird(_level(ladybirds.hue[row], 4), is_sprinting, is_sick), degrees)
    wave = gaze = 0.0
    if is_close:
        wave = _phase((ladybirds.age[row] - lag) / _WAVE + ladybirds.id[row] * 0.37, 16)
        if ladybirds.target[row]:
            target = complex(ladybirds.target_x[row], ladybirds.target_y[row])
            bearing = math.degrees(cmath.phase(target - place_of(ladybirds, row, lag)))
            gaze = round((bearing - facing) / 20) * 20 % 360
    figure = _ladybird(
        _level(ladybirds.spots[row], 5),
        _level(ladybirds.slimness[row], 4),
        _level(ladybirds.hue[row], 10),
        _level(ladybirds.antennae[row], 4),
        _phase(_radii_covered(ladybirds, row, lag) / _STRIDE, 12 if is_close else 4),
        wave,
        gaze,
        round(degrees / 15) * 15 % 360 if is_close else round(degrees / 60) * 60 % 360,
        is_sprinting,
        is_sick,
    )
    return Pose(figure, degrees)


def bird_pose(birds: Animals, row: int, lag: float, pixels: float) -> Pose:
    """Pose a bird, whose wings beat faster the faster it flies."""
    degrees, is_sick = _turn(facing_of(birds, row, lag), pixels), bool(birds.sick[row])
    if pixels < SPECK:
        return Pose(BIRD_SPECKS[is_sick], degrees)
    flap = _phase(_radii_covered(birds, row, lag) / _WINGBEAT, 12 if pixels >= _CLOSE else 6)
    return Pose(_bird(flap, is_sick), degrees)


def aphid_pose(aphids: Aphids, row: int, lag: float, pixels: float) -> Pose:
    """Pose an aphid, whose legs patter while it moves."""
    facing = math.degrees(math.atan2(aphids.heading_y[row], aphids.heading_x[row]))
    if pixels < SPECK:
        return Pose(APHID_SPECK, _turn(facing, pixels))
    ticks = 4 if aphids.fleeing[row] else 12
    stride = _phase((aphids.age[row] - lag) / ticks, 8) if aphids.speed[row] else 0.0
    return Pose(_aphid(stride), _turn(facing, pixels))


def _radii_covered(animals: Animals, row: int, lag: float) -> float:
    """Return all the ground that an animal had covered `lag` of a tick ago, in its own size."""
    step = math.hypot(animals.velocity_x[row], animals.velocity_y[row])
    return (animals.covered[row] - step * lag) / animals.size[row]


def _turn(degrees: float, pixels: float) -> float:
    """Round a heading as coarsely as will pass unnoticed at that radius."""
    step = 30 if pixels < SPECK else 12 if pixels < 14 else 5 if pixels < 32 else 2
    return round(degrees / step) * step % 360


def _phase(cycles: float, poses: int) -> float:
    """Return the fraction of a cycle, as one of so many poses."""
    return int(cycles * poses) % poses / poses


def _level(look: float, levels: int) -> float:
    """Round a look, from 0 to 1, to one of so many levels."""
    return min(int(look * levels), levels - 1) / (levels - 1)
