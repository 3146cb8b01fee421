"""Opening a recording together with its game's commands and screens."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from huntbox.cli import catalogue
from huntbox.cli.known_recording import read_known_recording
from huntbox.cli.plugin import GamePlugin
from huntbox.core.errors import BadInput, naming_file
from huntbox.core.game import AnyMatch
from huntbox.core.recording import Recording


def open_recording(
    path: Path, behaviours: Sequence[str] = ()
) -> tuple[GamePlugin[AnyMatch], Recording]:
    """Read a recording, and return its game's plugin with the behaviours that were named."""
    game, recording = read_known_recording(path)
    plugin = catalogue.plugin_named(game.name)
    if plugin.with_behaviours:
        with naming_file(path):
            plugin = replace(
                plugin, game=plugin.with_behaviours(recording.opening.start, behaviours)
            )
    elif behaviours:
        raise BadInput(f"a {recording.game} game has no behaviours", "Leave out --behaviour.", path)
    return plugin, recording
