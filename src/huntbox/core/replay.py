"""Playing a recording again: to check it, to watch it, or to resume from its end."""

import copy
from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import accumulate
from typing import Generic, Self

from huntbox.core.encoding import Json, digest
from huntbox.core.errors import IllegalMove, Stopped
from huntbox.core.game import Bot, EventT, Game, Match, MatchT
from huntbox.core.recording import Recording
from huntbox.core.session import Session


class Divergence(Stopped):
    """The first point at which a game, played again, differs from its recording."""

    def __init__(self, step: int, cause: str) -> None:
        super().__init__(step, cause)
        self.step, self.cause = step, cause

    def __str__(self) -> str:
        return f"the recording differs at step {self.step}: {self.cause}"


class Replay(Generic[MatchT]):
    """A match that follows a recording, and raises `Divergence` where it cannot."""

    def __init__(
        self, game: Game[MatchT], recording: Recording, session: Session[MatchT] | None = None
    ) -> None:
        """Begin at step 0. If `session` is given, moves go through it and are recorded again."""
        opening = recording.opening
        self.recording = recording
        match = session.match if session else game.begin(opening.rules, opening.start, opening.seed)
        self.match: MatchT = match
        self.position = 0
        self.steps = recording.steps
        self._session = session
        self._salt = opening.salt()
        self._run_ends = list(accumulate(run.times for run in recording.runs))
        self._intervene_and_verify()

    @property
    def is_at_end(self) -> bool:
        """Whether every recorded step has been played."""
        return self.position >= self.steps

    @property
    def next_actions(self) -> Sequence[Json]:
        """The actions of the next step."""
        return self.recording.runs[bisect_right(self._run_ends, self.position)].actions

    def advance(self: "Replay[Match[object, EventT, object]]") -> Sequence[EventT]:
        """Play the next step and the interventions after it, and return the step's events."""
        actions = self.next_actions
        if self.match.is_over:
            raise Divergence(self.position, "the game is over, but more steps are recorded")
        if len(actions) != len(self.match.seats_to_act):
            raise Divergence(self.position + 1, "there is not one action for each seat to act")
        try:
            events = (self._session or self.match).step(actions)
        except IllegalMove as error:
            raise Divergence(self.position + 1, f"its move is illegal ({error})") from error
        self.position += 1
        self._intervene_and_verify()
        return events

    def fork(self) -> Self:
        """Return an independent replay at the same position."""
        forked = copy.copy(self)
        forked.match, forked._session = copy.deepcopy(self.match), None
        return forked

    def _intervene_and_verify(self) -> None:
        """Apply this position's interventions, then compare the state with its digest."""
        try:
            for change in self.recording.interventions.get(self.position, ()):
                (self._session or self.match).intervene(change)
        except IllegalMove as error:
            raise Divergence(self.position, f"its intervention is illegal ({error})") from error
        expected = self.recording.digests.get(self.position)
        if expected is not None:
            found = digest(self.match.state(), self._salt)
            if found != expected:
                raise Divergence(self.position, f"the state's digest is {found}, not {expected}")
        # No last digest means an interrupted move. The game may then be over though not marked so.
        can_check_end = expected is not None or self.recording.finished
        if self.is_at_end and can_check_end and self.recording.finished != self.match.is_over:
            mark = "finished" if self.recording.finished else "unfinished"
            raise Divergence(self.position, f"it is marked {mark}, which the game is not")


def resume(
    game: Game[MatchT],
    recording: Recording,
    bots: Mapping[int, Bot] | None = None,
    on_step: Callable[[], None] = lambda: None,
) -> Session[MatchT]:
    """Return a session at the end of a recording."""
    session = Session(game, recording.opening)
    for _ in resuming(session, recording, bots):
        on_step()
    return session


def resuming(
    session: Session[MatchT], recording: Recording, bots: Mapping[int, Bot] | None = None
) -> Iterator[None]:
    """Play a recording in a new session, and yield after each step.

    The bots are shown every view again, so that they remember what they did before.
    """
    replay = Replay(session.game, recording, session)
    while not replay.is_at_end:
        for seat in session.match.seats_to_act:
            if bots and seat in bots:
                bots[seat].act(session.match.view(seat))
        replay.advance()
        yield
