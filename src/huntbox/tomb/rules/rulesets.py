"""The list of rulesets, and the properties of each.

Other code asks for a property, as in `rules.properties.zombies_move`, and never tests a
ruleset's name. So a new ruleset works everywhere once it is listed here.
"""

from dataclasses import dataclass
from enum import StrEnum

from huntbox.tomb.rules.classic import ClassicTomb
from huntbox.tomb.rules.encounter import EncounterTomb
from huntbox.tomb.rules.labyrinth.labyrinth_tomb import LabyrinthTomb
from huntbox.tomb.rules.restless import RestlessTomb
from huntbox.tomb.rules.tomb import Tomb


@dataclass(frozen=True)
class Properties:
    """What is true under one ruleset."""

    tomb_class: type[Tomb]
    """The class that holds the rules."""
    version: int = 1
    """Goes up when the ruleset's behaviour changes. Recordings store it."""
    has_treasure: bool = True
    """There is a treasure to win, so people can play and bots can compete."""
    has_one_of_each: bool = False
    """A level has exactly one zombie and one sandwich."""
    zombies_move: bool = False
    """Zombies start asleep, wake up, and chase the explorer."""
    player_aims: bool = False
    """The explorer fires only where her action says, and does so before she walks."""
    eats_before_walking: bool = False
    """The explorer eats at the start of a tick, before she chooses her step."""
    energy_ensures_win: bool = False
    """A level can always be won if it has the energy for one shot at each zombie."""
    must_afford_all_zombies: bool = False
    """The explorer loses as soon as the energy left is too little to shoot every zombie."""
    prints_every_tick: bool = False
    """The output is one line for each tick, not a bullet trace and a final line."""
    has_walls: bool = False
    """A level may have a `Layout`, and the explorer sees only by torchlight."""
    contest_ticks: int = 2_000
    """The tick limit in a contest."""
    has_environment: bool = False
    """Numba can compile the class, and programs can train on it through Gymnasium."""
    advice: str = ""
    """What a player is told before a level starts."""


class Rules(StrEnum):
    """The rulesets, the default first."""

    CLASSIC = "classic"
    ENCOUNTER = "encounter"
    RESTLESS = "restless"
    LABYRINTH = "labyrinth"

    @property
    def properties(self) -> Properties:
        """What is true under this ruleset."""
        return _PROPERTIES[self]


_PROPERTIES = {
    Rules.CLASSIC: Properties(
        ClassicTomb,
        eats_before_walking=True,
        energy_ensures_win=True,
        has_environment=True,
        advice="She eats and fires by herself. Clear the zombies, then take the treasure.",
    ),
    Rules.ENCOUNTER: Properties(
        EncounterTomb,
        has_treasure=False,
        has_one_of_each=True,
        eats_before_walking=True,
        prints_every_tick=True,
    ),
    Rules.RESTLESS: Properties(
        RestlessTomb,
        zombies_move=True,
        player_aims=True,
        must_afford_all_zombies=True,
        has_environment=True,
        advice="Zombies wake and give chase. Shoot them all, then take the treasure.",
    ),
    Rules.LABYRINTH: Properties(
        LabyrinthTomb,
        zombies_move=True,
        player_aims=True,
        has_walls=True,
        contest_ticks=3_000,
        advice="Find the treasure by torchlight. The torch burns energy, so choose your fights.",
    ),
}

DEFAULT_RULES = Rules.CLASSIC
PLAYABLE_RULES = tuple(rules for rules in Rules if rules.properties.has_treasure)
"""The rulesets that people can play and that contests can use, the default first."""
WALLED_RULES = next(rules for rules in Rules if rules.properties.has_walls)
"""The ruleset that can play every kind of row."""
