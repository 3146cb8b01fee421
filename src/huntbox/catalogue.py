"""The games that Huntbox holds. A new game is a new folder and its name here."""

from importlib import import_module

from huntbox.core.errors import BadInput
from huntbox.core.game import Game
from huntbox.front import Front

GAMES = ("pirate", "tomb", "garden")


def game_named(name: str) -> Game:
    """Return a game's rules and bots."""
    game: Game = import_module(f"huntbox.{_known(name)}.game").GAME
    return game


def front_named(name: str) -> Front:
    """Return a game's commands and screens."""
    front: Front = import_module(f"huntbox.{_known(name)}.commands").FRONT
    return front


def _known(name: str) -> str:
    """Refuse a name that is not in the catalogue."""
    if name not in GAMES:
        raise BadInput(f"there is no game called {name[:40]!r}", f"Choose {', '.join(GAMES)}.")
    return name
