"""`huntbox assignment`: write the files with which a game is set as coursework."""

from pathlib import Path
from typing import Annotated

import typer

from huntbox.cli import catalogue
from huntbox.cli.options import CourseworkRulesOption, GameArgument, examples

app = typer.Typer()


@app.command(
    epilog=examples(
        "huntbox assignment pirate coursework",
        "huntbox assignment tomb project-1 --rules encounter",
    )
)
def assignment(
    name: GameArgument,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write the files.")],
    rules: CourseworkRulesOption = None,
) -> None:
    """Write an assignment file, a handout and a Gradescope bundle. Your edits are kept."""
    from huntbox.grading.commands import set_assignment

    set_assignment(catalogue.game_named(name), catalogue.marker_named(name), folder, rules)
