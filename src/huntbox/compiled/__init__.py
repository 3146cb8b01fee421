"""The bridge that lets Numba run the rules."""
