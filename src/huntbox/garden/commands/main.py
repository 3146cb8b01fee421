"""The Typer app of `huntbox garden`, and the game's plugin."""

from typing import Any

import typer
from typer.core import TyperGroup

from huntbox.cli.options import examples
from huntbox.cli.plugin import GamePlugin, MenuItem
from huntbox.core.errors import BadInput
from huntbox.garden.commands.play import play, resume
from huntbox.garden.commands.recordings import game_with_behaviours
from huntbox.garden.commands.run import run
from huntbox.garden.commands.sweep import sweep
from huntbox.garden.commands.window import make_panel, make_stage, watch
from huntbox.garden.files.scenarios import BUNDLED
from huntbox.garden.game import GAME
from huntbox.garden.match import GardenMatch


class _Commands(TyperGroup):
    """Explains the mistake when the user names a scenario but no command."""

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        """Find the command that the arguments begin with."""
        if args[0] in BUNDLED or args[0].lower().endswith(".toml"):
            cure = f"Use: huntbox garden watch {args[0]}"
            raise BadInput(f"{args[0]} is a scenario, and needs a command before it", cure)
        return super().resolve_command(ctx, args)


app = typer.Typer(
    cls=_Commands,
    epilog=examples(
        "huntbox garden                       one ladybird and her food",
        "huntbox garden watch meadow          an ecosystem",
        "huntbox garden play                  steer a ladybird yourself",
        "huntbox garden run meadow --ticks 9000 --census census.csv",
    ),
)
app.command()(watch)
app.command(
    epilog=examples(
        "huntbox garden play",
        "huntbox garden play --bot random --bot mine.py --set birds.count=2 --record game.json",
    )
)(play)


@app.callback(invoke_without_command=True)
def garden(context: typer.Context) -> None:
    """The Living Garden: aphids, ladybirds and birds. With no command, it runs `watch`."""
    if context.invoked_subcommand is None:
        watch()


app.command(
    epilog=examples(
        "huntbox garden run --seed 1 --ticks 900 --tracks tracks.csv --snapshot solo.png",
        "huntbox garden run meadow --set birds.count=0 --ticks 9000 --plot meadow.png",
        "huntbox garden run meadow --behaviour ladybirds=mine.py --ticks 9000",
        "huntbox garden run contest --bot forager --bot random",
    )
)(run)

app.command(
    epilog=examples(
        "huntbox garden sweep meadow --vary birds.count=0,20 --seeds 5 --ticks 9000 --out a.csv"
    )
)(sweep)

PLUGIN = GamePlugin(
    game=GAME,
    commands=app,
    menu=(
        MenuItem("One ladybird and her food", ("garden", "watch")),
        MenuItem("A chase: food that runs", ("garden", "watch", "chase")),
        MenuItem("A meadow that keeps itself going", ("garden", "watch", "meadow")),
        MenuItem("Play: be a ladybird, against a bot", ("garden", "play")),
        MenuItem("A food web, with spiders, frogs and shrews", ("garden", "watch", "web")),
        MenuItem("Predators and prey that rise and fall", ("garden", "watch", "cycles")),
        MenuItem("Ladybirds that evolve to flee", ("garden", "watch", "wariness")),
    ),
    resume=resume,
    stage=make_stage,
    panel=make_panel,
    prepare_to_show=GardenMatch.prepare,
    with_behaviours=game_with_behaviours,
)
