"""The garden's built-in bots. Like any other bot, they know only what a view shows."""
