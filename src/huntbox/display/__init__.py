"""The pygame back end of `huntbox.drawing`: the window, sound, and pictures written to files."""

import os
import sys

# These are read when pygame is first imported, or its video started.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")


def may_have_display() -> bool:
    """Tell, without loading pygame, whether a window might open."""
    names = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    return sys.platform != "linux" or any(os.environ.get(name) for name in names)
