"""Pirate Pete's Treasure Hunt. `board.py` also serves the pages that show a recording of it."""

from huntbox.web.pages.pirate.page import PiratePage

PAGE = PiratePage
