"""What every game offers, so that saving, replay, bots and contests are written once.

Games are passive. They give views, take actions and return events; they never ask, draw or wait.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Protocol, TypeAlias, TypeVar

from huntbox.core.encoding import Json

ViewT = TypeVar("ViewT", covariant=True)
EventT = TypeVar("EventT", covariant=True)
SceneT = TypeVar("SceneT", covariant=True)


class Match(Protocol[ViewT, EventT, SceneT]):
    """One game in progress. `copy.deepcopy` must give an independent match.

    Each game names its own types of view, event and scene.
    """

    @property
    def is_over(self) -> bool:
        """Whether the rules have ended the game."""

    @property
    def seats_to_act(self) -> Sequence[int]:
        """The seats, counted from 0, that must choose before the next step. May be none."""

    @property
    def digest_gap(self) -> int:
        """How many steps a recording leaves between digests: more where the state is large."""

    def view(self, seat: int) -> ViewT:
        """Return a frozen dataclass of what `seat` may know: no seed and no secret."""

    def check(self, seat: int, action: Json) -> None:
        """Raise `IllegalMove`, saying what is allowed, unless `seat` may do this now."""

    def step(self, actions: Sequence[Json]) -> Sequence[EventT]:
        """Take an action for each of `seats_to_act`, or raise `IllegalMove`; return the events."""

    def intervene(self, change: Json) -> None:
        """Let an onlooker change the world between steps, or raise `IllegalMove`."""

    def scores(self) -> Sequence[tuple[float, ...]]:
        """Return each seat's result. The greater tuple is the better; equal ones draw."""

    def scene(self) -> SceneT:
        """Return what an onlooker may see now, which holds no secret until the end."""

    def state(self) -> object:
        """Return all that digests cover, secrets too. Its shape is fixed by the rules version."""


AnyMatch: TypeAlias = Match[object, object, object]
"""A match of any game. Code that takes one can pass its views on, but cannot look inside them."""

MatchT = TypeVar("MatchT", bound=AnyMatch, covariant=True)


class Bot(Protocol):
    """A player for one seat of one match. The same seed and views give the same actions."""

    def act(self, view: Any) -> Json:
        """Choose an action."""


class LossReason(NamedTuple):
    """What kept a seat from a better score."""

    cause: str
    """A few words, by which losses are counted, such as "eaten"."""
    detail: str
    """A sentence about this match."""


@dataclass(frozen=True)
class Contest:
    """How bots compete in one game."""

    rules: tuple[str, ...]
    """The rulesets that a contest may use, the default first."""
    seats: range
    """How many play in one match, the default first. With 1, each bot plays the same start."""
    view_type: type[object]
    """The dataclass that `Match.view` returns, from which the JSON Schema is made."""
    action_type: Any
    """The type of an action as JSON, for the schema. It need not be a class."""
    starter: str
    """The source of a short Python bot that already plays."""
    score_names: tuple[str, ...]
    """A word for each part of a score, for reports."""
    java_starter: str
    """The same bot as `starter`, as the method `Object act(Json view)` and any that it calls."""
    explain_loss: Callable[[Any, Sequence[Sequence[Any]], int], LossReason]
    """Say how a seat fared, from (the finished match, each step's events, the seat)."""
    rivals: tuple[str, ...] = ()
    """The built-in bots to suggest as rivals, if not all of them."""
    variants: Mapping[str, "Contest"] = field(default_factory=dict)
    """The contest under each ruleset that has a view, starters or rivals of its own."""

    def under(self, rules: str | None) -> "Contest":
        """Return the contest under one of its rulesets, or under the usual one."""
        return self.variants.get(rules or self.rules[0], self)


@dataclass(frozen=True)
class Game(Generic[MatchT]):
    """Describes one game to the shared code. Its functions are module-level, so it pickles."""

    name: str
    title: str
    rules: Mapping[str, int]
    """Each ruleset's version, the default first. A version changes only with behaviour."""
    begin: Callable[[str, Json, int], MatchT]
    """Make a match from (ruleset, start, seed). A bad start raises `BadInput`."""
    deal: Callable[[str, int, int], Json]
    """Make a new start (the level, treasure or scenario as JSON) from (ruleset, seats, seed)."""
    bots: Mapping[str, Callable[[int], Bot]]
    """For each built-in bot, a function that makes it from a seed. `random` is always there."""
    contest: Contest

    def rivals(self, rules: str | None) -> list[str]:
        """List the built-in bots that are worth playing against under a contest's rules."""
        return list(self.contest.under(rules).rivals or self.bots)


AnyGame: TypeAlias = Game[AnyMatch]
