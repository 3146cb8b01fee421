"""The pirate game as a Gymnasium environment: one seat learns, and built-in bots fill the rest."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from huntbox.core.chance import derived_seed
from huntbox.core.game import Bot
from huntbox.core.session import bot_seed
from huntbox.envs.controls import NO_EPISODE
from huntbox.envs.options import check_integer, check_names, one_of, render_mode_in, reset_option
from huntbox.envs.pirate.bots import NUMBERS, Observation, action_of, observation_space
from huntbox.envs.pirate.episodes import METADATA, EpisodeRunner, Rendered
from huntbox.pirate.game import GAME


class PirateEnv(gymnasium.Env[Observation, object]):
    """A step is the learner's move and every move of the bots until the learner's next turn."""

    metadata = METADATA

    def __init__(
        self,
        opponent: str = "expert",
        seat: int | None = None,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        check_names(options, PirateEnv.__init__, EpisodeRunner)
        self.render_mode = render_mode_in(self.metadata, render_mode)
        self._runner = runner = EpisodeRunner(render_mode, **options)
        self._make_bot = GAME.bots[one_of("opponent", opponent, GAME.bots)]
        last_seat = runner.seats - 1
        self._chosen_seat = None if seat is None else check_integer("seat", seat, 0, last_seat)
        self.observation_space = observation_space(runner.seats)
        self.action_space = gymnasium.spaces.Discrete(len(NUMBERS))
        self._seat = 0
        self._bots: dict[int, Bot] = {}
        self._is_playing = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Begin a game. `options={"level": ...}` chooses the treasure of this game only."""
        super().reset(seed=seed)
        runner = self._runner
        runner.begin(seed, self.np_random, reset_option(options, "level"))
        drawn = derived_seed(runner.seed, "seat") % runner.seats
        self._seat = drawn if self._chosen_seat is None else self._chosen_seat
        rivals = (seat for seat in range(runner.seats) if seat != self._seat)
        self._bots = {seat: self._make_bot(bot_seed(runner.seed, seat)) for seat in rivals}
        self._is_playing = True
        self._let_bots_play()
        observation = runner.observe(self._seat)
        return observation, {"action_mask": observation["action_mask"].copy(), "seat": self._seat}

    def step(self, action: object) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Dig or shop. A masked action forfeits. Every game ends by itself, with no time limit."""
        if not self._is_playing:
            raise ResetNeeded(NO_EPISODE)
        runner, move = self._runner, action_of(action)
        if not runner.is_over:  # Bots may find every treasure before the learner's first move.
            runner.play(move)
            self._let_bots_play()
        self._is_playing = not runner.is_over
        reward, info = runner.result(self._seat) if runner.is_over else (0.0, {})
        observation = runner.observe(self._seat)
        info["action_mask"] = observation["action_mask"].copy()
        return observation, reward, runner.is_over, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Return which actions are legal, under the name that sb3-contrib looks for."""
        return self._runner.observe(self._seat)["action_mask"].astype(np.bool_)

    def render(self) -> Rendered:
        """Print the board, or return it as text or as a picture."""
        return self._runner.render()

    def _let_bots_play(self) -> None:
        """Play on until it is the learner's turn, or the end."""
        runner, match = self._runner, self._runner.match
        while not runner.is_over and (seat := match.seats_to_act[0]) != self._seat:
            runner.play(self._bots[seat].act(match.view(seat)))
        runner.render_if_human()
