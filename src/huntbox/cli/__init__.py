"""The `huntbox` command: its menu, the list of games, and the commands that serve every game."""
