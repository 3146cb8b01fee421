"""The rules of the garden: one engine for every scenario, written so that Numba can compile it."""
