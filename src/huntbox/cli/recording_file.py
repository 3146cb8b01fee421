"""Opening a recording together with the game that can play it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from huntbox.cli import catalogue
from huntbox.cli.plugin import GamePlugin
from huntbox.core.errors import BadInput, naming_file
from huntbox.core.game import AnyMatch
from huntbox.core.recording import Recording
from huntbox.storage.recordings import read_recording


def open_recording(
    path: Path, behaviours: Sequence[str] = ()
) -> tuple[GamePlugin[AnyMatch], Recording]:
    """Read a recording, refusing one whose game or rules this release does not have."""
    recording = read_recording(path)
    upgrade = "A newer Huntbox may open it."
    if recording.game not in catalogue.GAMES:
        raise BadInput(f"it records an unknown game, {recording.game[:40]!r}", upgrade, path)
    plugin = catalogue.plugin_named(recording.game)
    rules = recording.opening.rules
    if rules not in plugin.game.rules:
        raise BadInput(f"it records unknown rules, {rules[:40]!r}", upgrade, path)
    if recording.rules_version != plugin.game.rules[rules]:
        raise BadInput(
            f"it was played by version {recording.rules_version} of the {rules} rules, "
            f"and this Huntbox has version {plugin.game.rules[rules]}",
            upgrade,
            path,
        )
    if plugin.with_behaviours:
        with naming_file(path):
            plugin = replace(
                plugin, game=plugin.with_behaviours(recording.opening.start, behaviours)
            )
    elif behaviours:
        raise BadInput(f"a {recording.game} game has no behaviours", "Leave out --behaviour.", path)
    return plugin, recording
