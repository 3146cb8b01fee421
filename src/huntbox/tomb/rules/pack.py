"""The zombies that are awake under restless rules: how they rise, shamble and reel."""

from dataclasses import dataclass
from enum import IntEnum

from huntbox.core.vectors import Vector, distance, rotated, scaled, unit
from huntbox.tomb.rules.constants import (
    BITE_REACH,
    DAZED_TICKS,
    ELBOW_ROOM,
    KNOCK_BACK,
    LURCH,
    LURCH_TICKS,
    RISING_TICKS,
    ZOMBIE_STEP,
)
from huntbox.tomb.rules.layout import Bounds, Layout
from huntbox.tomb.rules.things import NONE, Things


class Gait(IntEnum):
    """What an awake zombie is doing."""

    RISING = 0
    CHASING = 1
    DAZED = 2


@dataclass(slots=True)
class Chaser:
    """The mind of one awake zombie, whose body is in a slot of the tomb's zombies."""

    _slot: int = NONE
    _gait: Gait = Gait.RISING
    _ticks: int = 0

    @property
    def slot(self) -> int:
        """Which zombie this is, or `NONE` if this place in the pack is free."""
        return self._slot

    @property
    def gait(self) -> Gait:
        """What it is doing."""
        return self._gait

    @property
    def ticks(self) -> int:
        """For how long it has been doing that."""
        return self._ticks

    @property
    def is_chasing(self) -> bool:
        """Whether it moves and bites."""
        return self._slot != NONE and self._gait == Gait.CHASING

    def wake(self, slot: int) -> None:
        """Become this zombie, which starts to rise."""
        self._slot = slot
        self._take_up(Gait.RISING)

    def daze(self) -> None:
        """Stand still for a while."""
        self._take_up(Gait.DAZED)

    def leave(self) -> None:
        """Free this place in the pack."""
        self._slot = NONE

    def pass_tick(self) -> None:
        """A zombie that has finished rising, or has got over its daze, gives chase."""
        self._ticks += 1
        pause = RISING_TICKS if self._gait == Gait.RISING else DAZED_TICKS
        if self._gait != Gait.CHASING and self._ticks >= pause:
            self._take_up(Gait.CHASING)

    def lurch(self) -> Vector:
        """Return how it veers from the straight way: to one side for a while, then the other."""
        is_leftward = (self._ticks // LURCH_TICKS + self._slot) % 2 == 0
        return unit(complex(1.0, -LURCH if is_leftward else LURCH))

    def _take_up(self, gait: Gait) -> None:
        """Start doing something else."""
        self._gait = gait
        self._ticks = 0


@dataclass(slots=True)
class Pack:
    """Who is asleep and who is awake. While the pack is full, the rest sleep on."""

    _sleepers: Things
    _chasers: list[Chaser]

    @property
    def chasers(self) -> list[Chaser]:
        """Every place in the pack, free or not, to look at."""
        return self._chasers

    def gait_of(self, slot: int) -> int:
        """Return an awake zombie's `Gait`, or `NONE` for one that is asleep or dead."""
        for chaser in self._chasers:
            if chaser.slot == slot:
                return int(chaser.gait)
        return NONE

    def lull(self, layout: Layout) -> None:
        """Start a level with every zombie asleep."""
        self._sleepers.refill(layout.zombies, layout.zombie_count)
        for chaser in self._chasers:
            chaser.leave()

    def forget(self, slot: int) -> None:
        """A dead zombie neither sleeps nor chases."""
        if self._sleepers.holds(slot):
            self._sleepers.remove(slot)
        for chaser in self._chasers:
            if chaser.slot == slot:
                chaser.leave()

    def wake(self, point: Vector, reach: float) -> None:
        """Sleepers within reach of a point wake, the nearest first, while the pack has room."""
        for chaser in self._chasers:
            if chaser.slot == NONE:
                slot = self._sleepers.nearest(point, reach)
                if slot == NONE:
                    return
                self._sleepers.remove(slot)
                chaser.wake(slot)

    def shamble(self, zombies: Things, prey: Vector, bounds: Bounds) -> None:
        """Each chasing zombie lurches one step after her, unless it has already reached her."""
        for chaser in self._chasers:
            if chaser.slot == NONE:
                continue
            chaser.pass_tick()
            position = zombies.position_of(chaser.slot)
            if chaser.is_chasing and distance(position, prey) >= BITE_REACH:
                way = rotated(unit(prey - position), chaser.lurch())
                way += self._jostle(zombies, position)
                zombies.move(
                    chaser.slot, bounds.confined(position + scaled(unit(way), ZOMBIE_STEP))
                )

    def biter(self, zombies: Things, prey: Vector) -> int:
        """Return the slot of the nearest chasing zombie that reaches her, or `NONE`."""
        found, least = NONE, BITE_REACH
        for chaser in self._chasers:
            if chaser.is_chasing:
                gap = distance(zombies.position_of(chaser.slot), prey)
                if gap < least or (gap == least and chaser.slot < found):
                    found, least = chaser.slot, gap
        return found

    def knock_back(self, zombies: Things, slot: int, prey: Vector, bounds: Bounds) -> None:
        """A zombie that has bitten is thrown straight away from her, and dazed."""
        position = zombies.position_of(slot)
        zombies.move(slot, bounds.confined(position + scaled(unit(position - prey), KNOCK_BACK)))
        for chaser in self._chasers:
            if chaser.slot == slot:
                chaser.daze()

    def _jostle(self, zombies: Things, position: Vector) -> Vector:
        """Return the way out from among close neighbours, so that the pack fans out."""
        away = 0j
        for other in self._chasers:
            if other.slot != NONE:
                neighbour = zombies.position_of(other.slot)
                if distance(position, neighbour) < ELBOW_ROOM:
                    away += unit(position - neighbour)  # zero for the zombie itself
        return unit(away)
