"""Many compiled copies of one game, side by side. A single environment is a batch of one."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from huntbox.compiled.bridge import announcing, check_rules
from huntbox.compiled.packing import unpickled
from huntbox.envs.controls import Commands, Controls
from huntbox.envs.episode_log import EpisodeLog
from huntbox.envs.rendering import DrawableMatch, EpisodeRenderer
from huntbox.envs.seeding import Flags, Integers, Seeds
from huntbox.envs.threads import Threads

Observations: TypeAlias = NDArray[np.float32]
Rewards: TypeAlias = NDArray[np.float64]
Infos: TypeAlias = dict[str, Any]
"""The `info` of several worlds or seats: an array for each key."""

NOT_YET = 0
"""The outcome of a seat that is still playing."""


class BatchStep(NamedTuple):
    """What a kernel reads and writes. Rows go by world, and within a world by seat."""

    restarts: Flags
    """For each world, whether it begins an episode now."""
    levels: Integers
    """For each world, the number of its episode's level."""
    seeds: Integers
    """For each world, its episode's seed."""
    moves: bool
    """Whether the other worlds take a step, or are only observed."""
    commands: Commands
    observations: Observations
    rewards: Rewards
    outcomes: NDArray[np.int8]
    """For each row, an index into `Worlds.outcome_names`."""
    ticks: Integers
    """For each world, how long its episode has run."""


class Worlds(ABC):
    """Begins episodes and runs the kernel (the compiled step). A subclass holds a game's state."""

    subject: str
    """What is compiled, for the message that asks the user to wait."""
    outcome_names: tuple[str, ...]
    """The name of each outcome, the first being `NOT_YET`."""

    def __init__(self, count: int, seats: int, controls: Controls, observation_size: int) -> None:
        self.count, self.seats, self.controls = count, seats, controls
        self.seeds = Seeds(count)
        self.out_of_time = self.outcome_names.index("out_of_time")
        self._shape = count * seats, observation_size
        self._levels, self._episode_seeds, self._ticks = np.zeros((3, count), np.int64)
        self._outcomes = np.zeros(count * seats, np.int8)
        self._log: EpisodeLog | None = None
        self._renderers: list[EpisodeRenderer] = []
        self._has_window = False
        self._threads = Threads(count, 1)
        self._is_compiled = False

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update({name: unpickled(value) for name, value in state.items()})
        self._is_compiled = False  # This may be another process.

    def observation_space(self) -> spaces.Space[Any]:
        """Make the space of one seat's observations."""
        return spaces.Box(-1.0, 1.0, self._shape[1:], np.float32)

    def watch(self, render_mode: str | None) -> None:
        """Keep a log of every world's episodes, so that they can be drawn."""
        if render_mode:
            self._log = log = EpisodeLog(self.count, self.seats, self.controls)
            self._renderers = [EpisodeRenderer(render_mode, log, n) for n in range(self.count)]
            self._has_window = render_mode == "human"

    def use_threads(self, threads: int) -> None:
        """Divide the worlds among this many threads. The caller's thread is one of them."""
        self._threads = Threads(self.count, threads)

    def reset(self, restarts: Flags, level: object = None) -> BatchStep:
        """Begin an episode in some worlds, on `level` or the default. Leave the rest unchanged."""
        check_rules()
        commands = np.zeros((self._shape[0], self.controls.width))
        return self._advance(restarts, level, False, commands)

    def step(self, restarts: Flags, commands: Commands) -> BatchStep:
        """Begin an episode in some worlds, and step the rest."""
        return self._advance(restarts, None, True, commands)

    def reset_infos(self, worlds: Integers) -> Infos:
        """Return the `info` of episodes that have just begun."""
        return {"level": self._levels[worlds], "seed": self._episode_seeds[worlds]}

    def final_infos(self, rows: Integers) -> Infos:
        """Return the `info` of seats that have just ended."""
        outcomes = np.array(self.outcome_names, object)[self._outcomes[rows]]
        return {"outcome": outcomes, "ticks": self._ticks[rows // self.seats]}

    def frames(self) -> list[NDArray[np.uint8] | None]:
        """Draw every world that is watched."""
        return [renderer.render(self._drawable_match) for renderer in self._renderers]

    def close(self) -> None:
        """Close any window, and stop any threads."""
        for renderer in self._renderers:
            renderer.close()
        self._threads.close()

    @abstractmethod
    def _choose_levels(self, worlds: Integers, level: object) -> Callable[[Integers], Integers]:
        """Check `level` and prepare these worlds. Return a function from seeds to level numbers."""

    @abstractmethod
    def _run(self, batch: BatchStep, first: int, stop: int) -> None:
        """Call the kernel on the worlds from `first` up to `stop`."""

    @abstractmethod
    def _drawable_match(self, world: int) -> DrawableMatch:
        """Begin a world's episode as an ordinary match, which the game's stage can draw."""

    def _advance(
        self, restarts: Flags, level: object, moves: bool, commands: Commands
    ) -> BatchStep:
        """Run the kernel once. Observations and rewards are new arrays, for the caller to keep."""
        if len(worlds := restarts.nonzero()[0]):
            levels_of = self._choose_levels(worlds, level)
            self._episode_seeds[worlds] = seeds = self.seeds.draw(worlds)
            self._levels[worlds] = levels_of(seeds)
        batch = BatchStep(
            restarts,
            self._levels,
            self._episode_seeds,
            moves,
            commands,
            np.empty(self._shape, np.float32),
            np.zeros(self._shape[0]),
            self._outcomes,
            self._ticks,
        )
        self._run_all(batch)
        if self._log:
            if moves:
                self._log.add(commands)
            if len(worlds):
                self._log.begin(worlds)
            if self._has_window:
                self.frames()
        return batch

    def _run_all(self, batch: BatchStep) -> None:
        """Run every range of worlds. Kernels release the GIL, so the threads run in parallel."""
        if not self._is_compiled:
            with announcing(self.subject):
                self._run(batch, 0, 0)
            self._is_compiled = True
        self._threads.run(self._run, batch)


def info_of(infos: Infos) -> dict[str, Any]:
    """Return the infos of one world or seat as plain Python values."""
    return {key: values.item() for key, values in infos.items()}
