"""Marking students' own pirate games, by playing them."""
