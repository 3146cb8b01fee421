"""The pirate game as a Gymnasium environment: one seat learns, and built-in bots fill the rest."""

from typing import Any, TypeAlias

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from huntbox.core.chance import derived_seed
from huntbox.core.game import Bot
from huntbox.core.session import bot_seed
from huntbox.envs.controls import NO_EPISODE
from huntbox.envs.options import check_names, one_of, render_mode_in, reset_option, whole
from huntbox.envs.pirate.bots import NUMBERS, action_of, observation_space
from huntbox.envs.pirate.table import METADATA, Table
from huntbox.pirate.game import GAME

Observation: TypeAlias = dict[str, NDArray[Any]]


class PirateEnv(gymnasium.Env[Observation, Any]):
    """A step is the learner's move and every move of the bots up to its next."""

    metadata = METADATA

    def __init__(
        self,
        opponent: str = "expert",
        seat: int | None = None,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        check_names(options, PirateEnv.__init__, Table)
        self.render_mode = render_mode_in(self.metadata, render_mode)
        self._table = table = Table(render_mode, **options)
        self._make_bot = GAME.bots[one_of("opponent", opponent, GAME.bots)]
        self._usual_seat = None if seat is None else whole("seat", seat, 0, table.seats - 1)
        self.observation_space = observation_space(table.seats)
        self.action_space = gymnasium.spaces.Discrete(len(NUMBERS))
        self._seat = 0
        self._bots: dict[int, Bot] = {}
        self._is_playing = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Begin a game. `options={"level": ...}` chooses the burial of this one alone."""
        super().reset(seed=seed)
        table = self._table
        table.deal(seed, self.np_random, reset_option(options, "level"))
        drawn = derived_seed(table.seed, "seat") % table.seats
        self._seat = drawn if self._usual_seat is None else self._usual_seat
        rivals = (seat for seat in range(table.seats) if seat != self._seat)
        self._bots = {seat: self._make_bot(bot_seed(table.seed, seat)) for seat in rivals}
        self._is_playing = True
        self._let_bots_play()
        observation = self._table.observe(self._seat)
        return observation, {"action_mask": observation["action_mask"].copy(), "seat": self._seat}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Dig or shop. A masked action forfeits. Every game ends by itself, with no time limit."""
        if not self._is_playing:
            raise ResetNeeded(NO_EPISODE)
        table, move = self._table, action_of(action)
        if (
            not table.is_over
        ):  # Bots may find all of a short journal before the learner's first move.
            table.play(move)
            self._let_bots_play()
        self._is_playing = not table.is_over
        reward, info = table.result(self._seat) if table.is_over else (0.0, {})
        observation = self._table.observe(self._seat)
        info["action_mask"] = observation["action_mask"].copy()
        return observation, reward, table.is_over, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Return which actions are legal, under the name that sb3-contrib looks for."""
        return self._table.observe(self._seat)["action_mask"].astype(np.bool_)

    def render(self) -> Any:
        """Print the board, or return it as text or as a picture."""
        return self._table.render()

    def _let_bots_play(self) -> None:
        """Play on until it is the learner's turn, or the end."""
        table, match = self._table, self._table.match
        while not table.is_over and (seat := match.seats_to_act[0]) != self._seat:
            table.play(self._bots[seat].act(match.view(seat)))
        table.show()
