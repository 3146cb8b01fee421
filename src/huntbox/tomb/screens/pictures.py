"""Someone's own pictures, which stand in for our art."""

from enum import StrEnum
from pathlib import Path

from huntbox.core.errors import BadInput
from huntbox.display.sprites import Sprite, SpriteCache, load_picture

_USUAL_FOLDER = Path("res/images")
_LARGEST_SHOWN = 2048  # Beyond this a picture is off the field, and not worth scaling.


class Role(StrEnum):
    """What a picture may show. Each is the stem of its file."""

    BACKGROUND = "background"
    PLAYER = "player"
    ZOMBIE = "zombie"
    SANDWICH = "sandwich"
    TREASURE = "treasure"
    SHOT = "shot"


class Pictures:
    """The pictures in the named folder, or else in `res/images`. There may be none."""

    def __init__(self, folder: Path | None = None) -> None:
        if folder is not None and not folder.is_dir():
            raise BadInput("this is not a folder", "Give --images a folder of pictures.", folder)
        paths = {role: (folder or _USUAL_FOLDER) / f"{role}.png" for role in Role}
        self._originals = {
            role: _trimmed(load_picture(path)) for role, path in paths.items() if path.exists()
        }
        self.files = [paths[role] for role in self._originals]
        self._resized = SpriteCache()
        if folder is not None and not self._originals:
            names = ", ".join(path.name for path in paths.values())
            raise BadInput("the folder holds no picture to use", f"Name them {names}.", folder)

    def __contains__(self, role: Role) -> bool:
        return role in self._originals

    def sprite(self, role: Role, scale: float) -> Sprite:
        """Return a picture that is here, anchored at its top-left corner."""
        return self._resized.get((role, scale), lambda: self._originals[role].resized(scale))

    def size(self, role: Role) -> complex:
        """Return the width and height of a picture that is here."""
        return complex(*self._originals[role].surface.size)


def _trimmed(picture: Sprite) -> Sprite:
    """Cut away the part of a huge picture that could never be seen."""
    seen = picture.surface.get_rect().clip(0, 0, _LARGEST_SHOWN, _LARGEST_SHOWN)
    return Sprite(picture.surface.subsurface(seen), picture.anchor)
