"""A bot's games against a built-in rival: those that `huntbox arena` plays with the same seed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from huntbox.arena.faults import BotFault, check_action
from huntbox.arena.schedule import Schedule, Seating
from huntbox.core.game import AnyGame, AnyMatch, LossReason
from huntbox.core.recording import Opening, Recording
from huntbox.core.session import Session, bot_seed
from huntbox.web.parts.workshop.remote_bot import Asking, RemoteBot

Outcome = Literal["won", "drew", "lost", "fault"]

_OWN = 0  # the visitor's bot, among a schedule's entrants


@dataclass(frozen=True)
class TrialSettings:
    """What to play. The bot is called `name`, and its file `name.py`."""

    name: str
    source: str
    rules: str
    rival: str
    seed: int
    rounds: int | None
    """None means only the first game."""


@dataclass(frozen=True)
class PlayedGame:
    """One game of the visitor's bot. A fault ends it at once."""

    round: int
    seat: int
    recording: Recording
    bot: RemoteBot
    fault: BotFault | None
    score: tuple[float, ...] = ()
    rival_score: tuple[float, ...] = ()
    loss_reason: LossReason | None = None
    """Only a lost game has one."""

    @property
    def outcome(self) -> Outcome:
        """How it did against its rival."""
        if self.fault:
            return "fault"
        if self.score == self.rival_score:
            return "drew"
        return "won" if self.score > self.rival_score else "lost"


class Trial:
    """Plays the games one after another, and stops at the first fault."""

    def __init__(self, game: AnyGame, settings: TrialSettings) -> None:
        self.game, self.settings = game, settings
        self.played: list[PlayedGame] = []
        schedule = Schedule(2, game.contest.seats[0], settings.rounds or 1, settings.seed)
        seatings = [seating for seating in schedule if _OWN in seating.bots]
        self.seatings = seatings if settings.rounds else seatings[:1]

    @property
    def file(self) -> str:
        """The name of the bot's file."""
        return f"{self.settings.name}.py"

    def play(self) -> Asking[None]:
        """Play every game, adding each to `played`."""
        for seating in self.seatings:
            self.played.append((yield from self._play_game(seating)))
            if self.played[-1].fault:
                return

    def _play_game(self, seating: Seating) -> Asking[PlayedGame]:
        """Play one match. In a game for one, the rival then plays the same start."""
        session, seat, bot = self._session(seating), seating.bots.index(_OWN), RemoteBot(self.file)
        try:
            yield from bot.load(self.settings.source, self.game.name, bot_seed(seating.seed, seat))
            steps = yield from self._play_match(session, {seat: bot})
        except BotFault as fault:
            return PlayedGame(seating.round, seat, session.recording(), bot, fault)
        scores = list(session.match.scores())
        score = scores.pop(seat)
        if not scores:
            alone = self._session(seating._replace(bots=(None,)))
            yield from self._play_match(alone, {})
            scores = list(alone.match.scores())
        best, explain_loss = max(scores), self.game.contest.explain_loss
        reason = explain_loss(session.match, steps, seat) if score < best else None
        return PlayedGame(seating.round, seat, session.recording(), bot, None, score, best, reason)

    def _session(self, seating: Seating) -> Session[AnyMatch]:
        """Begin a match, with the rival in every seat but the bot's."""
        rules, rival = self.settings.rules, self.settings.rival
        players = tuple(self.file if bot == _OWN else rival for bot in seating.bots)
        names = [self.settings.name if bot == _OWN else rival for bot in seating.bots]
        start = self.game.deal(rules, len(players), seating.seed)
        return Session(self.game, Opening(rules, seating.seed, start, players, {"names": names}))

    def _play_match(
        self, session: Session[AnyMatch], own: Mapping[int, RemoteBot]
    ) -> Asking[list[Sequence[object]]]:
        """Play to the end, and return the events of each step."""
        match, opening = session.match, session.opening
        rivals = {
            seat: self.game.bots[player](bot_seed(opening.seed, seat))
            for seat, player in enumerate(opening.players)
            if seat not in own
        }
        steps: list[Sequence[object]] = []
        while not match.is_over:
            actions = []
            for seat in match.seats_to_act:
                if seat in own:
                    actions.append((yield from own[seat].act(match.view(seat), session.steps)))
                    check_action(self.file, match, seat, actions[-1])
                else:
                    actions.append(rivals[seat].act(match.view(seat)))
            steps.append(session.step(actions))
            yield None
        return steps
