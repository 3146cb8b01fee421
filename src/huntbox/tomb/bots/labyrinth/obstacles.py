"""Finds what makes a labyrinth impossible, without playing it."""

from huntbox.tomb.bots.labyrinth.known_map import KnownMap
from huntbox.tomb.bots.labyrinth.search import Search
from huntbox.tomb.level import Level
from huntbox.tomb.rules.constants import SANDWICH_ENERGY, SHOT_COST
from huntbox.tomb.rules.labyrinth.constants import PHARAOH_CURSES, TILE
from huntbox.tomb.rules.labyrinth.layout import KeyColour
from huntbox.tomb.rules.labyrinth.tiles import Tile, beside

_WALLED_OFF = "The {} is walled off. The planner needs gaps " + f"{2 * TILE} wide."


def why_impossible(level: Level, known: KnownMap, start: Tile) -> str | None:
    """Say why a level cannot be won, if its whole map shows that. This unlocks the map's doors."""
    if known.treasure is None or known.treasure.tile not in known.floor:
        return _WALLED_OFF.format("treasure")
    reached = _reached_with_keys(known, start)
    if known.treasure.tile not in reached:
        return _why_locked(known, reached)
    if known.pharaoh is None:
        return None
    if known.pharaoh.tile not in known.floor:
        return _WALLED_OFF.format("pharaoh")
    if known.pharaoh.tile not in reached:
        return _why_locked(known, reached)
    meals = sum(place.tile in reached for place in known.sandwiches.values())
    missing = len(PHARAOH_CURSES) * SHOT_COST - level.energy - meals * SANDWICH_ENERGY
    return f"She is {missing} energy short of the shots for the pharaoh." if missing > 0 else None


def _reached_with_keys(known: KnownMap, start: Tile) -> set[Tile]:
    """Return the tiles that she can reach by taking every key that she comes to."""
    held: set[KeyColour] = set()
    while True:
        reached = {tile for tile, _ in Search(known, start)}
        found = {key.colour for key, place in known.keys.items() if place.tile in reached}
        if found == held:
            return reached
        held = found
        known.unlock(held)


def _why_locked(known: KnownMap, reached: set[Tile]) -> str:
    """Name a door at which she is stopped, and say what is wrong with its key."""
    shut = (tile for tile in known.doors if tile not in reached)
    colours = [known.doors[tile] for tile in shut if not reached.isdisjoint(beside(tile))]
    for colour in colours:
        places = [place for key, place in known.keys.items() if key.colour == colour]
        if any(place.tile in known.floor for place in places):
            return f"The {colour} key is behind a door that she cannot open."
        if places:
            return _WALLED_OFF.format(f"{colour} key")
    if colours:
        return f"A {colours[0]} door is in her way, and there is no {colours[0]} key."
    return _WALLED_OFF.format("treasure")
