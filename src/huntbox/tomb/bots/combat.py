"""Dodging and aiming, for the built-in bots when zombies move."""

from huntbox.core.vectors import Vector, distance, rotated, rotation, scaled, unit
from huntbox.tomb.actions import Action
from huntbox.tomb.rules.bounds import Bounds
from huntbox.tomb.rules.constants import (
    BITE_REACH,
    EXPLORER_STEP,
    SHOOTING_RANGE,
    SHOT_COST,
    ZOMBIE_STEP,
)
from huntbox.tomb.view import View

_SWERVES = [rotation(22.5 * step) for step in sorted(range(-7, 9), key=abs)]  # straight on first
_LOOK_AHEAD = (1, 3, 6)  # a direction is checked this many ticks ahead
_CAUTION = 12.0  # pixels of detour that are worth a pixel of safety on the next tick
_SAFE_DISTANCE = BITE_REACH + 10.0
_THREAT_RANGE = _SAFE_DISTANCE + _LOOK_AHEAD[-1] * (EXPLORER_STEP + ZOMBIE_STEP)


def dodge_and_fire(goal: Vector, view: View) -> Action:
    """Walk toward a goal, swerve round zombies, and fire at any that is in range."""
    threats = _threats(view)
    target = _target(view)
    if not threats:
        return Action(toward=goal, fire_at=target)
    ahead = unit(goal - view.position) or 1 + 0j
    directions = [rotated(ahead, swerve) for swerve in _SWERVES]
    best = min(directions, key=lambda direction: _cost(direction, goal, threats, view))
    if best is directions[0]:
        return Action(toward=goal, fire_at=target)
    return Action(walk=complex(round(best.real * 100), round(best.imag * 100)), fire_at=target)


def _target(view: View) -> Vector | None:
    """Return where to fire. A zombie in range comes almost straight at her, so aim at it."""
    zombie = view.nearest_zombie
    if zombie is None or view.bullet is not None or view.energy < SHOT_COST:
        return None
    return zombie.position if distance(view.position, zombie.position) < SHOOTING_RANGE else None


def _threats(view: View) -> list[Vector]:
    """List the positions of the zombies that could soon bite the explorer."""
    places = (zombie.position for zombie in view.awake)
    return [place for place in places if distance(view.position, place) < _THREAT_RANGE]


def _cost(direction: Vector, goal: Vector, threats: list[Vector], view: View) -> float:
    """Score a direction by how far from the goal it leads, and how near zombies could come."""
    bounds = Bounds(*view.bounds)
    cost = distance(view.position + scaled(direction, EXPLORER_STEP), goal)
    for ticks in _LOOK_AHEAD:
        place = bounds.clamp(view.position + scaled(direction, EXPLORER_STEP * ticks))
        for threat in threats:
            overlap = _SAFE_DISTANCE + ZOMBIE_STEP * ticks - distance(place, threat)
            if overlap > 0 and ticks >= view.safe_ticks:
                cost += _CAUTION * overlap / (ticks * ticks)
    return cost
