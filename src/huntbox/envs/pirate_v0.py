"""The pirate game as a PettingZoo environment, in which the agents move turn by turn."""

from typing import Any

from gymnasium import Space, spaces
from gymnasium.utils import seeding
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from huntbox.envs.options import check_names, render_mode_in, reset_option
from huntbox.envs.pirate.bots import NUMBERS, action_of, observation_space
from huntbox.envs.pirate.table import METADATA, Table


class PirateTurnEnv(AECEnv):  # type: ignore[misc]
    """An agent for each seat. One may move twice running, and all stay until the game ends."""

    metadata = METADATA | {"name": "pirate_v0", "is_parallelizable": False}

    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        super().__init__()
        check_names(options, PirateTurnEnv.__init__, Table)
        self.render_mode = render_mode_in(self.metadata, render_mode)
        self._table = table = Table(render_mode, **options)
        self._entropy, _ = seeding.np_random()
        self.possible_agents = names = [f"pirate_{seat}" for seat in range(table.seats)]
        self.observation_spaces = {name: observation_space(table.seats) for name in names}
        self.action_spaces: dict[str, Space[Any]] = {
            name: spaces.Discrete(len(NUMBERS)) for name in names
        }

    def observation_space(self, agent: str) -> Space[Any]:
        """Return the space of an agent's observations."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        """Return the space of an agent's actions."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begin a game. `options={"level": ...}` chooses the burial of this one alone."""
        self._table.deal(seed, self._entropy, reset_option(options, "level"))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {name: {} for name in self.agents}
        self._carry_on()

    def observe(self, agent: str) -> dict[str, Any]:
        """Return what an agent sees. Its mask is empty while it is another's turn."""
        return self._table.observe(self.possible_agents.index(agent))

    def step(self, action: Any) -> None:
        """Dig or shop for the selected agent. A masked action forfeits."""
        if self._table.is_over:
            self._was_dead_step(action)
            return
        self._table.play(action_of(action))
        self._carry_on()

    def render(self) -> Any:
        """Print the board, or return it as text or as a picture."""
        return self._table.render()

    def close(self) -> None:
        """Do nothing: the game holds no window or file."""

    def _carry_on(self) -> None:
        """Select the next agent, or at the end give each its reward, which is the only one."""
        table = self._table
        table.show()
        if not table.is_over:
            self.agent_selection = self.possible_agents[table.match.seats_to_act[0]]
            return
        for seat, name in enumerate(self.possible_agents):
            self.rewards[name], self.infos[name] = table.result(seat)
            self.terminations[name] = True
        self._accumulate_rewards()


raw_env = PirateTurnEnv


def env(**options: Any) -> Any:
    """Make the environment, with PettingZoo's check that its methods are called in order."""
    return OrderEnforcingWrapper(PirateTurnEnv(**options))
