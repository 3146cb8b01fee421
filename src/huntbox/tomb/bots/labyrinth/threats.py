"""A simple forecast of what could hurt her in the next second."""

from collections.abc import Iterator
from typing import NamedTuple

from huntbox.core.vectors import Vector, distance, rotated, rotation, scaled
from huntbox.tomb.labyrinth_view import Enemy, LabyrinthView
from huntbox.tomb.rules.constants import (
    BITE_REACH,
    DAZED_TICKS,
    EXPLORER_STEP,
    RISING_TICKS,
    WAKING_REACH,
    ZOMBIE_STEP,
)
from huntbox.tomb.rules.labyrinth import constants
from huntbox.tomb.rules.labyrinth.enemy import EnemyKind
from huntbox.tomb.rules.zombie import Mood

_FOR_EVER = 1_000
_FAN = {turn: rotation(turn * constants.CURSE_SPREAD) for turn in range(-6, 7)}
_DAZED_TICKS = {
    EnemyKind.ZOMBIE: DAZED_TICKS,
    EnemyKind.MUMMY: constants.MUMMY_DAZED_TICKS,
    EnemyKind.JACKAL: constants.JACKAL_DAZED_TICKS,
    EnemyKind.PHARAOH: constants.PHARAOH_DAZED_TICKS,
}


class Threat(NamedTuple):
    """Something that hurts within its reach, from one tick until another, counted from now."""

    position: Vector
    reach: float
    velocity: Vector = 0j
    """How it moves in a tick, if it goes straight."""
    chasing_step: float = 0.0
    """How far it comes toward her in a tick, if it chases."""
    first_tick: int = 0
    last_tick: int = _FOR_EVER


class Lookout:
    """Times each enemy's mood, which a view does not say, and lists the threats."""

    def __init__(self) -> None:
        self._moods: dict[int, tuple[Mood, int]] = {}

    def threats(self, view: LabyrinthView) -> list[Threat]:
        """List the threats from the enemies and curses in view. Call this on every tick."""
        moods, self._moods = self._moods, {}
        threats = [_curse(curse.position, curse.direction) for curse in view.curses]
        for enemy in view.zombies:
            mood, since = moods.get(enemy.id, (None, view.tick - _FOR_EVER))
            if mood not in (None, enemy.mood):
                since = view.tick
            elif mood is None and enemy.mood in (Mood.RISING, Mood.CHARGING, Mood.AIMING):
                since = view.tick - 1
            self._moods[enemy.id] = enemy.mood, since
            threats += _threats_of(enemy, view.tick - since, view.position)
        return threats

    def ticks_dazed(self, enemy: Enemy, tick: int) -> int:
        """Return for how many more ticks an enemy in view is sure to stay dazed."""
        mood, since = self._moods[enemy.id]
        return _DAZED_TICKS[enemy.kind] - (tick - since) if mood == Mood.DAZED else 0


def _threats_of(enemy: Enemy, age: int, explorer: Vector) -> Iterator[Threat]:
    """Yield the threats from an enemy that has been in its mood for `age` ticks."""
    position, mood = enemy.position, enemy.mood
    if enemy.kind == EnemyKind.JACKAL:
        reach = constants.JACKAL_BITE_REACH
        if mood in (Mood.AIMING, Mood.CHARGING):
            first = constants.JACKAL_AIMING_TICKS - age + 1 if mood == Mood.AIMING else 0
            last = first + constants.JACKAL_CHARGE_TICKS - (age if mood == Mood.CHARGING else 0)
            velocity = scaled(enemy.aim, constants.JACKAL_CHARGE_STEP)
            yield Threat(position, reach, velocity, first_tick=first, last_tick=last)
        elif mood == Mood.CHASING:  # It will stop to aim, unless it comes round a corner at her.
            yield Threat(position, reach, 0j, constants.JACKAL_STEP, last_tick=3)
    elif mood == Mood.AIMING:
        count = constants.PHARAOH_CURSES[-(enemy.shots_to_kill or 1)]
        for index in range(count):
            direction = rotated(enemy.aim, _FAN[index - count // 2])
            yield _curse(position, direction, constants.PHARAOH_AIMING_TICKS - age)
    else:
        to_wake = max(int((distance(position, explorer) - WAKING_REACH) / EXPLORER_STEP), 0)
        first = {
            Mood.ASLEEP: to_wake + RISING_TICKS,
            Mood.RISING: RISING_TICKS - age,
            Mood.DAZED: _DAZED_TICKS[enemy.kind] - age,
        }.get(mood, 0)
        step = ZOMBIE_STEP if enemy.kind == EnemyKind.ZOMBIE else constants.MUMMY_STEP
        yield Threat(position, BITE_REACH, chasing_step=step, first_tick=first)


def _curse(position: Vector, direction: Vector, first_tick: int = 0) -> Threat:
    """Return the threat from one curse."""
    velocity = scaled(direction, constants.CURSE_STEP)
    return Threat(position, constants.CURSE_REACH, velocity, first_tick=first_tick)
