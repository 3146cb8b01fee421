"""Shadow Treasure: an explorer shoots her way through a tomb of zombies."""
