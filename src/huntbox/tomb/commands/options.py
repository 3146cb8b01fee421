"""The arguments and options that the tomb's commands share."""

from pathlib import Path
from typing import Annotated

import typer

from huntbox.tomb.files.start import LONGEST_RUN
from huntbox.tomb.rules.rulesets import Rules

*_OTHER_RULES, _LAST_RULES = Rules

LevelArgument = Annotated[
    Path | None,
    typer.Argument(
        metavar="LEVEL",
        show_default=False,
        readable=False,  # Our own reader has the better message.
        help="A level's CSV file. Without one: res/environment.csv, else a bundled level.",
    ),
]
RulesOption = Annotated[
    Rules,
    typer.Option(
        "--rules",
        metavar="R",
        case_sensitive=False,
        help=f"{', '.join(_OTHER_RULES)} or {_LAST_RULES}.",
    ),
]
BotOption = Annotated[
    str,
    typer.Option(
        "--bot", metavar="BOT", help='autopilot, planner, random, a FILE.py or "cmd:COMMAND".'
    ),
]
TraceOption = Annotated[
    Path | None,
    typer.Option("--trace", metavar="FILE", help="Write the bullet's trace (output.csv)."),
]
PathOption = Annotated[
    Path | None,
    typer.Option("--path", metavar="FILE", help="Write her position at the start of each tick."),
]
MaxTicksOption = Annotated[
    int,
    typer.Option(
        "--max-ticks",
        metavar="N",
        min=1,
        max=LONGEST_RUN,
        help="Stop with status 1 if the game has not ended by then.",
    ),
]
