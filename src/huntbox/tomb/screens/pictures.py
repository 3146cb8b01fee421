"""Someone's own pictures, which stand in for our art."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from pathlib import Path

from huntbox.drawing.sprites import Sprite, SpriteCache


class Role(StrEnum):
    """What a picture may show. Each is the stem of its file."""

    BACKGROUND = "background"
    PLAYER = "player"
    ZOMBIE = "zombie"
    SANDWICH = "sandwich"
    TREASURE = "treasure"
    SHOT = "shot"


class Pictures:
    """The pictures that were read from `files`. There may be none."""

    def __init__(self, originals: Mapping[Role, Sprite], files: Sequence[Path] = ()) -> None:
        self._originals, self.files = originals, files
        self._resized = SpriteCache()

    def __contains__(self, role: Role) -> bool:
        return role in self._originals

    def sprite(self, role: Role, scale: float) -> Sprite:
        """Return a picture that is here, anchored at its top-left corner."""
        return self._resized.get((role, scale), lambda: self._originals[role].resized(scale))

    def size(self, role: Role) -> complex:
        """Return the width and height of a picture that is here."""
        return complex(*self._originals[role].size)
