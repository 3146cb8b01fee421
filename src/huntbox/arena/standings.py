"""The standings: what a stream of results adds up to. No result is held longer than its round."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations, groupby, zip_longest
from typing import NamedTuple

from huntbox.arena.ratings import Duel, Rating, rate
from huntbox.arena.results import Result, SeatResult


class Record(NamedTuple):
    """One bot's wins, draws and losses against another, or against all."""

    wins: int = 0
    draws: int = 0
    losses: int = 0

    @property
    def share(self) -> float | None:
        """The part that it won, a draw counting half; None if they never met."""
        return (self.wins + self.draws / 2) / sum(self) if any(self) else None


@dataclass
class Standing:
    """One bot's line of the table."""

    name: str
    rank: int = 0
    rating: Rating = field(default_factory=lambda: Rating(0, 0, 0))
    games: int = 0
    totals: list[float] = field(default_factory=list)
    """Each part of its score, summed over the games that it did not forfeit."""
    faults: Counter[str] = field(default_factory=Counter)
    first_faults: dict[str, tuple[int, SeatResult]] = field(default_factory=dict)
    """For each kind of fault, the number of the first match that had it, and the details."""
    records: dict[str, Record] = field(default_factory=dict)
    """Against each bot that it met."""

    @property
    def overall(self) -> Record:
        """Its record against the whole field."""
        return Record(*map(sum, zip(*self.records.values(), strict=True)))

    @property
    def mean_score(self) -> list[float]:
        """Each part of its score in an average game that it finished. Empty if it finished none."""
        return [total / (self.games - self.faults.total()) for total in self.totals]

    def count(self, match: int, seat: SeatResult) -> None:
        """Add one game."""
        self.games += 1
        if seat.fault:
            self.faults[seat.fault] += 1
            self.first_faults.setdefault(seat.fault, (match, seat))
        else:
            self.totals = [a + b for a, b in zip_longest(self.totals, seat.score, fillvalue=0)]


def standings_of(
    names: Sequence[str], seats: int, results: Callable[[], Iterable[Result]]
) -> list[Standing]:
    """Rate and rank the bots, best first. `results()` yields every match, round by round."""
    table = {name: Standing(name) for name in names}
    for match, result in enumerate(results(), 1):
        for seat in result.contenders:
            table[str(seat.bot)].count(match, seat)

    def rounds() -> Iterator[Iterator[Duel]]:
        """Yield each round's duels."""
        for _, played in groupby(results(), key=lambda result: result.round):
            yield _duels(names, seats, played)

    standings = list(table.values())
    _keep_records(standings, (duel for duels in rounds() for duel in duels))
    together = len(names) if seats == 1 else min(seats, len(names))
    for standing, rating in zip(standings, rate(len(names), rounds, together), strict=True):
        standing.rating = rating
    return _ranked(standings, seats)


def _duels(names: Sequence[str], seats: int, played: Iterable[Result]) -> Iterator[Duel]:
    """Compare every two bots that shared a match, or in a game for one, that shared a deal."""
    numbers: dict[str | None, int] = {name: number for number, name in enumerate(names)}
    groups: Iterable[list[SeatResult]] = (result.contenders for result in played)
    if seats == 1:
        groups = [[seat for group in groups for seat in group]]
    for group in groups:
        merits = sorted((numbers[seat.bot], seat.merit) for seat in group)
        for (first, one), (second, other) in combinations(merits, 2):
            yield Duel(first, second, 0.5 if one == other else float(one > other))


def _keep_records(standings: Sequence[Standing], duels: Iterable[Duel]) -> None:
    """Fill in everybody's head-to-head records."""
    counts = Counter(duels)
    for first, second in {duel[:2] for duel in counts}:
        record = Record(*(counts[Duel(first, second, share)] for share in (1, 0.5, 0)))
        standings[first].records[standings[second].name] = record
        standings[second].records[standings[first].name] = Record(*reversed(record))


def _ranked(standings: list[Standing], seats: int) -> list[Standing]:
    """Order by rating; equals share a rank.

    In a game for one, the total of the score's first part comes before the rating: no speed
    makes up for having won fewer of the same levels.
    """

    def merit(standing: Standing) -> tuple[list[float], float]:
        """The greater is the better."""
        return standing.totals[:1] if seats == 1 else [], round(standing.rating.value, 3)

    merits = sorted(map(merit, standings), reverse=True)
    for standing in standings:
        standing.rank = 1 + merits.index(merit(standing))
    return sorted(standings, key=lambda standing: (standing.rank, standing.name))
