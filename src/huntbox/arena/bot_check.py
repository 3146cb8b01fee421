"""Checking a bot in a few games against `random`, and explaining whatever goes wrong."""

from rich.text import Text

from huntbox.arena.building import built
from huntbox.arena.entrant import Entrant
from huntbox.arena.entrants import with_code
from huntbox.arena.faults import Fault, log_tail, missing_return_advice
from huntbox.arena.formatting import score_headings, score_shown
from huntbox.arena.move_times import MoveTimes
from huntbox.arena.referee import (
    SUBSTITUTE,
    Forfeit,
    MatchSettings,
    PlayedSeat,
    ScheduledMatch,
    play_match,
)
from huntbox.arena.specs import is_command, is_script
from huntbox.core.chance import derived_seed
from huntbox.core.errors import Stopped
from huntbox.core.game import AnyGame
from huntbox.core.wording import counted, shortened
from huntbox.programs.built_program import BuildFailed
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
_ADVICE_FOR_PROGRAMS = _ADVICE_FOR_COMMANDS | {
    Fault.EXIT: "Its log shows any exception. A bot must go on answering until its input ends."
}


def check_bot(settings: MatchSettings, entrant: Entrant, seats: int, games: int, seed: int) -> None:
    """Play some games, each from the next seat. Raise `Stopped` at the first fault."""
    game, spec, entrant = settings.game, entrant.name, built(settings.sandbox, entrant)
    if isinstance(entrant.program, BuildFailed):
        _print_quoted("The compiler says:", log_tail(entrant.program.log))
        raise Stopped(f"{spec} would forfeit. {entrant.program.reason}")
    if settings.sandbox:
        entrant = with_code(game, entrant)
    wins, times, log = 0, MoveTimes(), ""
    for number in range(games):
        own, rival = _play(settings, entrant, seats, number, derived_seed(seed, "round", number))
        if own.forfeit:
            _print_fault(number, own.forfeit, own.log)
            _print(f"\n{_advice(game, entrant, own.forfeit)}")
            can_debug = is_script(game, entrant.spec) and not settings.debug
            debugging = ", and --debug to stop at breakpoint()" if can_debug else ""
            raise Stopped(f"{spec} would forfeit. Add --seed {seed} to see it again{debugging}.")
        wins += own.score > rival
        times.add_match(own.times)
        log = own.log or log
        _print_score(settings.game, number, own.score, rival)
    _print_quoted("It printed:", log_tail(log))
    summary = f" It beat random in {wins} of {counted(games, 'game')}."
    if not settings.debug:
        summary += _times(entrant, (times.first or 0) * 1000, times.slowest * 1000)
    _print(("\nNo faults.", "bold green"), summary)


def _times(entrant: Entrant, first: float, later: float) -> str:
    """Describe the slowest first and later moves, which are given in milliseconds."""
    if entrant.program or is_command(entrant.spec):
        start = f"apart from the first, which with starting up took {first:.1f} ms"
        return f" Its slowest move took {later:.1f} ms, {start}."
    return f" Its slowest move took {max(first, later):.1f} ms."


def _play(
    settings: MatchSettings, entrant: Entrant, seats: int, number: int, seed: int
) -> tuple[PlayedSeat, tuple[float, ...]]:
    """Return the bot's seat, and the best score of `random` in that match or on the same seed."""
    entrants = [entrant if seat == number % seats else None for seat in range(seats)]
    others = list(play_match(settings, ScheduledMatch(number, seed, entrants)).seats)
    own = others.pop(number % seats)
    rivals = others or play_match(settings, ScheduledMatch(number, seed, [SUBSTITUTE])).seats
    return own, max(rival.score for rival in rivals)


def _print_score(
    game: AnyGame, number: int, own: tuple[float, ...], rival: tuple[float, ...]
) -> None:
    """Print a line for one game."""
    word = ("won ", "green") if own > rival else ("drew", "") if own == rival else ("lost", "red")
    parts = zip(score_headings(game), score_shown(game, own), score_shown(game, rival), strict=True)
    scores = ", ".join(f"{name} {mine:.5g} to {theirs:.5g}" for name, mine, theirs in parts)
    _print(f"Game {number + 1}: ", word, f"  {scores}")


def _print_fault(number: int, forfeit: Forfeit, log: str) -> None:
    """Print what happened, with the bot's view and its log."""
    when = f"after {counted(forfeit.step, 'step')}, " if forfeit.step else ""
    message = f"  {when}the bot {printable(forfeit.reason)}"
    _print(f"Game {number + 1}: ", ("fault", "bold red"), message)
    _print_quoted("Its view was:", shortened(forfeit.view, _VIEW_SHOWN))
    _print_quoted("Its log ends:", log_tail(log))


def _advice(game: AnyGame, entrant: Entrant, forfeit: Forfeit) -> str:
    """Say what to do about a fault, in terms that suit the kind of bot."""
    if is_script(game, entrant.spec) and (missing := missing_return_advice(forfeit.reason)):
        return missing
    advice = _ADVICE_FOR_COMMANDS if is_command(entrant.spec) else _ADVICE
    advice = _ADVICE_FOR_PROGRAMS if entrant.program else advice
    return advice[forfeit.fault].replace("GAME", game.name)


def _print_quoted(heading: str, text: str) -> None:
    """Print a bot's view or log, indented under a heading, unless it is empty."""
    if text:
        _print((f"\n{heading}", "bold"))
        for line in text.splitlines():
            _print(f"  {printable(line)}")


def _print(*parts: str | tuple[str, str]) -> None:
    """Print one unwrapped line. A part is text, or text and its style."""
    console().print(Text.assemble(*parts), soft_wrap=True)
