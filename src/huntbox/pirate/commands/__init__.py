"""`huntbox pirate` and its commands."""
