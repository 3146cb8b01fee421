"""The tomb's rules. Python runs them as they are, and Numba can compile the same code."""
