"""The pirate game's files: Pete's journal, and the start that a recording holds."""
