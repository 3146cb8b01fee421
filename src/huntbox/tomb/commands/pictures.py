"""Reads the user's own pictures from a folder. Importing this module loads pygame."""

from pathlib import Path

from huntbox.core.errors import BadInput
from huntbox.display.sprites import load_picture
from huntbox.tomb.screens.pictures import EntityKind, Pictures

_USUAL_FOLDER = Path("res/images")
_LARGEST_SHOWN = 2048  # pixels; the rest of a larger picture is off the field


def read_pictures(folder: Path | None = None) -> Pictures:
    """Read the pictures in the named folder, or else any in `res/images`."""
    if folder is not None and not folder.is_dir():
        raise BadInput("this is not a folder", "Give --images a folder of pictures.", folder)
    paths = {kind: (folder or _USUAL_FOLDER) / f"{kind}.png" for kind in EntityKind}
    found = {kind: path for kind, path in paths.items() if path.exists()}
    if folder is not None and not found:
        names = ", ".join(path.name for path in paths.values())
        raise BadInput("the folder holds no picture to use", f"Name them {names}.", folder)
    sprites = {kind: load_picture(path, _LARGEST_SHOWN) for kind, path in found.items()}
    return Pictures(sprites, list(found.values()))
