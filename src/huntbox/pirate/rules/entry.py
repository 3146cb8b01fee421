"""Who may play: the rules for a name and an age."""

import unicodedata

from huntbox.core.errors import BadInput

YOUNGEST = 12
LONGEST_NAME = 200

_NAME_CURE = "Give a first name and a surname, in letters."


def full_name(typed: str) -> str:
    """Return a name with its spaces tidied, if it has a first name and a surname."""
    words = typed.split()
    name = " ".join(words)
    if len(name) > LONGEST_NAME:
        raise BadInput("that name is too long", f"Use at most {LONGEST_NAME} characters.")
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in name):
        raise BadInput("that name holds a control character", _NAME_CURE)
    has_letters = [any(char.isalpha() for char in word) for word in words]
    if not any(has_letters[:1]):
        raise BadInput("that is not a name", _NAME_CURE)
    if not any(has_letters[1:]):
        raise BadInput("the surname is missing", _NAME_CURE)
    return name


def first_name(name: str) -> str:
    """Return the word of a full name by which Pete calls a player."""
    return name.split()[0]


def check_age(typed: str) -> None:
    """Refuse all but a whole number, 12 or over."""
    cure = f"Give a whole number, {YOUNGEST} or over."
    if not typed.isdecimal():
        raise BadInput("that is not an age in whole years", cure)
    if float(typed) < YOUNGEST:  # `int` would refuse thousands of digits with a crash.
        raise BadInput("that is too young for this crew", cure)
