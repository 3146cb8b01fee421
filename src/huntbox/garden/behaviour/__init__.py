"""Behaviours that users write in Python. Import the public names from `huntbox.garden.api`."""
