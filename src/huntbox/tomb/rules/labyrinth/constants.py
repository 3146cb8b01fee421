"""The numbers that the labyrinth adds. Lengths are in pixels and times in ticks."""

TILE = 32
"""The side of the squares in which she sees the floor, and over which enemies find their way."""
BODY = 14.0
"""How near to a wall the middle of the explorer or an enemy can come."""

TORCH_REACH = 300.0
EMBER_REACH = 150.0
"""How far she sees while she has no energy."""
TORCH_TICKS = 200
"""The torch burns 1 energy in this time."""

SHOT_HEARD_TILES = 14
"""A shot wakes the enemies that could walk to her in this many tiles."""
CHASE_TILES = 24
"""An enemy that cannot see her, and has farther than this to walk, falls asleep."""

TRAP_REACH = 30.0
TRAP_RESET_TICKS = 40

MUMMY_STEP = 4.0
MUMMY_DAZED_TICKS = 60

JACKAL_STEP = 14.0
JACKAL_CHARGES_WITHIN = 200.0
JACKAL_AIMING_TICKS = 12
JACKAL_CHARGE_STEP = 32.0
JACKAL_CHARGE_TICKS = 16
JACKAL_OVERSHOOT = 60.0
"""A charge that has missed her ends once it is this far past her."""
JACKAL_BITE_REACH = 30.0
"""It is shorter than the others' reach, so that she can step aside even in a narrow passage."""
JACKAL_DAZED_TICKS = 30

PHARAOH_STEP = 4.0
PHARAOH_CURSES = (3, 3, 5, 5, 12)
"""How many curses he throws at once, after 0, 1, 2... hits. One more hit destroys him."""
PHARAOH_CHASING_TICKS = 30
PHARAOH_AIMING_TICKS = 16
PHARAOH_DAZED_TICKS = 36

CURSE_STEP = 12.0
CURSE_TICKS = 40
CURSE_REACH = 22.0
CURSE_SPREAD = 30.0  # degrees between two curses that are thrown together
