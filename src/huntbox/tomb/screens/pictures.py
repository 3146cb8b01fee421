"""The user's own pictures, which replace the built-in art."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from pathlib import Path

from huntbox.drawing.sprites import Sprite, SpriteCache


class EntityKind(StrEnum):
    """What a picture can show. The value is the name of the picture's file, without `.png`."""

    BACKGROUND = "background"
    PLAYER = "player"
    ZOMBIE = "zombie"
    SANDWICH = "sandwich"
    TREASURE = "treasure"
    SHOT = "shot"


class Pictures:
    """The pictures that were read from `files`. There may be none."""

    def __init__(self, originals: Mapping[EntityKind, Sprite], files: Sequence[Path] = ()) -> None:
        self._originals, self.files = originals, files
        self._resized = SpriteCache()

    def __contains__(self, kind: EntityKind) -> bool:
        return kind in self._originals

    def sprite(self, kind: EntityKind, scale: float) -> Sprite:
        """Return the picture for a kind that has one, anchored at its top-left corner."""
        return self._resized.get((kind, scale), lambda: self._originals[kind].resized(scale))

    def size(self, kind: EntityKind) -> complex:
        """Return the width and height of the picture for a kind that has one."""
        return complex(*self._originals[kind].size)
