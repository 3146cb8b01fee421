"""A window in someone else's program, which may shut pygame down or fork at any time."""

import os

import pygame

from huntbox.core.errors import BadInput
from huntbox.display.window import Window
from huntbox.drawing.screen import Screen

# pygame cannot say whether its video was shut down and started again, but it then forgets which
# events are blocked. So an event that nobody sends is blocked while our windows exist.
_MARKER = pygame.NUMEVENTS - 1

_open_windows: dict[Window, int] = {}
"""Each window that is open, with the id of the process that opened it."""
_lost_windows: list[Window] = []
"""Those that a shutdown took. Freeing one would close whichever window has its memory now."""


class GuestWindow:
    """Opens on its first frame, and again if another library has called `pygame.quit`."""

    def __init__(self, screen: Screen, instead: str) -> None:
        self._screen, self._instead = screen, instead
        self._window: Window | None = None

    def frame(self, title: str, size: tuple[int, int], frames_per_second: float) -> None:
        """Show one frame, or raise `BadInput` if no window can be shown."""
        if _is_display_inherited():
            cause = "a forked process cannot show a window while its parent has one"
            raise BadInput(cause, f"Start it by spawn, or use: {self._instead}")
        _note_lost_windows()
        if self._window is None or self._window not in _open_windows:
            self._window = Window(self._screen, title, size, self._instead)
            _open_windows[self._window] = os.getpid()
            pygame.event.set_blocked(_MARKER)
        self._window.frame(frames_per_second)

    def close(self) -> None:
        """Take the window away, unless it has gone already or is a parent process's."""
        _note_lost_windows()
        if self._window and _open_windows.get(self._window) == os.getpid():
            del _open_windows[self._window]
            self._window.close()
        self._window = None


def _is_display_inherited() -> bool:
    """Tell whether the connection to the display is that of the process that forked this one."""
    return any(process != os.getpid() for process in _open_windows.values())


def _note_lost_windows() -> None:
    """Set every window aside if pygame's video has been shut down since they opened."""
    if not (pygame.display.get_init() and pygame.event.get_blocked(_MARKER)):
        _lost_windows.extend(_open_windows)
        _open_windows.clear()
