"""The folder in which Huntbox keeps its user's data."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    """Return the folder for saves and progress, which `HUNTBOX_DATA` overrides."""
    chosen = os.environ.get("HUNTBOX_DATA")
    return Path(chosen) if chosen else user_data_path("huntbox", appauthor=False)
