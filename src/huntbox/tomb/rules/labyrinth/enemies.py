"""The kinds of enemy. Each needs a tactic of its own."""

from dataclasses import dataclass

from huntbox.core.vectors import Vector, distance, dot, rotated, rotation, scaled
from huntbox.tomb.rules.labyrinth import constants
from huntbox.tomb.rules.labyrinth.enemy import Chase, Enemy, EnemyKind
from huntbox.tomb.rules.labyrinth.maze import Maze
from huntbox.tomb.rules.zombie import Mood


class LabyrinthZombie(Enemy):
    """A zombie is slow, and one shot kills it. Shoot it, or walk round it for nothing."""

    kind = EnemyKind.ZOMBIE

    def _walk_at(self, explorer: Vector, push: Vector, maze: Maze) -> None:
        """In plain sight of her it lurches, as under restless rules."""
        self.walk(explorer, push, maze.bounds_from(self._position))


class Mummy(Enemy):
    """A bullet only dazes a mummy. Slip past while it is dazed, or lead it onto a trap."""

    kind = EnemyKind.MUMMY
    step = constants.MUMMY_STEP
    dazed_ticks = constants.MUMMY_DAZED_TICKS

    @property
    def shots_to_kill(self) -> None:
        """No number of bullets kills it."""

    def take_bullet(self) -> None:
        """It stands dazed."""
        self._change_mood(Mood.DAZED)


class Jackal(Enemy):
    """A jackal is faster than she is, and charges. Step aside, and shoot it while it is dazed."""

    kind = EnemyKind.JACKAL
    step = constants.JACKAL_STEP
    dazed_ticks = constants.JACKAL_DAZED_TICKS
    bite_reach = constants.JACKAL_BITE_REACH

    @property
    def is_in_line_of_fire(self) -> bool:
        """It ducks every bullet, unless it is asleep or dazed."""
        return self._mood in (Mood.ASLEEP, Mood.DAZED)

    def _chase(self, chase: Chase) -> None:
        """It takes aim as soon as it is near and has a clear run at her."""
        is_near = distance(self._position, chase.explorer) < constants.JACKAL_CHARGES_WITHIN
        if is_near and chase.maze.is_walkable(self._position, chase.explorer):
            self._take_aim(chase.explorer)
        else:
            super()._chase(chase)

    def _attack(self, chase: Chase) -> None:
        """After aiming it runs straight, until it passes her, hits a wall or tires."""
        if self._mood == Mood.AIMING:
            if self._ticks_in_mood >= constants.JACKAL_AIMING_TICKS:
                self._change_mood(Mood.CHARGING)
            return
        ahead = self._position + scaled(self._aim, constants.JACKAL_CHARGE_STEP)
        has_hit_wall = not chase.maze.is_walkable(self._position, ahead)
        self._position = chase.maze.slide(self._position, ahead)
        has_passed = dot(self._position - chase.explorer, self._aim) >= constants.JACKAL_OVERSHOOT
        if has_passed or has_hit_wall or self._ticks_in_mood >= constants.JACKAL_CHARGE_TICKS:
            self._change_mood(Mood.DAZED)


@dataclass
class Pharaoh(Enemy):
    """The pharaoh guards the treasure. Dodge his curses, and shoot while throwing has dazed him."""

    kind = EnemyKind.PHARAOH
    step = constants.PHARAOH_STEP
    dazed_ticks = constants.PHARAOH_DAZED_TICKS
    sets_off_traps = False  # He floats.

    _hits_taken: int = 0
    _thrown: tuple[Vector, ...] = ()

    @property
    def shots_to_kill(self) -> int:
        """How many more bullets must hit him while he is dazed."""
        return len(constants.PHARAOH_CURSES) - self._hits_taken

    def take_bullet(self) -> None:
        """A bullet hurts him only while he is dazed, and it ends the daze."""
        if self._mood == Mood.DAZED:
            self._hits_taken += 1
            self._change_mood(Mood.CHASING)
            if self.shots_to_kill == 0:
                self.die()

    def release_curses(self) -> tuple[Vector, ...]:
        """Return the directions of the curses that he has just thrown, once."""
        thrown, self._thrown = self._thrown, ()
        return thrown

    def _chase(self, chase: Chase) -> None:
        """He follows her for a while, and takes aim when she can see him by a full torch."""
        is_ready = self._ticks_in_mood >= constants.PHARAOH_CHASING_TICKS
        if is_ready and chase.maze.is_in_reach(
            self._position, chase.explorer, constants.TORCH_REACH
        ):
            self._take_aim(chase.explorer)
        else:
            super()._chase(chase)

    def _attack(self, chase: Chase) -> None:
        """After aiming he throws a fan of curses, one of them straight along his aim."""
        if self._ticks_in_mood >= constants.PHARAOH_AIMING_TICKS:
            self._thrown = fan_of_curses(self._aim, self._hits_taken)
            self._change_mood(Mood.DAZED)


def fan_of_curses(aim: Vector, hits_taken: int) -> tuple[Vector, ...]:
    """Return the directions in which the pharaoh throws curses after so many hits."""
    count = constants.PHARAOH_CURSES[hits_taken]
    angles = [(index - count // 2) * constants.CURSE_SPREAD for index in range(count)]
    return tuple(rotated(aim, rotation(angle)) for angle in angles)
