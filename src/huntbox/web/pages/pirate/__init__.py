"""Pirate Pete's Treasure Hunt: the form for a new game, playing one, and its pictures."""

from huntbox.web.pages.pirate.page import PiratePage

PAGE = PiratePage
