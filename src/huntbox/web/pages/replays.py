"""Replays: the recordings that this browser has, and playing any recording."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from huntbox.cli.known_recording import read_known_recording
from huntbox.core.errors import BadInput, naming_file
from huntbox.core.recording import Recording
from huntbox.core.wording import counted, listed, shortened
from huntbox.storage.recordings import read_recording
from huntbox.web.parts.kept_recordings import (
    keep_recording,
    kept_recording,
    kept_recordings,
    title_of,
)
from huntbox.web.parts.player import PlayerPage

_MOST_NAMES = 8


@dataclass
class RecordingSummary:
    """A recording in a few words."""

    name: str
    path: Path
    title: str
    game: str
    facts: list[str]


class Replays(PlayerPage):
    """Lists the kept recordings, or plays one."""

    def recordings(self) -> list[RecordingSummary]:
        """List the kept recordings, the latest first. One that cannot be read is left alone."""
        summaries = []
        for path in kept_recordings():
            with suppress(BadInput):
                summaries.append(_summary(path, read_recording(path)))
        return summaries

    def add(self, file: Path) -> str:
        """Keep a visitor's file, and return the name under which it can be played."""
        game, recording = read_known_recording(file)
        with naming_file(file):
            self._play(game, recording)  # One that cannot begin is refused, not kept.
        return keep_recording(recording, file.stem).name

    def delete(self, name: str) -> None:
        """Forget a kept recording."""
        kept_recording(name).unlink()

    def play_kept(self, name: str) -> RecordingSummary:
        """Load a kept recording into the player."""
        return self.play_file(kept_recording(name))

    def play_file(self, file: Path) -> RecordingSummary:
        """Load a recording into the player."""
        game, recording = read_known_recording(file)
        with naming_file(file.name):
            self._play(game, recording)
        return _summary(file, recording)


PAGE = Replays


def _summary(path: Path, recording: Recording) -> RecordingSummary:
    """Describe a recording."""
    opening = recording.opening
    names = [shortened(name, 40) for name in opening.names[:_MOST_NAMES]]
    facts = [f"{opening.rules} rules", counted(recording.steps, "step")]
    facts += [f"played by {listed(names)}"] if names else []
    facts += [] if recording.finished else ["unfinished"]
    return RecordingSummary(path.name, path, title_of(path), recording.game, facts)
