"""A match's result, as the ledger keeps it. Later releases must go on reading these fields."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from huntbox.arena.faults import log_tail
from huntbox.arena.referee import Performance, Played

_LOG_KEPT = 2000  # characters


@dataclass(frozen=True)
class SeatResult:
    """How one seat fared."""

    bot: str | None
    """The entrant's name, or None for a seat that `random` filled."""
    score: Sequence[float]
    fault: str = ""
    reason: str = ""
    log: str = ""
    """The end of the log, kept only with a fault."""

    @classmethod
    def of(cls, performance: Performance) -> Self:
        """Keep what the standings and the report need."""
        bot, score, lost = performance.bot, performance.score, performance.forfeit
        if lost is None:
            return cls(bot, score)
        return cls(bot, score, lost.fault, lost.reason, log_tail(performance.log)[-_LOG_KEPT:])

    @property
    def merit(self) -> tuple[float, ...]:
        """The greater is the better. A forfeit is below any score, and ties with another."""
        return () if self.fault else (0, *self.score)


@dataclass(frozen=True)
class Result:
    """One match."""

    round: int
    seed: int
    steps: int
    seats: Sequence[SeatResult]

    @classmethod
    def of(cls, played: Played) -> Self:
        """Leave out the recording and the logs."""
        return cls(played.round, played.seed, played.steps, [*map(SeatResult.of, played.seats)])

    @classmethod
    def read(cls, data: dict[str, Any]) -> Self:
        """Rebuild a result from the ledger, whose digests vouch for its shape."""
        seats = [SeatResult(**seat) for seat in data["seats"]]
        return cls(data["round"], data["seed"], data["steps"], seats)

    @property
    def contenders(self) -> list[SeatResult]:
        """The seats that entrants held."""
        return [seat for seat in self.seats if seat.bot is not None]

    def place_of(self, seat: SeatResult) -> int:
        """Return where a seat came among the entrants, from 1. Equals share a place."""
        return 1 + sum(other.merit > seat.merit for other in self.contenders)
