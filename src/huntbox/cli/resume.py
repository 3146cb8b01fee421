"""`huntbox resume`: carry on an unfinished game."""

from contextlib import AbstractContextManager, ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from huntbox.arena.bot_loader import open_bots
from huntbox.arena.faults import BotFault
from huntbox.cli.options import DebugOption, RecordedBehaviourOption, RecordOption, examples
from huntbox.cli.recording_file import open_recording
from huntbox.cli.waiting import wait_for
from huntbox.core import replay
from huntbox.core.errors import BadInput, Stopped, naming_file
from huntbox.core.game import AnyGame, AnyMatch, Bot
from huntbox.core.recording import Opening, Recording
from huntbox.core.session import Session
from huntbox.storage.output import check_outputs
from huntbox.storage.saves import Autosaver, automatic_saves, is_automatic
from huntbox.terminal.progress import progress

app = typer.Typer()

_BOT_CURE = "The save is safe. Mend the bot, or resume with --bot naming another, such as random."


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
    behaviours: RecordedBehaviourOption = None,
    record: RecordOption = None,
    debug: DebugOption = False,
) -> None:
    """Carry on an unfinished game, which goes on saving to its own file."""
    file = file or next(iter(automatic_saves()), None)
    if file is None:
        raise BadInput("there is no unfinished game", "Start one, or name a recording.")
    check_outputs([record], [file])
    plugin, recording = open_recording(file, behaviours or ())
    if recording.finished:
        raise BadInput("this game is over", "Watch it with `huntbox replay`.", file)
    with naming_file(file):
        players = _players(plugin.game, recording.opening, bot or [], is_automatic(file))
    recording = replace(recording, opening=replace(recording.opening, players=players))
    with ExitStack() as stack:
        try:
            bots = _started(
                stack, open_bots(plugin.game, players, recording.opening.seed, debug=debug)
            )
            with naming_file(file):
                catch_up = partial(_catch_up, plugin.game, recording, bots)
                session = wait_for(plugin, "Resuming…", catch_up)
        except BotFault as fault:
            raise Stopped(f"{fault}\n{_BOT_CURE}") from None
        if len(players) != len(session.match.scores()):
            raise BadInput("the recording does not name one player for each seat", file=file)
        plugin.resume(stack.enter_context(Autosaver(session, record, resumed=file)), bots)


def _catch_up(game: AnyGame, recording: Recording, bots: dict[int, Bot]) -> Session[AnyMatch]:
    """Play a recording to its end, and show the progress."""
    with progress("Catching up", recording.steps) as advance:
        return replay.resume(game, recording, bots, advance)


def _started(stack: ExitStack, bots: AbstractContextManager[dict[int, Bot]]) -> dict[int, Bot]:
    """Start the bots, saying that the save is safe if one of them cannot be used."""
    try:
        return stack.enter_context(bots)
    except BadInput as error:
        raise BadInput(error.cause, _BOT_CURE, error.file) from None


def _players(game: AnyGame, opening: Opening, named: list[str], trusted: bool) -> tuple[str, ...]:
    """Return who plays each seat from now on. `trusted` means an automatic save of this user's.

    People share recordings, so a program named in one runs only if the user names it too.
    """
    recorded, own = opening.players, opening.hosted_seats(game)
    if trusted and not named:
        return recorded
    if named and not own:
        raise BadInput("no bot of your own plays in this game", "Leave out --bot.")
    if len(named) != len(own):
        raise BadInput(
            f"this game was played by {', '.join(repr(recorded[seat][:200]) for seat in own)}",
            "A recording cannot start programs by itself: name each one again with --bot.",
        )
    chosen = dict(zip(own, named, strict=True))
    return tuple(chosen.get(seat, spec) for seat, spec in enumerate(recorded))
