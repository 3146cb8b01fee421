"""Several screens in one window: a menu under a game, a question over an editor."""

from huntbox.core.vectors import Vector
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.input import Click, Key
from huntbox.drawing.screen import Screen


class Overlay(Screen):
    """A screen through which the one beneath still shows and moves."""


class ScreenStack(Screen):
    """The top screen gets the input. One that is done is taken off; the last ends the window."""

    def __init__(self) -> None:
        super().__init__()
        self._screens: list[Screen] = []

    @property
    def top(self) -> Screen:
        """The uppermost screen that is not done, or the lowest if all are."""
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
        """Pass the input to the top screen."""
        self._receiver().on_escape()

    def on_key(self, key: Key) -> None:
        """Pass the input to the top screen."""
        self._receiver().on_key(key)

    def on_press(self, click: Click) -> None:
        """Pass the input to the top screen."""
        self._receiver().on_press(click)

    def on_release(self, click: Click) -> None:
        """Pass the input to the top screen."""
        self._receiver().on_release(click)

    def on_move(self, at: Vector) -> None:
        """Pass the input to the top screen."""
        self._receiver().on_move(at)

    def on_wheel(self, notches: float) -> None:
        """Pass the input to the top screen."""
        self._receiver().on_wheel(notches)

    def on_blur(self) -> None:
        """Pass the input to the top screen."""
        self._receiver().on_blur()

    def _receiver(self) -> Screen:
        """Tell the top screen where the pointer is, and return it."""
        self.top.pointer = self.pointer
        return self.top

    def _visible(self) -> list[Screen]:
        """List the uppermost screen that fills the window, and the overlays above it."""
        visible: list[Screen] = []
        for screen in self._screens:
            if not screen.is_done:
                visible = [*visible, screen] if isinstance(screen, Overlay) else [screen]
        return visible
