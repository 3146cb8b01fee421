"""The pirate game as a PettingZoo environment, in which the agents move turn by turn."""

from typing import Any

from gymnasium import Space, spaces
from gymnasium.utils import seeding
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from huntbox.envs.options import check_names, render_mode_in, reset_option
from huntbox.envs.pirate.bots import NUMBERS, Observation, action_of, observation_space
from huntbox.envs.pirate.episodes import METADATA, EpisodeRunner, Rendered


class PirateTurnEnv(AECEnv):  # type: ignore[misc]
    """An agent for each seat. One may move twice in a row. All stay until the game ends."""

    metadata = METADATA | {"name": "pirate_v0", "is_parallelizable": False}

    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        super().__init__()
        check_names(options, PirateTurnEnv.__init__, EpisodeRunner)
        self.render_mode = render_mode_in(self.metadata, render_mode)
        self._runner = runner = EpisodeRunner(render_mode, **options)
        self._seed_source, _ = seeding.np_random()
        self.possible_agents = names = [f"pirate_{seat}" for seat in range(runner.seats)]
        self.observation_spaces = {name: observation_space(runner.seats) for name in names}
        self.action_spaces = {name: spaces.Discrete(len(NUMBERS)) for name in names}

    def observation_space(self, agent: str) -> Space[Any]:
        """Return the space of an agent's observations."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        """Return the space of an agent's actions."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begin a game. `options={"level": ...}` chooses the treasure of this game only."""
        self._runner.begin(seed, self._seed_source, reset_option(options, "level"))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {name: {} for name in self.agents}
        self._after_move()

    def observe(self, agent: str) -> Observation:
        """Return what an agent sees. Its mask is empty while it is another's turn."""
        return self._runner.observe(self.possible_agents.index(agent))

    def step(self, action: object) -> None:
        """Dig or shop for the selected agent. A masked action forfeits."""
        if self._runner.is_over:
            self._was_dead_step(action)
            return
        self._runner.play(action_of(action))
        self._after_move()

    def render(self) -> Rendered:
        """Print the board, or return it as text or as a picture."""
        return self._runner.render()

    def close(self) -> None:
        """Do nothing: the game holds no window or file."""

    def _after_move(self) -> None:
        """Select the next agent, or give every agent its only reward if the game is over."""
        runner = self._runner
        runner.render_if_human()
        if not runner.is_over:
            self.agent_selection = self.possible_agents[runner.match.seats_to_act[0]]
            return
        for seat, name in enumerate(self.possible_agents):
            self.rewards[name], self.infos[name] = runner.result(seat)
            self.terminations[name] = True
        self._accumulate_rewards()


raw_env = PirateTurnEnv


def env(**options: Any) -> Any:
    """Make the environment, with PettingZoo's check that its methods are called in order."""
    return OrderEnforcingWrapper(PirateTurnEnv(**options))
