"""One garden in progress, as saving, replay and the arena see it. A step is a tick."""

import copy
from collections import deque
from collections.abc import Iterator, Sequence
from typing import Any, Self

from huntbox.core.chance import derived_seed
from huntbox.core.encoding import Json
from huntbox.core.errors import IllegalMove
from huntbox.garden.actions import read_action
from huntbox.garden.behaviour.behaviours import Behaviours
from huntbox.garden.behaviour.translation.values import Uncompilable
from huntbox.garden.engine import interventions, scene_reader
from huntbox.garden.engine.changeover import Changeover, changeover
from huntbox.garden.engine.choice import EngineName, choose_engine, engine_after
from huntbox.garden.engine.plain import Engine
from huntbox.garden.events import Event
from huntbox.garden.files.census import Census
from huntbox.garden.files.food_web import GENES, USUAL_WEB
from huntbox.garden.files.lives import ended_lives
from huntbox.garden.files.scenario import Scenario
from huntbox.garden.files.settings import Value
from huntbox.garden.rules.constants import DECISION_TICKS, TICKS_PER_SECOND, ticks_in
from huntbox.garden.rules.garden import Garden
from huntbox.garden.rules.habitat.land import Cover
from huntbox.garden.rules.kinds import APHIDS
from huntbox.garden.rules.pools.tally import Tally
from huntbox.garden.scene import Animals, Intervention, Scene
from huntbox.garden.view import View, view_of

_HISTORY_SECONDS, _KEPT_INTERVENTIONS = 1800, 2000
_SHOWN_TICKS, _SHOWN_INTERVENTIONS = 2 * TICKS_PER_SECOND, 12  # for how long, and how many at most
# What digests cover. Recordings must verify for ever, so these lists never change.
_APHID_STATE = ("id", "x", "y", "heading_x", "heading_y", "radius")
_ANIMAL_STATE = (
    *("id", "age", "lifespan", "target", "fleeing", "x", "y", "velocity_x", "velocity_y"),
    *("radius", "energy", "speed", "size", "sight", "spots", "slimness", "hue", "antennae"),
)


