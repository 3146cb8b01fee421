"""`huntbox garden` and its commands."""
