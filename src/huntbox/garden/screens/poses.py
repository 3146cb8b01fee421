"""Turning a row of the scene into a posed figure. A smaller picture has fewer poses."""

import math
from functools import lru_cache
from typing import NamedTuple

from huntbox.core.vectors import Vector, degrees_of
from huntbox.drawing.colours import Colour
from huntbox.drawing.figure import Figure
from huntbox.garden.art.animal import MIDDLE_HUE
from huntbox.garden.art.aphid import AphidFigure
from huntbox.garden.art.bodies import BODIES
from huntbox.garden.art.marks import SpeckFigure
from huntbox.garden.art.palette import APHID, paled_if_sick
from huntbox.garden.scene import Animals, Aphids

SPECK_RADIUS = 5.0  # pixels. A smaller aphid is drawn as a speck.
DETAIL_RADIUS = 13.0  # pixels. A smaller adult is drawn as its body's far figure.
FAR_HUES = 4  # how many hues far figures have
APHID_SPECK = SpeckFigure(APHID)

_CLOSE_RADIUS = 20.0  # pixels. From this radius up, eyes and antennae move.
_CLOSE_STRIDES = 12  # poses in a stride, from that radius up
_WAVE_TICKS = 38.0  # for one wave of the antennae

# Making a figure costs more than finding it again, and a crowd has many alike.
_FIGURES = {name: lru_cache(maxsize=8192)(body.figure) for name, body in BODIES.items()}
_aphid = lru_cache(maxsize=16)(AphidFigure)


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


def animal_pose(
    animals: Animals, row: int, lag: float, pixels: float, tint: Colour | None = None
) -> Pose:
    """Pose an animal. Its legs follow the ground that it has covered, and its eyes its target.

    With a `tint` it is exactly that colour, whatever its hue and its health.
    """
    name, facing = animals.species.body, facing_of(animals, row, lag)
    body, degrees = BODIES[name], _round_heading(facing, pixels)
    colours = (tint,) if tint else animals.species.colours
    is_sick, is_close = not tint and bool(animals.sick[row]), pixels >= _CLOSE_RADIUS
    if pixels < body.speck_radius:
        return Pose(speck(name, colours, is_sick), degrees)
    has_hue, is_sprinting = (
        body.has_looks and not tint,
        body.has_looks and bool(animals.sprinting[row]),
    )
    if pixels * animals.size[row] < DETAIL_RADIUS * animals.radius[row]:
        hue = _round_look(animals.hue[row], FAR_HUES) if has_hue else MIDDLE_HUE
        strides = body.far_strides
        stride = (
            _phase(_radii_covered(animals, row, lag) / body.stride, strides) if strides > 1 else 0.0
        )
        return Pose(far_figure(name, colours, hue, is_sick, is_sprinting, stride), degrees)
    strides = _CLOSE_STRIDES if is_close else body.strides
    stride = _phase(_radii_covered(animals, row, lag) / body.stride, strides)
    if not body.has_looks:
        return Pose(_FIGURES[name](stride=stride, is_sick=is_sick, colours=colours), degrees)
    wave = gaze = 0.0
    if is_close:
        wave = _phase((animals.age[row] - lag) / _WAVE_TICKS + animals.id[row] * 0.37, 16)
        if animals.target[row]:
            target = complex(animals.target_x[row], animals.target_y[row])
            bearing = degrees_of(target - position_of(animals, row, lag))
            gaze = round((bearing - facing) / 20) * 20 % 360
    figure = _FIGURES[name](
        _round_look(animals.spots[row], 5),
        _round_look(animals.slimness[row], 4),
        _round_look(animals.hue[row], 10) if has_hue else MIDDLE_HUE,
        _round_look(animals.antennae[row], 4),
        stride,
        wave,
        gaze,
        round(degrees / 15) * 15 % 360 if is_close else round(degrees / 60) * 60 % 360,
        is_sprinting,
        is_sick,
        colours,
    )
    return Pose(figure, degrees)


@lru_cache(maxsize=2048)
def far_figure(
    body: str,
    colours: tuple[Colour, ...],
    hue: float,
    is_sick: bool,
    is_sprinting: bool,
    stride: float,
) -> Figure:
    """Return the figure of a distant animal."""
    return BODIES[body].far_figure(
        hue=hue, stride=stride, is_sprinting=is_sprinting, is_sick=is_sick, colours=colours
    )


@lru_cache(maxsize=256)
def speck(body: str, colours: tuple[Colour, ...], is_sick: bool) -> SpeckFigure:
    """Return the figure of an animal that is too small to have a shape."""
    return SpeckFigure(paled_if_sick((colours or BODIES[body].figure.own_colours)[0], is_sick))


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
