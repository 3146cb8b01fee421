"""Who may play: the rules for the number of players, their names and their ages."""

import unicodedata

from huntbox.core.errors import BadInput

PLAYER_COUNTS = range(2, 5)
YOUNGEST = 12
LONGEST_NAME = 200

_NAME_ADVICE = "Give a first name and a surname, in letters."


def people_allowed(bots: int) -> range:
    """A game has 2 to 4 players. Return how many people may play with this many bots."""
    return range(max(PLAYER_COUNTS.start - bots, 0), PLAYER_COUNTS.stop - bots)


def read_count(typed: str, allowed: range) -> int:
    """Return the number of people that was typed, or raise `BadInput` if it is not allowed."""
    digits = typed.lstrip("0") or typed[:1]  # "02" is 2, and "00" is 0.
    if digits not in map(str, allowed):
        cause = "that number cannot play" if typed.isdecimal() else "that is not a number"
        raise BadInput(cause, f"Give a whole number from {allowed[0]} to {allowed[-1]}.")
    return int(digits)


def read_name(typed: str) -> str:
    """Return the name with single spaces. Raise `BadInput` if it lacks a first name or surname."""
    words = typed.split()
    name = " ".join(words)
    if len(name) > LONGEST_NAME:
        raise BadInput("that name is too long", f"Use at most {LONGEST_NAME} characters.")
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in name):  # control, or broken
        raise BadInput("that name holds a control character", _NAME_ADVICE)
    has_letters = [any(char.isalpha() for char in word) for word in words]
    if not words or not has_letters[0]:
        raise BadInput("that is not a name", _NAME_ADVICE)
    if not any(has_letters[1:]):
        raise BadInput("the surname is missing", _NAME_ADVICE)
    return name


def check_age(typed: str) -> None:
    """Raise `BadInput` unless the age is a whole number, 12 or over."""
    advice = f"Give a whole number, {YOUNGEST} or over."
    if not typed.isdecimal():
        raise BadInput("that is not an age in whole years", advice)
    if float(typed) < YOUNGEST:  # `int` raises an error on thousands of digits.
        raise BadInput("that is too young for this crew", advice)
