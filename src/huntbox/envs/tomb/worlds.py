"""Many packed tombs, the levels that they play, and the match that mirrors one for drawing."""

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
from huntbox.envs.controls import Buttons, Controls, Sticks
from huntbox.envs.options import one_of, whole
from huntbox.envs.rendering import Mirror
from huntbox.envs.seeding import OWN_LEVEL, Wholes, levels_for, numbered_levels
from huntbox.envs.tomb import acting, kernels, observing
from huntbox.envs.worlds import BatchStep, Facts, Worlds
from huntbox.tomb import rules as tomb_rules
from huntbox.tomb.actions import Action
from huntbox.tomb.engine.building import empty_tomb, layout_of
from huntbox.tomb.events import Event
from huntbox.tomb.files.level_file import read_level
from huntbox.tomb.files.level_generator import SANDWICHES, ZOMBIES, clearing_for, generate_level
from huntbox.tomb.files.start import LONGEST_RUN, read_start, start_of
from huntbox.tomb.game import GAME
from huntbox.tomb.level import CONTEST_TICKS, MAX_ROWS, Level
from huntbox.tomb.match import TombMatch
from huntbox.tomb.rules.layout import blank_layout
from huntbox.tomb.rules.outcome import Outcome
from huntbox.tomb.rules.rulesets import DEFAULT_RULES, Rules
from huntbox.tomb.rules.tomb import Ending

LevelOption: TypeAlias = int | range | str | PathLike[str] | Level | None

TICKS_PER_SECOND = 20

_COMPILER = Compiler(tomb_rules, seeding, worlds, acting, observing, kernels)
_KERNELS = {
    Rules.CLASSIC.value: _COMPILER.kernel(kernels.classic_turn),
    Rules.RESTLESS.value: _COMPILER.kernel(kernels.restless_turn),
}
# The room in a tomb is part of its compiled type, so levels are rounded up to a few sizes.
_ROOMS = ((ZOMBIES, SANDWICHES), (32, 32), (256, 256), (MAX_ROWS, MAX_ROWS))
_MOST_NEAREST = 256


