"""The tomb's rules. Start with `classic.py`, and then `tomb.py`.

A `Vector` is a complex number: `100 + 200j` is x = 100 (`.real`) and y = 200 (`.imag`).
"Compiled" refers to Numba, an optional tool that runs these same rules faster.
"""
