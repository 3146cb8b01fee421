"""Marking the `solo` garden as coursework, from the tracks file that a student's program wrote."""
