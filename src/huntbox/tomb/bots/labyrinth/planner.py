"""The planner in a labyrinth. It maps what it sees, picks a goal, dodges, and saves its shots."""

import math

from huntbox.core.encoding import Json
from huntbox.core.vectors import Vector, cross, distance, dot, unit
from huntbox.tomb.actions import Action
from huntbox.tomb.bots.labyrinth.courses import Course, Duel, Journey
from huntbox.tomb.bots.labyrinth.dodging import TICKS_AHEAD, Forecast
from huntbox.tomb.bots.labyrinth.goals import choose_goal
from huntbox.tomb.bots.labyrinth.known_map import KnownMap, Place
from huntbox.tomb.bots.labyrinth.threats import Lookout, Threat
from huntbox.tomb.labyrinth_view import Enemy, LabyrinthView
from huntbox.tomb.rules.constants import (
    BULLET_HIT_DISTANCE,
    BULLET_STEP,
    EXPLORER_STEP,
    SHOOTING_RANGE,
    SHOT_COST,
)
from huntbox.tomb.rules.labyrinth.constants import PHARAOH_CURSES, TRAP_REACH
from huntbox.tomb.rules.labyrinth.enemy import EnemyKind
from huntbox.tomb.rules.labyrinth.tiles import centre_of
from huntbox.tomb.rules.zombie import Mood

_TICKS_BETWEEN_GOALS = 4  # at least, while she explores
_TICKS_PER_GOAL = 60  # at most
_PATIENCE = 40  # After this many ticks of dodging with no progress, she shoots her way through.
_SPARE_FOR_A_JACKAL = 6
_SPARE_FOR_A_ZOMBIE = 12
_SURE_RANGE = 90.0  # A walking enemy cannot get out of the way of a shot from this near.


