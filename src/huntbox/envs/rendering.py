"""Drawing an episode with the game's own stage, into an array or a window.

A stage draws a match, and a kernel's state is not one. So while an episode is watched, an ordinary
match is given the same moves: the same rules then keep it in step.
"""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, Protocol

import numpy as np
from gymnasium import logger
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from huntbox.core.errors import BadInput
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.screen import Screen
from huntbox.drawing.stage import AnyStage

if TYPE_CHECKING:
    from huntbox.display.canvas import PygameCanvas
    from huntbox.display.window import Window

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
    """Follows one world from episode to episode. In `human` mode it shows every tick."""

    def __init__(self, render_mode: str) -> None:
        super().__init__()
        self._has_window = render_mode == "human"
        self._window: Window | None = None
        self._shown: tuple[DrawableMatch, AnyStage] | None = None

    def begin(self, match: DrawableMatch) -> None:
        """Start to show a new episode."""
        self._shown = match, match.stage()
        self._show()

    def follow(self, commands: Sequence[Sequence[float]]) -> None:
        """Play one step."""
        match, stage = self._episode()
        for events in match.play_commands(commands):
            stage.advance(events)
            self._show()

    def render(self) -> NDArray[np.uint8] | None:
        """Return the picture as rows of RGB pixels, or else show it in the window."""
        from huntbox.display.canvas import blank_canvas

        if self._has_window:
            self._show()
            return None
        width, height = self._episode()[1].size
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
        self._episode()[1].draw(canvas, 1.0)

    def _episode(self) -> tuple[DrawableMatch, AnyStage]:
        """Return the match that is followed, and its stage."""
        if self._shown is None:
            raise ResetNeeded("there is nothing to draw yet. Call reset() first.")
        return self._shown

    def _show(self) -> None:
        """Show a frame at the game's pace. With no display, or its window closed, play goes on."""
        if not self._has_window or self.is_done:
            return
        from huntbox.display.window import Window

        match, stage = self._episode()
        try:
            instead = 'render_mode="rgb_array"'
            self._window = self._window or Window(self, match.title, stage.size, instead)
        except BadInput as error:  # Not fatal, as `check_env` tries every mode wherever it runs.
            logger.warn(str(error))
            self.is_done = True
            return
        self._window.frame(stage.steps_per_second)
        if self.is_done:
            self.close()


def pixels_of(canvas: "PygameCanvas") -> NDArray[np.uint8]:
    """Copy a canvas into a new array of height, width and RGB."""
    return np.array(canvas.image().convert("RGB"), np.uint8)
