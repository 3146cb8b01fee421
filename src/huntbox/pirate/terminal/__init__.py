"""Draws the game in a terminal and asks the players for moves. No rule is decided here."""
