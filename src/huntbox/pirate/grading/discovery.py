"""Finding out, by trying, how a program wants a square and its journal."""

import re
from collections.abc import Iterator
from dataclasses import replace

from huntbox.pirate.grading import phrases
from huntbox.pirate.grading.game_run import GameRun
from huntbox.pirate.grading.notations import KNOWN_FORMATS, TYPED, JournalFormat, Notation
from huntbox.pirate.grading.runner import Runner, empty_squares
from huntbox.pirate.rules.square import SIZE, Square
from huntbox.programs.run import RunFault

# Each digit of these is on the map, whether the program counts from 0 or from 1.
_TRIAL_SQUARES = (Square(2, 8), Square(8, 5))
_TRIAL_JOURNAL = [Square(3, 6), Square(8, 1), Square(9, 8), Square(1, 9)]
_FINDS_TO_BE_SURE = 4
_MOST_TIMEOUTS = 2
_EXAMPLE = re.compile(r"\b([A-J])([ ,]?)\d\b|\b\d([ ,]?)([A-J])\b")


def learn_set_up(runner: Runner, formats: list[JournalFormat]) -> GameRun:
    """Find a journal with which it gets as far as the first dig. Return the best run."""
    journals = [each.written(_TRIAL_JOURNAL) for each in formats]
    tried: list[GameRun] = []
    for journal in [None, *journals] if runner.files.shipped else [*journals, None]:
        runner.usual_journal, runner.style.questions = journal, {}
        with runner.start() as run:
            run.set_up(learns=True)
        if run.is_playing:
            return run
        tried.append(run)
        if _timeouts(tried) or (len(tried) > 1 and not runner.files.opens_files):
            break
    best = max(tried, key=lambda each: len(each.exchanges))
    runner.usual_journal, runner.style.questions = best.journal, {}
    if _timeouts([best]):
        return best
    with runner.start() as run:
        run.set_up(learns=True)
    return run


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
                return []
        failures.append(run)
        if _timeouts(failures) >= _MOST_TIMEOUTS:
            break
    return failures


def formats_to_try(runner: Runner, told: Notation | None) -> list[JournalFormat]:
    """List the formats of journal that it may want, the likeliest first."""
    if told:
        return [JournalFormat(told)]
    return list(dict.fromkeys([*runner.files.formats, *KNOWN_FORMATS]))


def learn_format(runner: Runner, formats: list[JournalFormat], *, is_told: bool) -> GameRun:
    """Set `runner.format` if some journal decides where the treasure is. Return the first try."""
    first = len(runner.runs)
    for guess in formats:
        typed = runner.style.notation
        for found, notation in [(guess, typed)] if is_told else _fitted(runner, guess):
            runner.style.notation = notation
            if _obeys(runner, found):
                runner.format, runner.usual_journal = found, found.written(_TRIAL_JOURNAL)
                return runner.runs[-1]
        runner.style.notation = typed
        if _timeouts(runner.runs[first:]) >= _MOST_TIMEOUTS:
            break
    return runner.runs[first]


def _fit(notation: Notation, opening: GameRun) -> int:
    """Score how well a notation suits the words with which it asked for the first square."""
    prompt, axes = opening.prompt, phrases.axes_in(opening.prompt)
    is_split = "\n" in notation.separator
    score = 2 * (axes == list(notation.axes[:1] if is_split else notation.axes))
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


def _fitted(runner: Runner, guess: JournalFormat) -> Iterator[tuple[JournalFormat, Notation]]:
    """Dig around a treasure, to see from what number the journal counts and in which order.

    Yield the format and the way of typing that would explain a find.
    """
    typed, written = runner.style.notation, guess.notation
    readings = [
        (written.counting_from(first), typed) for first in (typed.first_row, 1 - typed.first_row)
    ]
    if not written.has_letters:
        readings += [(each.transposed(), typed) for each, _ in readings]
    elif not typed.has_letters:
        others = (typed.transposed(), replace(typed, first_column=str(1 - typed.first_row)))
        readings += [(each, other) for each, _ in readings for other in others]
    text = written.written(_TRIAL_JOURNAL[0])
    with runner.start(journal=guess.written(_TRIAL_JOURNAL)) as run:
        run.set_up()
        for journal, runner.style.notation in readings:
            square = next(s for s in empty_squares(()) if journal.written(s) == text)
            if (dig := run.dig(square)) is None or dig.is_find:
                break
    if run.digs and run.digs[-1].is_find:
        yield replace(guess, notation=journal), runner.style.notation


def _obeys(runner: Runner, journal_format: JournalFormat) -> bool:
    """Tell whether new journals move the treasure, so often that it cannot be luck."""
    finds = 0
    while finds < _FINDS_TO_BE_SURE:
        squares = runner.hiding_places()
        with runner.start(journal=journal_format.written(squares)) as run:
            run.set_up()
            for square in (next(empty_squares(squares)), *squares):
                if run.is_over or not run.dig(square):
                    break
        outcomes = [dig.is_find for dig in run.digs]
        if outcomes[:2] != [False, True]:
            return False
        finds += sum(outcomes)
    return True


def _timeouts(runs: list[GameRun]) -> int:
    """Count the runs in which it ran out of time. Each of those is slow to repeat."""
    return sum(1 for each in runs if each.result and each.result.fault is RunFault.TIMEOUT)
