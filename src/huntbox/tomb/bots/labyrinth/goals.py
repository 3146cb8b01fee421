"""Where the planner goes next."""

import math
from collections.abc import Iterable

from huntbox.tomb.bots.labyrinth.courses import floor_near
from huntbox.tomb.bots.labyrinth.known_map import KnownMap, Place
from huntbox.tomb.bots.labyrinth.search import TRAP_COST, Search
from huntbox.tomb.labyrinth_view import LabyrinthView
from huntbox.tomb.rules.labyrinth.constants import TILE
from huntbox.tomb.rules.labyrinth.tiles import Tile, beside, centre_of

# How far she will walk for a sandwich, by the most spare energy at which she does so.
_APPETITE = (2, 40 * TILE), (8, 14 * TILE), (14, 6 * TILE), (math.inf, 3 * TILE)
_POCKET_TILES = 14  # Unseen patches this small, with seen tiles all round, are left until last.
_POCKET_COST = 80 * TILE
_BEHIND_HER_COST = 30 * TILE  # for a frontier that she found before she opened the latest door


def choose_goal(known: KnownMap, view: LabyrinthView, spare_energy: int) -> Place | None:
    """Choose the most useful place that she can reach. `spare_energy` is after the pharaoh."""
    search = Search(known, floor_near(known, view.position))
    appetite = next(far for most, far in _APPETITE if spare_energy <= most)
    food = known.sandwiches.values()
    treasure = [known.treasure] if known.treasure and not view.is_guarded else []
    pharaoh = [known.pharaoh] if known.pharaoh and view.is_guarded else []
    keys = [place for key, place in known.keys.items() if key.colour not in view.held_keys]
    doors = [_place(tile) for tile in known.doors if known.is_frontier(tile)]
    is_starving = spare_energy < 0
    return (
        _nearest(search, known, [*food, *treasure], appetite)
        or _nearest(search, known, treasure)
        or _nearest(search, known, [] if is_starving else pharaoh)
        or _nearest(search, known, food if is_starving and known.pharaoh else [], TRAP_COST * 2)
        or _nearest(search, known, keys)
        or _nearest(search, known, doors)
        or _frontier(search, known)
        or _nearest(search, known, food)
        or _nearest(search, known, pharaoh)
    )


def _nearest(
    search: Search, known: KnownMap, places: Iterable[Place], limit: float = math.inf
) -> Place | None:
    """Return the cheapest of some places to reach, if one costs no more than `limit`."""
    by_tile = {place.tile: place for place in places if place.tile in known.floor}
    for tile, cost in search if by_tile else ():
        if cost > limit:
            break
        if tile in by_tile:
            return by_tile[tile]
    return None


def _frontier(search: Search, known: KnownMap) -> Place | None:
    """Return the best tile from which to see more: a near one, unless it promises little."""
    best, least = None, math.inf
    for tile, cost in search:
        if cost >= least:
            break
        if known.is_frontier(tile):
            cost += _BEHIND_HER_COST * (known.floor[tile] < known.door_opened_at)
            if cost < least and (cost := cost + _POCKET_COST * _is_pocket(known, tile)) < least:
                best, least = _place(tile), cost
    return best


def _is_pocket(known: KnownMap, start: Tile) -> bool:
    """Tell whether only a few unseen tiles lie beyond a tile of the frontier."""
    unseen = [start]
    for tile in unseen:
        unseen += [each for each in beside(tile) if each not in known.seen and each not in unseen]
        if len(unseen) > _POCKET_TILES:
            return False
    return True


def _place(tile: Tile) -> Place:
    """Return the middle of a tile as a place."""
    return Place(tile, centre_of(tile))
