"""Playing a recording in time, with pause, step, speed and jumps. It draws nothing."""

import time
from collections.abc import Callable, Sequence

from huntbox.core.game import AnyMatch
from huntbox.core.replay import Replay
from huntbox.drawing.pace import Pace
from huntbox.drawing.timeline import Timeline

JUMP_HELP = (
    (",", "one step back"),
    ("Left Right", "5 seconds back, or on"),
    ("Home End", "to the start, or the end"),
)
_SKIP = 5  # seconds of game
_SEEKING_TIME, _PREPARING_TIME = 0.04, 0.006  # seconds of each frame


class Playback:
    """It gives each step's events to `on_step`, and the match after a jump to `on_jump`."""

    def __init__(
        self,
        replay: Replay[AnyMatch],
        steps_per_second: float,
        on_step: Callable[[Sequence[object]], None],
        on_jump: Callable[[AnyMatch], None],
    ) -> None:
        self.timeline, self.pace = Timeline(replay), Pace(steps_per_second)
        self._on_step, self._on_jump = on_step, on_jump

    def update(self, seconds: float, *, is_held: bool = False) -> None:
        """Carry out a jump if one is asked for; otherwise play, and prepare for later jumps."""
        timeline, pace = self.timeline, self.pace
        if timeline.is_seeking:
            timeline.work(_time_limit(_SEEKING_TIME))
            self._on_jump(timeline.replay.match)
            pace.blend = 1.0  # After a jump, the step is drawn exactly.
            return
        replay = timeline.replay
        if not is_held:
            pace.run(seconds, lambda: self._on_step(replay.advance()), lambda: not replay.is_at_end)
        timeline.work(_time_limit(_SEEKING_TIME if pace.is_paused or is_held else _PREPARING_TIME))

    def on_key(self, key: str) -> bool:
        """Jump or change the pace, and tell whether the key did. Space at the end starts again."""
        timeline, skip = self.timeline, round(_SKIP * self.pace.steps_per_second)
        goals = {
            ",": timeline.position - 1,
            "left": timeline.position - skip,
            "right": timeline.position + skip,
            "home": 0,
            "end": timeline.replay.steps,
        }
        if key in goals:
            timeline.seek(goals[key])
            self.pace.is_paused |= key == ","
        elif key == "space" and timeline.replay.is_at_end:
            timeline.seek(0)
            self.pace.is_paused = False
        else:
            return self.pace.on_key(key)
        return True


def _time_limit(seconds: float) -> Callable[[], bool]:
    """Return a function that gives True for this long from now."""
    deadline = time.perf_counter() + seconds
    return lambda: time.perf_counter() < deadline
