"""The options that `huntbox arena` and `huntbox bot check` share."""

import math
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from huntbox.core.errors import BadInput
from huntbox.core.game import AnyGame

if TYPE_CHECKING:
    from huntbox.programs.sandbox import Sandbox


def _seconds(flag: str, meaning: str) -> object:
    """Make the option for a time limit."""

    def refuse_nan(value: float) -> float:
        """Refuse NaN, which passes the check of the range."""
        if math.isnan(value):
            raise typer.BadParameter("nan is not a number of seconds.")
        return value

    return typer.Option(
        flag,
        metavar="SECONDS",
        min=0.001,
        max=86_400,
        callback=refuse_nan,
        help=meaning,
        rich_help_panel="Limits",
    )


RulesOption = Annotated[
    str | None, typer.Option("--rules", metavar="R", help="Other rules than the contest's usual.")
]
SeatsOption = Annotated[
    int | None, typer.Option("--seats", metavar="N", help="How many play in each match.")
]
StartTimeOption = Annotated[float, _seconds("--start-time", "How long a bot may take to load.")]
MoveTimeOption = Annotated[float, _seconds("--move-time", "How long it may take over a move.")]
MemoryOption = Annotated[
    int,
    typer.Option(
        "--memory",
        metavar="MB",
        min=32,
        max=1_000_000,
        help="How much memory it may use.",
        rich_help_panel="Limits",
    ),
]
SandboxOption = Annotated[
    bool,
    typer.Option(
        "--sandbox",
        help="Give bots no network and none of your files. Needs Linux.",
        rich_help_panel="Limits",
    ),
]


def chosen_sandbox(hidden: Iterable[Path], *, debug: bool) -> "Sandbox":
    """Return a sandbox that never shows the `hidden` paths, or refuse if there can be none."""
    from huntbox.programs.sandbox import Sandbox, sandbox_problem

    if debug:
        raise BadInput("--debug runs bots inside Huntbox itself", "Leave out --debug or --sandbox.")
    if problem := sandbox_problem():
        cure = "Mend that, or leave out --sandbox to run bots with all your own rights."
        raise BadInput(f"there is no sandbox on this machine: {problem}", cure)
    return Sandbox(hidden=tuple(path.resolve() for path in hidden))


def chosen_rules(game: AnyGame, rules: str | None) -> str:
    """Return the contest's ruleset: the usual one, or one that it allows."""
    allowed = game.contest.rules
    if rules is not None and rules not in allowed:
        cause = f"{game.name} contests have no rules called {rules[:40]!r}"
        raise BadInput(cause, f"Choose {' or '.join(allowed)}.")
    return rules or allowed[0]


def chosen_seats(game: AnyGame, seats: int | None) -> int:
    """Return the number of seats: the usual one, or one that the game allows."""
    allowed = game.contest.seats
    if seats is not None and seats not in allowed:
        choice = f"Choose {min(allowed)} to {max(allowed)}."
        cure = choice if len(allowed) > 1 else "Leave out --seats."
        raise BadInput(f"a {game.name} match cannot have {seats} seats", cure)
    return seats or allowed[0]
