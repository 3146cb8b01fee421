"""The arguments and options that the garden's commands share."""

from pathlib import Path
from typing import Annotated

import typer

from huntbox.garden.engine.choice import EngineName
from huntbox.garden.files.scenarios import BUNDLED

ScenarioArgument = Annotated[
    str, typer.Argument(metavar="[SCENARIO]", help=f"{', '.join(BUNDLED)} or a .toml file.")
]
SetOption = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Change a setting, such as birds.count=0."),
]
EngineOption = Annotated[
    EngineName,
    typer.Option("--engine", help="Both give the same results; compiled needs the extra 'fast'."),
]
BehaviourOption = Annotated[
    list[str] | None,
    typer.Option(
        "--behaviour",
        metavar="SPECIES=FILE.py",
        help="Let a species follow your own class. FILE.py:Class picks one of several.",
    ),
]
BotOption = Annotated[
    list[str] | None,
    typer.Option(
        "--bot", metavar="BOT", help="Seat a bot in a contest: random, forager, a file or cmd:..."
    ),
]
LivesOption = Annotated[
    Path | None,
    typer.Option("--lives", metavar="FILE", help="Write each animal's parent, life and traits."),
]
