"""The commands that serve every game: the menu, resume, replay, bot and arena."""
