"""What bots, players and screens see. All see the same, and only a labyrinth hides anything.

`Zombie` and `Sandwich` here are read-only copies of the objects of the same names in `rules/`.
"""

from dataclasses import dataclass

from huntbox.core.vectors import Vector
from huntbox.tomb.rules.outcome import Outcome
from huntbox.tomb.rules.rulesets import Rules
from huntbox.tomb.rules.zombie import Mood


@dataclass(frozen=True, slots=True)
class Zombie:
    """A zombie that is still standing."""

    id: int
    """Its place among the level's zombies, from 0. It never changes."""
    position: Vector
    """Where it is, as [x, y]."""
    mood: Mood = Mood.ASLEEP
    """Only a chasing zombie moves or bites."""


@dataclass(frozen=True, slots=True)
class Sandwich:
    """A sandwich that has not been eaten."""

    id: int
    """Its place among the level's sandwiches, from 0. It never changes."""
    position: Vector
    """Where it is, as [x, y]."""


@dataclass(frozen=True, slots=True)
class Shot:
    """The bullet in flight."""

    position: Vector
    """Where it is, as [x, y]."""
    direction: Vector
    """The direction in which it flies, as [dx, dy] of length 1."""


@dataclass(frozen=True, slots=True)
class View:
    """The tomb at the moment when the explorer chooses her step. y grows downward."""

    rules: Rules
    """The ruleset in play."""
    tick: int
    """How many steps she has taken."""
    max_ticks: int
    """The game is lost if it has not ended after this many."""
    position: Vector
    """Where she is, as [x, y]."""
    energy: int
    """A shot costs 3 and a sandwich gives 5."""
    safe_ticks: int
    """Restless rules: for how many more ticks no zombie can bite her."""
    bullet: Shot | None
    """The bullet, if one is flying. She cannot fire until it is gone."""
    zombies: tuple[Zombie, ...]
    """Those still standing, in the level's order."""
    awake: tuple[Zombie, ...]
    """Restless rules: those of them that are not asleep."""
    sandwiches: tuple[Sandwich, ...]
    """Those not yet eaten, in the level's order."""
    nearest_zombie: Zombie | None
    """The zombie nearest to her, if any is left."""
    nearest_sandwich: Sandwich | None
    """The sandwich nearest to her, if any is left."""
    treasure: Vector | None
    """Where the treasure is, as [x, y]. An encounter has none."""
    bounds: tuple[Vector, Vector]
    """The top-left and bottom-right corners of where she may walk."""
    outcome: Outcome | None
    """Why the game ended, once it has."""
