"""The arguments and options that the tomb's commands share."""

from pathlib import Path
from typing import Annotated

import typer

from huntbox.core.wording import listed
from huntbox.tomb.files.start import LONGEST_RUN
from huntbox.tomb.rules.rulesets import DEFAULT_RULES, PLAYABLE_RULES, Rules


def file_argument(name: str, words: str) -> object:
    """Describe an argument that names a file. Typer skips its check, as our message is clearer."""
    return typer.Argument(metavar=name, show_default=False, readable=False, help=words)


def _rules_option(metavar: str, words: str) -> object:
    """Describe the option that chooses a ruleset."""
    return typer.Option("--rules", metavar=metavar, case_sensitive=False, help=words)


LevelArgument = Annotated[
    Path | None,
    file_argument(
        "LEVEL", "A level's CSV file. Without one: res/environment.csv, else a bundled level."
    ),
]
LevelToPlay = Annotated[
    Path | None, file_argument("[LEVEL]", "A level's CSV file. Without one: the campaigns.")
]
LevelToEdit = Annotated[
    Path | None,
    file_argument(
        "[LEVEL]", "A level's CSV file, old or new. Without one: the level that `run` uses."
    ),
]
OutputArgument = Annotated[
    Path, file_argument("OUTPUT", "Your bullet trace, or under encounter rules your printed lines.")
]
FinalOption = Annotated[
    Path | None,
    typer.Option(
        "--final",
        metavar="FILE",
        readable=False,
        help="What your program printed, saved in a file. Its final line is checked too.",
    ),
]
RulesOption = Annotated[Rules, _rules_option("R", f"{listed(list(Rules), 'or')}.")]
PlayableRulesOption = Annotated[
    Rules | None,
    _rules_option(
        f"[{'|'.join(PLAYABLE_RULES)}]",
        f"The ruleset for a level of your own. Else: {DEFAULT_RULES}.",
    ),
]
BotOption = Annotated[
    str,
    typer.Option(
        "--bot",
        metavar="BOT",
        help='autopilot, scout, planner, random, a source file or "cmd:COMMAND".',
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
ImagesOption = Annotated[
    Path | None,
    typer.Option(
        "--images", metavar="DIR", help="Pictures that replace the art. Else: res/images."
    ),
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
