"""A recording, told move by move."""

from huntbox.core.errors import BadInput
from huntbox.core.replay import Replay
from huntbox.pirate.game import GAME
from huntbox.pirate.match import PirateMatch
from huntbox.pirate.rules.rulebook import RULEBOOKS
from huntbox.pirate.terminal import palette
from huntbox.pirate.terminal.deck import Deck, Quit
from huntbox.pirate.terminal.narrator import Narrator

_BEAT = 0.8  # seconds for each move, once the watcher has asked for them all


def retell(replay: Replay[PirateMatch]) -> None:
    """Show each move as it was played. In a terminal the watcher sets the pace."""
    deck, opening = Deck(), replay.recording.opening
    match: PirateMatch = replay.match
    narrator = Narrator(deck, [player.name for player in match.scene().players], opening.players)
    deck.say((f"{GAME.title}, by the {RULEBOOKS[opening.rules].title}", palette.GOLD))
    narrator.show_first_shovels(match.scene())
    narrator.show_board(match.scene())
    is_stepping = deck.is_live
    while not replay.is_at_end:
        move = f"Move {replay.position + 1} of {replay.steps}"
        if is_stepping:
            try:
                is_stepping = deck.ask(f"{move}: Enter shows it; or type all, or quit:", _read_pace)
            except (Quit, EOFError):
                return
        else:
            deck.pause(_BEAT)
            deck.erase_drawing()
            deck.say((move, palette.QUIET))
        before = match.scene()
        events = replay.advance()
        narrator.call(before.turn or 0, before.phase)
        narrator.tell(events, match.scene())
    if match.is_over:
        narrator.show_ending(match.scene())
    else:
        deck.say("The recording stops here, unfinished, so Pete keeps his secrets.")


def _read_pace(answer: str) -> bool:
    """Tell whether the watcher wants to be asked again after this move."""
    if answer.lower() in ("quit", "q"):
        raise Quit
    if answer.lower() not in ("", "all", "a"):
        raise BadInput("that is not one of the choices", "Press Enter, or type all or quit.")
    return not answer
