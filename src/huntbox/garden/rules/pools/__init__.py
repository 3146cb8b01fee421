"""How living things are stored and found quickly. The rules can be read without this folder."""
