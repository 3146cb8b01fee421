"""The planner, which searches once, at the start, and then follows the quickest route it found.

It simulates the autopilot and a few short tours in a copy of the tomb, and plays whichever did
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
from huntbox.tomb.bots.labyrinth.planner import LabyrinthPlanner
from huntbox.tomb.bots.steps import Steps, finished
from huntbox.tomb.bots.tour_search import Stop, TourSearch
from huntbox.tomb.labyrinth_view import LabyrinthView
from huntbox.tomb.level import Level
from huntbox.tomb.match import TombMatch
from huntbox.tomb.rules.constants import EXPLORER_STEP, SANDWICH_ENERGY, SHOT_COST
from huntbox.tomb.rules.events import Ate, Hit
from huntbox.tomb.rules.outcome import Outcome
from huntbox.tomb.rules.rulesets import Rules
from huntbox.tomb.rules.zombie import Mood
from huntbox.tomb.view import Sandwich, View, Zombie

# Effort is counted, never timed, so a plan is the same on any machine.
_SEARCHES = 4
_TRIES = 650  # in each search of 14 stops, and in proportion for other numbers
_STOPS_ESTIMATED = 300_000  # at most, over all the tries of all the searches
_SIMULATION_EFFORT = 2_000_000

_InView = TypeVar("_InView", Zombie, Sandwich)


@dataclass
class Plan:
    """A tour, and its result in a simulation. With no tour, it plays as the autopilot."""

    tour: list[tuple[Stop, Vector]] | None = None
    """Each stop, with the point to walk to, which is within its reach."""
    outcome: Outcome | None = None
    ticks: int = 0
    corners: list[tuple[int, Vector]] = field(default_factory=list)
    """When and where the explorer changed direction, and where she ended."""
    visits: list[Stop] = field(default_factory=list)
    """What she shot and ate, in order."""

    def bot(self) -> Autopilot:
        """Return a new bot that follows this plan."""
        return Autopilot() if self.tour is None else _TourFollower(self.tour)


class Planner:
    """The bot that plays by `best_plan`, or in a labyrinth as `LabyrinthPlanner` does."""

    def __init__(self) -> None:
        self._plan = Plan()
        self._bot: Autopilot | None = None
        self._tick = 0
        self._in_labyrinth = LabyrinthPlanner()

    @property
    def route(self) -> tuple[Vector, ...]:
        """The corners of the route that still lie ahead."""
        ahead = tuple(point for tick, point in self._plan.corners if tick > self._tick)
        return ahead or self._in_labyrinth.route

    def act(self, view: View) -> Json:
        """Plan if this is the first tick, then take the plan's next step."""
        if isinstance(view, LabyrinthView):
            return self._in_labyrinth.act(view)
        if self._bot is None:
            if view.tick == 0 and view.rules.properties.has_treasure:
                self._plan = best_plan(view)
            self._bot = self._plan.bot()
        self._tick = view.tick + 1
        return self._bot.act(view)


def route_of(bot: object) -> tuple[Vector, ...]:
    """Return the route that lies ahead of a bot. Only the planner has one."""
    return bot.route if isinstance(bot, Planner) else ()


def best_plan(view: View) -> Plan:
    """Search from the first view of a game that has a treasure."""
    return finished(plan_in_steps(view))


def plan_in_steps(view: View) -> Steps[Plan]:
    """Do the work of `best_plan`, a little at a time."""
    level = _level_from(view)
    ticks_left = _simulation_ticks(level, view.rules)
    best = yield from _simulate(Plan(), level, view.rules, min(view.max_ticks, ticks_left))
    has_result = best.outcome != Outcome.OUT_OF_TIME or best.ticks == view.max_ticks
    if not has_result or not view.zombies or level.missing_energy > 0:
        return best  # There is nothing to improve on, so play as the autopilot.
    ticks_left -= best.ticks
    for tour in (yield from _tours(view, best.visits)):
        limit = min(best.ticks - 1 if best.outcome == Outcome.WON else view.max_ticks, ticks_left)
        if limit <= 0:
            break
        plan = yield from _simulate(Plan(tour), level, view.rules, limit)
        ticks_left -= plan.ticks + level.rows // 4  # Building a tomb is work too.
        if plan.outcome == Outcome.WON:
            best = plan
    return best


