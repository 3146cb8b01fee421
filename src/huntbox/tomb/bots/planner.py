"""The planner, which thinks once, at the start, and then follows the quickest route it found.

It rehearses the autopilot and a few promising tours in a tomb of its own, and plays whichever did
best. So it never loses where the autopilot wins, and is never slower. It is not optimal.
"""

from bisect import bisect_left
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import TypeVar

from huntbox.core.chance import Stream, seeded
from huntbox.core.encoding import Json
from huntbox.core.vectors import Vector, distance
from huntbox.tomb.actions import Action
from huntbox.tomb.bots.autopilot import Autopilot
from huntbox.tomb.bots.reflexes import fighting_toward
from huntbox.tomb.bots.tours import Errand, Stop
from huntbox.tomb.events import Ate, Hit
from huntbox.tomb.level import Level
from huntbox.tomb.match import TombMatch
from huntbox.tomb.rules.constants import EXPLORER_STEP, SANDWICH_ENERGY, SHOT_COST
from huntbox.tomb.rules.outcome import Outcome
from huntbox.tomb.rules.rulesets import Rules
from huntbox.tomb.rules.zombie import Mood
from huntbox.tomb.view import Sandwich, View, Zombie

# Effort is counted, never timed, so a plan is the same on any machine.
_SEARCHES = 4
_TRIES = 650  # in each search of 14 stops, and in proportion for other numbers
_STOPS_ESTIMATED = 300_000  # at most, over all the tries of all the searches
_REHEARSAL_EFFORT = 2_000_000

_Seen = TypeVar("_Seen", Zombie, Sandwich)


@dataclass
class Plan:
    """A tour, and how it went in rehearsal. With no tour, it is the autopilot's way."""

    tour: list[tuple[Stop, Vector]] | None = None
    """Each stop, with the point at which to touch its reach."""
    outcome: Outcome | None = None
    ticks: int = 0
    turns: list[tuple[int, Vector]] = field(default_factory=list)
    """When and where she changed course, and where she ended."""
    visits: list[Stop] = field(default_factory=list)
    """What she shot and ate, in order."""

    def pilot(self) -> Autopilot:
        """Return a fresh bot that plays this way."""
        return Autopilot() if self.tour is None else _Tourist(self.tour)


class Planner:
    """The bot that plays by `best_plan`."""

    def __init__(self) -> None:
        self._plan = Plan()
        self._pilot: Autopilot | None = None
        self._tick = 0

    @property
    def route(self) -> tuple[Vector, ...]:
        """The corners of the route that still lie ahead."""
        return tuple(point for tick, point in self._plan.turns if tick > self._tick)

    def act(self, view: View) -> Json:
        """Plan if this is the first tick, then take the plan's next step."""
        if self._pilot is None:
            if view.tick == 0 and view.rules.properties.has_treasure:
                self._plan = best_plan(view)
            self._pilot = self._plan.pilot()
        self._tick = view.tick + 1
        return self._pilot.act(view)


def route_of(bot: object) -> tuple[Vector, ...]:
    """Return the route that lies ahead of any bot: nothing, unless it is the planner."""
    return bot.route if isinstance(bot, Planner) else ()


def best_plan(view: View) -> Plan:
    """Search from the first view of a game that has a treasure."""
    level = _level_behind(view)
    ticks_left = _rehearsal_ticks(level, view.rules)
    best = _rehearsed(Plan(), level, view.rules, min(view.max_ticks, ticks_left))
    is_judged = best.outcome != Outcome.OUT_OF_TIME or best.ticks == view.max_ticks
    if not is_judged or not view.zombies or level.missing_energy > 0:
        return best  # With no yardstick, only the autopilot's own way is sure to be no worse.
    ticks_left -= best.ticks
    for tour in _tours(view, best.visits):
        limit = min(best.ticks - 1 if best.outcome == Outcome.WON else view.max_ticks, ticks_left)
        if limit <= 0:
            break
        plan = _rehearsed(Plan(tour), level, view.rules, limit)
        ticks_left -= plan.ticks + level.rows // 4  # Building a tomb is work too.
        if plan.outcome == Outcome.WON:
            best = plan
    return best


def _rehearsal_ticks(level: Level, rules: Rules) -> int:
    """Return how many ticks may be rehearsed in all: fewer where a tick is more work."""
    searching = min(level.rows, 90)  # Beyond that, an index keeps the cost level.
    tick_cost = (10 + searching) * (5 if rules.properties.zombies_move else 1) + level.rows // 40
    return _REHEARSAL_EFFORT // tick_cost


