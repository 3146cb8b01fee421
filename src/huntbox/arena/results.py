"""A match's result, as the ledger keeps it. Later releases must go on reading these fields."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from huntbox.arena.faults import log_tail
from huntbox.arena.move_times import MoveTimes
from huntbox.arena.referee import PlayedMatch, PlayedSeat

_LOG_KEPT = 2000  # characters


@dataclass(frozen=True)
class SeatResult:
    """One seat's score, and its fault if it had one."""

    bot: str | None
    """The entrant's name, or None for a seat that `random` filled."""
    score: Sequence[float]
    fault: str = ""
    reason: str = ""
    log: str = ""
    """The end of the log, kept only with a fault."""
    loss_reason: Sequence[str] | None = None
    """A `LossReason`. Older ledgers have neither this nor the times."""
    times: MoveTimes = field(default_factory=MoveTimes, compare=False)

    @classmethod
    def of(cls, played: PlayedSeat) -> Self:
        """Keep what the standings and the report need."""
        bot, score, forfeit = played.bot, played.score, played.forfeit
        if forfeit is None:
            return cls(bot, score, loss_reason=played.loss_reason, times=played.times)
        log = log_tail(played.log)[-_LOG_KEPT:]
        return cls(bot, score, forfeit.fault, forfeit.reason, log, times=played.times)

    @property
    def rank_key(self) -> tuple[float, ...]:
        """A greater key is a better result. A forfeit is below any score, and ties with another."""
        return () if self.fault else (0, *self.score)


@dataclass(frozen=True)
class MatchResult:
    """The result of one match."""

    round: int
    seed: int
    steps: int
    seats: Sequence[SeatResult]

    @classmethod
    def of(cls, played: PlayedMatch) -> Self:
        """Keep everything of a played match but its recording and its full logs."""
        return cls(played.round, played.seed, played.steps, [*map(SeatResult.of, played.seats)])

    @classmethod
    def read(cls, data: dict[str, Any]) -> Self:
        """Rebuild a result from the ledger, which has already checked its digest."""
        seats = [
            SeatResult(**seat | {"times": MoveTimes(**seat.get("times", {}))})
            for seat in data["seats"]
        ]
        return cls(data["round"], data["seed"], data["steps"], seats)

    @property
    def entrant_seats(self) -> list[SeatResult]:
        """The seats that entrants held."""
        return [seat for seat in self.seats if seat.bot is not None]

    def place_of(self, seat: SeatResult) -> int:
        """Return where a seat came among the entrants, from 1. Equals share a place."""
        return 1 + sum(other.rank_key > seat.rank_key for other in self.entrant_seats)