class Tombs(Worlds):
    """So many tombs under one ruleset. docs/environments.md explains the options."""

    subject = "the tomb's environment"
    outcomes = tuple(ending.name.lower() for ending in Ending)

    def __init__(
        self,
        count: int,
        *,
        rules: str = DEFAULT_RULES,
        level: LevelOption = None,
        zombies: int = ZOMBIES,
        sandwiches: int = SANDWICHES,
        max_ticks: int = CONTEST_TICKS,
        nearest: int = observing.NEAREST,
        continuous: bool = False,
    ) -> None:
        self._rules = one_of("rules", rules, _KERNELS)
        self._plan = plan = kernels.Plan(
            zombies=whole("zombies", zombies, 0, MAX_ROWS // 2 - 1),
            sandwiches=whole("sandwiches", sandwiches, 0, MAX_ROWS // 2 - 1),
            clearing=clearing_for(rules),
            max_ticks=whole("max_ticks", max_ticks, 1, LONGEST_RUN),
            nearest=whole("nearest", nearest, 1, _MOST_NEAREST),
        )
        zombies_move = Rules(rules).properties.zombies_move
        size = observing.restless_size if zombies_move else observing.classic_size
        super().__init__(count, 1, _controls(rules, continuous), size(plan.nearest))
        self._plans = pack([plan])
        self._usual = self._chosen = self._read(level)
        self._build(self._room_for(self._usual))

    def closing_facts(self, rows: Wholes) -> Facts:
        """Add `is_success`, the key from which training libraries report a success rate."""
        facts = super().closing_facts(rows)
        return facts | {"is_success": facts["outcome"] == Outcome.WON.value}

    def _choose_levels(self, worlds: Wholes, level: object) -> Callable[[Wholes], Wholes]:
        """Lay out a user's own level. The kernel scatters a numbered one."""
        chosen = self._usual if level is None else self._read(level)
        if (room := self._room_for(chosen)) > self._room:
            if len(worlds) < self.count:
                cure = "Reset every environment with it, without a reset_mask."
                raise BadInput("this level is larger than the batch has room for", cure)
            self._build(room)
        self._chosen = chosen
        if not isinstance(chosen, Level):
            return partial(levels_for, levels=chosen)
        layout, blank = layout_of(chosen), blank_layout(*self._room)
        layout.zombies += blank.zombies[len(layout.zombies) :]
        layout.sandwiches += blank.sandwiches[len(layout.sandwiches) :]
        self._sites[worlds] = pack([kernels.Site(layout, Random())])
        return partial(np.full_like, fill_value=OWN_LEVEL)

    def _run(self, turn: BatchStep, first: int, stop: int) -> None:
        """Call this ruleset's kernel."""
        _KERNELS[self._rules](self._tombs, self._sites, self._plans, turn, first, stop)

    def _mirror(self, level: int, seed: int) -> Mirror:
        """Begin the same level. Nothing in a tomb is left to chance, so the seed is not needed."""
        plan, chosen = self._plan, self._chosen
        if not isinstance(chosen, Level):
            chosen = generate_level(level, plan.zombies, plan.sandwiches, self._rules)
        return _MirroredTomb(chosen, self._rules, plan.max_ticks)

    def _read(self, level: object) -> Level | range | None:
        """Check the `level` option. A `Level` is held to the same limits as a file."""
        if isinstance(level, str | PathLike):
            return read_level(Path(level), self._rules)
        if isinstance(level, Level):
            level.check_fits(self._rules)
            try:
                return read_start(start_of(level))[0]
            except ValueError:  # JSON refuses what is not finite, before the limits are checked.
                raise BadInput("the level has a place that is not a finite number") from None
        return numbered_levels(level)

    def _room_for(self, level: Level | range | None) -> tuple[int, int]:
        """Return the least room that holds a level's zombies and sandwiches."""
        zombies, sandwiches = self._plan.zombies, self._plan.sandwiches
        if isinstance(level, Level):
            zombies, sandwiches = len(level.zombies), len(level.sandwiches)
        return next(room for room in _ROOMS if zombies <= room[0] and sandwiches <= room[1])

    def _build(self, room: tuple[int, int]) -> None:
        """Make every tomb afresh, with this much room."""
        self._room, self._is_compiled = room, False
        self._tombs = np.repeat(pack([empty_tomb(self._rules, *room)]), self.count)
        self._sites = np.repeat(pack([kernels.Site(blank_layout(*room), Random())]), self.count)


def _controls(rules: str, continuous: bool) -> Controls:
    """Return how she is steered: by numbered actions, or by a way to walk and a way to aim."""
    is_classic = not Rules(rules).properties.aims_for_herself
    buttons = Buttons(acting.CLASSIC_COMMANDS if is_classic else acting.RESTLESS_COMMANDS)
    if one_of("continuous", continuous, (False, True)):
        return Sticks(2 if is_classic else 4, buttons.width)
    return buttons


class _MirroredTomb(TombMatch):
    """A match that takes a kernel's commands, so that the tomb's stage can draw an episode."""

    title = GAME.title

    def stage(self) -> Stage[Any, Any]:
        """Make what draws it."""
        from huntbox.tomb.commands.pictures import read_pictures
        from huntbox.tomb.screens.stage import TombStage

        return TombStage(self, read_pictures(), TICKS_PER_SECOND)

    def obey(self, commands: Sequence[Sequence[float]]) -> Iterator[Sequence[Event]]:
        """Play one tick. She aims as the kernel did, by a direction and not at a point."""
        if not self.is_over:
            if self._restless:
                self._restless.take_aim(acting.aim_in(self._restless, commands[0]))
            yield self.play(Action(walk=acting.walk_of(commands[0])))
