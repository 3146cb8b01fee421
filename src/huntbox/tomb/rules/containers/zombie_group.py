"""A group for zombies that wake and move. It has the methods of a `Group`, and a few more."""

from dataclasses import dataclass

from huntbox.core.vectors import Vector, distance
from huntbox.tomb.rules.constants import MOST_AWAKE
from huntbox.tomb.rules.containers.group import Group
from huntbox.tomb.rules.entity import NO_ID
from huntbox.tomb.rules.zombie import Mood, Zombie


@dataclass(slots=True)
class ZombieGroup:
    """Sleepers never move, so they stay in a `Group`. The few that are awake are listed apart."""

    _sleepers: Group[Zombie]  # Its `get` also finds a zombie that has woken.
    # A waking zombie takes the first empty slot. Recordings depend on the order that this gives.
    _slots: list[int]
    _awake_ids: list[int]  # the slots without their gaps
    _awake_count: int

    def __init__(self, sleepers: Group[Zombie]) -> None:
        self._sleepers = sleepers
        self._slots = [NO_ID] * min(sleepers.capacity, MOST_AWAKE)
        self._awake_ids = self._slots.copy()
        self._awake_count = 0

    @property
    def count(self) -> int:
        """How many zombies are alive."""
        return self._sleepers.count + self._awake_count

    @property
    def capacity(self) -> int:
        """The most zombies that the group can hold."""
        return self._sleepers.capacity

    @property
    def awake_count(self) -> int:
        """How many zombies are awake."""
        return self._awake_count

    def get_awake(self, index: int) -> Zombie:
        """Return an awake zombie. They are counted from 0, in the order in which they move."""
        return self._sleepers.get(self._awake_ids[index])

    def get(self, zombie_id: int) -> Zombie:
        """Return the zombie with this id, alive or dead."""
        return self._sleepers.get(zombie_id)

    def contains(self, zombie_id: int) -> bool:
        """Tell whether the zombie with this id is still here."""
        zombie = self._sleepers.get(zombie_id)
        # `|` and `&` need no branches, so compiled code runs them faster than `or` and `and`.
        return self._sleepers.contains(zombie_id) | (zombie.is_alive & (zombie.mood != Mood.ASLEEP))

    def nearest(self, point: Vector, reach: float) -> Zombie | None:
        """Return the nearest zombie strictly within reach. In a tie, the lowest id wins."""
        return self._nearest_awake(point, reach, self._sleepers.nearest(point, reach), False)

    def nearest_chasing(self, point: Vector, reach: float) -> Zombie | None:
        """Do as `nearest` does, among the zombies that are chasing."""
        return self._nearest_awake(point, reach, None, True)

    def wake_near(self, point: Vector, reach: float) -> None:
        """Wake the sleepers within reach, the nearest first, until `MOST_AWAKE` are awake."""
        for _ in range(MOST_AWAKE - self._awake_count):
            zombie = self._sleepers.nearest(point, reach)
            if zombie is None:
                return
            self._sleepers.remove(zombie)
            self._replace_awake(NO_ID, zombie.id)
            zombie.wake()

    def remove(self, zombie: Zombie) -> None:
        """Remove a zombie that is still here."""
        if zombie.mood == Mood.ASLEEP:
            self._sleepers.remove(zombie)
        else:
            self._replace_awake(zombie.id, NO_ID)

    def reset(self, positions: list[Vector], count: int) -> None:
        """Start again with a position for each zombie. The first `count` are here, asleep."""
        self._sleepers.reset(positions, count)
        self._awake_count = 0
        for slot in range(len(self._slots)):
            self._slots[slot] = NO_ID

    def _replace_awake(self, old_id: int, new_id: int) -> None:
        """Put `new_id` in the first slot that holds `old_id`. An empty slot holds `NO_ID`."""
        self._awake_count, is_done = 0, False
        for slot in range(len(self._slots)):
            if self._slots[slot] == old_id and not is_done:
                self._slots[slot], is_done = new_id, True
            if self._slots[slot] != NO_ID:
                self._awake_ids[self._awake_count] = self._slots[slot]
                self._awake_count += 1

    def _nearest_awake(
        self, point: Vector, reach: float, found: Zombie | None, only_chasing: bool
    ) -> Zombie | None:
        """Return the nearest awake zombie within reach, unless `found` is nearer."""
        least = reach if found is None else distance(point, found.position)
        for index in range(self._awake_count):
            zombie = self.get_awake(index)
            if not only_chasing or zombie.mood == Mood.CHASING:
                gap = distance(point, zombie.position)
                if gap < least or (gap == least and found is not None and zombie.id < found.id):
                    found, least = zombie, gap
        return found


Zombies = Group[Zombie] | ZombieGroup
"""The container of a tomb's zombies, under any ruleset."""
