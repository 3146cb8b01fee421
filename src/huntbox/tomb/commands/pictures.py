"""Reading someone's own pictures from a folder. Importing this loads pygame."""

from pathlib import Path

from huntbox.core.errors import BadInput
from huntbox.display.sprites import load_picture
from huntbox.tomb.screens.pictures import Pictures, Role

_USUAL_FOLDER = Path("res/images")
_LARGEST_SHOWN = 2048  # Beyond this a picture is off the field, and not worth scaling.


def read_pictures(folder: Path | None = None) -> Pictures:
    """Read the pictures in the named folder, or else any in `res/images`."""
    if folder is not None and not folder.is_dir():
        raise BadInput("this is not a folder", "Give --images a folder of pictures.", folder)
    paths = {role: (folder or _USUAL_FOLDER) / f"{role}.png" for role in Role}
    found = {role: path for role, path in paths.items() if path.exists()}
    if folder is not None and not found:
        names = ", ".join(path.name for path in paths.values())
        raise BadInput("the folder holds no picture to use", f"Name them {names}.", folder)
    sprites = {role: load_picture(path, _LARGEST_SHOWN) for role, path in found.items()}
    return Pictures(sprites, list(found.values()))
