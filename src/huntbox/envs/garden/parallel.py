"""A garden contest as a PettingZoo environment, in which all the seats choose at once."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import Space
from gymnasium.error import ResetNeeded
from gymnasium.utils import seeding
from pettingzoo import ParallelEnv

from huntbox.envs.controls import NO_EPISODE, OutsideSpace
from huntbox.envs.garden.worlds import STEPS_PER_SECOND, Gardens
from huntbox.envs.options import check_names, render_mode_in, reset_option, step_limit
from huntbox.envs.worlds import NOT_YET, Observations, info_of

_Infos = dict[str, dict[str, Any]]


class GardenParallelEnv(ParallelEnv):  # type: ignore[misc]
    """Each agent steers a ladybird, and leaves when she dies. It takes the options of `Gardens`."""

    metadata: dict[str, Any] = {  # noqa: RUF012  # PettingZoo declares it so.
        "name": "garden_v0",
        "render_modes": ["human", "rgb_array"],
        "render_fps": STEPS_PER_SECOND,
    }

    def __init__(
        self,
        seats: int | None = None,
        render_mode: str | None = None,
        max_cycles: int | None = None,
        **options: Any,
    ) -> None:
        check_names(options, GardenParallelEnv.__init__, Gardens)
        self._most_steps, self._steps = step_limit("max_cycles", max_cycles), 0
        self.render_mode = render_mode_in(self.metadata, render_mode)
        self._gardens = gardens = Gardens(1, seats, **options)
        gardens.watch(render_mode)
        self.possible_agents = [f"ladybird_{seat}" for seat in range(gardens.seats)]
        self.agents: list[str] = []
        self.observation_spaces = {
            name: gardens.observation_space() for name in self.possible_agents
        }
        self.action_spaces = {name: gardens.controls.space() for name in self.possible_agents}
        self._seats = {name: seat for seat, name in enumerate(self.possible_agents)}
        self._seed_source, _ = seeding.np_random()

    def observation_space(self, agent: str) -> Space[Any]:
        """Return the space of an agent's observations."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        """Return the space of an agent's actions."""
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observations], _Infos]:
        """Begin a contest. `options={"level": ...}` chooses the level of this one alone."""
        gardens = self._gardens
        gardens.seeds.start(0, seed, self._seed_source)
        batch = gardens.reset(np.ones(1, np.bool_), reset_option(options, "level"))
        self.agents, self._steps = list(self.possible_agents), 0
        infos = gardens.reset_infos(np.zeros(1, np.int64))
        observations = dict(zip(self.agents, batch.observations, strict=True))
        return observations, {name: info_of(infos) for name in self.agents}

    def step(
        self, actions: Mapping[str, Any]
    ) -> tuple[dict[str, Observations], dict[str, float], dict[str, bool], dict[str, bool], _Infos]:
        """Take an action from every living agent. Any from the dead are ignored."""
        if not self.agents:
            raise ResetNeeded(NO_EPISODE)
        gardens = self._gardens
        batch = gardens.step(np.zeros(1, np.bool_), self._commands(actions))
        self._steps += 1
        observations, rewards, terminations, truncations, infos = {}, {}, {}, {}, {}
        for name in self.agents:
            seat = self._seats[name]
            outcome = int(batch.outcomes[seat])
            observations[name], rewards[name] = batch.observations[seat], float(batch.rewards[seat])
            truncations[name] = outcome == gardens.out_of_time or self._steps == self._most_steps
            terminations[name] = outcome not in (NOT_YET, gardens.out_of_time)
            has_ended = outcome != NOT_YET
            infos[name] = info_of(gardens.final_infos(np.array([seat]))) if has_ended else {}
        self.agents = [
            name for name in self.agents if not (terminations[name] or truncations[name])
        ]
        return observations, rewards, terminations, truncations, infos

    def render(self) -> Any:
        """Return the picture in `rgb_array` mode, and otherwise None."""
        return next(iter(self._gardens.frames()), None)

    def close(self) -> None:
        """Close any window."""
        self._gardens.close()

    def _commands(self, actions: Mapping[str, Any]) -> Any:
        """Check the actions, and return a command for each seat."""
        if not isinstance(actions, Mapping):
            raise OutsideSpace(f"the actions must be a dict, with one for each of {self.agents}.")
        if not set(self.agents) <= actions.keys() <= self._seats.keys():
            raise OutsideSpace(
                f"the actions are for {list(actions)}. Give one for each of {self.agents}."
            )
        controls = self._gardens.controls
        commands = np.zeros((len(self._seats), controls.width))
        for name in self.agents:
            commands[self._seats[name]] = controls.command(actions[name])
        return commands
