"""Marking coursework: assignments, marks, feedback and gradebooks. Each game has a `Marker`."""
