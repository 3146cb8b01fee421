"""How a game plugs into the command line, and the options that all games share."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

import typer

from huntbox.core.chance import MAX_SEED
from huntbox.core.game import Bot, Game
from huntbox.core.replay import Replay
from huntbox.terminal.console import note

if TYPE_CHECKING:
    from huntbox.display.stage import Stage
    from huntbox.storage.saves import Keeper

SeedOption = Annotated[
    int | None,
    typer.Option(
        "--seed", metavar="N", min=0, max=MAX_SEED, help="The same seed gives the same game."
    ),
]
RecordOption = Annotated[
    Path | None,
    typer.Option("--record", metavar="FILE", help="Write a recording, to replay or resume."),
]
DebugOption = Annotated[
    bool,
    typer.Option("--debug", help="Run Python bots in this process, so that breakpoints work."),
]


class MenuItem(NamedTuple):
    """A line of the menu, and the arguments to `huntbox` that it stands for."""

    label: str
    arguments: tuple[str, ...]


@dataclass(frozen=True)
class Front:
    """A game's face. Each game's `commands` module has one, named `FRONT`."""

    game: Game
    commands: typer.Typer
    menu: tuple[MenuItem, ...]
    resume: Callable[["Keeper", Mapping[int, Bot]], None]
    """Carry on the keeper's session, with these bots in their seats."""
    stage: Callable[[Any], "Stage"] | None = None
    """Make what draws a match, for the replay window and for pictures."""
    retell: Callable[[Replay], None] | None = None
    """Show a replay in the terminal, for a game that has no window."""


def chosen_seed(seed: int | None, *, secret: bool = False) -> int:
    """Return the given seed, or draw one and show it unless it would give the game away."""
    if seed is not None:
        return seed
    if secret:
        return secrets.randbits(53)  # too many to search
    seed = secrets.randbelow(1_000_000)
    note(f"Seed: {seed}")
    return seed


def examples(*lines: str) -> str:
    """Lay out command lines for the foot of a `--help` page."""
    return "\n  ".join(("\b\nExamples:", *lines))  # After \b, Typer keeps the line breaks.
