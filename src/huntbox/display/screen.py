"""A screen: what a window shows, and how it answers the keyboard and the mouse."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, NamedTuple

from huntbox.core.vectors import Vector

if TYPE_CHECKING:
    from huntbox.display.canvas import Canvas


class Key(NamedTuple):
    """A key going down: `a`, `7`, `+`, `space`, `left`, `return`, `f1` and so on."""

    name: str
    ctrl: bool = False  # or Command, on a Mac
    shift: bool = False
    repeat: bool = False  # it is being held
    text: str = ""  # what it types, if anything


class Click(NamedTuple):
    """A mouse button, `left`, `middle` or `right`, at a pixel of the canvas."""

    at: Vector
    button: str = "left"
    ctrl: bool = False
    shift: bool = False


class Screen(ABC):
    """Subclass this and hand it to `window.show`. Input that is not overridden is ignored."""

    def __init__(self) -> None:
        self.is_done = False  # set it to close the window
        self.held: set[str] = set()  # keys that are down, and `mouse left` and the like
        self.pointer: Vector = 0j

    @abstractmethod
    def update(self, seconds: float) -> None:
        """Let time pass."""

    @abstractmethod
    def draw(self, canvas: "Canvas") -> None:
        """Draw a whole frame."""

    def on_close(self) -> None:
        """Answer the window's close button."""
        self.is_done = True

    def on_escape(self) -> None:
        """Answer Esc, which quits unless there is something to back out of."""
        self.on_close()

    def takes_raw(self, event: object) -> bool:
        """Let widgets see a pygame event first, and tell whether they used it up."""
        return False

    def on_key(self, key: Key) -> None:
        """Answer a key."""

    def on_press(self, click: Click) -> None:
        """Answer a mouse button going down."""

    def on_release(self, click: Click) -> None:
        """Answer a mouse button coming up."""

    def on_move(self, at: Vector) -> None:
        """Answer the pointer moving, after which `pointer` is `at` too."""

    def on_wheel(self, notches: float) -> None:
        """Answer the wheel, which is positive away from the user."""

    def on_blur(self) -> None:
        """Answer the window losing the keyboard."""
