"""The options of every command that runs many jobs."""

from typing import Annotated

import typer

MOST_CORES = 256

JobsOption = Annotated[
    int | None,
    typer.Option(
        "--jobs",
        metavar="N",
        min=1,
        max=MOST_CORES,
        show_default="every core",
        help="How many cores to use. The results are the same.",
    ),
]
ClusterOption = Annotated[
    str | None,
    typer.Option(
        "--cluster",
        metavar="ADDRESS",
        help="Send the work to this Dask scheduler, such as tcp://127.0.0.1:8786.",
    ),
]
