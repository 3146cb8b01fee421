"""One attempt at a level against its ghost. A quicker win becomes the new ghost."""

from collections.abc import Iterator
from itertools import islice

from huntbox.core.recording import Recording
from huntbox.core.replay import Replay
from huntbox.core.vectors import Vector
from huntbox.tomb.files.ghosts import Ghost, GhostGroup, Ghosts
from huntbox.tomb.game import GAME
from huntbox.tomb.match import TombMatch
from huntbox.tomb.screens.messages import play_time

_CATCH_UP_TICKS = 3  # of a resumed game's past, for each tick that is played
_LINGERING_TICKS = 10  # how long the ghost stays at the treasure


class GhostRace:
    """Follows a match from tick to tick, and says where its ghost is."""

    def __init__(
        self, ghosts: Ghosts, key: str, match: TombMatch, so_far: Recording | None
    ) -> None:
        """`so_far` is the recording of a match that was resumed."""
        self._ghosts, self._key, self._match = ghosts, key, match
        self.ghost = ghosts.best(key)
        self._is_damaged = self.ghost is None and ghosts.has_file(key)
        self._positions = [match.position]
        self._earlier: list[Vector] = []
        # Playing the past again all at once would double the wait for a resumed game.
        self._unread_past = _positions_before_each_step(so_far) if so_far else iter(())

    @property
    def introduction(self) -> str:
        """What the player is told about the race before the first move."""
        start = "The clock starts when she moves."
        if self._is_damaged:
            return f"{start} Your ghost is damaged, so it is left out."
        if self.ghost:
            return f"{start} Your ghost takes {play_time(self.ghost.ticks, self._match.rules)}."
        return start

    def position(self, blend: float) -> Vector | None:
        """Return where the ghost is during the latest tick, or None if it has gone."""
        tick = self._match.ticks - 1 + min(blend, 1)
        if self.ghost is None or tick > self.ghost.ticks + _LINGERING_TICKS:
            return None
        return self.ghost.position(tick)

    def follow(self) -> None:
        """Note where she is. Call it after every tick."""
        self._positions.append(self._match.position)
        self._earlier += islice(self._unread_past, _CATCH_UP_TICKS)

    def finish(self, group: GhostGroup) -> str:
        """After a win, keep it if it is the quickest. Return how she did against the ghost."""
        run = Ghost.of_win([*self._earlier, *self._unread_past, *self._positions])
        is_kept = self._ghosts.keep(self._key, run, group)
        if self.ghost is None:
            return "This run is now your ghost." if is_kept else ""
        lead = self.ghost.ticks - run.ticks
        if lead == 0:
            return "She tied with your ghost."
        gap = play_time(abs(lead), self._match.rules)
        return f"She beat your ghost by {gap}." if lead > 0 else f"Your ghost was {gap} quicker."


def _positions_before_each_step(recording: Recording) -> Iterator[Vector]:
    """Play a recording again, and yield where she was before each of its steps."""
    replay = Replay(GAME, recording)
    while not replay.is_at_end:
        yield replay.match.position
        replay.advance()
