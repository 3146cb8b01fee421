"""Plays one pirate game after another, for both the Gymnasium and the PettingZoo environment."""

from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TypeAlias

import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from huntbox.core.encoding import Json
from huntbox.core.errors import IllegalMove
from huntbox.envs.controls import NO_EPISODE
from huntbox.envs.options import check_integer, one_of
from huntbox.envs.pirate.bots import Observation, observation_of
from huntbox.envs.seeding import OWN_LEVEL, Seeds, levels_for, numbered_levels
from huntbox.pirate.actions import DECLINE
from huntbox.pirate.files.journal import read_journal
from huntbox.pirate.files.start import COMPUTER_NAMES
from huntbox.pirate.match import PirateMatch
from huntbox.pirate.rules.registration import PLAYER_COUNTS
from huntbox.pirate.rules.ruleset import CAPTAIN, RULESETS
from huntbox.pirate.rules.treasure import Journal, bury_at_random
from huntbox.pirate.terminal.board import scene_text
from huntbox.terminal.console import console

LevelOption: TypeAlias = int | range | str | PathLike[str] | None
Rendered: TypeAlias = NDArray[np.uint8] | str | None

METADATA = {"render_modes": ["human", "ansi", "rgb_array"], "render_fps": 2}
_REWARDS = {"won": 1.0, "drew": 0.0, "lost": -1.0, "forfeited": -1.0, "abandoned": 0.0}


class EpisodeRunner:
    """Begins games, takes moves, and gives each seat its observations and reward."""

    def __init__(
        self,
        render_mode: str | None,
        *,
        seats: int = PLAYER_COUNTS[0],
        rules: str = CAPTAIN.name,
        level: LevelOption = None,
    ) -> None:
        self.seats = check_integer("seats", seats, PLAYER_COUNTS[0], PLAYER_COUNTS[-1])
        self.seed = 0
        """The seed of the current game."""
        self._render_mode = render_mode
        self._ruleset = RULESETS[one_of("rules", rules, RULESETS)]
        self._default_level = self._read_level(level)
        self._seeds = Seeds(1)
        self._level = OWN_LEVEL
        self._match: PirateMatch | None = None
        self._forfeit: tuple[int, str] | None = None

    @property
    def match(self) -> PirateMatch:
        """The current game."""
        if self._match is None:
            raise ResetNeeded(NO_EPISODE)
        return self._match

    @property
    def is_over(self) -> bool:
        """Whether the rules or a forfeit have ended the game."""
        return self._forfeit is not None or self.match.is_over

    def begin(self, seed: int | None, seed_source: np.random.Generator, level: object) -> None:
        """Begin a game. The level says where treasure lies, and the seed decides all the rest."""
        chosen = self._default_level if level is None else self._read_level(level)
        self._seeds.start(0, seed, seed_source)
        seeds = self._seeds.draw(np.zeros(1, np.int64))
        self.seed, self._level, self._forfeit = seeds.item(), OWN_LEVEL, None
        if chosen is None or isinstance(chosen, range):
            self._level = levels_for(seeds, chosen).item()
            chosen = bury_at_random(self._ruleset, self._level)
        self._match = PirateMatch(self._ruleset, COMPUTER_NAMES[: self.seats], chosen, self.seed)

    def play(self, action: Json) -> None:
        """Make the move of the seat whose turn it is, which forfeits if the rules refuse it."""
        [seat] = self.match.seats_to_act
        try:
            self.match.step([action])
        except IllegalMove as error:
            self._forfeit = seat, str(error)

    def observe(self, seat: int) -> Observation:
        """Return what a seat sees. At the end `decline` is unmasked, as a softmax needs one."""
        view = self.match.view(seat)
        return observation_of(replace(view, legal=(DECLINE,)) if self.is_over else view)

    def result(self, seat: int) -> tuple[float, dict[str, object]]:
        """Return a seat's reward and `info` at the end. Until then the level must stay secret."""
        outcome, points = self._outcome(seat), self.match.scene().players[seat].points
        info = {"outcome": outcome, "is_success": outcome == "won", "points": points}
        info |= {"level": self._level, "seed": self.seed}
        if self._forfeit and outcome == "forfeited":
            info |= {"illegal_action": True, "reason": self._forfeit[1]}
        return _REWARDS[outcome], info

    def render_if_human(self) -> None:
        """Print the board if the render mode is `human`."""
        if self._render_mode == "human":
            self.render()

    def render(self) -> Rendered:
        """Print the board, or return it as text or as a picture."""
        scene = self.match.scene()
        if self._render_mode == "rgb_array":
            from huntbox.envs.pirate.picture import picture_of

            return picture_of(scene)
        if self._render_mode == "human":
            terminal = console()
            print(scene_text(scene, colour=terminal.is_terminal and not terminal.no_color))
        return scene_text(scene) if self._render_mode == "ansi" else None

    def _outcome(self, seat: int) -> str:
        """Name how the game ended for a seat. A forfeit wins nothing for the others."""
        if self._forfeit:
            return "forfeited" if self._forfeit[0] == seat else "abandoned"
        winners = self.match.scene().winners
        return "lost" if seat not in winners else "won" if len(winners) == 1 else "drew"

    def _read_level(self, level: object) -> Journal | range | None:
        """Check the `level` option. If it is a path, read that journal."""
        if isinstance(level, str | PathLike):
            return read_journal(Path(level), self._ruleset)
        return numbered_levels(level)
