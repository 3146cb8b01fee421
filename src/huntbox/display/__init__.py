"""The pygame back end of `huntbox.drawing`: the window, sound, and pictures written to files."""

import os

# These are read when pygame is first imported, or its video started.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
