"""Making the rules' objects, which the rules themselves never do."""

from collections.abc import Callable

from huntbox.tomb.level import Level
from huntbox.tomb.rules.classic import ClassicTomb
from huntbox.tomb.rules.constants import PACK_SIZE
from huntbox.tomb.rules.encounter import EncounterTomb
from huntbox.tomb.rules.layout import Layout
from huntbox.tomb.rules.pack import Chaser, Pack
from huntbox.tomb.rules.restless import RestlessTomb
from huntbox.tomb.rules.rulesets import Rules
from huntbox.tomb.rules.things import Things, things
from huntbox.tomb.rules.tomb import Tomb


def empty_tomb(
    rules: str, zombies: int, sandwiches: int, room_for: Callable[[int], Things] = things
) -> Tomb:
    """Make a tomb with slots for so many things. `reset` then starts any level that fits."""
    if rules == Rules.RESTLESS:
        chasers = [Chaser() for _ in range(min(max(zombies, 1), PACK_SIZE))]
        pack = Pack(room_for(zombies), chasers)
        return RestlessTomb(room_for(zombies), room_for(sandwiches), _pack=pack)
    kind = EncounterTomb if rules == Rules.ENCOUNTER else ClassicTomb
    return kind(room_for(zombies), room_for(sandwiches))


def layout_of(level: Level) -> Layout:
    """Put a level in the form that a tomb is reset from."""
    return Layout(
        zombies=[complex(zombie) for zombie in level.zombies] or [0j],
        sandwiches=[complex(sandwich) for sandwich in level.sandwiches] or [0j],
        zombie_count=len(level.zombies),
        sandwich_count=len(level.sandwiches),
        start=complex(level.start),
        energy=level.energy,
        treasure=complex(level.treasure or 0j),
    )


def level_of(layout: Layout) -> Level:
    """Return the level that a layout holds."""
    return Level(
        layout.start,
        layout.energy,
        layout.treasure,
        tuple(layout.zombies[: layout.zombie_count]),
        tuple(layout.sandwiches[: layout.sandwich_count]),
    )
