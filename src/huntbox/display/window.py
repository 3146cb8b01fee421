"""The window loop: it gives a screen its input and time, and shows its frames."""

import os
import string
import sys

import pygame

from huntbox.core.errors import BadInput
from huntbox.display import may_have_display
from huntbox.display.canvas import PygameCanvas
from huntbox.drawing.input import InputRouter
from huntbox.drawing.screen import Screen
from huntbox.drawing.widgets.key_list import WithKeyList

FRAMES_PER_SECOND = 60
_SMALLEST = 480, 360
_BUTTONS = {
    pygame.BUTTON_LEFT: "left",
    pygame.BUTTON_MIDDLE: "middle",
    pygame.BUTTON_RIGHT: "right",
}
_CLICKS = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI
# A scancode is a place on the keyboard. These are the ones whose keys differ between layouts.
_US_KEYS = {
    **dict(enumerate(string.ascii_lowercase + "1234567890", pygame.KSCAN_A)),
    **dict(enumerate("-=[]\\#;'`,./", pygame.KSCAN_MINUS)),
}


def require_display(instead: str) -> None:
    """Start the video system, or say that there is no display and name the command `instead`."""
    refusal = BadInput("there is no display to open a window on", f"Without one, use: {instead}")
    is_chosen = bool(os.environ.get("SDL_VIDEODRIVER"))
    if not may_have_display():
        raise refusal  # SDL's search for a display would print complaints of its own.
    if sys.platform == "linux" and not is_chosen and not os.environ.get("WAYLAND_DISPLAY"):
        os.environ.setdefault("XDG_RUNTIME_DIR", "/nonexistent")  # or libwayland complains
    try:
        pygame.display.init()
    except pygame.error:
        raise refusal from None
    if not is_chosen and pygame.display.get_driver() in ("offscreen", "dummy"):
        raise refusal  # SDL falls back on a window that nobody can see.


class Window:
    """A resizable window on one screen. `show` runs it; an environment calls `frame` itself."""

    def __init__(self, screen: Screen, title: str, size: tuple[int, int], instead: str) -> None:
        require_display(instead)
        self._screen, self._input = screen, InputRouter(screen)
        self._window = pygame.Window(
            title, _fitted(size), resizable=True, allow_high_dpi=True, hidden=True
        )
        self._is_hidden = True  # until its first frame is painted, which can take a moment
        self._window.minimum_size = _SMALLEST
        self._window.get_surface()
        self._clock = pygame.Clock()
        pygame.key.set_repeat(350, 45)

    def frame(self, frames_per_second: float = FRAMES_PER_SECOND) -> None:
        """Wait for the next frame, then take input, let time pass and draw."""
        seconds = self._clock.tick(frames_per_second) / 1000
        for event in pygame.event.get():
            self._deliver(event)
        self._screen.update(seconds)
        density = self._pixels_per_unit() * _desktop_scale()
        self._screen.draw(PygameCanvas(self._window.get_surface(), density))
        if self._is_hidden:
            self._window.show()
            self._is_hidden = False
        self._window.flip()

    def close(self) -> None:
        """Take the window away."""
        self._window.destroy()

    def _pixels_per_unit(self) -> float:
        """Return the pixels in one of the system's own units, in which it reports the mouse."""
        return self._window.get_surface().width / max(self._window.size[0], 1)

    def _deliver(self, event: pygame.Event) -> None:
        """Pass one of pygame's events to the screen in our own terms."""
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self._screen.on_close()
        elif event.type == pygame.KEYDOWN:
            # On Windows, Ctrl with Alt is AltGr, which types a character.
            ctrl = bool(event.mod & _COMMAND) and not event.mod & pygame.KMOD_ALT
            shift, label = bool(event.mod & pygame.KMOD_SHIFT), _label(event)
            self._input.key_down(_position(event), label, event.unicode, ctrl=ctrl, shift=shift)
        elif event.type == pygame.KEYUP:
            self._input.key_up(_position(event))
        elif event.type == pygame.MOUSEMOTION:
            self._input.move(complex(*event.pos) * self._pixels_per_unit())
        elif event.type in _CLICKS and event.button in _BUTTONS:
            at = complex(*event.pos) * self._pixels_per_unit()
            is_down = event.type == pygame.MOUSEBUTTONDOWN
            self._input.button(_BUTTONS[event.button], at, is_down=is_down)
        elif event.type == pygame.MOUSEWHEEL:
            self._screen.on_wheel(event.precise_y)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._input.blur()


def show(screen: Screen, title: str, size: tuple[int, int], instead: str) -> None:
    """Run a screen in a window until it is done. `instead` names a command that needs none."""
    window = Window(WithKeyList(screen), title, size, instead)
    try:
        while not screen.is_done:
            window.frame()
    finally:
        window.close()


def _position(event: pygame.Event) -> str:
    """Name a key by what a US keyboard has in its place."""
    return _US_KEYS.get(event.scancode) or _label(event)


def _label(event: pygame.Event) -> str:
    """Name a key as the user's layout does. The number pad has the names of the main keys."""
    # pygame's usual names cover only ASCII, and SDL's own cover the other characters.
    name = pygame.key.name(event.key) or pygame.key.name(event.key, use_compat=False)
    if len(name) == 3 and name[0] == "[":
        return name[1]
    return "return" if name == "enter" else name


def _desktop_scale() -> float:
    """Return the user's enlargement on systems that measure windows in pixels, not points."""
    if sys.platform == "win32":
        import ctypes

        return float(ctypes.windll.user32.GetDpiForSystem()) / 96
    scale = os.environ.get("GDK_SCALE", "")
    return float(scale) if scale in ("2", "3") and pygame.display.get_driver() == "x11" else 1.0


def _fitted(size: tuple[int, int]) -> tuple[int, int]:
    """Return the size for a new window, shrunk if it would not fit on the desktop."""
    room = pygame.display.get_desktop_sizes()[0]
    scale = min(_desktop_scale(), 0.96 * room[0] / size[0], 0.9 * room[1] / size[1])
    return round(size[0] * scale), round(size[1] * scale)
