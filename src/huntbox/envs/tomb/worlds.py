"""Many packed tombs, the levels that they play, and a match that can be drawn."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from huntbox.compiled.bridge import Compiler
from huntbox.compiled.packing import pack
from huntbox.core.chance import Random
from huntbox.core.errors import BadInput
from huntbox.drawing.stage import Stage
from huntbox.envs import seeding, worlds
from huntbox.envs.controls import ContinuousControls, Controls, DiscreteControls
from huntbox.envs.options import check_integer, one_of
from huntbox.envs.rendering import DrawableMatch
from huntbox.envs.seeding import OWN_LEVEL, Integers, levels_for, numbered_levels
from huntbox.envs.tomb import acting, kernels, observing, prefetching
from huntbox.envs.worlds import BatchStep, Infos, Worlds
from huntbox.tomb import rules as tomb_rules
from huntbox.tomb.files.level_file import read_level
from huntbox.tomb.files.level_generator import (
    DEFAULT_SANDWICHES,
    DEFAULT_ZOMBIES,
    generate_level,
    zombie_clearance,
)
from huntbox.tomb.files.start import LONGEST_RUN, read_start, start_of
from huntbox.tomb.game import GAME
from huntbox.tomb.level import CONTEST_TICKS, MAX_ROWS, Level
from huntbox.tomb.match import TombMatch
from huntbox.tomb.rules.events import Event
from huntbox.tomb.rules.level_buffer import empty_buffer
from huntbox.tomb.rules.outcome import Outcome
from huntbox.tomb.rules.rulesets import DEFAULT_RULES, Rules

LevelOption: TypeAlias = int | range | str | PathLike[str] | Level | None

TICKS_PER_SECOND = 20

_COMPILER = Compiler(tomb_rules, seeding, worlds, acting, observing, prefetching, kernels)
_WALKING_KERNEL = _COMPILER.kernel(kernels.step_walking)
_FIGHTING_KERNEL = _COMPILER.kernel(kernels.step_fighting)
_RULES = tuple(rules.value for rules in Rules if rules.properties.has_environment)
# A tomb's capacity is part of its compiled type, so levels are rounded up to a few sizes.
_CAPACITIES = ((DEFAULT_ZOMBIES, DEFAULT_SANDWICHES), (32, 32), (256, 256), (MAX_ROWS, MAX_ROWS))
_MOST_NEAREST = 256


class Tombs(Worlds):
    """A batch of tombs under one ruleset. docs/environments.md explains the options."""

    subject = "the tomb's environment"
    outcome_names = ("not_yet", *(outcome.value for outcome in Outcome))

    def __init__(
        self,
        count: int,
        *,
        rules: str = DEFAULT_RULES,
        level: LevelOption = None,
        zombies: int = DEFAULT_ZOMBIES,
        sandwiches: int = DEFAULT_SANDWICHES,
        max_ticks: int = CONTEST_TICKS,
        nearest: int = observing.NEAREST,
        continuous: bool = False,
    ) -> None:
        self._rules = Rules(one_of("rules", rules, _RULES))
        self._zombies_move = self._rules.properties.zombies_move
        self._options = options = kernels.KernelOptions(
            zombies=check_integer("zombies", zombies, 0, MAX_ROWS // 2 - 1),
            sandwiches=check_integer("sandwiches", sandwiches, 0, MAX_ROWS // 2 - 1),
            clearance=zombie_clearance(rules),
            max_ticks=check_integer("max_ticks", max_ticks, 1, LONGEST_RUN),
            nearest=check_integer("nearest", nearest, 1, _MOST_NEAREST),
        )
        size = observing.size_for(self._rules, options.nearest)
        super().__init__(count, 1, _controls(self._rules, continuous), size)
        self._packed_options = pack([options])
        self._default_level = self._read_level(level)
        self._own_levels: dict[int, Level] = {}  # The user's level that each world last played.
        self._build(self._capacity_for(self._default_level))

    def final_infos(self, rows: Integers) -> Infos:
        """Add `is_success`, the key from which training libraries report a success rate."""
        infos = super().final_infos(rows)
        return infos | {"is_success": infos["outcome"] == Outcome.WON.value}

    def _choose_levels(self, worlds: Integers, level: object) -> Callable[[Integers], Integers]:
        """Store a user's own level. The kernel generates a numbered level itself."""
        chosen = self._default_level if level is None else self._read_level(level)
        if (capacity := self._capacity_for(chosen)) > self._capacity:
            if len(worlds) < self.count:
                cure = "Reset every environment with it, without a reset_mask."
                raise BadInput("this level is larger than the batch has room for", cure)
            self._build(capacity)
        if not isinstance(chosen, Level):
            return partial(levels_for, levels=chosen)
        source = kernels.LevelSource(chosen.as_buffer(*self._capacity), Random())
        self._sources[worlds] = pack([source])
        self._own_levels |= dict.fromkeys(worlds.tolist(), chosen)
        return partial(np.full_like, fill_value=OWN_LEVEL)

    def _run(self, batch: BatchStep, first: int, stop: int) -> None:
        """Call this ruleset's kernel."""
        kernel = _FIGHTING_KERNEL if self._zombies_move else _WALKING_KERNEL
        kernel(self._tombs, self._sources, self._packed_options, batch, first, stop)

    def _drawable_match(self, world: int) -> DrawableMatch:
        """Begin the same level. Nothing in a tomb is random, so the seed is not needed."""
        options, number = self._options, int(self._levels[world])
        if number == OWN_LEVEL:
            chosen = self._own_levels[world]
        else:
            chosen = generate_level(number, options.zombies, options.sandwiches, self._rules)
        return _DrawableTomb(chosen, self._rules, options.max_ticks)

    def _read_level(self, level: object) -> Level | range | None:
        """Check the `level` option. A `Level` has the same limits as a file."""
        if isinstance(level, str | PathLike):
            return read_level(Path(level), self._rules)
        if isinstance(level, Level):
            level.check_fits(self._rules)
            try:
                return read_start(start_of(level))[0]
            except ValueError:  # JSON refuses what is not finite, before the limits are checked.
                raise BadInput("the level has a coordinate that is not a finite number") from None
        return numbered_levels(level)

    def _capacity_for(self, level: Level | range | None) -> tuple[int, int]:
        """Return the smallest capacity that holds a level's zombies and sandwiches."""
        zombies, sandwiches = self._options.zombies, self._options.sandwiches
        if isinstance(level, Level):
            zombies, sandwiches = len(level.zombies), len(level.sandwiches)
        return next(most for most in _CAPACITIES if zombies <= most[0] and sandwiches <= most[1])

    def _build(self, capacity: tuple[int, int]) -> None:
        """Make every tomb again, with this capacity."""
        self._capacity, self._is_compiled = capacity, False
        level = empty_buffer(*capacity)
        tomb = self._rules.properties.tomb_class(level, self._options.max_ticks, will_compile=True)
        self._tombs = np.repeat(pack([tomb]), self.count)
        self._sources = np.repeat(pack([kernels.LevelSource(level, Random())]), self.count)


def _controls(rules: Rules, continuous: bool) -> Controls:
    """Return the controls: numbered actions, or directions in which to walk and aim."""
    discrete = DiscreteControls(acting.commands_for(rules))
    if one_of("continuous", continuous, (False, True)):
        return ContinuousControls(4 if rules.properties.player_aims else 2, discrete.width)
    return discrete


class _DrawableTomb(TombMatch):
    """A match that takes a kernel's commands, so that the tomb's stage can draw an episode."""

    title = GAME.title

    def stage(self) -> Stage[Any, Any]:
        """Make the stage that draws the match."""
        from huntbox.tomb.commands.pictures import read_pictures
        from huntbox.tomb.screens.stage import TombStage

        return TombStage(self, read_pictures(), TICKS_PER_SECOND)

    def play_commands(self, commands: Sequence[Sequence[float]]) -> Iterator[Sequence[Event]]:
        """Play one tick. The explorer aims as in the kernel: in a direction, not at a point."""
        if not self.is_over:
            aims = self.rules.properties.player_aims
            aim = acting.aim_of(self._tomb, commands[0]) if aims else 0j
            yield self._step_tomb(acting.walk_of(commands[0]), aim)
