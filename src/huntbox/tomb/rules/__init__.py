"""The tomb's rulebook, which Python runs as it is and Numba compiles."""
