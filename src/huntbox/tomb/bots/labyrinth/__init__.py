"""The planner under labyrinth rules. Start with `planner.py`."""