def _simulation_ticks(level: Level, rules: Rules) -> int:
    """Return how many ticks may be simulated in all: fewer where a tick is more work."""
    searching = min(level.rows, 90)  # Beyond that, an index keeps the cost the same.
    tick_cost = (10 + searching) * (5 if rules.properties.zombies_move else 1) + level.rows // 40
    return _SIMULATION_EFFORT // tick_cost


def _tours(view: View, visits: list[Stop]) -> Steps[list[list[tuple[Stop, Vector]]]]:
    """Search several times from the autopilot's order. That order itself is tried last."""
    stops = [Stop(True, zombie.id, zombie.position) for zombie in view.zombies]
    stops += [Stop(False, sandwich.id, sandwich.position) for sandwich in view.sandwiches]
    ranks = {stop: rank for rank, stop in enumerate(visits)}
    order = sorted(stops, key=lambda stop: ranks.get(stop, len(ranks)))
    energy = view.energy + (SHOT_COST if view.bullet else 0)  # Its zombie is still a stop.
    search = TourSearch(view.position, energy, view.treasure or 0j, len(view.zombies))
    random = seeded(0, Stream.BOT)
    tries = min(_TRIES * len(order) // 14, _STOPS_ESTIMATED // _SEARCHES // len(order))
    tours = []
    for _ in range(_SEARCHES):
        tours.append((yield from search.anneal(order, tries, random)))
    distinct = dict.fromkeys(map(tuple, [*tours, search.affordable(order)]))
    return [list(zip(tour, search.waypoints(list(tour)), strict=True)) for tour in distinct]


def _level_from(view: View) -> Level:
    """Return a level that gives this first view, in which she may already have eaten or fired."""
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


def _simulate(plan: Plan, level: Level, rules: Rules, max_ticks: int) -> Steps[Plan]:
    """Play a plan under the real rules, and store the result in it."""
    match, bot = TombMatch(level, rules, max_ticks), plan.bot()
    direction = None
    while not match.is_over:
        action = bot.choose(match.scene())
        if direction != (direction := (action.toward, action.walk)):
            plan.corners.append((match.ticks, match.position))
        for event in match.play(action):
            if isinstance(event, Hit):
                plan.visits.append(Stop(True, event.zombie, level.zombies[event.zombie]))
            elif isinstance(event, Ate):
                plan.visits.append(Stop(False, event.sandwich, event.position))
        yield
    plan.corners.append((match.ticks, match.position))
    plan.outcome, plan.ticks = match.outcome, match.ticks
    return plan


class _TourFollower(Autopilot):
    """Follows a tour, and plays as the autopilot wherever the tour does not say what to do."""

    def __init__(self, tour: list[tuple[Stop, Vector]]) -> None:
        super().__init__()
        self._stops_left = deque(tour)
        self._target_id: int | None = None

    def choose(self, view: View) -> Action:
        """Step toward the next stop, counting a zombie as dead once she has fired at it."""
        if view.bullet is None:
            self._target_id = None
        elif view.bullet.position == view.position and view.nearest_zombie:
            self._target_id = view.nearest_zombie.id
        action = super().choose(view)
        if action.fire_at is not None and view.nearest_zombie:
            self._target_id = view.nearest_zombie.id
        return action

    def _goal(self, view: View) -> Vector:
        """Return the next stop that is still needed and that she can pay for."""
        while self._stops_left and not self._is_wanted(self._stops_left[0][0], view):
            self._stops_left.popleft()
        if view.treasure is not None and len(view.zombies) <= (self._target_id is not None):
            return view.treasure
        for stop, point in self._stops_left:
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
        return zombie is not None and zombie.mood != Mood.CHASING and stop.id != self._target_id


def _with_id(things: Sequence[_InView], wanted: int) -> _InView | None:
    """Find a thing among those in view, which are in the order of their ids."""
    index = bisect_left(things, wanted, key=attrgetter("id"))
    return things[index] if index < len(things) and things[index].id == wanted else None
