"""Our own rulebooks, with the variations that students' programs have.

Each method changes one rule if the program has a variation of it, and otherwise calls the rule.
"""

import math
from dataclasses import replace

from huntbox.core.vectors import Vector, length
from huntbox.tomb.bots.autopilot import next_goal
from huntbox.tomb.grading.variations import Habits, Variation
from huntbox.tomb.grading.varied_parts import (
    VariedBullet,
    VariedExplorer,
    VariedSandwiches,
    VariedZombies,
    cut,
    rounded,
)
from huntbox.tomb.level import Level
from huntbox.tomb.rules.classic import ClassicTomb
from huntbox.tomb.rules.constants import BULLET_HIT_DISTANCE, MEETING_REACH, SHOT_COST
from huntbox.tomb.rules.encounter import EncounterTomb
from huntbox.tomb.rules.entity import NO_ID
from huntbox.tomb.rules.level_buffer import LevelBuffer
from huntbox.tomb.rules.sandwich import Sandwich
from huntbox.tomb.rules.tomb import Tomb
from huntbox.tomb.rules.zombie import Zombie


class VariedTomb(Tomb):
    """A tomb made of varied parts, in which the explorer chooses her own steps."""

    _zombies: VariedZombies

    def __init__(self, level: Level, max_ticks: int, habits: Habits) -> None:
        self._habits = habits
        super().__init__(_as_read(level, habits).as_buffer(), max_ticks)

    def reset(self, level: LevelBuffer, max_ticks: int) -> None:
        """Put the varied parts in place, and start."""
        habits = self._habits
        self._explorer, self._bullet = VariedExplorer(habits), VariedBullet(habits)
        self._zombies = VariedZombies([Zombie(*row) for row in enumerate(level.zombies)], habits)
        sandwiches = [Sandwich(*row) for row in enumerate(level.sandwiches)]
        self._sandwiches = VariedSandwiches(sandwiches, habits)
        super().reset(level, max_ticks)

    def heading(self) -> Vector:
        """Return the way that the program's autopilot walks now."""
        here, can_shoot = self._explorer.position, self._explorer.can_pay_for_shot
        if self._sandwiches.count and self._has_at_3(Variation.SEEKS_FOOD_AT_3):
            can_shoot = False
        zombie = self._zombies.nearest(here, math.inf)
        sandwich = None if can_shoot else self._sandwiches.nearest(here, math.inf)
        places = (zombie.position if zombie else None, sandwich.position if sandwich else None)
        return next_goal(*places, self._treasure, can_shoot) - here

    def _has_at_3(self, variation: Variation) -> bool:
        """Tell whether she has exactly a shot's energy, and the program has this variation."""
        return self._explorer.energy == SHOT_COST and self._habits.has(variation)


class VariedClassicTomb(VariedTomb, ClassicTomb):
    """Classic rules, varied."""

    @property
    def is_hit_pending(self) -> bool:
        """Whether the bullet has reached a zombie, and the program has yet to notice."""
        return self._zombies.struck is not None

    def _has_won(self) -> bool:
        if self._zombies.count and self._explorer.meets(self._treasure):
            return self._habits.has(Variation.WINS_EARLY)
        return super()._has_won()

    def _is_exhausted(self) -> bool:
        if super()._is_exhausted():
            return not self._habits.has(Variation.NEVER_LOSES, Variation.NEVER_LOSES_AND_STANDS)
        if self._sandwiches.count or not self._zombies.count:
            return False
        is_weak = not self._explorer.can_pay_for_shot or self._has_at_3(Variation.LOSES_AT_3)
        return is_weak and (not self._bullet.is_flying or self._habits.has(Variation.LOSES_EARLY))

    def _eat(self) -> bool:
        if not super()._eat():
            return False
        here = self._explorer.position
        while self._sandwiches.nearest(here, MEETING_REACH) and self._habits.has(
            Variation.EATS_ALL
        ):
            super()._eat()
        return not self._habits.has(Variation.EATS_AND_FIRES)

    def _can_fire(self) -> bool:
        if super()._can_fire():
            return not self._has_at_3(Variation.CANNOT_FIRE_AT_3)
        return not self._bullet.is_flying and self._habits.has(Variation.FIRES_WITHOUT_ENERGY)

    def _fire(self, aim: Vector) -> None:
        super()._fire(aim)
        if length(aim) <= BULLET_HIT_DISTANCE and self._habits.has(Variation.HIT_WHERE_FIRED):
            # This marks the zombie as struck, if the program's hits are late.
            self._zombies.nearest(self._explorer.position, BULLET_HIT_DISTANCE)

    def _finish_tick(self, heading: Vector, aim: Vector) -> None:
        if self._zombies.struck and self._habits.has(Variation.HIT_BEFORE_NEXT_WALK):
            self._hit_without_moving()
        if self._bullet.is_flying and self._habits.has(Variation.BULLET_BEFORE_WALK):
            self._fly_bullet()
            self._explorer.walk(self.heading(), self._bounds)
        else:
            stands = super()._is_exhausted() and self._habits.has(Variation.NEVER_LOSES_AND_STANDS)
            super()._finish_tick(0j if stands else self.heading(), aim)

    def _fly_bullet(self) -> None:
        if self._zombies.struck and not self._habits.has(Variation.HIT_AFTER_NEXT_FLIGHT):
            self._hit_without_moving()
        else:
            super()._fly_bullet()

    def _hit_without_moving(self) -> None:
        """Count the hit of the tick before, and write no line for it."""
        super()._fly_bullet()
        self._report.has_flown = False


class VariedEncounterTomb(VariedTomb, EncounterTomb):
    """Encounter rules, varied."""

    def _begin_tick(self) -> None:
        super()._begin_tick()
        if self._report.biter_id != NO_ID and self._habits.has(Variation.EATS_AT_ZOMBIE):
            self._eat()

    def _eat(self) -> bool:
        has_eaten = super()._eat()
        if has_eaten and self._habits.has(Variation.SANDWICH_STAYS):
            self._sandwiches.reset([self._sandwiches.get(0).position], 1)
        return has_eaten

    def _finish_tick(self, heading: Vector, aim: Vector) -> None:
        super()._finish_tick(self.heading(), aim)


def _as_read(level: Level, habits: Habits) -> Level:
    """Return the level as the program reads it, which may be without its fractions."""
    places = (level.start, level.treasure or 0j, *level.zombies, *level.sandwiches)
    is_whole = all(cut(place) == place for place in places)
    if is_whole or not habits.has(Variation.LEVEL_CUT, Variation.LEVEL_ROUNDED):
        return level
    whole = cut if habits.has(Variation.LEVEL_CUT) else rounded
    return replace(
        level,
        start=whole(level.start),
        treasure=whole(level.treasure or 0j),
        zombies=tuple(map(whole, level.zombies)),
        sandwiches=tuple(map(whole, level.sandwiches)),
    )
