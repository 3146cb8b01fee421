"""Plays a `Tomb` for the rest of Huntbox: it takes actions, and gives views and events."""

import math
from collections.abc import Iterator, Sequence
from operator import attrgetter

from huntbox.core.encoding import Json
from huntbox.core.errors import IllegalMove
from huntbox.core.vectors import Vector
from huntbox.tomb.actions import Action, read_action
from huntbox.tomb.level import MAX_TICKS, Level
from huntbox.tomb.rules.entity import NO_ID
from huntbox.tomb.rules.events import Ate, Bitten, Ended, Event, Fired, Flew, Hit, Missed, Woke
from huntbox.tomb.rules.outcome import Outcome
from huntbox.tomb.rules.rulesets import DEFAULT_RULES, Rules
from huntbox.tomb.rules.tomb import Tomb
from huntbox.tomb.rules.zombie import Mood
from huntbox.tomb.view import Sandwich, Shot, View, Zombie


class TombMatch:
    """One level in play, for one seat. `new_match` makes a match under any rules."""

    def __init__(
        self, level: Level, rules: str = DEFAULT_RULES, max_ticks: int = MAX_TICKS
    ) -> None:
        level.check_fits(rules)
        self.level = level
        self.rules = Rules(rules)
        self.max_ticks = max_ticks
        self._tomb = self._new_tomb()
        self._zombies_move = self.rules.properties.zombies_move
        # Views share whatever has not changed, so a tick costs little however large the level.
        self._zombies = {index: Zombie(index, at) for index, at in enumerate(level.zombies)}
        self._sandwiches = {index: Sandwich(index, at) for index, at in enumerate(level.sandwiches)}
        self._zombies_in_view: tuple[Zombie, ...] | None = None
        self._awake_in_view: tuple[Zombie, ...] = ()
        self._sandwiches_in_view: tuple[Sandwich, ...] | None = None
        self.events: Sequence[Event] = self._read_report()
        """What happened in the latest step, or before the first."""

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self._tomb.is_over

    @property
    def outcome(self) -> Outcome | None:
        """Why the game ended, if it has."""
        return self._tomb.outcome

    @property
    def ticks(self) -> int:
        """How many steps the explorer has taken."""
        return self._tomb.ticks

    @property
    def position(self) -> Vector:
        """Where the explorer is."""
        return self._tomb.explorer.position

    @property
    def energy(self) -> int:
        """How much energy the explorer has."""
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
        """Return the scene, because nothing in the tomb is hidden from the player."""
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
        position = self.position
        return self._step_tomb(action.heading(position), action.aim(position))

    def intervene(self, change: Json) -> None:
        """Raise `IllegalMove`, because only actions can change a tomb."""
        raise IllegalMove("the tomb takes no interventions")

    def scores(self) -> Sequence[tuple[float, ...]]:
        """A win beats a loss, and a quicker win beats a slower one. All losses are equal."""
        has_survived_encounter = self.outcome == Outcome.MET_ZOMBIE and self.energy >= 0
        has_won = self.outcome == Outcome.WON or has_survived_encounter
        return [(1, -self.ticks) if has_won else (0, -self.max_ticks)]

    def scene(self) -> View:
        """Return a view of the whole tomb."""
        tomb, explorer, bullet = self._tomb, self._tomb.explorer, self._tomb.bullet
        zombie = tomb.zombies.nearest(explorer.position, math.inf)
        sandwich = tomb.sandwiches.nearest(explorer.position, math.inf)
        if self._zombies_in_view is None:
            self._zombies_in_view = tuple(self._zombies.values())
        if self._sandwiches_in_view is None:
            self._sandwiches_in_view = tuple(self._sandwiches.values())
        return View(
            rules=self.rules,
            tick=tomb.ticks,
            max_ticks=self.max_ticks,
            position=explorer.position,
            energy=explorer.energy,
            safe_ticks=explorer.safe_ticks,
            bullet=Shot(bullet.position, bullet.direction) if bullet.is_flying else None,
            zombies=self._zombies_in_view,
            awake=self._awake_in_view,
            sandwiches=self._sandwiches_in_view,
            nearest_zombie=self._zombies[zombie.id] if zombie else None,
            nearest_sandwich=self._sandwiches[sandwich.id] if sandwich else None,
            treasure=self.level.treasure,
            bounds=tomb.bounds.corners,
            outcome=tomb.outcome,
        )

    def witnessed(self, events: Sequence[Event]) -> Sequence[Event]:
        """Return those of the latest step's events that the explorer saw, which is all of them."""
        return events

    def dead_zombies(self) -> tuple[Zombie, ...]:
        """Return the dead zombies, each where it fell."""
        zombies = map(self._tomb.zombies.get, range(len(self.level.zombies)))
        return tuple(Zombie(each.id, each.position) for each in zombies if not each.is_alive)

    def state(self) -> object:
        """Return what digests cover. Recordings depend on this shape."""
        scene, awake = self.scene(), self._tomb.awake_zombies
        return {
            "tick": scene.tick,
            "explorer": (complex(scene.position), scene.energy, scene.safe_ticks),
            "bullet": scene.bullet and (scene.bullet.position, scene.bullet.direction),
            "zombies": [(zombie.id, complex(zombie.position)) for zombie in scene.zombies],
            "awake": [(zombie.id, zombie.mood, zombie.ticks_in_mood) for zombie in awake],
            "sandwiches": list(self._sandwiches),
            "outcome": scene.outcome,
        }

    def _new_tomb(self) -> Tomb:
        """Make the object that holds the rules."""
        return self.rules.properties.tomb_class(self.level.as_buffer(), self.max_ticks)

    def _check_turn(self, seats: Sequence[int]) -> None:
        """Refuse a move after the end, or from any seat except seat 0."""
        if self.is_over:
            raise IllegalMove("the game is over")
        if len(seats) != 1 or seats[0] != 0:
            raise IllegalMove("the tomb has one seat, which takes one action a step")

    def _step_tomb(self, heading: Vector, aim: Vector) -> Sequence[Event]:
        """Play one step, and return its events."""
        self._tomb.step(heading, aim)
        self.events = self._read_report()
        return self.events

    def _read_report(self) -> list[Event]:
        """List the latest step's events in order, and update the zombies and sandwiches in view."""
        report = self._tomb.report
        events = list(self._bullet_events())
        if report.eaten_id != NO_ID:
            events.append(Ate(report.eaten_id, self._sandwiches.pop(report.eaten_id).position))
            self._sandwiches_in_view = None
        if report.has_fired:  # An aimed shot begins a step, and an automatic shot ends one.
            fired = Fired(report.fired_from, self._tomb.bullet.direction)
            events.insert(0 if self.rules.properties.player_aims else len(events), fired)
        if self._zombies_move:
            events += self._waking_events()
        if report.biter_id != NO_ID:
            events.append(Bitten(report.biter_id, self.position))
        if outcome := self._tomb.outcome:
            events.append(Ended(outcome))
        return events

    def _bullet_events(self) -> Iterator[Event]:
        """Yield what the bullet did, and remove a killed zombie from view."""
        report = self._tomb.report
        if report.has_flown:
            yield Flew(report.flown_to)
        if report.killed_id != NO_ID:
            self._zombies_in_view = None
            yield Hit(report.killed_id, self._zombies.pop(report.killed_id).position)
        if report.has_missed:
            yield Missed(report.flown_to)

    def _waking_events(self) -> Iterator[Event]:
        """Yield an event for each zombie that woke, and update the awake zombies in view."""
        awake = sorted(self._tomb.awake_zombies, key=attrgetter("id"))
        self._awake_in_view = tuple(Zombie(each.id, each.position, each.mood) for each in awake)
        for zombie in self._awake_in_view:
            if self._zombies[zombie.id].mood == Mood.ASLEEP:
                yield Woke(zombie.id, zombie.position)
            self._zombies[zombie.id] = zombie
            self._zombies_in_view = None
