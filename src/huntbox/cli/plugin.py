"""How a game plugs into the command line."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

import typer

from huntbox.core.encoding import Json
from huntbox.core.game import Bot, Game, MatchT
from huntbox.core.replay import Replay

if TYPE_CHECKING:
    from huntbox.drawing.stage import Panel, Stage
    from huntbox.storage.saves import Autosaver


class MenuItem(NamedTuple):
    """A line of the menu, and the arguments to `huntbox` that it stands for."""

    label: str
    arguments: tuple[str, ...]
    section: str = ""
    """A heading of its own, which comes after the games'. Then no other line changes its number."""


@dataclass(frozen=True)
class GamePlugin(Generic[MatchT]):
    """A game's commands, menu items and screens. Each `commands/main.py` has one: `PLUGIN`."""

    game: Game[MatchT]
    commands: typer.Typer
    menu: tuple[MenuItem, ...]
    resume: Callable[["Autosaver[MatchT]", Mapping[int, Bot]], None]
    """Continue the autosaver's session, with these bots in their seats."""
    stage: Callable[[MatchT, Sequence[str]], "Stage[MatchT, Any]"] | None = None
    """Make what draws a match between the named players, for the replay window and for pictures."""
    panel: Callable[[MatchT], "Panel[MatchT]"] | None = None
    """Make the charts that the replay window shows beside the stage."""
    prepare_to_show: Callable[[MatchT], None] = lambda match: None
    """Tell a match that the replay window will show it, so that its steps must never wait."""
    with_behaviours: Callable[[Json, Sequence[str]], Game[MatchT]] | None = None
    """Return the game that plays a recording's start with what each `--behaviour` names."""
    terminal_replay: Callable[[Replay[MatchT]], None] | None = None
    """Show a replay in the terminal, for a game that has no window."""
