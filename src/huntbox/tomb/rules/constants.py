"""The tomb's numbers. Lengths are in pixels and times in ticks."""

FIELD_WIDTH = 1024.0
FIELD_HEIGHT = 768.0

EXPLORER_STEP = 10.0
MEETING_REACH = 50.0  # The explorer meets anything that is nearer than this.
SANDWICH_ENERGY = 5
SHOT_COST = 3
SHOOTING_RANGE = 150.0
BULLET_STEP = 25.0
BULLET_HIT_DISTANCE = 25.0  # The bullet hits a zombie that is nearer than this.

BITE_COST = 3
"""The energy that a bite takes, under encounter and restless rules."""

# Only restless rules use the rest.
WAKING_REACH = 210.0
SHOT_HEARD_WITHIN = 330.0
MOST_AWAKE = 12
"""The most zombies that are awake at once."""
RISING_TICKS = 10
ZOMBIE_STEP = 5.0
LURCH = 0.45
"""How far a zombie goes sideways for each pixel that it comes toward the explorer."""
LURCH_TICKS = 9
ZOMBIE_SPACING = 44.0
"""Awake zombies that are nearer to each other than this move apart."""
BITE_REACH = 36.0
KNOCK_BACK = 90.0  # how far a zombie is thrown after it bites
DAZED_TICKS = 12  # how long that zombie then stands still
SAFE_TICKS = 24  # how long no zombie can bite her again
