"""Fresh levels from a seed."""

from dataclasses import replace

from huntbox.core.chance import Stream, seeded
from huntbox.tomb.engine.building import level_of
from huntbox.tomb.level import Level
from huntbox.tomb.rules.constants import WAKING_REACH
from huntbox.tomb.rules.layout import blank_layout
from huntbox.tomb.rules.rulesets import DEFAULT_RULES, Rules

ZOMBIES = 8
SANDWICHES = 6


def clearing_for(rules: str) -> float:
    """Return how far from her the zombies start: restless ones, too far to wake at once."""
    return WAKING_REACH + 20 if Rules(rules).properties.zombies_move else 0.0


def generate_level(
    seed: int, zombies: int = ZOMBIES, sandwiches: int = SANDWICHES, rules: str = DEFAULT_RULES
) -> Level:
    """Scatter a level in which she can pay for every zombie. An encounter has one of each."""
    if Rules(rules).properties.has_one_of_each:
        return replace(generate_level(seed, 1, 1), treasure=None, energy=2)
    layout = blank_layout(zombies, sandwiches)
    layout.scatter(seeded(seed, Stream.LEVEL), zombies, sandwiches, clearing_for(rules))
    return level_of(layout)
