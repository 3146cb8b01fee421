"""A match that writes its own recording as it is played."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, TypeVar

from huntbox.core.chance import derived_seed
from huntbox.core.encoding import Json, digest
from huntbox.core.errors import IllegalMove
from huntbox.core.game import Bot, EventT, Game, Match, MatchT
from huntbox.core.recording import PERSON, Opening, Recording, Run

_Result = TypeVar("_Result")


def bot_seed(seed: int, seat: int) -> int:
    """Return the seed for the bot in `seat`, from which it cannot work out the game's seed."""
    return derived_seed(seed, "bot", seat)


def built_in_bots(game: Game[MatchT], opening: Opening) -> dict[int, Bot]:
    """Make the built-in bot of each seat that no person plays."""
    seats = ((seat, name) for seat, name in enumerate(opening.players) if name != PERSON)
    return {seat: game.bots[name](bot_seed(opening.seed, seat)) for seat, name in seats}


class Session(Generic[MatchT]):
    """Records every move made through it, so that the game can be saved, resumed and replayed."""

    def __init__(self, game: Game[MatchT], opening: Opening, match: MatchT | None = None) -> None:
        """Begin the game. Pass `match` only if it is what `game.begin` makes of `opening`."""
        self.game = game
        self.opening = opening
        self.match: MatchT = match or game.begin(opening.rules, opening.start, opening.seed)
        self._salt = opening.salt()
        self._steps = 0
        self._runs: list[Run] = []
        self._interventions: dict[int, tuple[Json, ...]] = {}
        self._digests: dict[int, str] = {}
        self._is_moving = False

    @property
    def steps(self) -> int:
        """How many steps have been played."""
        return self._steps

    @property
    def was_cut_short(self) -> bool:
        """Whether an error or Ctrl-C stopped the last move, and left the state half changed."""
        return self._is_moving

    def step(
        self: "Session[Match[object, EventT, object]]", actions: Sequence[Json] = ()
    ) -> Sequence[EventT]:
        """Play one step and return its events. An illegal move changes nothing."""
        if self._steps % self.match.digest_gap == 0:
            self._digests[self._steps] = self.digest()
        events = self._begin_move(lambda: self.match.step(actions))
        self._record_steps(1, tuple(actions))
        return events

    def skip(self, steps: int, play: Callable[[int], object]) -> None:
        """Play steps in which no seat acts, by `play(how many)`, which is faster than `step`."""
        gap, end = self.match.digest_gap, self._steps + steps
        while self._steps < end:
            if self._steps % gap == 0:
                self._digests[self._steps] = self.digest()
            batch = min(end - self._steps, gap - self._steps % gap)
            self._is_moving = True
            play(batch)
            self._record_steps(batch, ())

    def step_bots(
        self: "Session[Match[object, EventT, object]]", bots: Mapping[int, Bot]
    ) -> Sequence[EventT]:
        """Play one step in which every seat to act is a bot's."""
        match = self.match
        return self.step([bots[seat].act(match.view(seat)) for seat in match.seats_to_act])

    def intervene(self, change: Json) -> None:
        """Change the world between steps, and record the change."""
        self._digests.pop(self._steps, None)  # left by a refused step, and now out of date
        self._begin_move(lambda: self.match.intervene(change))
        self._interventions[self._steps] = (*self._interventions.get(self._steps, ()), change)
        self._is_moving = False

    def digest(self) -> str:
        """Return the digest of the present state."""
        return digest(self.match.state(), self._salt)

    def recording(self) -> Recording:
        """Return the game so far."""
        # Ctrl-C can interrupt a move. The recorded moves are still valid, but the state is then
        # half changed, so its digest is left out.
        last = {} if self._is_moving else {self._steps: self.digest()}
        return Recording(
            game=self.game.name,
            rules_version=self.game.rules[self.opening.rules],
            opening=self.opening,
            runs=tuple(self._runs),
            interventions=dict(self._interventions),
            digests=self._digests | last,
            finished=self.match.is_over and not self._is_moving,
        )

    def _record_steps(self, steps: int, taken: tuple[Json, ...]) -> None:
        """Record that the same actions were taken on so many steps, which are now complete."""
        if self._runs and _same(self._runs[-1].actions, taken):
            self._runs[-1] = Run(self._runs[-1].times + steps, taken)
        else:
            self._runs.append(Run(steps, taken))
        self._steps += steps
        self._is_moving = False

    def _begin_move(self, move: Callable[[], _Result]) -> _Result:
        """Make a move. It counts as in progress until the caller has recorded it."""
        self._is_moving = True
        try:
            return move()
        except IllegalMove:
            self._is_moving = False
            raise


def _same(first: Sequence[Json], second: Sequence[Json]) -> bool:
    """Compare actions as they will be written: `==` alone confuses 0.0 with -0.0."""
    return first == second and repr(first) == repr(second)
