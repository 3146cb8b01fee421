"""`huntbox web`: serve the site on this machine, or write it out for any host."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from huntbox.cli.options import examples
from huntbox.terminal.console import note

app = typer.Typer()

_PORT = 8642  # It is fixed because a browser keeps each port's saves apart.


@app.command(epilog=examples("huntbox web", "huntbox web results --export site"))
def web(
    results: Annotated[
        Path | None,
        typer.Argument(
            metavar="[RESULTS]", help="A tournament's folder. Adds its report and its replays."
        ),
    ] = None,
    export: Annotated[
        Path | None,
        typer.Option("--export", metavar="DIR", help="Write a static site instead of serving it."),
    ] = None,
    port: Annotated[
        int,
        typer.Option("--port", metavar="N", min=0, max=65535, help="0 takes any free port."),
    ] = _PORT,
    no_open: Annotated[bool, typer.Option("--no-open", help="Do not open a browser.")] = False,
) -> None:
    """Play in a browser, or make a site to share. Building it needs Node.js."""
    from huntbox.web.building.export import check_export_folder, export_site
    from huntbox.web.building.server import serve
    from huntbox.web.building.site import built_site

    with TemporaryDirectory() as scratch:
        report = _written_results(results, Path(scratch, "results")) if results else None
        if export:
            check_export_folder(export)
            export_site(built_site(), export, report)
            note(
                f"The site is in {export}. Copy it to any web host: it cannot be opened as a file."
            )
            return
        site = built_site()
        if report:
            export_site(site, Path(scratch, "site"), report)
            site = Path(scratch, "site")
        serve(site, port, opens_browser=not no_open, page="#/tournament" if report else "")


def _written_results(results: Path, folder: Path) -> Path:
    """Write a tournament's part of the site in a folder, and return that."""
    from huntbox.arena.finished_tournament import read_tournament
    from huntbox.cli.catalogue import game_named
    from huntbox.web.building.results import write_results

    write_results(read_tournament(results, game_named), folder)
    return folder
