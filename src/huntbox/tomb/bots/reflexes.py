"""Dodging and aiming, for every built-in bot under restless rules."""

from huntbox.core.vectors import Vector, distance, rotated, rotation, scaled, unit
from huntbox.tomb.actions import Action
from huntbox.tomb.rules.constants import (
    BITE_REACH,
    EXPLORER_STEP,
    SHOOTING_RANGE,
    SHOT_COST,
    ZOMBIE_STEP,
)
from huntbox.tomb.rules.layout import Bounds
from huntbox.tomb.view import View

_SWERVES = [rotation(22.5 * notch) for notch in sorted(range(-7, 9), key=abs)]  # straight on first
_FORESIGHT = (1, 3, 6)  # ticks ahead at which a course is checked
_CAUTION = 12.0  # pixels of detour that are worth a pixel of room on the next tick
_BERTH = BITE_REACH + 10.0
_HEEDED_WITHIN = _BERTH + _FORESIGHT[-1] * (EXPLORER_STEP + ZOMBIE_STEP)


def fighting_toward(goal: Vector, view: View) -> Action:
    """Head for a goal, swerving round zombies and firing at any that is a sure hit."""
    threats = _threats(view)
    target = _target(view)
    if not threats:
        return Action(toward=goal, fire_at=target)
    ahead = unit(goal - view.position) or 1 + 0j
    courses = [rotated(ahead, swerve) for swerve in _SWERVES]
    best = min(courses, key=lambda course: _cost(course, goal, threats, view))
    if best is courses[0]:
        return Action(toward=goal, fire_at=target)
    return Action(walk=complex(round(best.real * 100), round(best.imag * 100)), fire_at=target)


def _target(view: View) -> Vector | None:
    """Return where to fire. A zombie in range comes at her too straight to need leading."""
    zombie = view.nearest_zombie
    if zombie is None or view.bullet is not None or view.energy < SHOT_COST:
        return None
    return zombie.position if distance(view.position, zombie.position) < SHOOTING_RANGE else None


def _threats(view: View) -> list[Vector]:
    """List where the zombies are that could soon bite her."""
    places = (zombie.position for zombie in view.awake)
    return [place for place in places if distance(view.position, place) < _HEEDED_WITHIN]


def _cost(course: Vector, goal: Vector, threats: list[Vector], view: View) -> float:
    """Weigh a course: how far from the goal it leaves her, and how near zombies could come."""
    corner, far_corner = view.bounds
    bounds = Bounds(corner.real, corner.imag, far_corner.real, far_corner.imag)
    cost = distance(view.position + scaled(course, EXPLORER_STEP), goal)
    for ticks in _FORESIGHT:
        place = bounds.confined(view.position + scaled(course, EXPLORER_STEP * ticks))
        for threat in threats:
            overlap = _BERTH + ZOMBIE_STEP * ticks - distance(place, threat)
            if overlap > 0 and ticks >= view.safe_ticks:
                cost += _CAUTION * overlap / (ticks * ticks)
    return cost
