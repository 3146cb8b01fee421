"""The rules that every ruleset shares."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from huntbox.core.vectors import Vector
from huntbox.tomb.rules.bounds import Bounds
from huntbox.tomb.rules.bullet import Bullet
from huntbox.tomb.rules.constants import BULLET_HIT_DISTANCE, MEETING_REACH
from huntbox.tomb.rules.containers.group import Group
from huntbox.tomb.rules.containers.indexed_group import new_group
from huntbox.tomb.rules.containers.zombie_group import Zombies
from huntbox.tomb.rules.contents import TombContents
from huntbox.tomb.rules.explorer import Explorer
from huntbox.tomb.rules.level_buffer import LevelBuffer
from huntbox.tomb.rules.outcome import Outcome
from huntbox.tomb.rules.sandwich import Sandwich
from huntbox.tomb.rules.step_report import StepReport
from huntbox.tomb.rules.zombie import Zombie


@dataclass(slots=True)
class Tomb(TombContents, ABC):
    """One level in play. Each ruleset is a subclass that says what a tick is."""

    _report: StepReport
    _ticks: int
    _max_ticks: int
    _is_over: bool
    _outcome: Outcome  # read only once the game is over, as a compiled field cannot be None

    def __init__(self, level: LevelBuffer, max_ticks: int, *, will_compile: bool = False) -> None:
        self._explorer = Explorer(level.start, level.energy)
        self._bullet = Bullet()
        self._zombies = self._container_for(new_group(Zombie, level.zombies, will_compile))
        self._sandwiches = new_group(Sandwich, level.sandwiches, will_compile)
        self._bounds = Bounds(0j, 0j)
        self._report = StepReport()
        self._outcome = Outcome.OUT_OF_TIME
        self.reset(level, max_ticks)

    @property
    def report(self) -> StepReport:
        """What happened in the latest call of `step` or `reset`."""
        return self._report

    @property
    def ticks(self) -> int:
        """How many ticks have finished."""
        return self._ticks

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self._is_over

    @property
    def outcome(self) -> Outcome | None:
        """Why the game ended, if it has."""
        return self._outcome if self._is_over else None

    def reset(self, level: LevelBuffer, max_ticks: int) -> None:
        """Start a level, and run the first half of its first tick.

        Compiled code cannot make objects, so it uses this to play many levels in one tomb.
        """
        self._explorer.reset(level.start, level.energy)
        self._bullet.vanish()
        self._zombies.reset(level.zombies, level.zombie_count)
        self._sandwiches.reset(level.sandwiches, level.sandwich_count)
        self._treasure = level.treasure
        self._bounds.reset(level)
        self._report.clear()
        self._ticks = 0
        self._max_ticks = max_ticks
        self._is_over = False
        self._begin_tick()

    def step(self, heading: Vector, aim: Vector) -> None:
        """Run the second half of this tick, and then the first half of the next.

        The explorer chooses between the two halves of a tick. She walks along `heading`, and
        fires along `aim` if the ruleset lets the player aim. A zero vector means "do not".
        """
        self._report.clear()
        self._finish_tick(heading, aim)
        self._ticks += 1
        if not self._is_over:
            self._begin_tick()

    @abstractmethod
    def _begin_tick(self) -> None:
        """Run the first half of a tick, which comes before the explorer's choice."""

    @abstractmethod
    def _finish_tick(self, heading: Vector, aim: Vector) -> None:
        """Run the second half of a tick, which carries out the explorer's choice."""

    def _container_for(self, zombies: Group[Zombie]) -> Zombies:
        """Return the container for the zombies. A plain `Group` is enough if they never move."""
        return zombies

    def _end(self, outcome: Outcome) -> None:
        """End the game."""
        self._is_over = True
        self._outcome = outcome

    def _end_if_due(self, is_exhausted: bool) -> None:
        """If several endings are true, a win counts first, then a loss, then the tick limit."""
        if self._has_won():
            self._end(Outcome.WON)
        elif is_exhausted:
            self._end(Outcome.EXHAUSTED)
        elif self._is_out_of_time():
            self._end(Outcome.OUT_OF_TIME)

    def _has_won(self) -> bool:
        """The explorer wins when she meets the treasure and no zombie is left."""
        return self._zombies.count == 0 and self._explorer.meets(self._treasure)

    def _is_out_of_time(self) -> bool:
        """No game goes on past its tick limit."""
        return self._ticks >= self._max_ticks

    def _eat(self) -> bool:
        """The explorer eats the nearest sandwich that she meets. Tell whether there was one."""
        sandwich = self._sandwiches.nearest(self._explorer.position, MEETING_REACH)
        if sandwich is None:
            return False
        self._explorer.eat(sandwich)
        self._sandwiches.remove(sandwich)
        self._report.eaten_id = sandwich.id
        return True

    def _can_fire(self) -> bool:
        """The explorer can fire only with 3 energy and no bullet in flight."""
        return self._explorer.can_pay_for_shot and not self._bullet.is_flying

    def _fire(self, aim: Vector) -> None:
        """The explorer pays for a shot, and the bullet starts at her position."""
        self._explorer.pay_for_shot()
        self._bullet.launch(self._explorer.position, aim)
        self._report.has_fired = True
        self._report.fired_from = self._explorer.position

    def _fly_bullet(self) -> None:
        """A flying bullet moves. If it reaches a zombie, it kills the nearest one and is gone."""
        if not self._bullet.is_flying:
            return
        self._bullet.fly()
        self._report.has_flown = True
        self._report.flown_to = self._bullet.position
        zombie = self._zombies.nearest(self._bullet.position, BULLET_HIT_DISTANCE)
        if zombie is not None:
            zombie.die()
            self._zombies.remove(zombie)
            self._bullet.vanish()
            self._report.killed_id = zombie.id
