"""`huntbox grade`: mark a class's coursework, or check one program."""

from pathlib import Path
from typing import Annotated

import typer

from huntbox.cli import catalogue
from huntbox.cli.options import CourseworkRulesOption, GameArgument, examples
from huntbox.core.chance import MAX_SEED
from huntbox.core.errors import BadInput
from huntbox.jobs.options import ClusterOption, JobsOption

app = typer.Typer()


@app.command(
    epilog=examples(
        "huntbox grade tomb submissions.zip --out marks",
        "huntbox grade pirate class/ --out marks --assignment assignment.toml",
        "huntbox grade tomb --one my-project/",
    )
)
def grade(
    name: GameArgument,
    submissions: Annotated[
        Path | None,
        typer.Argument(metavar="CLASS", help="A folder or zip, with one for each student inside."),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Write the gradebook and the feedback here."),
    ] = None,
    one: Annotated[
        Path | None,
        typer.Option(metavar="PATH", help="Check one project, with feedback in the terminal."),
    ] = None,
    assignment_file: Annotated[
        Path | None,
        typer.Option(
            "--assignment", metavar="FILE", help="Weights, hidden checks, limits and commands."
        ),
    ] = None,
    rules: CourseworkRulesOption = None,
    seed: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=MAX_SEED, help="Unseen checks are made from this."),
    ] = None,
    jobs: JobsOption = None,
    cluster: ClusterOption = None,
    no_sandbox: Annotated[
        bool, typer.Option("--no-sandbox", help="Run programs with all of your own rights.")
    ] = False,
) -> None:
    """Mark coursework, and tell each student their mistakes. Run it again to carry on."""
    from huntbox.grading.assignment import load_assignment
    from huntbox.grading.commands import grade_class, grade_one
    from huntbox.grading.marking import sandbox_for

    game = catalogue.game_named(name)
    assignment = load_assignment(game, catalogue.marker_named(name), assignment_file, rules)
    sandbox = None if no_sandbox else sandbox_for(assignment, [submissions, out, assignment_file])
    seed = assignment.seed if seed is None else seed
    if one and not submissions:
        if jobs or cluster:
            raise BadInput("--one marks in this process alone", "Leave out --jobs and --cluster.")
        is_success = grade_one(assignment, sandbox, one, out, seed)
    elif one or not submissions:
        raise BadInput("name either a CLASS or --one PATH", "See: huntbox grade --help")
    elif not out:
        cure = f"Add --out DIR. To check a single project, write: --one {submissions}"
        raise BadInput("a class's marks need a folder", cure)
    else:
        is_success = grade_class(assignment, sandbox, submissions, out, seed, jobs, cluster)
    raise typer.Exit(0 if is_success else 1)
