"""Restless rules: zombies wake and chase the explorer, and the player aims her shots."""

from huntbox.core.vectors import Vector, squared_length
from huntbox.tomb.rules.constants import (
    BITE_REACH,
    SAFE_TICKS,
    SANDWICH_ENERGY,
    SHOT_COST,
    SHOT_HEARD_WITHIN,
    WAKING_REACH,
)
from huntbox.tomb.rules.containers.group import Group
from huntbox.tomb.rules.containers.zombie_group import ZombieGroup
from huntbox.tomb.rules.outcome import Outcome
from huntbox.tomb.rules.tomb import Tomb
from huntbox.tomb.rules.zombie import Zombie


class RestlessTomb(Tomb):
    """A tick is: 1 check for the end, 2 fire, 3 walk, 4 the bullet moves, 5 eat.

    Then the zombies: 6 walk, 7 wake, 8 bite.
    """

    _zombies: ZombieGroup

    def _begin_tick(self) -> None:
        """1: the game may end."""
        self._end_if_due(self._is_exhausted())

    def _finish_tick(self, heading: Vector, aim: Vector) -> None:
        """2 to 5: the explorer's move. 6 to 8: the zombies' move."""
        if squared_length(aim) > 0 and self._can_fire():
            self._fire(aim)
        self._explorer.walk(heading, self._bounds)
        self._fly_bullet()
        self._drop_spent_bullet()
        self._eat()
        self._move_zombies()
        self._wake_zombies()
        self._bite()

    def _container_for(self, zombies: Group[Zombie]) -> ZombieGroup:
        """These zombies move, so their container must keep track of which are awake."""
        return ZombieGroup(zombies)

    def _is_exhausted(self) -> bool:
        """She loses if she cannot get the energy to shoot the zombies that are left."""
        shots_needed = self._zombies.count - (1 if self._bullet.is_flying else 0)  # It may hit.
        energy_left = self._explorer.energy + self._sandwiches.count * SANDWICH_ENERGY
        return energy_left < shots_needed * SHOT_COST

    def _drop_spent_bullet(self) -> None:
        """A bullet that reaches the edge of its range has missed."""
        if self._bullet.is_flying and self._bullet.is_at_edge_of_range:
            self._bullet.vanish()
            self._report.has_missed = True

    def _move_zombies(self) -> None:
        """Each chasing zombie takes one step after the explorer."""
        target = self._explorer.position
        for index in range(self._zombies.awake_count):
            zombie = self._zombies.get_awake(index)
            zombie.pass_tick()
            if zombie.wants_to_move(target):
                zombie.walk(target, self._push_on(zombie), self._bounds)

    def _push_on(self, zombie: Zombie) -> Vector:
        """Awake zombies push each other apart, so that they spread out as they chase."""
        push = 0j
        for index in range(self._zombies.awake_count):
            push += zombie.push_from(self._zombies.get_awake(index))  # zero from itself
        return push

    def _wake_zombies(self) -> None:
        """A zombie wakes when the explorer comes near, and from farther off when she fires."""
        reach = SHOT_HEARD_WITHIN if self._report.has_fired else WAKING_REACH
        self._zombies.wake_near(self._explorer.position, reach)

    def _bite(self) -> None:
        """A zombie that reaches her takes energy and is knocked back; she is safe for a moment.

        She loses if the bite takes more energy than she has.
        """
        if self._explorer.safe_ticks > 0:
            self._explorer.use_safe_tick()
            return
        zombie = self._zombies.nearest_chasing(self._explorer.position, BITE_REACH)
        if zombie is None:
            return
        self._report.biter_id = zombie.id
        zombie.knock_back(self._explorer.position, self._bounds)
        if self._explorer.can_survive_bite:
            self._explorer.suffer_bite(SAFE_TICKS)
        else:
            self._end(Outcome.BITTEN)
