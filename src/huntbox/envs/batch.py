"""Many compiled worlds as a Gymnasium vector environment, which acts as `SyncVectorEnv` does."""

from collections.abc import Callable, Sequence
from numbers import Integral
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from huntbox.core.chance import MAX_SEED
from huntbox.core.errors import BadInput
from huntbox.envs.controls import NO_EPISODE
from huntbox.envs.options import (
    check_integer,
    check_names,
    one_of,
    render_mode_in,
    reset_option,
    step_limit,
)
from huntbox.envs.seeding import Flags, Integers
from huntbox.envs.worlds import NOT_YET, Infos, Observations, Rewards, Worlds

_MOST_WORLDS = 1_000_000
_MOST_THREADS = 1024
_MODES = [mode.value for mode in AutoresetMode]


class WorldBatch(VectorEnv[Observations, object, NDArray[Any]]):
    """One seat in each of many worlds, all stepped by one call of a kernel for each thread."""

    make_worlds: Callable[..., Worlds]
    """Makes the game's worlds from a count and the game's own options."""

    def __init__(
        self,
        num_envs: int = 1,
        *,
        threads: int = 1,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        check_names(options, WorldBatch.__init__, self.make_worlds)
        count = check_integer("num_envs", num_envs, 1, _MOST_WORLDS)
        self._worlds = worlds = self.make_worlds(count, **options)
        mode = getattr(autoreset_mode, "value", autoreset_mode)
        self._mode = AutoresetMode(one_of("autoreset_mode", mode, _MODES))
        modes = {"render_modes": ["rgb_array"], "autoreset_mode": self._mode}
        self.metadata = self.metadata | modes
        self.render_mode = render_mode_in(self.metadata, render_mode)
        self.num_envs = count
        self.single_observation_space = worlds.observation_space()
        self.single_action_space = worlds.controls.space()
        self.observation_space = batch_space(self.single_observation_space, count)
        self.action_space = batch_space(self.single_action_space, count)
        worlds.watch(render_mode)
        worlds.use_threads(check_integer("threads", threads, 1, _MOST_THREADS))
        self._most_steps = step_limit("max_episode_steps", max_episode_steps)
        self._steps = np.zeros(count, np.int64)
        self._is_over = np.ones(count, np.bool_)
        self._has_begun = False

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observations, Infos]:
        """Begin episodes, with seeds `seed`, `seed + 1` and so on, or one given for each.

        `options` may hold a `reset_mask` that picks the worlds, and a `level` for these episodes.
        """
        level = reset_option(options, "level")
        restarts = self._worlds_to_reset(reset_option(options, "reset_mask"))
        seeds = self._seed_for_each(seed)
        super().reset(seed=int(seed) if isinstance(seed, Integral) else None)
        for world in restarts.nonzero()[0].tolist():
            self._worlds.seeds.start(world, seeds[world], self.np_random)
        return self._restart(restarts, level)

    def step(self, actions: object) -> tuple[Observations, Rewards, Flags, Flags, Infos]:
        """Take an action in every world, and restart those that end as `autoreset_mode` says."""
        worlds, restarts = self._worlds, self._is_over
        if not self._has_begun or (self._mode == AutoresetMode.DISABLED and restarts.any()):
            raise ResetNeeded(NO_EPISODE)
        result = worlds.step(restarts, worlds.controls.commands(actions, self.num_envs))
        has_ended, truncated = result.outcomes != NOT_YET, result.outcomes == worlds.out_of_time
        terminated = has_ended ^ truncated
        if self._most_steps is not None:
            self._steps = np.where(restarts, 0, self._steps + 1)
            truncated |= self._steps >= self._most_steps
        self._is_over = terminated | truncated
        observations, infos = result.observations, _masked_infos(worlds.final_infos, has_ended)
        if self._mode == AutoresetMode.SAME_STEP and self._is_over.any():
            observations, infos = self._restart_ended(observations, infos)
        else:
            infos |= _masked_infos(worlds.reset_infos, restarts)
        return observations, result.rewards, terminated, truncated, infos

    def render(self) -> Any:
        """Return a picture of each world in `rgb_array` mode, and otherwise None."""
        return tuple(self._worlds.frames()) or None

    def close_extras(self, **kwargs: Any) -> None:
        """Stop the threads."""
        if hasattr(self, "_worlds"):  # Gymnasium 1.1 also closes a batch that refused its options.
            self._worlds.close()

    def _worlds_to_reset(self, mask: object) -> Flags:
        """Return which worlds a reset is for."""
        if mask is None:
            return np.ones(self.num_envs, np.bool_)
        if not isinstance(mask, np.ndarray) or (mask.dtype, mask.shape) != (bool, (self.num_envs,)):
            raise BadInput("reset_mask is invalid", f"Give a NumPy array of {self.num_envs} bools.")
        if not (self._has_begun or mask.all()):
            raise ResetNeeded("the first reset() must be of every environment.")
        return mask.copy()

    def _seed_for_each(self, seed: Any) -> Sequence[int | None]:
        """Return one seed for each world, from the `seed` argument of `reset`."""
        if seed is None:
            return [None] * self.num_envs
        if not np.ndim(seed):
            first = check_integer("a seed", seed, 0, 2 * MAX_SEED + 1)
            return range(first, first + self.num_envs)
        if len(seed) != self.num_envs:
            cause = f"there are {len(seed)} seeds for {self.num_envs} environments"
            raise BadInput(cause, "Give one number, or one for each.")
        return list(seed)

    def _restart(self, restarts: Flags, level: object = None) -> tuple[Observations, Infos]:
        """Begin an episode in some worlds, and observe them all."""
        result = self._worlds.reset(restarts, level)
        self._steps[restarts] = 0
        self._is_over = self._is_over & ~restarts
        self._has_begun = True
        return result.observations, _masked_infos(self._worlds.reset_infos, restarts)

    def _restart_ended(self, last: Observations, last_infos: Infos) -> tuple[Observations, Infos]:
        """Restart the worlds that have just ended, and move how they ended into the infos."""
        ended, finals = self._is_over, np.full(self.num_envs, None, object)
        for world in ended.nonzero()[0].tolist():
            finals[world] = last[world].copy()
        observations, infos = self._restart(ended)
        infos |= {"final_obs": finals, "_final_obs": ended}
        return observations, infos | {"final_info": last_infos, "_final_info": ended.copy()}


def _masked_infos(infos_of: Callable[[Integers], Infos], mask: Flags) -> Infos:
    """Return the infos of the masked worlds in Gymnasium's form: values and a mask for each key."""
    infos: Infos = {}
    if len(worlds := mask.nonzero()[0]):
        for key, values in infos_of(worlds).items():
            blank = np.empty if values.dtype == object else np.zeros  # An empty object is None.
            infos[key], infos[f"_{key}"] = blank(len(mask), values.dtype), mask.copy()
            infos[key][mask] = values
    return infos
