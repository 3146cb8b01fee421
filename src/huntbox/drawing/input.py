"""The keyboard and the mouse, in terms that are the same on every back end."""

from typing import NamedTuple, Protocol

from huntbox.core.vectors import Vector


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


class InputHandler(Protocol):
    """Receives input. A subclass overrides the methods that it needs; the rest do nothing."""

    held: set[str]  # keys that are down, and `mouse left` and the like
    pointer: Vector

    def on_escape(self) -> None:
        """Handle Esc."""
        return

    def on_key(self, key: Key) -> None:
        """Handle a key."""
        return

    def on_press(self, click: Click) -> None:
        """Handle a mouse button going down."""
        return

    def on_release(self, click: Click) -> None:
        """Handle a mouse button coming up."""
        return

    def on_move(self, at: Vector) -> None:
        """Handle the pointer moving, after which `pointer` is `at` too."""
        return

    def on_wheel(self, notches: float) -> None:
        """Handle the wheel, which is positive away from the user."""
        return

    def on_blur(self) -> None:
        """Handle the window losing the keyboard."""
        return


class InputRouter:
    """Takes a back end's raw input, keeps `held` and `pointer` true, and calls the handler."""

    def __init__(self, handler: InputHandler) -> None:
        self._handler = handler

    def key_down(self, name: str, text: str, *, ctrl: bool, shift: bool) -> None:
        """Pass on a key. Punctuation is named by what it types, which suits any keyboard."""
        handler = self._handler
        repeat, text = name in handler.held, text if text.isprintable() else ""
        handler.held.add(name)
        if name != "escape":
            is_punctuation = text.strip() and not text.isalpha()
            handler.on_key(Key(text if is_punctuation else name, ctrl, shift, repeat, text))
        elif not repeat:
            handler.on_escape()

    def key_up(self, name: str) -> None:
        """Note that a key is no longer held."""
        self._handler.held.discard(name)

    def move(self, at: Vector) -> None:
        """Pass on a movement of the pointer."""
        self._handler.pointer = at
        self._handler.on_move(at)

    def button(self, name: str, at: Vector, *, is_down: bool) -> None:
        """Pass on a mouse button, with the modifier keys that are held."""
        handler = self._handler
        handler.pointer = at
        ctrl = any(key.endswith(("ctrl", "meta")) for key in handler.held)
        click = Click(at, name, ctrl, any("shift" in key for key in handler.held))
        if is_down:
            handler.held.add(f"mouse {name}")
            handler.on_press(click)
        else:
            handler.held.discard(f"mouse {name}")
            handler.on_release(click)

    def blur(self) -> None:
        """Pass on that the window lost the keyboard, so no key is known to be held."""
        self._handler.held.clear()
        self._handler.on_blur()
