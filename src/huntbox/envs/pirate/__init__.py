"""The pirate game's observations, actions and rewards."""
