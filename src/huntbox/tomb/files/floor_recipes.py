"""What each floor of a descent holds. The floors bring in one new thing at a time."""

from huntbox.tomb.files.labyrinth_generator import Recipe
from huntbox.tomb.rules.labyrinth.layout import Look

STARTING_ENERGY = 12
PHARAOH_EVERY = 5  # floors

_FIRST_DOOR, _FIRST_TRAP, _FIRST_MUMMY, _FIRST_JACKAL = 2, 3, 4, 6
_FIRST_HUNGER = 9  # Above this floor, food grows more slowly than the floors do. Below, it shrinks.
_LOOKS = Look.SANDSTONE, Look.CRYPT, Look.JADE
_NEWS = {
    1: "Find the treasure to go down. The energy that she saves goes with her.",
    _FIRST_DOOR: "A door is locked here. Find the key of its colour.",
    _FIRST_TRAP: "Traps hurt her, but they destroy an enemy that follows her.",
    _FIRST_MUMMY: "A shot only dazes a mummy. Slip past it, or lead it onto a trap.",
    _FIRST_JACKAL: "A jackal aims, then charges. Step aside, and shoot while it is dazed.",
}


def floor_recipe(depth: int) -> Recipe:
    """Return the recipe for a floor, counted from 1. Every number in it has a limit."""

    def growing(first_floor: int, floors_for_one_more: float, most: int) -> int:
        """Count a kind of thing, of which there is one on its first floor."""
        count = 1 + int((depth - first_floor) / floors_for_one_more)
        return min(count, most) if depth >= first_floor else 0

    has_pharaoh = depth % PHARAOH_EVERY == 0
    return Recipe(
        columns=4 + growing(2, 2, 8),
        rows=3 + growing(2, 3, 6),
        doors=growing(_FIRST_DOOR, 4, 4),
        zombies=1 + growing(1, 1, 23),
        mummies=growing(_FIRST_MUMMY, 2, 10),
        jackals=growing(_FIRST_JACKAL, 2, 12),
        traps=2 * growing(_FIRST_TRAP, 2, 8),
        sandwiches=3 + growing(1, 1, 7) - growing(_FIRST_HUNGER, 1.5, 6),
        energy=STARTING_ENERGY,
        has_pharaoh=has_pharaoh,
        look=Look.ROYAL if has_pharaoh else _LOOKS[(depth - depth // PHARAOH_EVERY - 1) // 2 % 3],
    )


def floor_advice(depth: int) -> str:
    """Say what is new on a floor, or what to keep in mind."""
    if floor_recipe(depth).has_pharaoh:
        return "A pharaoh! Dodge his curses, and shoot him five times while he is dazed."
    if floor_recipe(depth + 1).has_pharaoh and depth not in _NEWS:
        return "A pharaoh waits on the floor below. Save energy for him."
    return _NEWS.get(depth, "Enemies grow many, and food grows scarce. Choose your fights.")
