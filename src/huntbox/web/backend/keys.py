"""The names that screens know keys by, from the `code` and `key` of a browser's key event."""

import re

_SIGN_CODES = "Minus Equal BracketLeft BracketRight Backslash Semicolon Quote Backquote Comma"
_SIGNS = dict(zip([*_SIGN_CODES.split(), "Period", "Slash"], "-=[]\\;'`,./", strict=True))
_RENAMED = {
    " ": "space",
    "enter": "return",
    "control": "ctrl",
    "pageup": "page up",
    "pagedown": "page down",
    "capslock": "caps lock",
}


def key_position(code: str, key: str) -> str:
    """Name a key by what a US keyboard has in its place."""
    if character := re.fullmatch(r"(?:Key|Digit)(.)", code):
        return character[1].lower()
    return _SIGNS.get(code) or key_label(code, key)


def key_label(code: str, key: str) -> str:
    """Name a key as the user's layout does. The number pad has the names of the main keys."""
    name = key.lower().removeprefix("arrow")
    name = _RENAMED.get(name, name)
    if modifier := re.fullmatch(r"(?:Shift|Control|Alt|Meta)(Left|Right)", code):
        return f"{modifier[1].lower()} {name}"
    return name
