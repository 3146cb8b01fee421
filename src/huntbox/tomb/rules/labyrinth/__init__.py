"""The labyrinth's rules, in ordinary Python. Start with `labyrinth_tomb.py`."""
