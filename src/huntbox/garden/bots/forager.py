"""The forager: a bot that collects aphids and avoids birds."""

from huntbox.core.chance import Stream, seeded
from huntbox.core.encoding import Json
from huntbox.core.vectors import Vector, degrees_of, distance, rotation, scaled
from huntbox.garden.actions import Turn
from huntbox.garden.rules.body.steering import kept_from_edges
from huntbox.garden.rules.constants import DECISION_TICKS, TURN_LIMIT
from huntbox.garden.view import Me, Sighting, View

_DANGER_DISTANCE = 170.0  # how near a bird may come
_BIRD_VIEW = 80.0  # degrees either side of its beak within which it may have seen her
_FLIGHT_TICKS = 36
_FLIGHT_DISTANCE = 220.0  # a little more than she can run in that time
_WALL_GAP = 40.0
_DIRECTIONS = tuple(rotation(degrees) for degrees in range(0, 360, 30))
_RESERVE = 0.35  # the share of her energy that is kept for escaping
_FINAL_TICKS = 90  # ticks before the end, from which no reserve is needed
_REFILL_TICKS = 240


class Forager:
    """Remembers the food it has seen, goes for the quickest meal, and runs from birds."""

    def __init__(self, seed: int) -> None:
        self._random = seeded(seed, Stream.BOT)
        self._aphids: dict[int, Sighting] = {}
        self._visits: dict[Vector, int] = {}  # for each known patch, the tick it was last in view
        self._waypoint: Vector | None = None
        self._escape = 0j
        self._safe_at = 0

    def act(self, view: View) -> Json:
        """Flee if it must, or else eat, or else look for food."""
        self._remember(view)
        self._watch_for_birds(view)
        me = view.me
        if view.tick < self._safe_at:
            return _steer(me, self._escape, sprint=not me.is_hidden)
        meal = self._best_meal(view)
        goal = self._place_to_search(view) if meal is None else _place(meal)
        can_spare = me.fullness > _RESERVE or view.ticks_left < _FINAL_TICKS
        is_clear_run = distance(_place(me), goal) > 3 * me.radius and abs(_bearing(me, goal)) < 60
        return _steer(me, goal, sprint=can_spare and is_clear_run)

    def _remember(self, view: View) -> None:
        """Note what is in view, and forget any aphid that ought to be and is not."""
        me = view.me
        self._aphids = {
            aphid_id: aphid
            for aphid_id, aphid in self._aphids.items()
            if distance(_place(me), _place(aphid)) > me.sight
            or abs(_bearing(me, _place(aphid))) > view.field_of_view / 2
        } | {aphid.id: aphid for aphid in view.aphids}
        self._visits |= {_place(patch): view.tick for patch in view.patches}

    def _watch_for_birds(self, view: View) -> None:
        """Run from a bird that is near and facing this way: to a close shrub, or else away."""
        here = _place(view.me)
        for bird in view.birds:
            if bird.distance < _DANGER_DISTANCE and abs(_bearing(bird, here)) < _BIRD_VIEW:
                self._escape = _way_out(view, bird)
                self._safe_at = view.tick + _FLIGHT_TICKS

    def _best_meal(self, view: View) -> Sighting | None:
        """Choose by size over the length of the walk, and halve that if a rival is nearer."""

        def worth(aphid: Sighting) -> float:
            """Rate one aphid."""
            gap = distance(_place(view.me), _place(aphid))
            walk = gap + abs(_bearing(view.me, _place(aphid))) / 3 + view.me.radius
            is_contested = any(distance(_place(r), _place(aphid)) < gap for r in view.ladybirds)
            return aphid.radius / walk / (2 if is_contested else 1)

        return max(self._aphids.values(), key=worth, default=None)

    def _place_to_search(self, view: View) -> Vector:
        """Return a patch that has had time to refill, or else somewhere new."""
        here = _place(view.me)
        full = [patch for patch, tick in self._visits.items() if view.tick - tick > _REFILL_TICKS]
        if full:
            return min(full, key=lambda patch: distance(here, patch))
        if self._waypoint is None or distance(here, self._waypoint) < view.me.sight / 2:
            across, down = self._random.between(0.1, 0.9), self._random.between(0.1, 0.9)
            self._waypoint = complex(across * view.width, down * view.height)
        return self._waypoint


def _way_out(view: View, bird: Sighting) -> Vector:
    """Return a shrub that is much nearer than the bird, or else open ground far from it."""
    for shrub in view.shrubs:
        if shrub.distance - shrub.radius < distance(_place(bird), _place(shrub)) / 4:
            return _place(shrub)
    extent = complex(view.width, view.height)
    ends = (_place(view.me) + scaled(way, _FLIGHT_DISTANCE) for way in _DIRECTIONS)
    return max(
        (kept_from_edges(end, _WALL_GAP, extent) for end in ends),
        key=lambda end: distance(end, _place(bird)) - abs(_bearing(view.me, end)) / 2,
    )


def _place(thing: Me | Sighting) -> Vector:
    """Return where something is."""
    return complex(thing.x, thing.y)


def _bearing(eye: Me | Sighting, place: Vector) -> float:
    """Return how many degrees to its right a place lies, from -180 to 180."""
    return (degrees_of(place - _place(eye)) - eye.heading + 180) % 360 - 180


def _steer(me: Me, place: Vector, *, sprint: bool) -> Json:
    """Turn toward a place, unless it is nearly ahead, or so close that she would circle it."""
    bearing = _bearing(me, place)
    is_beside = distance(_place(me), place) < 1.2 * me.radius and abs(bearing) > 60
    turn = Turn.LEFT if bearing < 0 else Turn.RIGHT
    if abs(bearing) <= TURN_LIMIT * DECISION_TICKS / 2 or is_beside:
        turn = Turn.STRAIGHT
    return {"turn": turn.value, "sprint": sprint}
