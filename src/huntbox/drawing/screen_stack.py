"""Several screens in one window: a menu under a game, a question over an editor."""

from huntbox.drawing.canvas import Canvas
from huntbox.drawing.input import InputHandler
from huntbox.drawing.screen import Screen


class Overlay(Screen):
    """A screen through which the one beneath still shows and moves."""


class ScreenStack(Screen):
    """The top screen gets the input. One that is done is taken off; the last ends the window."""

    def __init__(self) -> None:
        super().__init__()
        self._screens: list[Screen] = []

    def child(self) -> Screen:
        """Return the uppermost screen that is not done, or the lowest if all are."""
        return next((s for s in reversed(self._screens) if not s.is_done), self._screens[0])

    def push(self, screen: Screen) -> None:
        """Put a screen on top."""
        screen.held, screen.pointer = self.held, self.pointer
        self._screens.append(screen)

    def on_close(self) -> None:
        """Close every screen from the top down, unless one stays open to ask a question."""
        for screen in [screen for screen in reversed(self._screens) if not screen.is_done]:
            screen.on_close()
            if not screen.is_done:
                return

    def update(self, seconds: float) -> None:
        """Let time pass for the screens that can be seen."""
        for screen in self._visible():
            screen.update(seconds)
        self._screens = [screen for screen in self._screens if not screen.is_done]
        self.is_done = not self._screens

    def draw(self, canvas: Canvas) -> None:
        """Draw the screens that can be seen, the lowest first."""
        for screen in self._visible():
            screen.draw(canvas)

    def on_escape(self) -> None:
        """Leave Esc to the top screen, rather than closing them all."""
        InputHandler.on_escape(self)

    def _visible(self) -> list[Screen]:
        """List the uppermost screen that fills the window, and the overlays above it."""
        visible: list[Screen] = []
        for screen in self._screens:
            if not screen.is_done:
                visible = [*visible, screen] if isinstance(screen, Overlay) else [screen]
        return visible
