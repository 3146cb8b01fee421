"""A tomb as the shared layers play it: checked actions in, views and events out."""

import math
from collections.abc import Iterator, Sequence
from operator import attrgetter

from huntbox.core.encoding import Json
from huntbox.core.errors import IllegalMove
from huntbox.tomb.actions import Action, read_action
from huntbox.tomb.engine.building import empty_tomb, layout_of
from huntbox.tomb.engine.indexed import searchable
from huntbox.tomb.events import Ate, Bitten, Ended, Event, Fired, Flew, Hit, Missed, Woke
from huntbox.tomb.level import MAX_TICKS, Level
from huntbox.tomb.rules.outcome import Outcome
from huntbox.tomb.rules.pack import Chaser, Gait
from huntbox.tomb.rules.restless import RestlessTomb
from huntbox.tomb.rules.rulesets import DEFAULT_RULES, Rules
from huntbox.tomb.rules.things import NONE
from huntbox.tomb.rules.tomb import Ending
from huntbox.tomb.rules.zombie import Mood
from huntbox.tomb.view import Sandwich, Shot, View, Zombie

_MOODS = {gait: Mood[gait.name] for gait in Gait}
_OUTCOMES = {Ending[outcome.name]: outcome for outcome in Outcome}


class TombMatch:
    """One level in play, for one seat."""

    def __init__(
        self, level: Level, rules: str = DEFAULT_RULES, max_ticks: int = MAX_TICKS
    ) -> None:
        level.check_fits(rules)
        self.level = level
        self.rules = Rules(rules)
        self.max_ticks = max_ticks
        self._tomb = empty_tomb(rules, len(level.zombies), len(level.sandwiches), searchable)
        self._tomb.reset(layout_of(level), max_ticks)
        self._restless = self._tomb if isinstance(self._tomb, RestlessTomb) else None
        # Views share whatever has not changed, so a tick costs little however large the level.
        self._zombies = {slot: Zombie(slot, at) for slot, at in enumerate(level.zombies)}
        self._sandwiches = {slot: Sandwich(slot, at) for slot, at in enumerate(level.sandwiches)}
        self._zombies_in_view: tuple[Zombie, ...] | None = None
        self._awake_in_view: tuple[Zombie, ...] = ()
        self._sandwiches_in_view: tuple[Sandwich, ...] | None = None
        self.events: Sequence[Event] = self._catch_up()
        """What happened in the latest step, or before the first."""

    @property
    def is_over(self) -> bool:
        """Whether the rules have ended it."""
        return self._tomb.is_over

    @property
    def outcome(self) -> Outcome | None:
        """Why it ended, once it has."""
        return _OUTCOMES.get(self._tomb.ending)

    @property
    def ticks(self) -> int:
        """How many steps she has taken."""
        return self._tomb.ticks

    @property
    def position(self) -> complex:
        """Where she is."""
        return self._tomb.explorer.position

    @property
    def energy(self) -> int:
        """What she has to spend."""
        return self._tomb.explorer.energy

    @property
    def seats_to_act(self) -> Sequence[int]:
        """The one seat chooses on every tick."""
        return () if self.is_over else (0,)

    @property
    def digest_gap(self) -> int:
        """A digest reads every row, so a large level takes one less often."""
        return max(50, 2 * self.level.rows)

    def view(self, seat: int) -> View:
        """Return the scene: the tomb keeps no secrets."""
        return self.scene()

    def check(self, seat: int, action: Json) -> None:
        """Raise `IllegalMove` unless this is an action and the game is still on."""
        self._check_turn((seat,))
        read_action(action)

    def step(self, actions: Sequence[Json]) -> Sequence[Event]:
        """Play one step with the one seat's action."""
        self._check_turn(range(len(actions)))
        return self.play(read_action(actions[0]))

    def play(self, action: Action) -> Sequence[Event]:
        """Play one step of a game that is still on, with an action that needs no checking."""
        if self._restless and action.fire_at is not None:
            self._restless.take_aim(action.fire_at - self.position)
        self._tomb.step(action.heading(self.position))
        self.events = self._catch_up()
        return self.events

    def intervene(self, change: Json) -> None:
        """Refuse: nobody reaches into the tomb."""
        raise IllegalMove("the tomb takes no interventions")

    def scores(self) -> Sequence[tuple[float, ...]]:
        """A win beats a loss, and a quicker win a slower. Losses are all alike."""
        has_survived_encounter = self.outcome == Outcome.MET_ZOMBIE and self.energy >= 0
        has_won = self.outcome == Outcome.WON or has_survived_encounter
        return [(1, -self.ticks) if has_won else (0, -self.max_ticks)]

    def scene(self) -> View:
        """Return all that there is to see."""
        tomb, bullet, position = self._tomb, self._tomb.bullet, self.position
        if self._zombies_in_view is None:
            self._zombies_in_view = tuple(self._zombies.values())
        if self._sandwiches_in_view is None:
            self._sandwiches_in_view = tuple(self._sandwiches.values())
        return View(
            rules=self.rules,
            tick=tomb.ticks,
            max_ticks=self.max_ticks,
            position=position,
            energy=tomb.explorer.energy,
            safe_ticks=self._restless.safe_ticks if self._restless else 0,
            bullet=Shot(bullet.position, bullet.direction) if bullet.is_flying else None,
            zombies=self._zombies_in_view,
            awake=self._awake_in_view,
            sandwiches=self._sandwiches_in_view,
            nearest_zombie=self._zombies.get(tomb.zombies.nearest(position, math.inf)),
            nearest_sandwich=self._sandwiches.get(tomb.sandwiches.nearest(position, math.inf)),
            treasure=self.level.treasure,
            bounds=tomb.bounds.corners,
            outcome=self.outcome,
        )

    def dead_zombies(self) -> tuple[Zombie, ...]:
        """Return the dead zombies, each where it fell."""
        dead = (slot for slot in range(len(self.level.zombies)) if slot not in self._zombies)
        return tuple(Zombie(slot, self._tomb.zombies.position_of(slot)) for slot in dead)

    def state(self) -> object:
        """Return what digests cover. Recordings depend on this shape."""
        scene = self.scene()
        return {
            "tick": scene.tick,
            "explorer": (complex(scene.position), scene.energy, scene.safe_ticks),
            "bullet": scene.bullet and (scene.bullet.position, scene.bullet.direction),
            "zombies": [(zombie.id, complex(zombie.position)) for zombie in scene.zombies],
            "awake": [(c.slot, _MOODS[c.gait], c.ticks) for c in self._chasers()],
            "sandwiches": list(self._sandwiches),
            "outcome": scene.outcome,
        }

    def _check_turn(self, seats: Sequence[int]) -> None:
        """Refuse a move after the end, or by any but the one seat."""
        if self.is_over:
            raise IllegalMove("the game is over")
        if len(seats) != 1 or seats[0] != 0:
            raise IllegalMove("the tomb has one seat, which takes one action a step")

    def _chasers(self) -> list[Chaser]:
        """List the zombies that are awake."""
        places = self._restless.pack.chasers if self._restless else ()
        return [chaser for chaser in places if chaser.slot != NONE]

    def _catch_up(self) -> list[Event]:
        """Bring the zombies and sandwiches in view up to date, and say what happened, in order."""
        report = self._tomb.report
        events = list(self._flight())
        if report.eaten != NONE:
            events.append(Ate(report.eaten, self._sandwiches.pop(report.eaten).position))
            self._sandwiches_in_view = None
        if report.has_fired:  # A restless step begins with her shot; a classic one ends with it.
            fired = Fired(report.fired_from, self._tomb.bullet.direction)
            events.insert(0 if self._restless else len(events), fired)
        if self._restless:
            events += self._stirrings()
        if report.biter != NONE:
            events.append(Bitten(report.biter, self.position))
        if outcome := self.outcome:
            events.append(Ended(outcome))
        return events

    def _flight(self) -> Iterator[Event]:
        """Say what became of the bullet, and drop a dead zombie from view."""
        report = self._tomb.report
        if report.has_flown:
            yield Flew(report.flown_to)
        if report.killed != NONE:
            self._zombies_in_view = None
            yield Hit(report.killed, self._zombies.pop(report.killed).position)
        if report.has_missed:
            yield Missed(report.flown_to)

    def _stirrings(self) -> Iterator[Event]:
        """Say who woke, and show the awake zombies where they now are."""
        chasers = sorted(self._chasers(), key=attrgetter("slot"))
        for chaser in chasers:
            position = self._tomb.zombies.position_of(chaser.slot)
            if self._zombies[chaser.slot].mood == Mood.ASLEEP:
                yield Woke(chaser.slot, position)
            self._zombies[chaser.slot] = Zombie(chaser.slot, position, _MOODS[chaser.gait])
            self._zombies_in_view = None
        self._awake_in_view = tuple(self._zombies[chaser.slot] for chaser in chasers)
