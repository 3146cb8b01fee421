"""Mistakes in a behaviour that Python would run without a word."""

import difflib
import re
from pathlib import Path

from huntbox.core.errors import BadInput
from huntbox.core.wording import listed
from huntbox.garden.behaviour.sources import place_of
from huntbox.garden.behaviour.surface import Animal
from huntbox.terminal.console import note_once

_METHODS = "start_life", "choose_meal", "flee_distance", "way_to_roam"
_UNINDENTED = re.compile(rf"^def ({'|'.join(_METHODS)})\(self\b", re.MULTILINE)
_PYTHONS_RANDOM = re.compile(r"^[^#\n]*(\brandom\.\w|\bfrom (numpy\.)?random import)", re.MULTILINE)


def check_for_slips(cls: type[Animal], text: str, file: Path | None) -> None:
    """Refuse a method that would never be called. Warn of a class that does nothing, or chance."""
    usual = [name for name in _METHODS if getattr(cls, name) is getattr(Animal, name)]
    for name, member in vars(cls).items():
        meant = difflib.get_close_matches(name.lower(), usual, n=1, cutoff=0.8)
        if meant and callable(member) and name not in _METHODS and f".{name}" not in text:
            raise BadInput(f"nothing calls {name}", f"Did you mean {meant[0]}?", *place_of(member))
    if file and (found := _UNINDENTED.search(text)) and found[1] in usual:
        line = text.count("\n", 0, found.start()) + 1
        raise BadInput(f"{found[1]} is outside the class", "Indent it.", file, line)
    if len(usual) == len(_METHODS):
        note_once(f"{cls.__name__} behaves as usual: it has no {listed(_METHODS, 'or')}.")
    if _PYTHONS_RANDOM.search(text):
        note_once(
            f"{cls.__name__} seems to use Python's random, so its runs cannot be repeated or "
            "replayed. The garden's seed decides around.random()."
        )