class LabyrinthPlanner:
    """Plays from its views alone, unless it is given a map that is already filled in."""

    def __init__(self, known: KnownMap | None = None) -> None:
        self.known = known or KnownMap()
        self._lookout = Lookout()
        self._goal: Place | None = None
        self._journey: Journey | None = None
        self._chosen_at = 0
        self._is_exploring = False
        self._traps_to_cross: list[Vector] = []
        self._dodge: tuple[Vector, ...] = ()
        self._least_remaining = math.inf
        self._ticks_held_up = 0
        self._pharaoh_shots = len(PHARAOH_CURSES)
        self._position = 0j

    @property
    def effort(self) -> int:
        """How much searching it has done."""
        return self.known.tiles_searched

    @property
    def route(self) -> tuple[Vector, ...]:
        """The way to the place that she is heading for."""
        tiles = self._journey.tiles_from(self._position) if self._journey else []
        return tuple(map(centre_of, tiles))

    def act(self, view: LabyrinthView) -> Json:
        """Choose a step, as JSON."""
        return self.choose(view).as_json()

    def choose(self, view: LabyrinthView) -> Action:
        """Remember what she sees, follow the course or swerve from it, and perhaps fire."""
        self._position = view.position
        has_news = self.known.update(view)
        pharaoh = next((each for each in view.zombies if each.kind == EnemyKind.PHARAOH), None)
        if pharaoh:
            self._pharaoh_shots = pharaoh.shots_to_kill or 0
        if has_news or self._needs_new_goal(view):
            self._set_goal(view)
        course = self._course(view, pharaoh)
        threats = self._lookout.threats(view) + self._traps_near(view)
        if self._ticks_held_up > 3 * _PATIENCE and view.energy >= SHOT_COST:
            threats = []  # Nothing else has worked, so she pays for the way through.
        forecast = Forecast(self.known, course, threats, view.position, view.safe_ticks)
        steps, expects_harm = forecast.dodge(self._dodge)
        self._dodge = steps[1:]
        self._note_progress(course, view)
        heading = steps[0] if steps else course.heading(view.position)
        # Whole numbers keep a recording short.
        walk = complex(round(heading.real * 1000), round(heading.imag * 1000))
        return Action(walk=walk, fire_at=self._target(view, bool(steps), expects_harm))

    def _spare_energy(self, view: LabyrinthView) -> int:
        """Return the energy that the pharaoh, and the traps that she must cross, would leave."""
        shots = self._pharaoh_shots - (view.bullet is not None) if view.is_guarded else 0
        return view.energy - SHOT_COST * (shots + len(self._traps_to_cross))

    def _needs_new_goal(self, view: LabyrinthView) -> bool:
        """A goal ends when she reaches it or has seen beyond it, and after a while anyway."""
        goal, age = self._goal, view.tick - self._chosen_at
        if goal is None or age >= _TICKS_PER_GOAL or goal.tile not in self.known.floor:
            return True
        if self._is_exploring and not self.known.is_frontier(goal.tile):
            return age >= _TICKS_BETWEEN_GOALS or goal.tile == view.tile
        return goal.tile == view.tile or (bool(view.awake) and age >= _PATIENCE // 2)

    def _set_goal(self, view: LabyrinthView) -> None:
        """Choose where to go. If nowhere is left, forget the map and search it all again."""
        goal = choose_goal(self.known, view, self._spare_energy(view))
        if goal is None:
            searched, self.known = self.known.tiles_searched, KnownMap()
            self.known.tiles_searched = searched
            self.known.update(view)
        if goal != self._goal:
            self._least_remaining = math.inf
        self._goal, self._chosen_at = goal, view.tick
        place = goal or Place(view.tile, view.position)
        self._is_exploring = self.known.is_frontier(place.tile)
        self._journey = Journey(self.known, place)
        traps = map(self.known.trapped.get, self._journey.tiles_from(view.position))
        self._traps_to_cross = [trap for trap in dict.fromkeys(traps) if trap is not None]

    def _course(self, view: LabyrinthView, pharaoh: Enemy | None) -> Course:
        """Duel with the pharaoh if he is near and she can pay. Otherwise go on to the goal."""
        assert self._journey
        if pharaoh and self._goal and self._goal not in self.known.sandwiches.values():
            duel = Duel(pharaoh.position)
            if view.energy >= SHOT_COST and duel.is_near(view.position):
                return duel
        return self._journey

    def _traps_near(self, view: LabyrinthView) -> list[Threat]:
        """List the traps that she could soon step on, except those that she must cross."""
        reach = TICKS_AHEAD * EXPLORER_STEP
        resets = {trap.position: trap.ticks_to_reset for trap in view.traps}
        return [
            Threat(trap, TRAP_REACH - 1, first_tick=resets.get(trap, 0))
            for trap in self.known.traps
            if distance(trap, view.position) < reach and trap not in self._traps_to_cross
        ]

    def _note_progress(self, course: Course, view: LabyrinthView) -> None:
        """Count the ticks since she was last nearer to her goal than ever before."""
        remaining = course.remaining(view.position)
        if isinstance(course, Duel) or remaining < self._least_remaining < math.inf:
            self._ticks_held_up = 0
        else:
            self._ticks_held_up += 1
        self._least_remaining = min(remaining, self._least_remaining)

    def _target(self, view: LabyrinthView, is_swerving: bool, expects_harm: bool) -> Vector | None:
        """Return where to fire, if a shot is sure to hit and is worth its energy."""
        if view.bullet is not None or view.energy < SHOT_COST:
            return None
        spare, is_stuck = self._spare_energy(view), self._ticks_held_up > _PATIENCE
        for enemy in view.awake:
            gap = distance(view.position, enemy.position)
            stays = self._lookout.ticks_dazed(enemy, view.tick) > gap / BULLET_STEP + 1
            if enemy.kind in (EnemyKind.PHARAOH, EnemyKind.JACKAL):
                is_worth_it = enemy.kind == EnemyKind.PHARAOH or spare >= _SPARE_FOR_A_JACKAL
                is_wanted = stays and is_worth_it and gap < SHOOTING_RANGE + BULLET_STEP / 2
            else:
                is_cheap = enemy.kind == EnemyKind.ZOMBIE and spare >= _SPARE_FOR_A_ZOMBIE
                is_in_way = expects_harm or (is_swerving and (is_cheap or is_stuck))
                is_wanted = is_in_way and enemy.mood == Mood.CHASING and gap < _SURE_RANGE
            if is_wanted and not _is_shielded(enemy, view):
                return enemy.position
        return None


def _is_shielded(target: Enemy, view: LabyrinthView) -> bool:
    """Tell whether another enemy might take a bullet that is meant for this one."""
    aim, gap = unit(target.position - view.position), distance(view.position, target.position)
    offsets = (other.position - view.position for other in view.zombies if other is not target)
    width = BULLET_HIT_DISTANCE + EXPLORER_STEP
    return any(0 < dot(aim, each) < gap and -width < cross(aim, each) < width for each in offsets)
