"""What every tomb holds, and the rules that all three rulesets share."""

from dataclasses import dataclass, field
from enum import IntEnum

from huntbox.core.vectors import Vector
from huntbox.tomb.rules.bullet import Bullet
from huntbox.tomb.rules.constants import BULLET_REACH, MEETING_REACH
from huntbox.tomb.rules.explorer import Explorer
from huntbox.tomb.rules.layout import Bounds, Layout
from huntbox.tomb.rules.things import NONE, Things


class Ending(IntEnum):
    """Why a game ended. Compare with `==`: compiled, it is a bare number."""

    NOT_YET = 0
    WON = 1
    EXHAUSTED = 2
    BITTEN = 3
    MET_ZOMBIE = 4
    OUT_OF_TIME = 5


@dataclass(slots=True)
class Report:
    """What happened in the latest step. Things are named by slot, or `NONE`."""

    eaten: int = NONE
    killed: int = NONE
    biter: int = NONE
    fired_from: Vector = 0j
    flown_to: Vector = 0j
    has_fired: bool = False
    has_flown: bool = False
    has_missed: bool = False

    def clear(self) -> None:
        """Forget the step before."""
        self.eaten = self.killed = self.biter = NONE
        self.has_fired = self.has_flown = self.has_missed = False


@dataclass(slots=True)
class Tomb:
    """One level in play. Each ruleset is a subclass that says what a tick is."""

    _zombies: Things
    _sandwiches: Things
    _explorer: Explorer = field(default_factory=Explorer)
    _bullet: Bullet = field(default_factory=Bullet)
    _bounds: Bounds = field(default_factory=Bounds)
    _report: Report = field(default_factory=Report)
    _treasure: Vector = 0j
    _ticks: int = 0
    _max_ticks: int = 0
    _ending: Ending = Ending.NOT_YET

    @property
    def explorer(self) -> Explorer:
        """The explorer, to look at."""
        return self._explorer

    @property
    def bullet(self) -> Bullet:
        """The bullet, to look at."""
        return self._bullet

    @property
    def zombies(self) -> Things:
        """The zombies, to look at."""
        return self._zombies

    @property
    def sandwiches(self) -> Things:
        """The sandwiches, to look at."""
        return self._sandwiches

    @property
    def treasure(self) -> Vector:
        """Where the treasure is."""
        return self._treasure

    @property
    def bounds(self) -> Bounds:
        """How far she may walk."""
        return self._bounds

    @property
    def report(self) -> Report:
        """What happened in the latest step, or in the reset before the first."""
        return self._report

    @property
    def ticks(self) -> int:
        """How many steps she has taken."""
        return self._ticks

    @property
    def ending(self) -> Ending:
        """Why the game ended, if it has."""
        return self._ending

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self._ending != Ending.NOT_YET

    def reset(self, layout: Layout, max_ticks: int) -> None:
        """Start a level that fits this tomb's slots, and run the first tick up to her choice."""
        self._explorer.enter(layout.start, layout.energy)
        self._zombies.refill(layout.zombies, layout.zombie_count)
        self._sandwiches.refill(layout.sandwiches, layout.sandwich_count)
        self._treasure = layout.treasure
        self._bounds.surround(layout)
        self._bullet.vanish()
        self._report.clear()
        self._ticks = 0
        self._max_ticks = max_ticks
        self._ending = Ending.NOT_YET
        self._prepare(layout)
        self._begin_tick()

    def step(self, heading: Vector) -> None:
        """Finish this tick with the chosen walk, then run the next up to its choice."""
        self._report.clear()
        self._finish_tick(heading)
        self._ticks += 1
        if not self.is_over:
            self._begin_tick()

    def _prepare(self, layout: Layout) -> None:
        """Reset whatever a ruleset adds to the tomb. Most add nothing."""

    def _begin_tick(self) -> None:
        """Run the part of a tick that comes before her choice."""
        raise NotImplementedError

    def _finish_tick(self, heading: Vector) -> None:
        """Run the part of a tick that begins with her choice."""
        raise NotImplementedError

    def _is_exhausted(self) -> bool:
        """Tell whether she has lost for want of energy, which each ruleset judges in its way."""
        raise NotImplementedError

    def _end_if_due(self) -> None:
        """A win comes before a loss, and either before the tick limit."""
        if self._has_won():
            self._ending = Ending.WON
        elif self._is_exhausted():
            self._ending = Ending.EXHAUSTED
        elif self._is_out_of_time():
            self._ending = Ending.OUT_OF_TIME

    def _has_won(self) -> bool:
        """She wins on meeting the treasure, but only when no zombie is left."""
        return self._zombies.count == 0 and self._explorer.meets(self._treasure)

    def _is_out_of_time(self) -> bool:
        """No game goes on past its tick limit."""
        return self._ticks >= self._max_ticks

    def _eat(self) -> bool:
        """She eats the nearest sandwich that she meets. Tell whether there was one."""
        slot = self._sandwiches.nearest(self._explorer.position, MEETING_REACH)
        if slot == NONE:
            return False
        self._sandwiches.remove(slot)
        self._explorer.eat()
        self._report.eaten = slot
        return True

    def _can_fire(self) -> bool:
        """She needs the energy for a shot, and no bullet may be flying."""
        return self._explorer.can_pay_for_shot and not self._bullet.is_flying

    def _fire(self, aim: Vector) -> None:
        """She pays for a shot, and the bullet starts at her position."""
        self._explorer.pay_for_shot()
        self._bullet.launch(self._explorer.position, aim)
        self._report.has_fired = True
        self._report.fired_from = self._explorer.position

    def _fly_bullet(self) -> None:
        """A flying bullet moves. The nearest zombie within its reach dies, and it is gone."""
        if not self._bullet.is_flying:
            return
        self._bullet.fly()
        self._report.has_flown = True
        self._report.flown_to = self._bullet.position
        slot = self._zombies.nearest(self._bullet.position, BULLET_REACH)
        if slot != NONE:
            self._zombies.remove(slot)
            self._bullet.vanish()
            self._report.killed = slot
