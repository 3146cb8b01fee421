"""Makes a random level from a seed."""

from dataclasses import replace

from huntbox.core.chance import Stream, seeded
from huntbox.tomb.files.labyrinth_generator import contest_recipe, generate_labyrinth
from huntbox.tomb.level import Level
from huntbox.tomb.rules.constants import WAKING_REACH
from huntbox.tomb.rules.level_buffer import empty_buffer
from huntbox.tomb.rules.rulesets import DEFAULT_RULES, Rules

DEFAULT_ZOMBIES = 8
DEFAULT_SANDWICHES = 6


def zombie_clearance(rules: str) -> float:
    """Return how far from the explorer zombies must start, so that none wakes at once."""
    return WAKING_REACH + 20 if Rules(rules).properties.zombies_move else 0.0


def generate_level(
    seed: int,
    zombies: int = DEFAULT_ZOMBIES,
    sandwiches: int = DEFAULT_SANDWICHES,
    rules: str = DEFAULT_RULES,
) -> Level:
    """Make a level with the energy to shoot every zombie. An encounter has one of each."""
    if Rules(rules).properties.has_one_of_each:
        return replace(generate_level(seed, 1, 1), treasure=None, energy=2)
    if Rules(rules).properties.has_walls:
        recipe = replace(contest_recipe(seed), zombies=zombies, sandwiches=sandwiches)
        return generate_labyrinth(seed, recipe)
    level = empty_buffer(zombies, sandwiches)
    level.scatter(seeded(seed, Stream.LEVEL), zombies, sandwiches, zombie_clearance(rules))
    return Level(
        level.start, level.energy, level.treasure, tuple(level.zombies), tuple(level.sandwiches)
    )
