"""`huntbox tomb` and its commands."""
