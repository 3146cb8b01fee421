"""Reading a recording together with the game that can play it. A browser uses this too."""

from pathlib import Path

from huntbox.cli import catalogue
from huntbox.core.errors import BadInput
from huntbox.core.game import AnyGame
from huntbox.core.recording import Recording
from huntbox.storage.recordings import read_recording


def read_known_recording(path: Path) -> tuple[AnyGame, Recording]:
    """Read a recording, refusing one whose game or rules this release does not have."""
    recording = read_recording(path)
    upgrade = "A newer Huntbox may open it."
    if recording.game not in catalogue.GAMES:
        raise BadInput(f"it records an unknown game, {recording.game[:40]!r}", upgrade, path)
    game = catalogue.game_named(recording.game)
    rules = recording.opening.rules
    if rules not in game.rules:
        raise BadInput(f"it records unknown rules, {rules[:40]!r}", upgrade, path)
    if recording.rules_version != game.rules[rules]:
        raise BadInput(
            f"it was played by version {recording.rules_version} of the {rules} rules, "
            f"and this Huntbox has version {game.rules[rules]}",
            upgrade,
            path,
        )
    return game, recording
