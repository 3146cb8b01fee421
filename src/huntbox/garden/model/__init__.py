"""Running a garden from Python. Import these names from `huntbox.garden.api`."""
