"""Playing one match between bots, including bots that go wrong."""

import time
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace

from huntbox.arena.bot_loader import open_entrant
from huntbox.arena.entrant import Entrant
from huntbox.arena.faults import BotFault, Fault, legal_action
from huntbox.arena.limits import DEFAULT_LIMITS, Limits
from huntbox.arena.move_times import MoveTimes
from huntbox.arena.process_bot import ProcessBot
from huntbox.arena.workspace import check_machine
from huntbox.core.encoding import Json, to_text
from huntbox.core.errors import BadInput
from huntbox.core.game import AnyGame, AnyMatch, Bot, LossReason
from huntbox.core.recording import Opening, Recording
from huntbox.core.session import Session, bot_seed
from huntbox.programs.sandbox import Sandbox

SUBSTITUTE = Entrant("random", "random")
"""Plays a seat that is empty or has been forfeited."""


@dataclass(frozen=True)
class MatchSettings:
    """What every match of a tournament shares."""

    game: AnyGame
    rules: str
    limits: Limits = DEFAULT_LIMITS
    is_recorded: bool = False
    debug: bool = False
    sandbox: Sandbox | None = None


@dataclass(frozen=True)
class ScheduledMatch:
    """One match to play: a seed, and an entrant for each seat."""

    round: int
    seed: int
    entrants: Sequence[Entrant | None]


@dataclass(frozen=True)
class Forfeit:
    """How a bot lost its seat."""

    fault: Fault
    reason: str
    step: int
    """How many steps had been played."""
    view: str
    """The JSON that it was answering, if any."""


@dataclass(frozen=True)
class PlayedSeat:
    """What happened in one seat of a match."""

    bot: str | None
    score: tuple[float, ...]
    forfeit: Forfeit | None
    log: str
    times: MoveTimes
    loss_reason: LossReason | None
    """How it fared, in case that turns out to be a loss. A forfeit has none."""

    @property
    def moves(self) -> int:
        """How many moves the bot made, not counting its substitute's."""
        return (self.times.first is not None) + sum(self.times.counts)


@dataclass(frozen=True)
class PlayedMatch:
    """Everything that a match produced."""

    round: int
    seed: int
    steps: int
    seats: Sequence[PlayedSeat]
    recording: Recording | None


def play_match(settings: MatchSettings, scheduled: ScheduledMatch) -> PlayedMatch:
    """Play to the end, or until every entrant has forfeited. No bot's process is left."""
    game, seed = settings.game, scheduled.seed
    specs = tuple((entrant or SUBSTITUTE).spec for entrant in scheduled.entrants)
    start = game.deal(settings.rules, len(specs), seed)
    session = Session(game, Opening(settings.rules, seed, start, specs))
    match: AnyMatch = session.match
    step = session.step if settings.is_recorded else match.step  # Digests cost time.
    steps: list[Sequence[object]] = []  # the events of each
    with ExitStack() as stack:
        seats = [
            _Seat(settings, entrant, number, bot_seed(seed, number), stack)
            for number, entrant in enumerate(scheduled.entrants)
        ]
        while not match.is_over and any(seat.has_entrant for seat in seats):
            steps.append(step([seats[n].choose(match, len(steps)) for n in match.seats_to_act]))
        played_seats = [seat.finish(match, steps) for seat in seats]
    recording = _with_notes(session.recording(), played_seats) if settings.is_recorded else None
    return PlayedMatch(scheduled.round, seed, len(steps), played_seats, recording)


class _Seat:
    """A bot in a match. When it forfeits, `random` plays on, so the others still get a game."""

    def __init__(
        self,
        settings: MatchSettings,
        entrant: Entrant | None,
        number: int,
        seed: int,
        stack: ExitStack,
    ) -> None:
        self._name = entrant.name if entrant else None
        self._number = number
        self._forfeit: Forfeit | None = None
        self._log = ""
        self._times = MoveTimes()
        self._explain_loss = settings.game.contest.explain_loss
        self._substitute = settings.game.bots[SUBSTITUTE.spec](seed)
        self._bot: Bot = self._substitute
        if entrant is None:
            return
        check_machine(entrant, settings.sandbox)
        try:
            bot = open_entrant(
                settings.game,
                entrant,
                seed,
                settings.limits,
                settings.sandbox,
                debug=settings.debug,
            )
            self._bot = stack.enter_context(bot)
        except BotFault as fault:
            self._record_forfeit(fault, 0)
        except BadInput as error:  # The file was deleted, or this worker does not have it.
            reason = f"could not be found: {error.cause}"
            self._record_forfeit(BotFault(entrant.spec, Fault.START, reason), 0)

    @property
    def has_entrant(self) -> bool:
        """Whether an entrant still plays this seat."""
        return self._bot is not self._substitute

    def choose(self, match: AnyMatch, step: int) -> Json:
        """Return a legal action."""
        if self.has_entrant:
            began = time.perf_counter()
            try:
                action = legal_action(self._bot, match, self._number)
            except BotFault as fault:
                self._record_forfeit(fault, step, to_text(match.view(self._number)))
            else:
                queued = self._bot.time_queued if isinstance(self._bot, ProcessBot) else 0.0
                self._times.add_move(time.perf_counter() - began - queued)
                return action
        return self._substitute.act(match.view(self._number))

    def finish(self, match: AnyMatch, steps: Sequence[Sequence[object]]) -> PlayedSeat:
        """Stop the bot, and return what happened in its seat."""
        if isinstance(self._bot, ProcessBot):
            self._log = self._bot.close()
            try:
                self._bot.check_memory()
            except BotFault as fault:
                self._record_forfeit(fault, len(steps))
        score = match.scores()[self._number]
        reason = self._explain_loss(match, steps, self._number) if self.has_entrant else None
        return PlayedSeat(self._name, score, self._forfeit, self._log, self._times, reason)

    def _record_forfeit(self, fault: BotFault, step: int, view: str = "") -> None:
        """Record a forfeit, and hand the seat to `random`."""
        self._log = self._bot.close() if isinstance(self._bot, ProcessBot) else fault.log
        self._forfeit = Forfeit(fault.fault, fault.reason, step, view)
        self._bot = self._substitute


def _with_notes(recording: Recording, played_seats: Sequence[PlayedSeat]) -> Recording:
    """Note the bots' names, and any forfeits, since `random` made those seats' later moves."""
    names: list[Json] = [played.bot or SUBSTITUTE.name for played in played_seats]
    forfeits: list[Json] = [
        {"seat": seat, "step": forfeit.step, "fault": forfeit.fault.value, "reason": forfeit.reason}
        for seat, played in enumerate(played_seats)
        if (forfeit := played.forfeit)
    ]
    notes = {"names": names} | ({"forfeits": forfeits} if forfeits else {})
    return replace(recording, opening=replace(recording.opening, notes=notes))
