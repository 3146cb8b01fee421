"""The level editor. `editable_level.py` is its model, and `field.py` follows the pointer."""
