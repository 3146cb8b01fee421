"""Text for people: consoles, notes on standard error and progress bars."""
