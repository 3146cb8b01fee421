"""The `huntbox` command, and the one place that turns an error into a message and a status."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer
from typer.core import TyperGroup

from huntbox.cli import catalogue
from huntbox.cli.options import examples
from huntbox.core.errors import HuntboxError, WriteFailed
from huntbox.storage.write_errors import name_standard_output
from huntbox.terminal.console import note, tolerate_any_encoding

_OWN_MODULES = ("resume", "replay", "bot", "arena", "grade", "assignment")
_SHARED_COMMANDS = {name: f"huntbox.cli.{name}" for name in _OWN_MODULES}
_SHARED_COMMANDS["web"] = "huntbox.web.command"
_INTERRUPTED = 130


class _LazyCommands(TyperGroup):
    """Imports only the command that is asked for, and reports whatever it raises."""

    def list_commands(self, ctx: object) -> list[str]:
        """Name every command, the games first."""
        return [*catalogue.GAMES, *_SHARED_COMMANDS]

    def get_command(self, ctx: object, cmd_name: str) -> Any:
        """Load one command, or return None for an unknown name."""
        if cmd_name in catalogue.GAMES:
            commands = catalogue.plugin_named(cmd_name).commands
        elif cmd_name in _SHARED_COMMANDS:
            commands = import_module(_SHARED_COMMANDS[cmd_name]).app
        else:
            return None
        commands.rich_markup_mode = app.rich_markup_mode
        command = typer.main.get_command(commands)
        command.name = cmd_name
        # Shell completion is off for `huntbox` as a whole, so no command may offer it.
        command.params = [p for p in command.params if "_completion" not in (p.name or "")]
        return command

    def invoke(self, ctx: Any) -> Any:
        """Run the command here, where its errors can be caught before Typer hides them."""
        with _reporting_errors():
            return super().invoke(ctx)


app = typer.Typer(
    cls=_LazyCommands,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # Plain help fits 80 columns, and a usage error stays one line.
    context_settings={"help_option_names": ["--help", "-h"]},
    epilog=examples(
        "huntbox                              choose from a menu",
        "huntbox pirate --bury --bot expert   dig against the computer",
        "huntbox tomb play                    the campaign",
        "huntbox garden watch meadow          an ecosystem",
    ),
)


@app.callback(invoke_without_command=True)
def huntbox(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Three classic games to play, write bots for and experiment on. Alone, it offers a menu."""
    if version:
        from importlib.metadata import version as version_of

        print(f"huntbox {version_of('huntbox')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from huntbox.cli.menu import choose

        if arguments := choose():
            app(list(arguments), prog_name="huntbox")


def main() -> None:
    """Run the command line."""
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:  # It was closed, as by `>&-` or pythonw.
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115
    name_standard_output()
    tolerate_any_encoding()
    # Treat `kill` and a closed terminal like Ctrl-C, so that games save and bots are stopped.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), signal.default_int_handler)
    with _reporting_errors():
        app(prog_name="huntbox")


@contextmanager
def _reporting_errors() -> Iterator[None]:
    """Exit with one message and a status on any error that is not a bug in Huntbox."""
    try:
        yield
        sys.stdout.flush()
    except HuntboxError as error:
        _exit_with(f"huntbox: {error}", error.status)
    except KeyboardInterrupt as interruption:
        _exit_with(str(interruption) or "huntbox: interrupted.", _INTERRUPTED)
    except BrokenPipeError:
        _exit_with("huntbox: the program reading this output closed the pipe before the end.", 2)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        _exit_with(f"huntbox: {place}{error.strerror or error}.", 2)


def _exit_with(message: str, status: int) -> NoReturn:
    """Print the message, if the streams still work, and exit."""
    try:
        sys.stdout.flush()
    except (OSError, WriteFailed):  # Python would flush again as it exits, and print an error.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    with suppress(OSError):
        note(message)
    sys.exit(status)
