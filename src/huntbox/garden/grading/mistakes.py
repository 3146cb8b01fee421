"""The mistakes that a tracks file can show."""

from huntbox.grading.mistake import Mistake

OFF_CENTRE = Mistake(
    "off-centre",
    "Your ladybird does not start at the centre.",
    "On tick 0 her position is half the garden's width and half its height.",
)
STANDS_STILL = Mistake(
    "stands-still",
    "Your ladybird does not move.",
    "Add her velocity to her position on every tick, with or without food.",
)
SPEED_VARIES = Mistake(
    "speed-varies",
    "Your ladybird's speed changes.",
    "Turning changes only the direction of her velocity. After steering, scale it back to her "
    "speed, and keep positions as floating-point numbers.",
)
SHARP_TURN = Mistake(
    "sharp-turn",
    "Your ladybird turns too sharply.",
    "She turns by 12 degrees a tick at most, at an edge and towards food too.",
)
BODY_CROSSES_EDGE = Mistake(
    "body-crosses-edge",
    "You keep only your ladybird's centre inside the garden.",
    "The whole circle that holds her stays inside. Allow for her radius, and for the room that "
    "she needs in order to turn.",
)
LEAVES_GARDEN = Mistake(
    "leaves-garden",
    "Your ladybird walks out of the garden.",
    "She begins to turn away before she reaches an edge, in a corner too.",
)
IGNORES_FOOD = Mistake(
    "ignores-food",
    "Your ladybird does not head for her food.",
    "While there is an aphid, turn her towards it on every tick.",
)
MISSES_FOOD = Mistake(
    "misses-food",
    "Your ladybird leaves an aphid uneaten for more than 30 seconds.",
    "If it lies inside her turning circle, she must first walk away from it, or she circles it.",
)
EATS_FROM_AFAR = Mistake(
    "eats-from-afar",
    "An aphid vanishes while your ladybird is far from it.",
    "She eats it only once her mouth is in reach. Until then it stays.",
)
NO_FOOD = Mistake(
    "no-food",
    "No aphid ever appears.",
    "The first comes 5 seconds, which is 150 ticks, after the start.",
)
FIRST_FOOD_TIME = Mistake(
    "first-food-time",
    "The first aphid comes at the wrong time.",
    "It comes 5 seconds, which is 150 ticks, after the start. Count ticks, not the clock's time.",
)
NEXT_FOOD_TIME = Mistake(
    "next-food-time",
    "The next aphid does not come 5 seconds after a meal.",
    "Start a count of 150 ticks when she eats, not when the last aphid appeared.",
)
SAME_PLACE = Mistake(
    "same-place",
    "Every aphid appears at the same place.",
    "Choose a new random place for each one.",
)
