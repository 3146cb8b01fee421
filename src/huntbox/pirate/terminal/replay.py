"""Shows a recording in the terminal, move by move."""

from huntbox.core.errors import BadInput
from huntbox.core.replay import Replay
from huntbox.pirate.game import GAME
from huntbox.pirate.match import PirateMatch
from huntbox.pirate.rules.ruleset import RULESETS
from huntbox.pirate.terminal import palette
from huntbox.pirate.terminal.narrator import Narrator
from huntbox.pirate.terminal.terminal_io import Quit, TerminalIO

_PAUSE = 0.8  # seconds for each move, once the watcher has asked for them all


def show_replay(replay: Replay[PirateMatch]) -> None:
    """Show each move as it was played. In a terminal the watcher sets the pace."""
    terminal, opening, match = TerminalIO(), replay.recording.opening, replay.match
    narrator = Narrator(terminal, match.scene(), opening.names)
    terminal.say((f"{GAME.title}, by the {RULESETS[opening.rules].title}", palette.GOLD))
    narrator.show_start(match.scene())
    is_stepping = terminal.is_interactive
    while not replay.is_at_end:
        move = f"Move {replay.position + 1} of {replay.steps}"
        if is_stepping:
            question = f"{move}: Enter shows it; or type all, or quit:"
            try:
                is_stepping = terminal.ask(question, _wants_to_step)
            except (Quit, EOFError):
                return
        else:
            terminal.pause(_PAUSE)
            terminal.erase_drawing()
            terminal.say((move, palette.MUTED))
        before = match.scene()
        events = replay.advance()
        narrator.announce_turn(before.turn or 0, before.phase)
        narrator.show_events(events, match.scene())
    if match.is_over:
        narrator.show_result(match.scene())
    else:
        terminal.say("The recording stops here, unfinished, so Pete keeps his secrets.")


def _wants_to_step(answer: str) -> bool:
    """Return whether the watcher wants to be asked again after this move."""
    if answer.lower() in ("quit", "q"):
        raise Quit
    if answer.lower() not in ("", "all", "a"):
        raise BadInput("that is not one of the choices", "Press Enter, or type all or quit.")
    return not answer
