"""`huntbox resume`: carry on an unfinished game."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from huntbox.core import replay
from huntbox.core.errors import BadInput
from huntbox.core.game import Game
from huntbox.core.recording import PERSON
from huntbox.core.session import bot_seed
from huntbox.front import DebugOption, RecordOption, examples
from huntbox.storage.output import check_outputs
from huntbox.terminal.progress import progress

app = typer.Typer()


@app.command(epilog=examples("huntbox resume", "huntbox resume game.json"))
def resume(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="An unfinished recording; else the latest game."),
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option("--bot", metavar="BOT", help="Each bot of your own in it, in seat order."),
    ] = None,
    record: RecordOption = None,
    debug: DebugOption = False,
) -> None:
    """Carry on an unfinished game, which goes on saving to its own file."""
    from huntbox.arena.hosting import open_bot
    from huntbox.commands.opening import blaming, open_recording
    from huntbox.storage.saves import Keeper, automatic_saves, is_automatic

    file = file or next(iter(automatic_saves()), None)
    if file is None:
        raise BadInput("there is no unfinished game", "Start one, or name a recording.")
    check_outputs([record], [file])
    front, recording = open_recording(file)
    if recording.finished:
        raise BadInput("this game is over", "Watch it with `huntbox replay`.", file)
    opening = recording.opening
    with blaming(file):
        specs = _bots_for(front.game, opening.players, bot or [], is_ours=is_automatic(file))
    with ExitStack() as stack:
        bots = {
            seat: stack.enter_context(
                open_bot(front.game, spec, bot_seed(opening.seed, seat), debug=debug)
            )
            for seat, spec in specs.items()
        }
        with blaming(file), progress("Catching up", recording.steps) as advance:
            session = replay.resume(front.game, recording, bots, advance)
        front.resume(stack.enter_context(Keeper(session, record, resumed=file)), bots)


def _bots_for(
    game: Game, players: Sequence[str], named: Sequence[str], *, is_ours: bool
) -> dict[int, str]:
    """Say which bot plays which seat.

    Recordings are passed around, so a program named in one runs only if the user names it too.
    """
    specs = {seat: spec for seat, spec in enumerate(players) if spec != PERSON}
    own = [seat for seat, spec in specs.items() if spec not in game.bots]
    if is_ours and not named:
        return specs
    if not own and named:
        raise BadInput("no bot of your own plays in this game", "Leave out --bot.")
    if len(named) != len(own):
        raise BadInput(
            f"this game was played by {', '.join(repr(specs[seat][:200]) for seat in own)}",
            "A recording cannot start programs by itself: name each one again with --bot.",
        )
    return specs | dict(zip(own, named, strict=True))
