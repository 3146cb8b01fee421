"""`huntbox pirate` and `huntbox pirate journal`."""

from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from huntbox.arena.bot_loader import open_bots
from huntbox.arena.specs import check_spec, is_path
from huntbox.cli.options import DebugOption, RecordOption, SeedOption, chosen_seed, examples
from huntbox.cli.plugin import GamePlugin, MenuItem
from huntbox.core.errors import BadInput
from huntbox.core.game import Bot
from huntbox.core.recording import PERSON
from huntbox.core.session import Session
from huntbox.pirate.files.journal import read_journal
from huntbox.pirate.game import GAME
from huntbox.pirate.match import PirateMatch
from huntbox.pirate.rules.registration import PLAYER_COUNTS
from huntbox.pirate.rules.ruleset import CLASSIC, ruleset_named
from huntbox.pirate.terminal.game_loop import GameLoop, handling_exit
from huntbox.pirate.terminal.rematch import offer_rematches
from huntbox.pirate.terminal.replay import show_replay
from huntbox.pirate.terminal.setup import ask_opening, ask_players
from huntbox.pirate.terminal.terminal_io import TerminalIO
from huntbox.storage.output import check_outputs
from huntbox.storage.saves import Autosaver
from huntbox.terminal.console import note

_DEFAULT_JOURNAL = Path("PiratePete.txt")
_CAPTAINS_GAME = ("pirate", "--bury", "--rules", "captain")

_RulesOption = Annotated[
    str,
    typer.Option(
        "--rules", metavar="classic|captain", help="Captain's rules add clues and a shovel shop."
    ),
]

app = typer.Typer(
    epilog=examples(
        "huntbox pirate                                       from PiratePete.txt",
        "huntbox pirate --bury --rules captain --bot expert   against the computer",
        "huntbox pirate journal PiratePete.txt                check a journal",
    )
)


@app.callback(invoke_without_command=True)
def pirate(
    context: typer.Context,
    journal: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help=f"Read the treasure here, not in {_DEFAULT_JOURNAL}."),
    ] = None,
    bury: Annotated[bool, typer.Option("--bury", help="Have Pete bury it at random.")] = False,
    rules: _RulesOption = CLASSIC.name,
    bots: Annotated[
        list[str] | None,
        typer.Option(
            "--bot",
            metavar="BOT",
            help=f"Seat a bot: {', '.join(GAME.bots)}, a source file or cmd:COMMAND.",
        ),
    ] = None,
    seed: SeedOption = None,
    record: RecordOption = None,
    debug: DebugOption = False,
) -> None:
    """Pirate Pete's Treasure Hunt: 2 to 4 players dig for treasure, in the terminal."""
    if context.invoked_subcommand:
        if journal or bury or bots or record or debug or seed is not None:
            raise BadInput("those options are for playing", "Use: huntbox pirate journal FILE")
        context.obj = rules
        return
    if journal and bury:
        raise BadInput("--journal and --bury both say where the treasure is", "Give only one.")
    journal_file = None if bury else journal or _DEFAULT_JOURNAL
    _play(rules, journal_file, bots or [], chosen_seed(seed, secret=True), record, debug)


@app.command("journal", epilog=examples("huntbox pirate journal PiratePete.txt"))
def show_journal(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The journal to read.")],
    rules: Annotated[
        str | None,
        typer.Option(metavar="classic|captain", help="Captain's allow ten squares, with values."),
    ] = None,
) -> None:
    """Print the squares that a journal holds, for whoever hides the treasure."""
    journal = read_journal(file, ruleset_named(rules or context.obj))
    print(*(square.name for square in journal), flush=True)
    if values := [f"{square.name}={value}" for square, value in journal.items() if value]:
        note(f"Values: {' '.join(values)}")


def _play(
    rules: str, journal: Path | None, specs: list[str], seed: int, record: Path | None, debug: bool
) -> None:
    """Check the options before asking any question, then set up a game and play it."""
    ruleset = ruleset_named(rules)
    if len(specs) > PLAYER_COUNTS[-1]:
        cure = f"Give --bot at most {PLAYER_COUNTS[-1]} times."
        raise BadInput(f"{len(specs)} bots cannot all sit", cure)
    for spec in specs:
        check_spec(GAME, spec)
    bot_files = [Path(spec) for spec in specs if is_path(GAME, spec)]
    check_outputs([record], [journal, *bot_files])
    terminal = TerminalIO()
    with ExitStack() as saving, ExitStack() as running_bots:
        with handling_exit(terminal):
            players = ask_players(terminal, specs)
            # The bots start now, so that nobody types a name for a game that cannot begin.
            bots = running_bots.enter_context(open_bots(GAME, players, seed, debug=debug))
            opening = ask_opening(terminal, ruleset, seed, players, journal, record)
        autosaver = Autosaver(Session(GAME, opening), record, automatic=PERSON in players)
        GameLoop(terminal, saving.enter_context(autosaver), bots).play()
        running_bots.close()  # A rematch starts its own.
        offer_rematches(terminal, autosaver, debug=debug)


def _resume(autosaver: Autosaver[PirateMatch], bots: Mapping[int, Bot]) -> None:
    """Continue a saved game. Its rematches run their bots as this game does."""
    from huntbox.arena.inline_bot import InlineBot  # A new game starts sooner without it.

    terminal = TerminalIO()
    GameLoop(terminal, autosaver, bots).resume()
    debug = any(isinstance(bot, InlineBot) for bot in bots.values())
    offer_rematches(terminal, autosaver, debug=debug)


PLUGIN = GamePlugin(
    game=GAME,
    commands=app,
    menu=(
        MenuItem("Dig for the treasure in Pete's journal, 2 to 4 players", ("pirate",)),
        MenuItem("Dig for a fresh burial", ("pirate", "--bury")),
        MenuItem("Captain's rules: clues and a shovel shop", _CAPTAINS_GAME),
        MenuItem("Captain's rules against the computer", (*_CAPTAINS_GAME, "--bot", "expert")),
    ),
    resume=_resume,
    terminal_replay=show_replay,
)
