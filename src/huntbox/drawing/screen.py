"""A screen: what a window shows, and how it handles the keyboard and the mouse."""

from abc import abstractmethod

from huntbox.drawing.canvas import Canvas
from huntbox.drawing.input import InputHandler


class Screen(InputHandler):
    """On each frame a back end passes on the input, and then calls `update` and `draw`."""

    def __init__(self) -> None:
        self.is_done = False  # set it to close the window
        self.held, self.pointer = set(), 0j

    @abstractmethod
    def update(self, seconds: float) -> None:
        """Let time pass."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Draw a whole frame."""

    def on_close(self) -> None:
        """Handle the window's close button."""
        self.is_done = True

    def on_escape(self) -> None:
        """Handle Esc, which quits unless there is something to back out of."""
        self.on_close()