def _tours(view: View, visits: list[Stop]) -> list[list[tuple[Stop, Vector]]]:
    """Anneal the autopilot's order several times over. That order itself is the last resort."""
    stops = [Stop(True, zombie.id, zombie.position) for zombie in view.zombies]
    stops += [Stop(False, sandwich.id, sandwich.position) for sandwich in view.sandwiches]
    ranks = {stop: rank for rank, stop in enumerate(visits)}
    order = sorted(stops, key=lambda stop: ranks.get(stop, len(ranks)))
    energy = view.energy + (SHOT_COST if view.bullet else 0)  # Its zombie is still a stop.
    errand = Errand(view.position, energy, view.treasure or 0j, len(view.zombies))
    random = seeded(0, Stream.BOT)
    tries = min(_TRIES * len(order) // 14, _STOPS_ESTIMATED // _SEARCHES // len(order))
    tours = [errand.anneal(order, tries, random) for _ in range(_SEARCHES)]
    distinct = dict.fromkeys(map(tuple, [*tours, errand.affordable(order)]))
    return [list(zip(tour, errand.waypoints(list(tour)), strict=True)) for tour in distinct]


def _level_behind(view: View) -> Level:
    """Return a level that opens on this first view, though a classic tick is half over by then."""
    energy, sandwiches = view.energy, [sandwich.position for sandwich in view.sandwiches]
    if view.bullet:
        energy += SHOT_COST
    elif view.rules.properties.eats_before_walking:
        # She may have eaten. A sandwich at her feet, under the first free id, covers both cases.
        gaps = (index for index, sandwich in enumerate(view.sandwiches) if sandwich.id != index)
        sandwiches.insert(next(gaps, len(sandwiches)), view.position)
        energy -= SANDWICH_ENERGY
    zombies = tuple(zombie.position for zombie in view.zombies)
    return Level(view.position, energy, view.treasure, zombies, tuple(sandwiches))


def _rehearsed(plan: Plan, level: Level, rules: Rules, max_ticks: int) -> Plan:
    """Play a plan under the real rules, and note in it how that went."""
    match, pilot = TombMatch(level, rules, max_ticks), plan.pilot()
    course = None
    while not match.is_over:
        action = pilot.choose(match.scene())
        if course != (course := (action.toward, action.walk)):
            plan.turns.append((match.ticks, match.position))
        for event in match.play(action):
            if isinstance(event, Hit):
                plan.visits.append(Stop(True, event.zombie, level.zombies[event.zombie]))
            elif isinstance(event, Ate):
                plan.visits.append(Stop(False, event.sandwich, event.position))
    plan.turns.append((match.ticks, match.position))
    plan.outcome, plan.ticks = match.outcome, match.ticks
    return plan


class _Tourist(Autopilot):
    """Follows a tour, and is the autopilot again wherever the tour does not say what to do."""

    def __init__(self, tour: list[tuple[Stop, Vector]]) -> None:
        self._ahead = deque(tour)
        self._doomed: int | None = None

    def choose(self, view: View) -> Action:
        """Step toward the next stop, counting a zombie as dead once she has fired at it."""
        if view.bullet is None:
            self._doomed = None
        elif view.bullet.position == view.position and view.nearest_zombie:
            self._doomed = view.nearest_zombie.id
        goal = self._goal(view)
        if not view.rules.properties.aims_for_herself:
            return Action(toward=goal)
        action = fighting_toward(goal, view)
        if action.fire_at is not None and view.nearest_zombie:
            self._doomed = view.nearest_zombie.id
        return action

    def _goal(self, view: View) -> Vector:
        """The next stop that is still worth making and that she can pay for."""
        while self._ahead and not self._is_wanted(self._ahead[0][0], view):
            self._ahead.popleft()
        if view.treasure is not None and len(view.zombies) <= (self._doomed is not None):
            return view.treasure
        for stop, point in self._ahead:
            if (view.energy >= SHOT_COST or not stop.is_zombie) and self._is_wanted(stop, view):
                has_arrived = distance(view.position, point) < EXPLORER_STEP / 2
                is_inside = distance(view.position, stop.position) < stop.reach
                return stop.position if has_arrived or is_inside else point
        return super()._goal(view)

    def _is_wanted(self, stop: Stop, view: View) -> bool:
        """Tell whether a stop is still there. A zombie that is chasing her needs no visit."""
        if not stop.is_zombie:
            return _with_id(view.sandwiches, stop.id) is not None
        zombie = _with_id(view.zombies, stop.id)
        return zombie is not None and zombie.mood != Mood.CHASING and stop.id != self._doomed


def _with_id(things: Sequence[_Seen], wanted: int) -> _Seen | None:
    """Find a thing among those in view, which are in the order of their ids."""
    index = bisect_left(things, wanted, key=attrgetter("id"))
    return things[index] if index < len(things) and things[index].id == wanted else None
