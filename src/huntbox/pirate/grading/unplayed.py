"""The verdict on a program in which nothing could be dug: its own fault, or ours."""

import re

from huntbox.pirate.grading import phrases
from huntbox.pirate.grading.checks import CHECKS
from huntbox.pirate.grading.game_run import GameRun
from huntbox.pirate.grading.mark_sheet import MarkSheet
from huntbox.pirate.grading.runner import Runner

_NOT_FOLLOWED = "We could not follow its questions as far as a dig."
_NO_JOURNAL = "It stopped before any dig, and we found no journal that it would take."
_STACK_FRAME = re.compile(r"^\s.*", re.MULTILINE)


def close_before_digging(runner: Runner, sheet: MarkSheet, opening: GameRun) -> None:
    """Give a verdict on all that is left, for a program that never asked for a square."""
    # With no journal of its own, every one that we wrote may have been in the wrong format.
    suspects = [opening] if runner.files.shipped else runner.runs
    may_be_refusal = opening.is_amid_players and (not opening.has_crashed or _is_misread(opening))
    if not opening.is_over or may_be_refusal or not runner.style.are_prompts_distinct:
        sheet.close(CHECKS, _NOT_FOLLOWED, opening, None)
    elif any(map(_blames_journal, suspects)):
        sheet.close(CHECKS, _NO_JOURNAL, opening, None)
    else:
        sheet.close(CHECKS, f"It {_how_it_stopped(opening)} before any dig.", opening, 0)


def close_at_first_dig(runner: Runner, sheet: MarkSheet, attempts: list[GameRun]) -> None:
    """Give a verdict on all that is left, when no way of typing a square led to a game."""
    stopped = [each for each in attempts if each.is_over]
    # A program that refuses some ways of typing, and fails on another, has taken that one.
    taken = [each for each in stopped if each.digs or (each.has_crashed and not _is_misread(each))]
    shown = max(taken or stopped or attempts, key=lambda each: len(each.digs))
    is_at_square = runner.style.are_prompts_distinct or bool(shown.digs)
    if not is_at_square or (not taken and stopped != attempts):
        sheet.close(CHECKS, _NOT_FOLLOWED, shown, None)
    elif not shown.digs and (_blames_journal(shown) or _may_read_at_dig(runner)):
        sheet.close(CHECKS, _NO_JOURNAL, shown, None)
    else:
        message = f"It {_how_it_stopped(shown)} as soon as we dug, with every square that it took."
        sheet.close(CHECKS, message, shown, 0)


def _how_it_stopped(run: GameRun) -> str:
    """Return the verb for a run that is over."""
    return "failed" if run.has_crashed else "ended"


def _is_misread(run: GameRun) -> bool:
    """Tell whether it crashed in reading an answer, which may have been of the wrong kind."""
    return bool(phrases.UNREADABLE_ANSWER.search(run.log))


def _blames_journal(run: GameRun) -> bool:
    """Tell whether it ended with words about a file."""
    words = f"{phrases.last_line(run.reply)}\n{_STACK_FRAME.sub('', run.log)}"
    return bool(run.result and phrases.FILE_TROUBLE.search(words))


def _may_read_at_dig(runner: Runner) -> bool:
    """Tell whether the first dig may be where it opens a journal whose format we only guessed."""
    if runner.files.shipped or not runner.files.opens_files:
        return False
    with runner.start(changes=runner.files.holding(None)) as run:
        run.set_up()
    return run.is_playing
