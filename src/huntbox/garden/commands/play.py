"""`huntbox garden play`: a person in a contest's seat. pygame is imported only when it runs."""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from huntbox.arena.specs import check_spec, command_words, is_built_in, is_command
from huntbox.cli.options import DebugOption, RecordOption, SeedOption, chosen_seed
from huntbox.core.errors import BadInput
from huntbox.core.game import Bot
from huntbox.core.recording import PERSON
from huntbox.core.session import Session
from huntbox.garden.best_scores import BestScores, stored_scores
from huntbox.garden.commands import window
from huntbox.garden.commands.options import SetOption
from huntbox.garden.commands.session_manager import SessionManager
from huntbox.garden.files.scenarios import load_scenario
from huntbox.garden.game import GAME
from huntbox.garden.match import GardenMatch
from huntbox.garden.rules.constants import MOST_SEATS
from huntbox.garden.sessions import open_garden
from huntbox.storage.output import check_outputs
from huntbox.storage.saves import Autosaver

_HEADLESS_COMMAND = "huntbox garden run contest"
_WINDOW_SIZE = 1440, 850  # points


def play(
    scenario: Annotated[
        str, typer.Argument(metavar="[SCENARIO]", help="contest, or a .toml file with seats.")
    ] = "contest",
    seed: SeedOption = None,
    changes: SetOption = None,
    record: RecordOption = None,
    bots: Annotated[
        list[str] | None,
        typer.Option("--bot", metavar="BOT", help="A rival: random, forager, a file or cmd:..."),
    ] = None,
    debug: DebugOption = False,
) -> None:
    """Steer a ladybird yourself, in a contest against bots."""
    from huntbox.display.window import require_display

    chosen, rivals = load_scenario(scenario, changes or ()), bots or []
    if not chosen.is_contest:
        cure = f"Play contest, or watch this one with: huntbox garden watch {scenario}"
        raise BadInput(f"{chosen.name} is not a contest, so it has no seat for you", cure)
    if len(rivals) >= MOST_SEATS:
        cause = f"a contest has {MOST_SEATS} seats at most, and one is yours"
        raise BadInput(cause, "Name fewer bots.")
    for rival in rivals:
        check_spec(GAME, rival)
    check_outputs([record], [chosen.file, *map(Path, rivals)])
    require_display(_HEADLESS_COMMAND)
    players, scores = (PERSON, *rivals), _best_scores()
    with SessionManager(record=record, players=players, debug=debug) as manager:
        session = open_garden(chosen, chosen_seed(seed), players=players)
        _show(manager, scores, scores.entered(session))
    manager.say_how_to_resume()


def resume(autosaver: Autosaver[GardenMatch], bots: Mapping[int, Bot]) -> None:
    """Resume a saved garden: to play if a person has one of its seats, or else to watch."""
    players = autosaver.session.opening.players
    if players.count(PERSON) != 1:
        window.resume(autosaver, bots)
        return
    with SessionManager(players=players) as manager:
        manager.take_over(autosaver, bots)
        _show(manager, _best_scores(), autosaver.session)
    manager.say_how_to_resume()


def version_of_bot(spec: str) -> str:
    """Identify a bot by the files that it names, so that an edited bot is a new opponent."""
    if is_built_in(GAME, spec):
        return spec
    return " ".join(map(_file_digest, command_words(spec) if is_command(spec) else [spec]))


def _file_digest(word: str) -> str:
    """Return the digest of the file that a word names, or else the word."""
    with suppress(OSError):
        if Path(word).is_file():
            with Path(word).open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()
    return word


def _best_scores() -> BestScores:
    """Open the scores in the data folder."""
    return BestScores(stored_scores(), version_of_bot)


def _show(manager: SessionManager, scores: BestScores, session: Session[GardenMatch]) -> None:
    """Open the window on a contest, and run it until it is closed."""
    from huntbox.display.sound import PygameSpeaker
    from huntbox.display.window import show
    from huntbox.garden.screens.play.screen import PlayScreen

    screen = PlayScreen(manager, scores, PygameSpeaker(), session)
    show(screen, "Huntbox: a contest in the garden", _WINDOW_SIZE, _HEADLESS_COMMAND)
