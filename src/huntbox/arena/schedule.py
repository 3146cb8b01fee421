"""Who meets whom. A round is one seed, and each group plays it in every rotation of its seats."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from math import comb
from typing import NamedTuple

from huntbox.core.chance import Stream, derived_seed, seeded

MOST_GROUPS = 12
"""The most groups that a bot plays in during one round. With more bots, groups are sampled."""


class Seating(NamedTuple):
    """One match, with its entrants given by number."""

    round: int
    seed: int
    bots: tuple[int | None, ...]
    """The entrant in each seat, or None where there are too few and `random` fills in."""


@dataclass(frozen=True)
class Schedule:
    """Every match of a tournament, made as it is needed. More rounds only add to the end."""

    bots: int
    seats: int
    rounds: int
    seed: int

    @property
    def is_sampled(self) -> bool:
        """Whether there are too many bots for every group to play in each round."""
        return self.bots > self.seats + 1 and comb(self.bots - 1, self.seats - 1) > MOST_GROUPS

    def __len__(self) -> int:
        return self.rounds * len(self._groups(0)) * self.seats

    def __iter__(self) -> Iterator[Seating]:
        for number in range(self.rounds):
            seed = derived_seed(self.seed, "round", number)
            for group in self._groups(number):
                for shift in range(self.seats):
                    yield Seating(number, seed, group[shift:] + group[:shift])

    def _groups(self, number: int) -> list[tuple[int | None, ...]]:
        """Form a round's groups, in a new order so that no bot always follows the same rival."""
        if self.is_sampled:
            return self._sampled_groups(number)
        field: list[int | None] = [*range(self.bots), *[None] * (self.seats - self.bots)]
        return list(
            combinations([field[i] for i in self._shuffled(len(field), number)], self.seats)
        )

    def _sampled_groups(self, number: int) -> list[tuple[int | None, ...]]:
        """Put the bots in a ring, and group each with those at a few distances ahead of it.

        So all play equally often. The distances are used in order, round after round, so a bot
        meets new rivals before old ones. The first is 1, which links the whole field together.
        """
        ring = self._shuffled(self.bots, "ring")
        farthest = (self.bots - 1) // 2 if self.seats == 2 else self.bots - 1
        distances = [1, *(2 + place for place in self._shuffled(farthest - 1, "distances"))]
        patterns, rivals = max(MOST_GROUPS // self.seats, 1), self.seats - 1
        groups: list[tuple[int | None, ...]] = []
        for pattern in range(number * patterns, (number + 1) * patterns):
            gaps = [0, *(distances[(pattern * rivals + n) % farthest] for n in range(rivals))]
            for place in range(self.bots):
                groups.append(tuple(ring[(place + gap) % self.bots] for gap in gaps))
        return groups

    def _shuffled(self, count: int, purpose: object) -> list[int]:
        """Return the numbers below `count`, in an order that the seed and `purpose` fix."""
        chance = seeded(derived_seed(self.seed, "order", purpose), Stream.PLAY)
        return sorted(range(count), key=lambda _: chance.word())
