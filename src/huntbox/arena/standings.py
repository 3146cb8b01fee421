"""Adding results up into standings. Only one round's results are in memory at a time."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations, groupby, zip_longest
from typing import NamedTuple

from huntbox.arena.ratings import Comparison, Rating, rate
from huntbox.arena.results import MatchResult, SeatResult


class WinRecord(NamedTuple):
    """One bot's wins, draws and losses against another, or against all."""

    wins: int = 0
    draws: int = 0
    losses: int = 0

    @property
    def share(self) -> float | None:
        """The fraction that it won, a draw counting half; None if they never met."""
        return (self.wins + self.draws / 2) / sum(self) if any(self) else None


@dataclass
class Standing:
    """One bot's row in the standings."""

    name: str
    rank: int = 0
    rating: Rating = field(default_factory=lambda: Rating(0, 0, 0))
    games: int = 0
    totals: list[float] = field(default_factory=list)
    """Each part of its score, summed over the games that it did not forfeit."""
    faults: Counter[str] = field(default_factory=Counter)
    first_faults: dict[str, tuple[int, SeatResult]] = field(default_factory=dict)
    """For each kind of fault, the number of the first match that had it, and the details."""
    records: dict[str, WinRecord] = field(default_factory=dict)
    """Its record against each bot that it met."""

    @property
    def overall(self) -> WinRecord:
        """Its record against the whole field."""
        return WinRecord(*map(sum, zip(*self.records.values(), strict=True)))

    @property
    def mean_score(self) -> list[float]:
        """Each part of its score in an average game that it finished. Empty if it finished none."""
        return [total / (self.games - self.faults.total()) for total in self.totals]

    def add_game(self, match: int, seat: SeatResult) -> None:
        """Count one game's score or fault."""
        self.games += 1
        if seat.fault:
            self.faults[seat.fault] += 1
            self.first_faults.setdefault(seat.fault, (match, seat))
        else:
            self.totals = [a + b for a, b in zip_longest(self.totals, seat.score, fillvalue=0)]


def standings_of(
    names: Sequence[str], seats: int, results: Callable[[], Iterable[MatchResult]]
) -> list[Standing]:
    """Rate and rank the bots, best first. `results()` yields every match, round by round."""
    numbers: dict[str | None, int] = {name: number for number, name in enumerate(names)}
    standings = [Standing(name) for name in names]
    for match, result in enumerate(results(), 1):
        for seat in result.entrant_seats:
            standings[numbers[seat.bot]].add_game(match, seat)

    def rounds() -> Iterator[Iterator[Comparison]]:
        """Yield each round's comparisons."""
        for _, played in groupby(results(), key=lambda result: result.round):
            yield _comparisons(numbers, seats, played)

    _fill_records(standings, (comparison for comparisons in rounds() for comparison in comparisons))
    ranked_together = len(names) if seats == 1 else min(seats, len(names))
    for standing, rating in zip(standings, rate(len(names), rounds, ranked_together), strict=True):
        standing.rating = rating
    return _ranked(standings, seats)


def _comparisons(
    numbers: dict[str | None, int], seats: int, played: Iterable[MatchResult]
) -> Iterator[Comparison]:
    """Compare every two bots that shared a match or, in a game for one, a seed."""
    groups: Iterable[list[SeatResult]] = (result.entrant_seats for result in played)
    if seats == 1:
        groups = [[seat for group in groups for seat in group]]
    for group in groups:
        rank_keys = sorted((numbers[seat.bot], seat.rank_key) for seat in group)
        for (first, one), (second, other) in combinations(rank_keys, 2):
            yield Comparison(first, second, 0.5 if one == other else float(one > other))


def _fill_records(standings: Sequence[Standing], comparisons: Iterable[Comparison]) -> None:
    """Fill in everybody's head-to-head records."""
    counts = Counter(comparisons)
    for first, second in {comparison[:2] for comparison in counts}:
        record = WinRecord(*(counts[Comparison(first, second, share)] for share in (1, 0.5, 0)))
        standings[first].records[standings[second].name] = record
        standings[second].records[standings[first].name] = WinRecord(*reversed(record))


def _ranked(standings: list[Standing], seats: int) -> list[Standing]:
    """Order by rating; equals share a rank.

    In a game for one, the total of the score's first part comes before the rating: no speed
    makes up for having won fewer of the same levels.
    """

    def rank_key(standing: Standing) -> tuple[list[float], float]:
        """Return a key that is greater for a better bot."""
        return standing.totals[:1] if seats == 1 else [], round(standing.rating.value, 3)

    rank_keys = sorted(map(rank_key, standings), reverse=True)
    for standing in standings:
        standing.rank = 1 + rank_keys.index(rank_key(standing))
    return sorted(standings, key=lambda standing: (standing.rank, standing.name))
