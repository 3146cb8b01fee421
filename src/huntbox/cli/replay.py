"""`huntbox replay`: watch a recording, check it, or export it."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from huntbox.cli.options import RecordedBehaviourOption, examples
from huntbox.cli.plugin import GamePlugin
from huntbox.cli.recording_file import open_recording
from huntbox.cli.waiting import wait_for
from huntbox.core.encoding import to_text
from huntbox.core.errors import BadInput, naming_file
from huntbox.core.game import AnyMatch
from huntbox.core.replay import Replay
from huntbox.storage.output import check_outputs, text_output
from huntbox.terminal.progress import progress

app = typer.Typer()


@app.command(
    "replay",
    epilog=examples(
        "huntbox replay game.json",
        "huntbox replay game.json --verify",
        "huntbox replay game.json --export clip.gif --from 300 --to 450 --width 480",
    ),
)
def replay_command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A recording or a save.")],
    verify: Annotated[
        bool, typer.Option("--verify", help="Play it again; exit 1 at the first difference.")
    ] = False,
    export: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write a .gif, a .png or .jsonl. Needs no display."),
    ] = None,
    first: Annotated[
        int, typer.Option("--from", metavar="STEP", min=0, help="Export from this step.")
    ] = 0,
    last: Annotated[
        int | None,
        typer.Option("--to", metavar="STEP", min=0, help="Export to this step; a PNG shows it."),
    ] = None,
    width: Annotated[
        int | None, typer.Option(metavar="PIXELS", min=120, max=4096, help="A picture's width.")
    ] = None,
    speed: Annotated[
        float, typer.Option(metavar="X", help="How many times faster than life a GIF runs.")
    ] = 1.0,
    behaviours: RecordedBehaviourOption = None,
) -> None:
    """Show a recorded game, check that it plays the same again, or export it."""
    if export is None and (first, last, width, speed) != (0, None, None, 1.0):
        raise BadInput("--from, --to, --width and --speed need an export", "Add --export FILE.")
    if not 0.1 <= speed <= 1000:
        raise BadInput(f"--speed is {speed:g}", "Choose from 0.1 to 1000.")
    plugin, recording = open_recording(file, behaviours or ())
    if export:
        _check_export(plugin, export)
        check_outputs([export], [file])
    begin, is_shown = partial(Replay, plugin.game, recording), not verify and not export
    with naming_file(file):
        replay = wait_for(plugin, "Opening the replay…", begin) if is_shown else begin()
    if verify:
        _advance_to(replay.fork(), replay.steps, "Verifying")
        kind = "finished" if recording.finished else "unfinished"
        print(f"Verified: {replay.steps} steps of {plugin.game.name} ({kind}) play the same again.")
    if export:
        last = replay.steps if last is None else last
        if not first <= last <= replay.steps:
            cause = f"steps {first} to {last} are not in the recording"
            raise BadInput(cause, f"It runs from step 0 to step {replay.steps}.", file)
        _advance_to(replay, first, "Seeking")
        _export(plugin, replay, last, export, width, speed)
    if is_shown:
        _show(plugin, replay)


def _check_export(plugin: GamePlugin[AnyMatch], path: Path) -> None:
    """Refuse a kind of file that this game cannot be written as."""
    kinds = (".gif", ".png", ".jsonl") if plugin.stage else (".jsonl",)
    if path.suffix.lower() not in kinds:
        cause = f"a {plugin.game.name} game cannot be exported as {path.suffix or 'this'}"
        raise BadInput(cause, f"End the name with {' or '.join(kinds)}.", path)


def _advance_to(replay: Replay[AnyMatch], step: int, label: str) -> None:
    """Play up to `step` without showing it. This checks every digest on the way."""
    with progress(label, step - replay.position) as advance:
        while replay.position < step:
            replay.advance()
            advance()


def _export(
    plugin: GamePlugin[AnyMatch],
    replay: Replay[AnyMatch],
    last: int,
    path: Path,
    width: int | None,
    speed: float,
) -> None:
    """Write from the replay's position to step `last`, in the format of the file's suffix."""
    if plugin.stage is None or path.suffix.lower() == ".jsonl":
        _export_states(replay, last, path)
        return
    from huntbox.display import export

    names = replay.recording.opening.names
    if path.suffix.lower() == ".gif":
        export.write_gif(plugin.stage(replay.match, names), replay, last, path, width, speed)
    else:
        _advance_to(replay, last - export.LEAD_IN, "Seeking")
        export.write_png(plugin.stage(replay.match, names), replay, last, path, width)


def _export_states(replay: Replay[AnyMatch], last: int, path: Path) -> None:
    """Write what an onlooker sees after each step, one JSON object a line."""
    with text_output(path) as file, progress("Exporting", last - replay.position) as advance:
        while True:
            print(to_text({"step": replay.position, "state": replay.match.scene()}), file=file)
            if replay.position == last:
                break
            replay.advance()
            advance()


def _show(plugin: GamePlugin[AnyMatch], replay: Replay[AnyMatch]) -> None:
    """Replay in the game's own way: a window, or the terminal."""
    if plugin.stage:
        from huntbox.display.window import require_display, show
        from huntbox.drawing.replay_screen import ReplayScreen

        instead = "huntbox replay FILE --export FILE.gif"
        require_display(instead)
        plugin.prepare_to_show(replay.match)
        stage = plugin.stage(replay.match, replay.recording.opening.names)
        screen = ReplayScreen(stage, replay, plugin.panel(replay.match) if plugin.panel else None)
        show(screen, f"{plugin.game.title}: replay", screen.size, instead)
    elif plugin.terminal_replay:
        plugin.terminal_replay(replay)
