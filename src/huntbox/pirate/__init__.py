"""Pirate Pete's Treasure Hunt: a terminal digging game for 2 to 4 players."""
