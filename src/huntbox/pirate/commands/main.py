"""`huntbox pirate` and `huntbox pirate journal`."""

from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from huntbox.cli.options import DebugOption, RecordOption, SeedOption, chosen_seed, examples
from huntbox.cli.plugin import GamePlugin, MenuItem
from huntbox.core.errors import BadInput
from huntbox.core.game import Bot
from huntbox.core.recording import PERSON
from huntbox.core.replay import Replay
from huntbox.core.session import Session, bot_seed
from huntbox.pirate.files.journal import read_journal
from huntbox.pirate.files.start import rulebook_named
from huntbox.pirate.game import GAME
from huntbox.pirate.match import PirateMatch
from huntbox.pirate.rules.rulebook import CLASSIC, SEATS
from huntbox.storage.output import check_outputs
from huntbox.storage.saves import Autosaver
from huntbox.terminal.console import note

_USUAL_JOURNAL = Path("PiratePete.txt")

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
        typer.Option(metavar="FILE", help=f"Read the treasure here, not in {_USUAL_JOURNAL}."),
    ] = None,
    bury: Annotated[bool, typer.Option("--bury", help="Have Pete bury it at random.")] = False,
    rules: _RulesOption = CLASSIC.name,
    bots: Annotated[
        list[str] | None,
        typer.Option(
            "--bot", metavar="BOT", help="Seat a bot: random, expert, FILE.py or cmd:COMMAND."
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
    journal_file = None if bury else journal or _USUAL_JOURNAL
    _play(rules, journal_file, bots or [], chosen_seed(seed, secret=True), record, debug=debug)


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
    journal = read_journal(file, rulebook_named(rules or context.obj))
    print(*(square.name for square in journal), flush=True)
    if values := [f"{square.name}={value}" for square, value in journal.items() if value]:
        note(f"Values: {' '.join(values)}")


def _play(
    rules: str,
    journal: Path | None,
    specs: list[str],
    seed: int,
    record: Path | None,
    *,
    debug: bool,
) -> None:
    """Refuse what can be refused before any question, then set a game up and play it."""
    from huntbox.arena.bot_loader import open_bot
    from huntbox.arena.specs import check_spec, is_command
    from huntbox.pirate.terminal.deck import Deck
    from huntbox.pirate.terminal.play import Table, leaving
    from huntbox.pirate.terminal.setting_up import set_up, take_seats

    rulebook = rulebook_named(rules)
    if len(specs) > SEATS[-1]:
        raise BadInput(
            f"{len(specs)} bots cannot all sit", f"Give --bot at most {SEATS[-1]} times."
        )
    for spec in specs:
        check_spec(GAME, spec)
    bot_files = [Path(spec) for spec in specs if spec not in GAME.bots and not is_command(spec)]
    check_outputs([record], [journal, *bot_files])
    deck = Deck()
    with ExitStack() as stack:
        with leaving(deck):
            players = take_seats(deck, specs)
            bots = {  # Started now, so that nobody types a name for a game that cannot begin.
                seat: stack.enter_context(open_bot(GAME, spec, bot_seed(seed, seat), debug=debug))
                for seat, spec in enumerate(players)
                if spec != PERSON
            }
            opening = set_up(deck, rulebook, seed, players, journal, record)
        autosaver = Autosaver(Session(GAME, opening), record, automatic=PERSON in players)
        Table(deck, stack.enter_context(autosaver), bots).play()


def _resume(autosaver: Autosaver[PirateMatch], bots: Mapping[int, Bot]) -> None:
    """Carry on a saved game."""
    from huntbox.pirate.terminal.deck import Deck
    from huntbox.pirate.terminal.play import Table

    table = Table(Deck(), autosaver, bots)
    table.welcome_back()
    table.play()


def _retell(replay: Replay[PirateMatch]) -> None:
    """Show a recording."""
    from huntbox.pirate.terminal.retelling import retell

    retell(replay)


PLUGIN = GamePlugin(
    game=GAME,
    commands=app,
    menu=(
        MenuItem("Dig for the treasure in Pete's journal, 2 to 4 players", ("pirate",)),
        MenuItem("Dig for a fresh burial", ("pirate", "--bury")),
        MenuItem(
            "Captain's rules: clues and a shovel shop", ("pirate", "--bury", "--rules", "captain")
        ),
        MenuItem(
            "Captain's rules against the computer",
            ("pirate", "--bury", "--rules", "captain", "--bot", "expert"),
        ),
    ),
    resume=_resume,
    retell=_retell,
)
