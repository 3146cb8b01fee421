"""What each bot's own page tells: its move times, its losses and its worst matches."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from huntbox.arena.move_times import MoveTimes
from huntbox.arena.results import MatchResult, SeatResult

WORST_KEPT = 5


class Loss(NamedTuple):
    """A game that a bot finished, but in which a rival did better."""

    match: int
    seat: SeatResult
    best_match: int
    """The match in which the best rival played. In a game for one it is another."""
    best: SeatResult

    @property
    def shortfall(self) -> list[float]:
        """How far each part of its score lay below the best."""
        return [best - own for own, best in zip(self.seat.score, self.best.score, strict=True)]


@dataclass
class BotSummary:
    """One bot's games, added up."""

    times: MoveTimes = field(default_factory=MoveTimes)
    causes: Counter[str] = field(default_factory=Counter)
    """Its losses, counted by their cause."""
    worst: list[Loss] = field(default_factory=list)
    """The losses by the widest margins, the widest first."""

    def add_loss(self, loss: Loss) -> None:
        """Count a loss, and keep it if it is among the worst."""
        self.causes[loss.seat.loss_reason[0] if loss.seat.loss_reason else "not recorded"] += 1
        self.worst = sorted([*self.worst, loss], key=lambda each: each.shortfall, reverse=True)
        del self.worst[WORST_KEPT:]


def summaries_of(results: Iterable[MatchResult], seats: int) -> dict[str | None, BotSummary]:
    """Add up the matches by bot. Its rivals share its match or, in a game for one, its round."""
    summaries: dict[str | None, BotSummary] = defaultdict(BotSummary)
    numbered = enumerate(results, 1)
    for _, group in groupby(numbered, lambda pair: pair[1].round if seats == 1 else pair[0]):
        rivals = [(match, seat) for match, result in group for seat in result.entrant_seats]
        best_match, best = max(rivals, key=lambda pair: pair[1].rank_key)
        for match, seat in rivals:
            summaries[seat.bot].times.add_match(seat.times)
            if not seat.fault and seat.rank_key < best.rank_key:
                summaries[seat.bot].add_loss(Loss(match, seat, best_match, best))
    return summaries
