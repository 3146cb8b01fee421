"""The computer pirates. Each is given a player's view and nothing else."""
