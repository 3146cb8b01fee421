"""The keyboard and the mouse, in terms that are the same on every back end."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol, TypeAlias

from huntbox.core.vectors import Vector

Hint: TypeAlias = tuple[str, str]
"""Keys as the user should read them, a word for each, and what they do."""
KeyGroups: TypeAlias = Mapping[str, Sequence[Hint]]
"""Hints, under titles."""

_TYPED_SHORTCUTS = frozenset("0123456789+-=.,?[]")
_LAST_LATIN_LETTER = "\u024f"
# Keys by position, so they form the same cross on every layout.
_DIRECTIONS = {"left": -1 + 0j, "right": 1 + 0j, "up": -1j, "down": 1j}
_DIRECTIONS |= {"a": -1 + 0j, "d": 1 + 0j, "w": -1j, "s": 1j}


class Key(NamedTuple):
    """A key going down: `a`, `7`, `+`, `space`, `left`, `return`, `f1` and so on."""

    name: str  # for shortcuts: see `shortcut_name`
    ctrl: bool = False  # or Command, on a Mac
    shift: bool = False
    repeat: bool = False  # it is being held
    text: str = ""  # what it types, if anything
    position: str = ""  # for movement: the name of the key in its place on a US keyboard


class Click(NamedTuple):
    """A mouse button, `left`, `middle` or `right`, at a pixel of the canvas."""

    at: Vector
    button: str = "left"
    ctrl: bool = False
    is_touch: bool = False  # a finger, which counts as the left button


class InputHandler(Protocol):
    """Receives input. What a subclass does not handle goes on to its `child`, if it has one."""

    held: set[str]  # the positions of the keys that are down, and `mouse left` and the like
    pointer: Vector

    def child(self) -> "InputHandler | None":
        """Return the part of this handler that takes the input now, such as the top screen."""
        return None

    def key_groups(self) -> KeyGroups:
        """List every key that works now, for `?` to show. With none, `?` is an ordinary key."""
        child = self.child()
        return child.key_groups() if child else {}

    def on_escape(self) -> None:
        """Handle Esc."""
        if child := self._receiver():
            child.on_escape()

    def on_key(self, key: Key) -> None:
        """Handle a key."""
        if child := self._receiver():
            child.on_key(key)

    def on_press(self, click: Click) -> None:
        """Handle a mouse button going down."""
        if child := self._receiver():
            child.on_press(click)

    def on_release(self, click: Click) -> None:
        """Handle a mouse button coming up."""
        if child := self._receiver():
            child.on_release(click)

    def on_move(self, at: Vector) -> None:
        """Handle the pointer moving, after which `pointer` is `at` too."""
        if child := self._receiver():
            child.on_move(at)

    def on_wheel(self, notches: float) -> None:
        """Handle the wheel, which is positive away from the user."""
        if child := self._receiver():
            child.on_wheel(notches)

    def on_blur(self) -> None:
        """Handle the window losing the keyboard."""
        if child := self._receiver():
            child.on_blur()

    def _receiver(self) -> "InputHandler | None":
        """Tell any child where the pointer is, and return it."""
        if child := self.child():
            child.pointer = self.pointer
        return child


def direction_of(key: Key) -> Vector:
    """Return the way that a key moves, or 0. With Ctrl it is a shortcut instead."""
    return 0j if key.ctrl else _DIRECTIONS.get(key.position, 0j)


def held_direction(positions: Iterable[str]) -> Vector:
    """Return the way that some keys move together, or 0."""
    return sum({_DIRECTIONS.get(position, 0j) for position in positions}, 0j)


def shortcut_name(position: str, label: str, text: str) -> str:
    """Name a key so that every shortcut can be pressed on every layout.

    A sign goes by what is typed, and a Latin letter by its label. The rest go by position: the
    digits, for which a French keyboard needs Shift, and the letters of other alphabets.
    """
    if text in _TYPED_SHORTCUTS:
        return text
    is_latin_letter = label.isalpha() and label <= _LAST_LATIN_LETTER
    if position.isdigit() or not (label.isascii() or is_latin_letter):
        return position
    return label if is_latin_letter else text.strip() or label


class InputRouter:
    """Takes a back end's raw input, keeps `held` and `pointer` true, and calls the handler."""

    def __init__(self, handler: InputHandler) -> None:
        self._handler = handler

    def key_down(self, position: str, label: str, text: str, *, ctrl: bool, shift: bool) -> None:
        """Pass on a key. Its `label` is its name in the user's layout, with no Shift."""
        handler = self._handler
        repeat, text = position in handler.held, text if text.isprintable() else ""
        handler.held.add(position)
        if label != "escape":
            name = shortcut_name(position, label, text)
            handler.on_key(Key(name, ctrl, shift, repeat, "" if ctrl else text, position))
        elif not repeat:
            handler.on_escape()

    def key_up(self, position: str) -> None:
        """Note that a key is no longer held."""
        self._handler.held.discard(position)

    def move(self, at: Vector) -> None:
        """Pass on a movement of the pointer."""
        self._handler.pointer = at
        self._handler.on_move(at)

    def button(self, name: str, at: Vector, *, is_down: bool, is_touch: bool = False) -> None:
        """Pass on a mouse button, with `ctrl` if a key such as `left ctrl` is held."""
        handler = self._handler
        handler.pointer = at
        ctrl = any(key.endswith(("ctrl", "meta")) for key in handler.held)
        click = Click(at, name, ctrl, is_touch)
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
