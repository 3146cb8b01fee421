"""The browser back end of `huntbox.drawing`. It lists operations for a worker to draw."""
