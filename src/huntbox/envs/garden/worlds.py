"""Many packed gardens, the scenario that they play, and a match that can be drawn."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from os import PathLike
from typing import Any

from huntbox.compiled.bridge import Compiler, State
from huntbox.compiled.packing import pack
from huntbox.core.errors import Stopped
from huntbox.drawing.stage import Stage
from huntbox.envs import worlds
from huntbox.envs.controls import DiscreteControls
from huntbox.envs.garden import kernels, observing, stacking
from huntbox.envs.garden.bots import ACTIONS
from huntbox.envs.options import check_integer, check_type
from huntbox.envs.rendering import DrawableMatch
from huntbox.envs.seeding import Integers, levels_for, numbered_levels
from huntbox.envs.worlds import BatchStep, Worlds
from huntbox.garden import rules
from huntbox.garden.actions import read_action
from huntbox.garden.engine.building import GardenParts, empty_parts
from huntbox.garden.engine.choice import EngineName
from huntbox.garden.engine.compiled import PackedAllocator
from huntbox.garden.engine.plain import Engine
from huntbox.garden.events import Event
from huntbox.garden.files import limits
from huntbox.garden.files.food_web import species_names
from huntbox.garden.files.scenario import Scenario
from huntbox.garden.files.scenarios import load_scenario
from huntbox.garden.game import GAME
from huntbox.garden.match import GardenMatch
from huntbox.garden.rules.constants import (
    DECISION_TICKS,
    MOST_SEATS,
    TICKS_PER_SECOND,
    most_births,
    ticks_in,
)
from huntbox.garden.rules.garden import Garden
from huntbox.garden.rules.kinds import APHIDS, BIRDS
from huntbox.garden.rules.pools.allocator import Allocator

STEPS_PER_SECOND = TICKS_PER_SECOND // DECISION_TICKS

_KERNEL = Compiler(rules, worlds, stacking, observing, kernels).kernel(kernels.step_gardens)
_COMMANDS = [read_action(dict(action)) for action in ACTIONS]
_FLOCK_GROWTH = 10  # A batch cannot enlarge one garden, so birds that breed get their room at once.
_USUAL_SEATS = 2


class Gardens(Worlds):
    """So many gardens of one scenario. docs/environments.md explains the options."""

    subject = "the garden's environment"
    outcome_names = kernels.OUTCOMES

    def __init__(
        self,
        count: int,
        seats: int | None = 1,
        /,
        *,
        scenario: str | PathLike[str] | Scenario = "contest",
        settings: Mapping[str, object] | None = None,
        level: int | range | None = None,
    ) -> None:
        self._usual = numbered_levels(level)
        check_type("scenario", scenario, str | PathLike | Scenario, "a bundled name or a path")
        check_type("settings", settings, Mapping | None, 'a dict such as {"birds.count": 2}')
        scenario = scenario if isinstance(scenario, Scenario) else load_scenario(scenario)
        self._scenario = _contest(scenario, settings or {}, seats)
        chosen = self._scenario.settings
        seats = int(chosen["contest.seats"])
        super().__init__(count, seats, DiscreteControls(_COMMANDS), observing.SIZE)
        self._last_tick = ticks_in(chosen["contest.length"])
        garden = _full_size_parts(self._scenario, PackedAllocator()).garden()
        self._gardens = State(stacking.stacked(pack(garden), count))

    def _choose_levels(self, worlds: Integers, level: object) -> Callable[[Integers], Integers]:
        """Check the level. The kernel lays it out."""
        return partial(levels_for, levels=self._usual if level is None else numbered_levels(level))

    def _run(self, turn: BatchStep, first: int, stop: int) -> None:
        """Call the kernel, which stops if a birth might find no room."""
        arguments = self.seats, self._last_tick, turn, first, stop
        if not _KERNEL.call_on(self._gardens, *arguments, checks_methods=True):
            raise Stopped(
                f"the birds, or another species, have grown more than {_FLOCK_GROWTH} times as "
                "many, which is all that an environment has room for. Raise birds.birth_cost, or "
                "set birds.breeds to false."
            )

    def _drawable_match(self, world: int) -> DrawableMatch:
        """Begin the same episode on the plain engine."""
        level, seed = int(self._levels[world]), int(self._episode_seeds[world])
        return _DrawableGarden(self._scenario, level, seed)


def _contest(scenario: Scenario, changes: Mapping[str, object], seats: int | None) -> Scenario:
    """Change a scenario and seat it, with its own number of seats if `seats` is None."""
    if seats is None:
        seats = int(scenario.changed(changes).settings["contest.seats"]) or _USUAL_SEATS
    seats = check_integer("seats", seats, 1, MOST_SEATS)
    return scenario.changed({**changes, "contest.seats": seats})


def _full_size_parts(scenario: Scenario, allocator: Allocator) -> GardenParts:
    """Make a garden's parts, and enlarge now any population that a match would enlarge later."""
    parts, chosen = empty_parts(scenario, allocator), scenario.settings
    aphids_move = chosen["aphids.speed"] > 0
    aphids = limits.aphid_room(chosen) + 2 * chosen["aphids.respawning"]
    while parts.aphids.capacity < aphids + most_births(len(parts.habitat.land.sections)):
        parts = parts.enlarged(APHIDS, "aphids", aphids_move, allocator)
    for species, name in list(enumerate(species_names(scenario.web)))[BIRDS:]:
        flock = _FLOCK_GROWTH * chosen[f"{name}.count"] if chosen[f"{name}.breeds"] else 0
        while (slots := parts.populations()[species].capacity) < flock + most_births(slots):
            parts = parts.enlarged(species, name, aphids_move, allocator)
    return parts


class _FullSizeEngine(Engine):
    """The plain engine with an environment's populations, since who has which slot affects play."""

    def __init__(self, scenario: Scenario, level: int, seed: int) -> None:
        super().__init__(scenario, level)
        self.call(Garden.reset, level, seed)

    def _empty_parts(self, keeps_lives: bool) -> GardenParts:
        """Make the parts as an environment does."""
        return _full_size_parts(self.scenario, self.allocator)


class _DrawableGarden(GardenMatch):
    """A match that takes a kernel's commands, so that the garden's stage can draw an episode."""

    title = GAME.title

    def __init__(self, scenario: Scenario, level: int, seed: int) -> None:
        super().__init__(scenario, level, EngineName.PLAIN)
        self._engine, self._scene = _FullSizeEngine(scenario, level, seed), None

    def stage(self) -> Stage[Any, Any]:
        """Make what draws it."""
        from huntbox.garden.screens.stage import GardenStage

        return GardenStage(self)

    def play_commands(self, commands: Sequence[Sequence[float]]) -> Iterator[Sequence[Event]]:
        """Play the ticks from one choice to the next."""
        actions = [
            ACTIONS[_COMMANDS.index((int(side), bool(sprints)))] for side, sprints in commands
        ]
        for _ in range(DECISION_TICKS):
            if not self.is_over:
                yield self.step([dict(actions[seat]) for seat in self.seats_to_act])
