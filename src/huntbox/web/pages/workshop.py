"""The workshop: a visitor's Python bot plays against a built-in one."""

import time
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import Field

from huntbox.cli.catalogue import GAMES, game_named
from huntbox.core.chance import MAX_SEED
from huntbox.core.errors import BadInput
from huntbox.core.game import AnyGame
from huntbox.storage.text import MEGABYTE, read_text
from huntbox.web.parts.kept_recordings import keep_recording
from huntbox.web.parts.player import PlayerPage
from huntbox.web.parts.workshop.moves import Moment
from huntbox.web.parts.workshop.reference import Shape, reference_of
from huntbox.web.parts.workshop.remote_bot import Asking, Request
from huntbox.web.parts.workshop.report import Report, report_of
from huntbox.web.parts.workshop.trial import PlayedGame, Trial, TrialSettings

_WORKING_TIME = 0.1  # seconds, after which the page gets a chance to stop the trial


@dataclass
class RulesSummary:
    """What a bot's author needs to know of one ruleset."""

    name: str
    rivals: list[str]
    starter: str


@dataclass
class GameSummary:
    """What a bot's author needs to know of a game."""

    name: str
    title: str
    rules: list[RulesSummary]


@dataclass
class Progress:
    """How far a trial has got."""

    request: Request | None
    """What the bot must answer before the trial can go on."""
    played: int
    games: int
    is_over: bool


class Workshop(PlayerPage):
    """Referees one trial at a time. The bot's code never runs in this Python."""

    _trial: Trial
    _playing: Asking[None]
    _watched: PlayedGame

    def games(self) -> list[GameSummary]:
        """List the games."""
        return [
            GameSummary(g.name, g.title, [_summary(g, rules) for rules in g.contest.rules])
            for g in map(game_named, GAMES)
        ]

    def reference(self, game: str, rules: str) -> list[Shape]:
        """Describe a game's view and actions under some rules."""
        return reference_of(game_named(game), rules)

    def read_bot(self, file: Path) -> str:
        """Return the code in a visitor's file."""
        if file.suffix.lower() != ".py":
            raise BadInput("this is not a Python file", "Open one whose name ends in .py.", file)
        return read_text(file, "bot", MEGABYTE)

    def begin(
        self,
        game: str,
        name: str,
        source: str,
        rules: str,
        rival: str,
        seed: str,
        rounds: Annotated[int, Field(ge=1)] | None,
    ) -> Progress:
        """Start a trial in place of the last. The seed is text, which JavaScript cannot round."""
        settings = TrialSettings(name, source, rules, rival, _seed_in(seed), rounds)
        self._trial = Trial(game_named(game), settings)
        self._playing = self._trial.play()
        return self._progress(next(self._playing))

    def advance(self, reply: str) -> Progress:
        """Take the bot's reply to any request, and play until it is needed again."""
        deadline = time.perf_counter() + _WORKING_TIME
        try:
            request = self._playing.send(reply)
            while request is None and time.perf_counter() < deadline:
                request = next(self._playing)
        except StopIteration:
            return self._progress(None, is_over=True)
        return self._progress(request)

    def report(self) -> Report:
        """Describe the games that have been played."""
        return report_of(self._trial)

    def watch(self, game: int) -> None:
        """Load one of those games, counted from 0, into the player."""
        self._watched = self._trial.played[game]
        self._play(self._trial.game, self._watched.recording)

    def moment(self, step: int) -> Moment:
        """Tell what the bot saw, printed and did at one step of the game that is watched."""
        return self._watched.bot.moves.at(step)

    def keep(self) -> Path:
        """Write the recording of the game that is watched."""
        title = f"{self._trial.game.name}-{self._trial.settings.name}"
        return keep_recording(self._watched.recording, title)

    def _progress(self, request: Request | None, *, is_over: bool = False) -> Progress:
        """Describe the trial."""
        return Progress(request, len(self._trial.played), len(self._trial.seatings), is_over)


PAGE = Workshop


def _summary(game: AnyGame, rules: str) -> RulesSummary:
    """Describe one of a contest's rulesets."""
    return RulesSummary(rules, game.rivals(rules), game.contest.under(rules).starter)


def _seed_in(text: str) -> int:
    """Read a seed that a visitor has typed."""
    digits = text.strip()
    if not (digits.isdecimal() and len(digits) <= len(str(MAX_SEED)) and int(digits) <= MAX_SEED):
        raise BadInput(f"{text[:40]!r} is not a seed", f"Type a whole number up to {MAX_SEED}.")
    return int(digits)
