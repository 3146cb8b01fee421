"""After a game in a terminal: the tally of wins, and another game for the same crew."""

from contextlib import ExitStack

from huntbox.arena.bot_loader import open_bots
from huntbox.arena.faults import BotFault
from huntbox.core.chance import derived_seed
from huntbox.core.errors import BadInput
from huntbox.core.recording import PERSON
from huntbox.core.session import Session
from huntbox.pirate.files.start import reburied
from huntbox.pirate.files.tally import Tally, tally_before, with_tally
from huntbox.pirate.game import GAME
from huntbox.pirate.match import PirateMatch
from huntbox.pirate.presentation.commentary import burial_in_words
from huntbox.pirate.terminal import palette
from huntbox.pirate.terminal.game_loop import GameLoop, handling_exit
from huntbox.pirate.terminal.narrator import Narrator
from huntbox.pirate.terminal.terminal_io import TerminalIO
from huntbox.storage.saves import Autosaver
from huntbox.terminal.console import note

_QUESTION = "Play again with the same crew (yes or no)?"


def offer_rematches(
    terminal: TerminalIO, autosaver: Autosaver[PirateMatch], *, debug: bool
) -> None:
    """Play more games until the crew says no. Piped input and games of bots alone get no offer."""
    if not terminal.is_interactive or PERSON not in autosaver.session.opening.players:
        return
    while True:
        opening, scene = autosaver.session.opening, autosaver.session.match.scene()
        tally = tally_before(opening).after(scene.winners)
        Narrator(terminal, scene, opening.players).show_tally(tally)
        if not _wants_rematch(terminal):
            return
        _play_rematch(terminal, autosaver, tally, debug)


def _wants_rematch(terminal: TerminalIO) -> bool:
    """Ask the crew. No game is unfinished, so the end of input is only another way to say no."""
    with handling_exit(terminal):
        try:
            return terminal.ask(_QUESTION, _read_yes_or_no)
        except EOFError:
            return False


def _read_yes_or_no(answer: str) -> bool:
    """Refuse an empty line too, so that one Enter too many does not lose the crew and its tally."""
    if answer.lower() not in ("yes", "y", "aye", "no", "n", "nay", "quit", "q"):
        raise BadInput("that is not one of the choices", "Type yes or no.")
    return answer.lower() in ("yes", "y", "aye")


def _play_rematch(
    terminal: TerminalIO, autosaver: Autosaver[PirateMatch], tally: Tally, debug: bool
) -> None:
    """Play the next game, unless a bot cannot start. Its owner may then mend it and try again."""
    last = autosaver.session.opening
    # Each seed comes from the one before, so that --seed fixes every game and not only the first.
    opening = with_tally(reburied(last, derived_seed(last.seed, "rematch")), tally)
    with ExitStack() as stack:
        try:
            bots = stack.enter_context(open_bots(GAME, opening.players, opening.seed, debug=debug))
        except (BadInput, BotFault) as error:
            note(f"The game cannot begin: {error}")
            return
        autosaver.switch(Session(GAME, opening))
        scene = autosaver.session.match.scene()
        terminal.say()
        terminal.say((f"Game {tally.games + 1}", palette.GOLD))
        Narrator(terminal, scene, opening.players).show_start(scene)
        terminal.say(burial_in_words(scene.treasures_left))
        GameLoop(terminal, autosaver, bots).play()
