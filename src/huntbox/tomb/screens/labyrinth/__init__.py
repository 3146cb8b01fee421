"""Draws a labyrinth as the explorer knows it. Start reading at `stage.py`."""
