"""Finding out, by trying, in which order a program asks, and how it wants a square."""

import re

from huntbox.pirate.grading import phrases
from huntbox.pirate.grading.game_run import GameRun
from huntbox.pirate.grading.notations import TYPED, JournalFormat, Notation
from huntbox.pirate.grading.runner import Runner
from huntbox.pirate.grading.style import ORDERS
from huntbox.pirate.rules.square import SIZE, Square
from huntbox.programs.run import RunFault

# Each digit of these is on the map, whether the program counts from 0 or from 1.
_TRIAL_SQUARES = (Square(2, 8), Square(8, 5))
TRIAL_JOURNAL = [Square(3, 6), Square(8, 1), Square(9, 8), Square(1, 9)]
MOST_TIMEOUTS = 2
_EXAMPLE = re.compile(r"\b([A-J])([ ,]?)\d\b|\b\d([ ,]?)([A-J])\b")


def learn_set_up(runner: Runner, formats: list[JournalFormat]) -> GameRun:
    """Find a journal and an order of answers that lead to the first dig. Return the best run."""
    journals = [each.written(TRIAL_JOURNAL) for each in formats]
    tried = {}
    for journal in [None, *journals] if runner.files.shipped else [*journals, None]:
        runner.usual_journal = journal
        run = _learn_order(runner)
        if run.is_playing:
            return run
        tried[run] = runner.style.order, runner.style.questions
        if timeouts(runner.runs) or (len(tried) > 1 and not runner.files.opens_files):
            break
    best = max(tried, key=lambda each: len(each.exchanges))
    runner.usual_journal = best.journal
    runner.style.order, runner.style.questions = tried[best]
    return best


def _learn_order(runner: Runner) -> GameRun:
    """Try each order of answers, until one is taken with no question asked again."""
    style, tried = runner.style, {}
    for style.order in ORDERS:
        style.questions = {}
        with runner.start() as run:
            run.set_up(learns=True)
        is_before_players = not run.is_amid_players and not run.has_all_answers
        if (style.are_prompts_distinct and run.has_all_answers) or is_before_players:
            return run
        tried[run] = style.order, style.questions
        if timeouts([*tried]) >= MOST_TIMEOUTS:
            break
    best = max(tried, key=lambda each: each.is_calling)
    style.order, style.questions = tried[best]
    return best


def learn_notation(runner: Runner, opening: GameRun, told: Notation | None) -> list[GameRun]:
    """Find how it wants a square typed. Return nothing if one way works, or else every attempt."""
    failures: list[GameRun] = []
    for notation in [told] if told else sorted(TYPED, key=lambda n: -_fit(n, opening)):
        runner.style.notation, runner.style.parts = notation, {}
        with runner.start() as run:
            run.set_up()
            if _takes_squares(run, runner):
                if not told and _counts_from_zero(run, runner):
                    runner.style.notation = notation.counting_from(0)
                is_named = _is_named(notation, opening)
                runner.style.is_row_known = bool(told) or notation.has_letters or is_named
                return []
        failures.append(run)
        has_failed_after_dig = run.digs and run.has_crashed
        if has_failed_after_dig or timeouts(failures) >= MOST_TIMEOUTS:
            break
    return failures


def _is_named(notation: Notation, opening: GameRun) -> bool:
    """Tell whether its first prompt for a square names the parts just as a notation has them."""
    axes = notation.axes[:1] if "\n" in notation.separator else notation.axes
    return phrases.axes_in(opening.prompt) == list(axes)


def _fit(notation: Notation, opening: GameRun) -> int:
    """Score how well a notation suits the words with which it asked for the first square."""
    prompt, axes = opening.prompt, phrases.axes_in(opening.prompt)
    is_split = "\n" in notation.separator
    score = 2 * _is_named(notation, opening)
    if example := _EXAMPLE.search(prompt):
        separator = example[2] or example[3] or ""
        shown = Notation(not example[1], separator)
        score += 3 * (notation == shown)
    return score + (is_split == (len(axes) == 1))


def _takes_squares(run: GameRun, runner: Runner) -> bool:
    """Tell whether it digs when squares are typed in the present notation, and only then."""
    for square in _TRIAL_SQUARES:
        dig = run.dig(square)
        last_line = runner.style.notation.written(square).rpartition("\n")[2]
        if dig is None or run.exchanges[dig.exchange].typed != last_line:
            return False
        if run.is_over:
            return dig.is_find
    return True


def _counts_from_zero(run: GameRun, runner: Runner) -> bool:
    """Tell whether it refuses row 10 and takes row 0."""
    if not run.is_over and run.dig(Square(SIZE, 4)):
        return False
    with runner.start() as second:
        second.set_up()
        second.dig(Square(0, 4))
    return bool(second.digs)


def timeouts(runs: list[GameRun]) -> int:
    """Count the runs in which it ran out of time. Each of those is slow to repeat."""
    return sum(1 for each in runs if each.result and each.result.fault is RunFault.TIMEOUT)
