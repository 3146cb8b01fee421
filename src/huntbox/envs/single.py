"""One compiled world as a Gymnasium environment."""

from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded

from huntbox.envs.controls import NO_EPISODE
from huntbox.envs.options import check_names, render_mode_in, reset_option
from huntbox.envs.worlds import NOT_YET, Observations, Worlds, info_of


class WorldEnv(gymnasium.Env[Observations, object]):
    """One seat in one world, run by the same kernel as a batch."""

    metadata: dict[str, Any] = {"render_modes": ["human", "rgb_array"]}  # noqa: RUF012
    make_worlds: Callable[..., Worlds]
    """Makes the game's worlds from a count and the game's own options."""

    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        check_names(options, WorldEnv.__init__, self.make_worlds)
        worlds = self.make_worlds(1, **options)
        self.render_mode = render_mode_in(self.metadata, render_mode)
        self.observation_space = worlds.observation_space()
        self.action_space = worlds.controls.space()
        self._worlds = worlds
        self._worlds.watch(render_mode)
        self._only_world = np.zeros(1, np.int64)
        self._no_restart = np.zeros(1, np.bool_)
        self._is_playing = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, dict[str, Any]]:
        """Begin an episode. `options={"level": ...}` chooses the level of this episode only."""
        super().reset(seed=seed)
        self._worlds.seeds.start(0, seed, self.np_random)
        result = self._worlds.reset(~self._no_restart, reset_option(options, "level"))
        self._is_playing = True
        return result.observations[0], info_of(self._worlds.reset_infos(self._only_world))

    def step(self, action: object) -> tuple[Observations, float, bool, bool, dict[str, Any]]:
        """Take one action. Running out of time truncates, and every other outcome terminates."""
        if not self._is_playing:
            raise ResetNeeded(NO_EPISODE)
        worlds = self._worlds
        result = worlds.step(self._no_restart, worlds.controls.command(action))
        observation, reward = result.observations[0], result.rewards.item()
        if (outcome := result.outcomes.item()) == NOT_YET:
            return observation, reward, False, False, {}
        self._is_playing = False
        truncated = outcome == worlds.out_of_time
        info = info_of(worlds.final_infos(self._only_world))
        return observation, reward, not truncated, truncated, info

    def render(self) -> Any:
        """Return the picture in `rgb_array` mode, and otherwise None."""
        return next(iter(self._worlds.frames()), None)

    def close(self) -> None:
        """Close any window."""
        self._worlds.close()
