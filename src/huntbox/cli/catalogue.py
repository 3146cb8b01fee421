"""The list of games. To add a game, make its folder and add its name here."""

from importlib import import_module
from typing import TYPE_CHECKING

from huntbox.core.errors import BadInput
from huntbox.core.game import AnyGame, AnyMatch

if TYPE_CHECKING:  # A browser imports this module, and has no Typer.
    from huntbox.cli.plugin import GamePlugin
    from huntbox.grading.marker import AnyMarker

GAMES = ("pirate", "tomb", "garden")


def game_named(name: str) -> AnyGame:
    """Return a game's rules and bots."""
    game: AnyGame = import_module(f"huntbox.{_checked(name)}.game").GAME
    return game


def plugin_named(name: str) -> "GamePlugin[AnyMatch]":
    """Return a game's commands and screens."""
    plugin: GamePlugin[AnyMatch] = import_module(f"huntbox.{_checked(name)}.commands.main").PLUGIN
    return plugin


def marker_named(name: str) -> "type[AnyMarker]":
    """Return the class that marks a game's coursework."""
    marker: type[AnyMarker] = import_module(f"huntbox.{_checked(name)}.grading.marker").MARKER
    return marker


def _checked(name: str) -> str:
    """Return a game's name, or raise `BadInput` if there is no such game."""
    if name not in GAMES:
        raise BadInput(f"there is no game called {name[:40]!r}", f"Choose {', '.join(GAMES)}.")
    return name
