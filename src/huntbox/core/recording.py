"""A recording: how a game began and all that was done in it. An unfinished one is a save."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from huntbox.core.encoding import Json, digest
from huntbox.core.game import AnyGame

PERSON = "person"
"""Stands in `Opening.players` for a seat that no bot plays."""
RECORD_AGAIN = "Use an undamaged copy, or record the game again."


@dataclass(frozen=True)
class Opening:
    """Everything that is decided before the first step."""

    rules: str
    seed: int
    start: Json
    """The level, journal or scenario itself, so that no other file is needed."""
    players: tuple[str, ...] = ()
    """For each seat, `PERSON` or the bot as `--bot` named it."""
    notes: Mapping[str, Json] = field(default_factory=dict)
    """Whatever a screen needs to resume, such as a campaign level. Rules never read it."""

    @property
    def names(self) -> tuple[str, ...]:
        """What to call each player: its name in a tournament, or else as `players` has it."""
        names = self.notes.get("names")
        if isinstance(names, list) and len(names) == len(self.players):
            return tuple(map(str, names))
        return self.players

    def hosted_seats(self, game: AnyGame) -> list[int]:
        """List the seats that someone's own program plays: neither a person nor a built-in bot."""
        return [seat for seat, name in enumerate(self.players) if name not in (PERSON, *game.bots)]

    def salt(self) -> str:
        """Return text to mix into each digest, so that it changes if the seed or start does."""
        return digest((self.rules, self.seed, self.start))


class Run(NamedTuple):
    """The same actions, taken on several steps in a row."""

    times: int
    actions: Sequence[Json]


@dataclass(frozen=True)
class Recording:
    """Enough to play a game again and to prove that it went the same way."""

    game: str
    rules_version: int
    opening: Opening
    runs: Sequence[Run]
    interventions: Mapping[int, Sequence[Json]]
    """For a number of steps played, the changes that an onlooker made at that point."""
    digests: Mapping[int, str]
    """For a number of steps played, the digest of the state after any interventions there."""
    finished: bool

    @property
    def steps(self) -> int:
        """How many steps were played."""
        return sum(run.times for run in self.runs)
