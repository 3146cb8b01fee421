"""The rules of the garden. Start with `garden.py`, and then `creature.py`.

A `Vector` is a complex number: `100 + 200j` is x = 100 (`.real`) and y = 200 (`.imag`).
A creature is any animal but an aphid. In a contest, players steer some ladybirds: a seat is a
player's number, and the other creatures are wild. An onlooker is a person who watches.
A slot is an index in a population's list. "Compiled" refers to Numba, an optional speed-up.
"""
