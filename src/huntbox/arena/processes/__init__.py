"""Keeping a bot's process, and all that it starts, within limits."""
