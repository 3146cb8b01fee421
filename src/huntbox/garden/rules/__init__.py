"""The rules of the garden, for every scenario and both engines. Start with `garden.py`."""
