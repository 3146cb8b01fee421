"""Makes a random level from a seed."""

from dataclasses import replace

from huntbox.core.chance import Stream, seeded
from huntbox.tomb.files.labyrinth_generator import Recipe, contest_recipe, generate_labyrinth
from huntbox.tomb.level import Level
from huntbox.tomb.rules.constants import WAKING_REACH
from huntbox.tomb.rules.level_buffer import empty_buffer
from huntbox.tomb.rules.rulesets import DEFAULT_RULES, Rules

DEFAULT_ZOMBIES = 8
DEFAULT_SANDWICHES = 6
MOST_IN_A_LABYRINTH = 100
"""The most zombies, and the most sandwiches, that a generated labyrinth has room for."""


def zombie_clearance(rules: str) -> float:
    """Return how far from the explorer zombies must start, so that none wakes at once."""
    return WAKING_REACH + 20 if Rules(rules).properties.zombies_move else 0.0


def generate_level(
    seed: int,
    zombies: int | None = None,
    sandwiches: int | None = None,
    rules: str = DEFAULT_RULES,
) -> Level:
    """Make a level with the energy to shoot every zombie. An encounter has one of each.

    A labyrinth need not have that energy, and its usual counts depend on its size.
    """
    if Rules(rules).properties.has_one_of_each:
        return replace(generate_level(seed, 1, 1), treasure=None, energy=2)
    if Rules(rules).properties.has_walls:
        return _labyrinth(seed, zombies, sandwiches)
    zombies = DEFAULT_ZOMBIES if zombies is None else zombies
    sandwiches = DEFAULT_SANDWICHES if sandwiches is None else sandwiches
    level = empty_buffer(zombies, sandwiches)
    level.scatter(seeded(seed, Stream.LEVEL), zombies, sandwiches, zombie_clearance(rules))
    return Level(
        level.start, level.energy, level.treasure, tuple(level.zombies), tuple(level.sandwiches)
    )


def _labyrinth(seed: int, zombies: int | None, sandwiches: int | None) -> Level:
    """Make a contest's labyrinth. One whose counts are chosen has the largest size."""
    recipe = contest_recipe(seed)
    if zombies is not None or sandwiches is not None:
        recipe = Recipe(
            zombies=DEFAULT_ZOMBIES if zombies is None else zombies,
            sandwiches=DEFAULT_SANDWICHES if sandwiches is None else sandwiches,
            has_pharaoh=recipe.has_pharaoh,
            look=recipe.look,
        )
    return generate_labyrinth(seed, recipe)
