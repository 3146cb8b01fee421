"""The list of games. To add a game, make its folder and add its name here."""

from importlib import import_module

from huntbox.cli.plugin import GamePlugin
from huntbox.core.errors import BadInput
from huntbox.core.game import AnyGame, AnyMatch

GAMES = ("pirate", "tomb", "garden")


def game_named(name: str) -> AnyGame:
    """Return a game's rules and bots."""
    game: AnyGame = import_module(f"huntbox.{_checked(name)}.game").GAME
    return game


def plugin_named(name: str) -> GamePlugin[AnyMatch]:
    """Return a game's commands and screens."""
    plugin: GamePlugin[AnyMatch] = import_module(f"huntbox.{_checked(name)}.commands.main").PLUGIN
    return plugin


def _checked(name: str) -> str:
    """Return a game's name, or raise `BadInput` if there is no such game."""
    if name not in GAMES:
        raise BadInput(f"there is no game called {name[:40]!r}", f"Choose {', '.join(GAMES)}.")
    return name
