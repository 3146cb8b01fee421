"""`huntbox web`: serve the site on this machine, or write it out for any host."""

from pathlib import Path
from typing import Annotated

import typer

from huntbox.cli.options import examples

app = typer.Typer()

_PORT = 8642  # It is fixed because a browser keeps each port's saves apart.


@app.command(epilog=examples("huntbox web", "huntbox web --export site"))
def web(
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

    if export:
        check_export_folder(export)
        export_site(built_site(), export)
    else:
        serve(built_site(), port, opens_browser=not no_open)
