"""Turning a row of the scene into a posed figure. A smaller picture has fewer poses."""

import math
from functools import lru_cache
from typing import NamedTuple

from huntbox.core.vectors import Vector, degrees_of
from huntbox.drawing.figure import Figure
from huntbox.garden.art.aphid import AphidFigure
from huntbox.garden.art.bird import BirdFigure
from huntbox.garden.art.ladybird import FarLadybirdFigure, LadybirdFigure
from huntbox.garden.art.marks import SpeckFigure
from huntbox.garden.art.palette import APHID, BIRD, paled_if_sick
from huntbox.garden.scene import Animals, Aphids

SPECK_RADIUS = 5.0  # pixels. A smaller aphid or bird is drawn as a speck.
DETAIL_RADIUS = 13.0  # pixels. A smaller adult ladybird is drawn without legs.
APHID_SPECK = SpeckFigure(APHID)
BIRD_SPECKS = tuple(SpeckFigure(paled_if_sick(BIRD, sick)) for sick in (False, True))

_CLOSE_RADIUS = 20.0  # pixels. From this radius up, eyes and antennae move.
_STRIDE = 1.1  # radii walked in a pair of steps
_WINGBEAT = 1.7  # radii flown in one beat
_WAVE_TICKS = 38.0  # for one wave of the antennae

# Making a figure costs more than finding it again, and a crowd has many alike.
_ladybird = lru_cache(maxsize=8192)(LadybirdFigure)
_far_ladybird = lru_cache(maxsize=16)(FarLadybirdFigure)
_aphid = lru_cache(maxsize=16)(AphidFigure)
_bird = lru_cache(maxsize=32)(BirdFigure)


class Pose(NamedTuple):
    """A figure, and the degrees by which it is turned."""

    figure: Figure
    degrees: float


def position_of(entities: Animals | Aphids, row: int, lag: float) -> Vector:
    """Return where an entity was `lag`, from 0 to 1, of a tick ago."""
    if isinstance(entities, Aphids):
        back = entities.speed[row] * lag
        step = complex(entities.heading_x[row] * back, entities.heading_y[row] * back)
    else:
        step = complex(entities.velocity_x[row] * lag, entities.velocity_y[row] * lag)
    return complex(entities.x[row], entities.y[row]) - step


def facing_of(animals: Animals, row: int, lag: float) -> float:
    """Return the degrees in which an animal faced `lag` of a tick ago."""
    now = math.atan2(animals.velocity_y[row], animals.velocity_x[row])
    return math.degrees(now - animals.turn[row] * lag)


def ladybird_pose(ladybirds: Animals, row: int, lag: float, pixels: float) -> Pose:
    """Pose a ladybird. Her legs follow the distance she has walked, and her eyes her target."""
    facing, is_sick = facing_of(ladybirds, row, lag), bool(ladybirds.sick[row])
    degrees, is_close = _round_heading(facing, pixels), pixels >= _CLOSE_RADIUS
    is_sprinting = bool(ladybirds.sprinting[row])
    if pixels * ladybirds.size[row] < DETAIL_RADIUS * ladybirds.radius[row]:
        hue = _round_look(ladybirds.hue[row], 4)
        return Pose(_far_ladybird(hue=hue, is_sprinting=is_sprinting, is_sick=is_sick), degrees)
    wave = gaze = 0.0
    if is_close:
        wave = _phase((ladybirds.age[row] - lag) / _WAVE_TICKS + ladybirds.id[row] * 0.37, 16)
        if ladybirds.target[row]:
            target = complex(ladybirds.target_x[row], ladybirds.target_y[row])
            bearing = degrees_of(target - position_of(ladybirds, row, lag))
            gaze = round((bearing - facing) / 20) * 20 % 360
    figure = _ladybird(
        _round_look(ladybirds.spots[row], 5),
        _round_look(ladybirds.slimness[row], 4),
        _round_look(ladybirds.hue[row], 10),
        _round_look(ladybirds.antennae[row], 4),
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
    degrees, is_sick = _round_heading(facing_of(birds, row, lag), pixels), bool(birds.sick[row])
    if pixels < SPECK_RADIUS:
        return Pose(BIRD_SPECKS[is_sick], degrees)
    flap = _phase(_radii_covered(birds, row, lag) / _WINGBEAT, 12 if pixels >= _CLOSE_RADIUS else 6)
    return Pose(_bird(stride=flap, is_sick=is_sick), degrees)


def aphid_pose(aphids: Aphids, row: int, lag: float, pixels: float) -> Pose:
    """Pose an aphid, whose legs move only while it walks."""
    facing = degrees_of(complex(aphids.heading_x[row], aphids.heading_y[row]))
    if pixels < SPECK_RADIUS:
        return Pose(APHID_SPECK, _round_heading(facing, pixels))
    ticks = 4 if aphids.fleeing[row] else 12
    stride = _phase((aphids.age[row] - lag) / ticks, 8) if aphids.speed[row] else 0.0
    return Pose(_aphid(stride), _round_heading(facing, pixels))


def _radii_covered(animals: Animals, row: int, lag: float) -> float:
    """Return how far an animal had travelled `lag` of a tick ago, in units of its adult radius."""
    step = math.hypot(animals.velocity_x[row], animals.velocity_y[row])
    return (animals.covered[row] - step * lag) / animals.size[row]


def _round_heading(degrees: float, pixels: float) -> float:
    """Round a heading, so that sprites are shared. A smaller radius allows a larger step."""
    step = 30 if pixels < SPECK_RADIUS else 12 if pixels < 14 else 5 if pixels < 32 else 2
    return round(degrees / step) * step % 360


def _phase(cycles: float, poses: int) -> float:
    """Return the fraction of a cycle, rounded down to one of `poses` values."""
    return int(cycles * poses) % poses / poses


def _round_look(look: float, levels: int) -> float:
    """Round a look, from 0 to 1, to one of `levels` values."""
    return min(int(look * levels), levels - 1) / (levels - 1)
