"""Trying a bot out against `random`, and explaining whatever goes wrong."""

from rich.console import Console
from rich.text import Text

from huntbox.arena.entrants import Entrant
from huntbox.arena.faults import Fault, log_tail
from huntbox.arena.formatting import score_headings, score_shown
from huntbox.arena.referee import (
    STAND_IN,
    Forfeit,
    MatchSettings,
    Performance,
    ScheduledMatch,
    play,
)
from huntbox.arena.specs import is_command, is_script
from huntbox.core.chance import derived_seed
from huntbox.core.errors import Stopped
from huntbox.core.game import AnyGame
from huntbox.core.wording import counted, shortened
from huntbox.terminal.console import console, printable

_VIEW_SHOWN = 600  # characters
_ADVICE = {
    Fault.START: "A Python bot is a file that loads by itself and has a function act(view).",
    Fault.CRASH: "The last lines of its traceback show where.",
    Fault.EXIT: "act(view) must return an action every time, and never exit.",
    Fault.TIME: "--move-time and --start-time change the limits.",
    Fault.MEMORY: "--memory changes the limit.",
    Fault.NONSENSE: "An action is made of numbers, text, lists and dictionaries.",
    Fault.ILLEGAL: "`huntbox bot schema GAME action` describes the actions.",
}
_ADVICE_FOR_COMMANDS = _ADVICE | {
    Fault.START: "Check that the command runs by itself.",
    Fault.EXIT: "A command must go on answering until its input ends. "
    "A Python file that only has act(view) is named without cmd:.",
    Fault.TIME: "A command must end each answer with a newline and flush it. "
    + _ADVICE[Fault.TIME],
    Fault.NONSENSE: 'A command answers each view with one line, {"action": ...}, and nothing else.',
}


def check_bot(settings: MatchSettings, spec: str, seats: int, games: int, seed: int) -> None:
    """Play some games, moving round the seats. Raise `Stopped` at the first fault."""
    screen, entrant = console(), Entrant(printable(spec), spec)
    wins, slowest, log = 0, 0.0, ""
    for number in range(games):
        own, rival = _play(settings, entrant, seats, number, derived_seed(seed, "round", number))
        if own.forfeit:
            _explain(screen, number, own.forfeit, own.log)
            screen.print(Text(f"\n{_advice(settings.game, spec, own.forfeit)}"), soft_wrap=True)
            can_debug = is_script(settings.game, spec) and not settings.debug
            debugging = ", and --debug to stop at breakpoint()" if can_debug else ""
            raise Stopped(f"{spec} would forfeit. Add --seed {seed} to see it again{debugging}.")
        wins += own.score > rival
        slowest, log = max(slowest, own.slowest_move), own.log or log
        _tell_score(screen, settings, number, own.score, rival)
    _quote(screen, "It printed:", log_tail(log))
    summary = f" It beat random in {wins} of {counted(games, 'game')}."
    if not settings.debug:
        summary += f" Its slowest move took {slowest * 1000:.1f} ms."
    screen.print(Text.assemble(("\nNo faults.", "bold green"), summary), soft_wrap=True)


def _play(
    settings: MatchSettings, entrant: Entrant, seats: int, number: int, seed: int
) -> tuple[Performance, tuple[float, ...]]:
    """Return how the bot fared, and the best that `random` scored beside it or on the same deal."""
    table = [entrant if seat == number % seats else None for seat in range(seats)]
    others = list(play(settings, ScheduledMatch(number, seed, table)).seats)
    own = others.pop(number % seats)
    rivals = others or play(settings, ScheduledMatch(number, seed, [STAND_IN])).seats
    return own, max(rival.score for rival in rivals)


def _tell_score(
    screen: Console,
    settings: MatchSettings,
    number: int,
    own: tuple[float, ...],
    rival: tuple[float, ...],
) -> None:
    """Print a line for one game."""
    word = ("won ", "green") if own > rival else ("drew", "") if own == rival else ("lost", "red")
    game = settings.game
    parts = zip(score_headings(game), score_shown(game, own), score_shown(game, rival), strict=True)
    scores = ", ".join(f"{name} {mine:.5g} to {theirs:.5g}" for name, mine, theirs in parts)
    screen.print(Text.assemble(f"Game {number + 1}: ", word, f"  {scores}"), soft_wrap=True)


def _explain(screen: Console, number: int, forfeit: Forfeit, log: str) -> None:
    """Say what happened, and what the bot saw and said."""
    when = f"after {counted(forfeit.step, 'step')}, " if forfeit.step else ""
    story = f"  {when}the bot {printable(forfeit.reason)}"
    screen.print(
        Text.assemble(f"Game {number + 1}: ", ("fault", "bold red"), story), soft_wrap=True
    )
    _quote(screen, "Its view was:", shortened(forfeit.view, _VIEW_SHOWN))
    _quote(screen, "Its log ends:", log_tail(log))


def _advice(game: AnyGame, spec: str, forfeit: Forfeit) -> str:
    """Say what to do about a fault, in terms that suit the kind of bot."""
    if is_script(game, spec) and forfeit.reason.startswith("played null,"):
        return "act(view) gave None. Does every path through it end by returning an action?"
    advice = _ADVICE_FOR_COMMANDS if is_command(spec) else _ADVICE
    return advice[forfeit.fault].replace("GAME", game.name)


def _quote(screen: Console, heading: str, text: str) -> None:
    """Print text that is not ours, indented under a heading, if there is any."""
    if text:
        screen.print(Text(f"\n{heading}", "bold"))
        for line in text.splitlines():
            screen.print(f"  {printable(line)}", soft_wrap=True)
