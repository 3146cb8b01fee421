"""Restless rules: zombies wake and give chase, and she aims for herself."""

from dataclasses import dataclass, field

from huntbox.core.vectors import Vector, squared_length
from huntbox.tomb.rules.constants import (
    SAFE_TICKS,
    SANDWICH_ENERGY,
    SHOT_COST,
    SHOT_HEARD_WITHIN,
    WAKING_REACH,
)
from huntbox.tomb.rules.layout import Layout
from huntbox.tomb.rules.pack import Pack
from huntbox.tomb.rules.things import NONE
from huntbox.tomb.rules.tomb import Ending, Tomb


@dataclass(slots=True)
class RestlessTomb(Tomb):
    """A tick is: 1 end, 2 fire, 3 walk, 4 the bullet, 5 eat, 6 shamble, 7 wake, 8 bite."""

    _pack: Pack = field(kw_only=True)
    _aim: Vector = 0j
    _safe_ticks: int = 0

    @property
    def pack(self) -> Pack:
        """The zombies that are awake, to look at."""
        return self._pack

    @property
    def safe_ticks(self) -> int:
        """For how many more ticks no zombie can bite her."""
        return self._safe_ticks

    def take_aim(self, aim: Vector) -> None:
        """Choose to fire in this direction on the coming step. Zero holds her fire."""
        self._aim = aim

    def _prepare(self, layout: Layout) -> None:
        """Every zombie starts asleep."""
        self._pack.lull(layout)
        self._aim = 0j
        self._safe_ticks = 0

    def _begin_tick(self) -> None:
        """1: the game may end."""
        self._end_if_due()

    def _finish_tick(self, heading: Vector) -> None:
        """2 to 8: her move, then the zombies'."""
        self._fire_as_aimed()
        self._explorer.walk(heading, self._bounds)
        self._fly_bullet()
        self._settle_shot()
        self._eat()
        self._pack.shamble(self._zombies, self._explorer.position, self._bounds)
        self._wake_zombies()
        self._bite()

    def _is_exhausted(self) -> bool:
        """She loses when she cannot pay for the zombies left. A flying bullet may yet kill one."""
        owed = (self._zombies.count - (1 if self._bullet.is_flying else 0)) * SHOT_COST
        return self._explorer.energy + self._sandwiches.count * SANDWICH_ENERGY < owed

    def _fire_as_aimed(self) -> None:
        """She fires if she has taken aim and can. An aim lasts for one tick."""
        if squared_length(self._aim) > 0 and self._can_fire():
            self._fire(self._aim)
        self._aim = 0j

    def _settle_shot(self) -> None:
        """The dead leave the pack, and a bullet is spent at the edge of its range."""
        if self._report.killed != NONE:
            self._pack.forget(self._report.killed)
        elif self._bullet.is_flying and self._bullet.is_at_edge_of_range:
            self._bullet.vanish()
            self._report.has_missed = True

    def _wake_zombies(self) -> None:
        """A zombie wakes when she comes near, and from farther off when she fires."""
        reach = SHOT_HEARD_WITHIN if self._report.has_fired else WAKING_REACH
        self._pack.wake(self._explorer.position, reach)

    def _bite(self) -> None:
        """A zombie that reaches her takes energy and is knocked back; she is safe for a moment.

        She loses if the bite takes more than she has.
        """
        if self._safe_ticks > 0:
            self._safe_ticks -= 1
            return
        slot = self._pack.biter(self._zombies, self._explorer.position)
        if slot == NONE:
            return
        self._report.biter = slot
        self._pack.knock_back(self._zombies, slot, self._explorer.position, self._bounds)
        if self._explorer.can_survive_bite:
            self._explorer.suffer_bite()
            self._safe_ticks = SAFE_TICKS
        else:
            self._ending = Ending.BITTEN
