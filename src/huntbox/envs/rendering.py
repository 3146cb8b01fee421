"""Drawing an episode with the game's own stage, into an array or a window.

A stage draws a match, and a kernel's state is not one. So when a picture is wanted, an ordinary
match is given the moves that it has missed: the same rules then bring it to the same state.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, Protocol

import numpy as np
from gymnasium import logger
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from huntbox.core.errors import BadInput
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.screen import Screen
from huntbox.drawing.stage import AnyStage
from huntbox.envs.episode_log import EpisodeLog

if TYPE_CHECKING:
    from huntbox.display.canvas import PygameCanvas
    from huntbox.display.guest_window import GuestWindow

FRAME_WIDTH = 640


class DrawableMatch(Protocol):
    """An ordinary match that is given an episode's commands, so that a stage can draw it."""

    title: str
    """What its window is called."""

    def stage(self) -> AnyStage:
        """Make the stage that draws the match."""

    def play_commands(self, commands: Sequence[Sequence[float]]) -> Iterator[Sequence[Any]]:
        """Take one step's commands, a row for each seat, and give the events of each tick."""


class EpisodeRenderer(Screen):
    """Draws one world of a log, from episode to episode. In `human` mode it shows every tick."""

    def __init__(self, render_mode: str, log: EpisodeLog, world: int) -> None:
        super().__init__()
        self._has_window = render_mode == "human"
        self._log, self._world = log, world
        self._window: GuestWindow | None = None
        self._shown: tuple[DrawableMatch, AnyStage] | None = None
        self._episode = self._steps = 0

    def __getstate__(self) -> dict[str, Any]:
        # Windows and pictures cannot be copied. A copy makes its own, from the log.
        return vars(self) | {"_window": None, "_shown": None, "_episode": 0}

    def render(self, begin_match: Callable[[int], DrawableMatch]) -> NDArray[np.uint8] | None:
        """Return the picture as rows of RGB pixels, or else show it in the window.

        `begin_match` takes a world's number, and returns its episode as it began.
        """
        from huntbox.display.canvas import blank_canvas

        if self.is_done:
            return None
        has_moved = self._catch_up(begin_match)
        if self._has_window:
            if not has_moved:
                self._show()
            return None
        width, height = self._match_and_stage()[1].size
        scale = FRAME_WIDTH / width
        canvas = blank_canvas(FRAME_WIDTH, 2 * round(height * scale / 2), scale)  # even, for video
        self.draw(canvas)
        return pixels_of(canvas)

    def close(self) -> None:
        """Close any window."""
        if self._window:
            self._window.close()
            self._window = None

    def update(self, seconds: float) -> None:
        """Do nothing: only the learner's steps move the game on."""

    def draw(self, canvas: Canvas) -> None:
        """Draw the latest tick."""
        self._match_and_stage()[1].draw(canvas, 1.0)

    def _catch_up(self, begin_match: Callable[[int], DrawableMatch]) -> bool:
        """Play any steps since the last picture, and say if there were any. Show the latest."""
        if (episode := self._log.episode(self._world)) != self._episode:
            match = begin_match(self._world)
            self._shown, self._episode, self._steps = (match, match.stage()), episode, 0
        match, stage = self._match_and_stage()
        missed = self._log.commands(self._world, self._steps)
        for commands in missed:
            for events in match.play_commands(commands):
                stage.advance(events)
                if commands is missed[-1]:
                    self._show()
            self._steps += 1
        return bool(missed)

    def _match_and_stage(self) -> tuple[DrawableMatch, AnyStage]:
        """Return the match that is followed, and its stage."""
        if self._shown is None:
            raise ResetNeeded("there is nothing to draw yet. Call reset() first.")
        return self._shown

    def _show(self) -> None:
        """Show a frame at the game's pace. With no display, or its window closed, play goes on."""
        if not self._has_window or self.is_done:
            return
        from huntbox.display.guest_window import GuestWindow

        match, stage = self._match_and_stage()
        self._window = self._window or GuestWindow(self, 'render_mode="rgb_array"')
        try:
            self._window.frame(match.title, stage.size, stage.steps_per_second)
        except BadInput as error:  # Not fatal, as `check_env` tries every mode wherever it runs.
            logger.warn(str(error))
            self.is_done = True
        if self.is_done:
            self.close()


def pixels_of(canvas: "PygameCanvas") -> NDArray[np.uint8]:
    """Copy a canvas into a new array of height, width and RGB."""
    return np.array(canvas.image().convert("RGB"), np.uint8)
