"""Finding out, by trying, how a program reads its journal."""

from dataclasses import replace

from huntbox.pirate.grading.discovery import MOST_TIMEOUTS, TRIAL_JOURNAL, timeouts
from huntbox.pirate.grading.game_run import GameRun
from huntbox.pirate.grading.notations import KNOWN_FORMATS, JournalFormat, Notation
from huntbox.pirate.grading.runner import Runner, empty_squares
from huntbox.pirate.grading.style import Style
from huntbox.pirate.rules.square import SQUARES

_FINDS_TO_BE_SURE = 4
_FINDS_IN_OWN_JOURNAL = 3  # Fewer could be the luck of a program that buries at random.

_Reading = tuple[JournalFormat, Notation]
"""What a journal may mean, and the way of typing a square that goes with it."""


def formats_to_try(runner: Runner, told: Notation | None) -> list[JournalFormat]:
    """List the formats of journal that it may want, the likeliest first."""
    if told:
        return [JournalFormat(told)]
    return list(dict.fromkeys([*runner.files.formats, *KNOWN_FORMATS]))


def learn_format(runner: Runner, formats: list[JournalFormat], *, is_told: bool) -> GameRun:
    """Set `runner.format` if some journal decides where the treasure is. Return the first try."""
    first, typed = len(runner.runs), runner.style.notation
    for guess in formats:
        readings = _readings(guess, runner.style, is_told=is_told)
        text = guess.notation.written(TRIAL_JOURNAL[0])
        if reading := _reading_that_finds(runner, guess.written(TRIAL_JOURNAL), text, readings):
            found, runner.style.notation = reading
            if _obeys(runner, found):
                runner.format, runner.usual_journal = found, found.written(TRIAL_JOURNAL)
                return runner.runs[-1]
        runner.style.notation = typed
        if timeouts(runner.runs[first:]) >= MOST_TIMEOUTS:
            break
    return runner.runs[first]


def finds_own_treasure(runner: Runner) -> bool:
    """Tell whether it buries the first square of the journal handed in, left as it is."""
    if not (own := runner.files.own):
        return False
    readings = _readings(own.format, runner.style, is_told=False)
    return all(
        _reading_that_finds(runner, own.data, own.first_square, readings)
        for _ in range(_FINDS_IN_OWN_JOURNAL)
    )


def _readings(guess: JournalFormat, style: Style, *, is_told: bool) -> list[_Reading]:
    """List what is still open: from what number each side counts, and which part is the row."""
    typed, written = style.notation, guess.notation
    firsts = (typed.first_row, 1 - typed.first_row)
    notations = [written] if is_told else [written.counting_from(first) for first in firsts]
    if not is_told and not written.has_letters:
        notations += [each.transposed() for each in notations]
        return [(replace(guess, notation=each), typed) for each in notations]
    formats, ways = [replace(guess, notation=each) for each in notations], [typed]
    if style.is_row_known:
        formats += [replace(each, is_swapped=True) for each in formats]
    else:
        ways.append(typed.transposed())
    if not typed.has_letters:
        ways.append(replace(typed, first_column=str(1 - typed.first_row)))
    return [(each, way) for way in ways for each in formats]


def _reading_that_finds(
    runner: Runner, journal: bytes, text: str, readings: list[_Reading]
) -> _Reading | None:
    """Dig each square that `text`, a part of the journal, could mean. Return what finds it."""
    typed, found = runner.style.notation, None
    with runner.start(journal=journal) as run:
        run.set_up()
        for meaning, runner.style.notation in readings:
            square = next((s for s in SQUARES.values() if meaning.entry(s) == text), None)
            if square and (dig := run.dig(square)) and dig.is_find:
                found = meaning, runner.style.notation
                break
    runner.style.notation = typed
    return found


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
