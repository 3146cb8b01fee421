"""The options and help text that the commands of all games share."""

from pathlib import Path
from typing import Annotated

import typer

from huntbox.core.chance import MAX_SEED
from huntbox.storage.seeds import secret_seed, short_seed
from huntbox.terminal.console import note

GameArgument = Annotated[str, typer.Argument(metavar="GAME", help="pirate, tomb or garden.")]
CourseworkRulesOption = Annotated[
    str | None, typer.Option("--rules", metavar="R", help="Other rules than the usual ones.")
]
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
RecordedBehaviourOption = Annotated[
    list[str] | None,
    typer.Option(
        "--behaviour", metavar="SPECIES=FILE.py", help="Each behaviour that a garden was run with."
    ),
]
DebugOption = Annotated[
    bool,
    typer.Option("--debug", help="Run Python bots in this process, so that breakpoints work."),
]


def chosen_seed(seed: int | None, *, secret: bool = False) -> int:
    """Return the given seed, or draw one and show it unless it would give the game away."""
    if seed is not None:
        return seed
    if secret:
        return secret_seed()
    seed = short_seed()
    note(f"Seed: {seed}")
    return seed


def examples(*lines: str) -> str:
    """Lay out command lines for the end of a `--help` page."""
    return "\n  ".join(("\b\nExamples:", *lines))  # After \b, Typer keeps the line breaks.