class GardenMatch:
    """A garden of any scenario, on either engine."""

    digest_gap = 5 * TICKS_PER_SECOND

    def __init__(
        self,
        scenario: Scenario,
        seed: int,
        engine: EngineName = EngineName.AUTO,
        *,
        keeps_lives: bool = False,
    ) -> None:
        """Begin. If it `keeps_lives`, its memory grows with each death until they are taken."""
        self.scenario, self._request = scenario, engine
        self._choice, self._is_watched = choose_engine(scenario, engine), False
        begin = Engine if self._choice == EngineName.PLAIN else self._changeover().new_engine
        self._engine = begin(scenario, seed, keeps_lives)
        self._species = scenario.species(scenario.settings)
        self._schedule = scenario.schedule  # what is still to come
        self._tick = 0
        self._last_tick = ticks_in(self.setting("contest.length"))
        self._decor_seed = derived_seed(seed, "decor")
        self._patches = scene_reader.circles(self._engine, Cover.PATCH)
        self._shrubs = scene_reader.circles(self._engine, Cover.SHRUB)
        self._ground = scenario.terrain.ground_map() if scenario.terrain else None
        self._seats = scene_reader.seats(self._engine)
        self._scene: Scene | None = None
        self._interventions: tuple[Intervention, ...] = ()
        self._history: deque[Census] = deque(maxlen=_HISTORY_SECONDS)
        self._last_tallies: list[Tally] | None = None
        self._take_census()
        self._follow_schedule()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        twin = copy.copy(self)  # All else is replaced, never changed, so it can be shared.
        twin._engine, twin._history = copy.deepcopy(self._engine), self._history.copy()
        return twin

    @property
    def engine(self) -> EngineName:
        """The engine that runs it just now."""
        return EngineName.COMPILED if self._engine.is_compiled else EngineName.PLAIN

    @property
    def tick(self) -> int:
        """How many ticks have run."""
        return self._tick

    @property
    def history(self) -> Sequence[Census]:
        """A census for each second, from the start or the last half hour, the latest last."""
        return self._history

    @property
    def interventions(self) -> Sequence[Intervention]:
        """What onlookers and the schedule have done, or the last 2,000 things, oldest first."""
        return self._interventions

    @property
    def is_over(self) -> bool:
        """Whether a contest's time is up or all its ladybirds are dead. Other gardens go on."""
        if not self._seats:
            return False
        return self._tick >= self._last_tick or not any(seat.is_alive for seat in self._seats)

    @property
    def seats_to_act(self) -> Sequence[int]:
        """Every seat whose ladybird lives, on every third tick."""
        if self._tick % DECISION_TICKS or self.is_over:
            return ()
        return [number for number, seat in enumerate(self._seats) if seat.is_alive]

    def setting(self, key: str) -> Value:
        """Return a setting as it stands now, after any interventions."""
        return self._engine.values[key]

    def view(self, seat: int) -> View:
        """Return a seat's own state and what is in her field of view."""
        ticks_left, field_of_view = self._last_tick - self._tick, self.setting("ladybirds.view")
        return view_of(self._engine.plain_garden(), seat, ticks_left, field_of_view)

    def check(self, seat: int, action: Json) -> None:
        """Raise `IllegalMove` unless this seat may take this action now."""
        if seat not in self.seats_to_act:
            raise IllegalMove(f"seat {seat} has no choice to make on tick {self._tick}")
        read_action(action)

    def step(self, actions: Sequence[Json] = ()) -> Sequence[Event]:
        """Run a tick, with an action for each of `seats_to_act`, and return its events."""
        seats = self.seats_to_act
        if self.is_over:
            raise IllegalMove("the contest is over")
        if len(actions) != len(seats):
            raise IllegalMove(f"this tick takes {len(seats)} actions, one for each seat to act")
        for seat, choice in zip(seats, [read_action(action) for action in actions], strict=True):
            self._engine.call(Garden.steer, seat, *choice)
        self._run(1)
        events = scene_reader.events(self._engine)
        self._follow_schedule()
        return events

    def skip(self, ticks: int) -> None:
        """Run a garden that has no seats for many ticks at once, faster, and without its events."""
        if self._seats:
            raise IllegalMove("a contest goes a step at a time, because its seats must choose")
        # Nobody changes the rules during a call. Single ticks look at all of them once a second.
        is_thorough = ticks > 1 or self._tick % TICKS_PER_SECOND == 0
        while ticks > 0:
            batch = min(ticks, TICKS_PER_SECOND - self._tick % TICKS_PER_SECOND)
            batch = min(batch, self._schedule[0].tick - self._tick) if self._schedule else batch
            self._run(batch, is_thorough)
            self._follow_schedule()
            ticks, is_thorough = ticks - batch, False

    def censuses(self, ticks: int) -> Iterator[Census]:
        """Run a new garden for the whole seconds in so many ticks. Yield its census as it goes."""
        yield self._history[-1]
        for _ in range(ticks // TICKS_PER_SECOND):
            self.skip(TICKS_PER_SECOND)
            yield self._history[-1]

    def intervene(self, change: Json) -> None:
        """Add, enlarge, remove or cull living things, or change a setting."""
        if self._seats:
            raise IllegalMove("nobody may intervene in a contest")
        if self.scenario.behaviours and self._choice != EngineName.PLAIN:
            self._follow_behaviours(self.scenario.behaviours)  # A release runs `start_life`.
        done = interventions.intervene(self._engine, change, self._tick, self.scene)
        self._interventions = (*self._interventions, done)[-_KEPT_INTERVENTIONS:]
        self._scene, self._species = None, self.scenario.species(self._engine.values)

    def ended_lives(self, *, forget: bool = False) -> Iterator[Any]:
        """Go through the lives that have ended, if it keeps them. It may then forget those."""
        log = self._engine.deaths()
        numbers = copy.copy(log)
        if forget:
            del log[:]
        return ended_lives(self.scenario.web, numbers)

    def prepare(self) -> None:
        """Get ready to be shown in a window: from now on no tick waits for kernels to load."""
        self._is_watched = True
        self.scene()

    def scores(self) -> Sequence[tuple[float, ...]]:
        """Return the food that each seat's ladybird has eaten."""
        return [(seat.score,) for seat in self._seats]

    def scene(self) -> Scene:
        """Return all that an onlooker sees."""
        self._scene = self._scene or self._read_scene()
        return self._scene

    def state(self) -> object:
        """Return what digests cover."""
        scene, engine = self.scene(), self._engine
        state = {
            "tick": self._tick,
            "next_draws": scene_reader.next_draws(engine),
            "aphids": [getattr(scene.aphids, column) for column in _APHID_STATE],
            "ladybirds": _state_of(scene.ladybirds),
            "birds": _state_of(scene.birds),
            "tallies": [
                (tally.arrived, tally.eaten, tally.starved, tally.aged, tally.escaped)
                for tally in scene_reader.tallies(engine)
            ],
            "scores": self.scores(),
            "changed": dict(engine.values.items() - self.scenario.settings.items()),
        }
        added = scene.animals[len(USUAL_WEB) :]
        return state | {"added": list(map(_state_of, added))} if added else state

    def _run(self, ticks: int, is_thorough: bool = True) -> None:
        """Run ticks that end at or before the next whole second, when a census is due."""
        if self.scenario.behaviours and self._choice != EngineName.PLAIN:
            self._follow_behaviours(self.scenario.behaviours)
        if self._choice == EngineName.PLAIN:
            self._engine.run(ticks)
        else:
            current = self._changeover(is_thorough)
            self._engine = current.run(self._engine, ticks, is_watched=self._is_watched)
        self._tick, self._scene = self._tick + ticks, None
        if self._seats:
            self._seats = scene_reader.seats(self._engine)
        if self._tick % TICKS_PER_SECOND == 0:
            self._take_census()

    def _follow_behaviours(self, behaviours: Behaviours) -> None:
        """Move to the fastest engine that runs them as they are now, which Python may change."""
        try:
            if self._engine.translation is not behaviours.translation():
                self._engine = self._changeover().fastest(self._engine.as_plain())
        except Uncompilable as refusal:
            self._choice = engine_after(refusal, self._request)
            self._engine = self._engine.as_plain()

    def _follow_schedule(self) -> None:
        """Do what the scenario's schedule has for this tick."""
        while self._schedule and self._schedule[0].tick == self._tick:
            entry, self._schedule = self._schedule[0], self._schedule[1:]
            for change in entry.interventions():
                try:
                    self.intervene(change)
                except (
                    IllegalMove
                ) as error:  # An onlooker has set something that it conflicts with.
                    skipped = Intervention(self._tick, f"Skipped from the schedule: {error}", None)
                    self._interventions = (*self._interventions, skipped)

    def _changeover(self, is_thorough: bool = True) -> Changeover:
        """Return what picks its engine, after waiting for the kernels if it must be compiled."""
        current = changeover(self.scenario.behaviours, is_thorough=is_thorough)
        if self._choice == EngineName.COMPILED:
            current.precompiler.wait()
        return current

    def _take_census(self) -> None:
        """Add a row to the history, and count births and deaths from here on."""
        now = list(map(copy.copy, scene_reader.tallies(self._engine)))
        before = self._last_tallies or now
        self._history.append(scene_reader.census(self._engine, self._tick, now, before))
        self._last_tallies = now

    def _read_scene(self) -> Scene:
        """Read a new scene from the engine."""
        engine, tallies = self._engine, scene_reader.tallies(self._engine)
        aphids, wait = scene_reader.aphids(engine, tallies[APHIDS].living)
        # Aphids are not gone for good while eggs hatch or one is due to respawn.
        aphids_return = wait or (engine.settings.patches and engine.settings.aphids.hatching)
        return Scene(
            scenario=self.scenario.name,
            tick=self._tick,
            width=engine.settings.extent.real,
            height=engine.settings.extent.imag,
            decor_seed=self._decor_seed,
            patches=self._patches,
            shrubs=self._shrubs,
            ground=self._ground,
            aphids=aphids,
            animals=tuple(
                scene_reader.animals(engine, species, tallies[species.number].living)
                for species in self._species
            ),
            aphids_eaten=tallies[APHIDS].eaten,
            aphids_escaped=tallies[APHIDS].escaped,
            aphids_can_escape=self.setting("aphids.speed") > 0,
            next_aphid=wait or None,
            extinct=tuple(
                number
                for number, tally in enumerate(tallies)
                if tally.arrived and not tally.living and not (number == APHIDS and aphids_return)
            ),
            seats=self._seats,
            ticks_left=self._last_tick - self._tick if self._seats else None,
            interventions=tuple(
                done
                for done in self._interventions[-_SHOWN_INTERVENTIONS:]
                if self._tick - done.tick < _SHOWN_TICKS
            ),
        )


def _state_of(animals: Animals) -> list[object]:
    """Return what digests cover of one species."""
    added_traits = list(animals.traits.values())[len(GENES) :]
    return [*(getattr(animals, column) for column in _ANIMAL_STATE), *added_traits]
