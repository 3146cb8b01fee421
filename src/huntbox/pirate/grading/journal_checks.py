"""Checks of the journal: reading it, finding it, and noticing when it is missing or broken."""

from dataclasses import replace

from huntbox.core.wording import listed
from huntbox.pirate.grading import phrases
from huntbox.pirate.grading.discovery import TRIAL_JOURNAL
from huntbox.pirate.grading.game_run import GameRun
from huntbox.pirate.grading.journal_discovery import finds_own_treasure
from huntbox.pirate.grading.mark_sheet import MarkSheet
from huntbox.pirate.grading.notations import JournalFormat
from huntbox.pirate.grading.runner import Runner, empty_squares
from huntbox.pirate.rules.square import SIZE, Square

UNKNOWN_FORMAT = "No journal that we wrote decided where the treasure lay."
_NEED_A_FIND = ("journal-short", "reward", "map", "end-all-found", "tie-break")


def check_journal(
    runner: Runner, sheet: MarkSheet, attempt: GameRun, told: JournalFormat | None
) -> None:
    """Make every check of the journal. `attempt` shows how it took the first one that we wrote."""
    sound = runner.runs[-1] if runner.format else attempt
    missing = _try_journal(runner, None)
    is_noticed = _complains(missing, sound) or not missing.digs
    if not runner.format and not runner.files.opens_files and not is_noticed:
        message = "It opens no file, and plays just the same with any journal or with none."
        sheet.failed("journal-read", message, attempt, "journal-ignored")
        for check in ("journal-short", "journal-path", "journal-missing", "journal-broken"):
            sheet.failed(check, "It reads no journal.", missing)
        return
    if not runner.format and not is_noticed:  # It may have read a file that we did not remove.
        sheet.unchecked("journal-missing", UNKNOWN_FORMAT)
    _judge_complaints(sound, sheet, "journal-missing", {"no journal": missing})
    if runner.format:
        if runner.format.is_swapped:
            _fail_swap(runner, sheet, runner.format)
        _check_every_square(runner, sheet)
        _check_short_journal(runner, sheet)
        _check_path(runner, sheet)
        _check_broken(runner, sheet, runner.format, sound)
    elif known := _ignored_format(runner, attempt, told):
        message = f"The journal has treasure at {TRIAL_JOURNAL[0].name}, but none could be dug up."
        sheet.failed("journal-read", message, attempt, "treasure-not-found")
        for check in _NEED_A_FIND:
            sheet.failed(check, "No treasure of the journal can be found.", attempt)
        if is_noticed and not runner.files.foreign_paths:
            sheet.passed("journal-path")
        _check_broken(runner, sheet, known, sound)
    for check in ("journal-read", "journal-short", "journal-path", "journal-broken"):
        sheet.unchecked(check, UNKNOWN_FORMAT, attempt if check == "journal-read" else None)


def _ignored_format(
    runner: Runner, attempt: GameRun, told: JournalFormat | None
) -> JournalFormat | None:
    """Return the format that it ought to read, if that is known and its own journal fails too."""
    own = runner.files.own
    is_tried = own and attempt.is_playing and attempt.journal == own.format.written(TRIAL_JOURNAL)
    known = told or (own.format if own and is_tried else None)
    return known if known and not finds_own_treasure(runner) else None


def _fail_swap(runner: Runner, sheet: MarkSheet, swapped: JournalFormat) -> None:
    """Show a square of the journal that is empty, and the treasure where it has been put."""
    square = TRIAL_JOURNAL[0]
    buried = Square(square.column, square.row)
    with runner.start(journal=replace(swapped, is_swapped=False).written(TRIAL_JOURNAL)) as run:
        run.set_up()
        run.dig(square)
        run.dig(buried)
    message = f"The journal has treasure at {square.name}, but it was buried at {buried.name}."
    sheet.failed("journal-read", message, run, "journal-swapped")
    sheet.notes.append("For the other checks, we swapped the rows and columns in its journals.")


def _check_broken(runner: Runner, sheet: MarkSheet, known: JournalFormat, sound: GameRun) -> None:
    """Give it each kind of broken journal."""
    *squares, fourth, fifth = runner.hiding_places(5)
    # A program that reads one digit would take column 11 for column 1, which is another slip.
    off_map = 0 if known.notation.first_column == "1" else SIZE + 1
    broken = {
        "a square off the map": [*squares, Square(fourth.row, off_map)],
        "a square given twice": [*squares, squares[0]],
        "five squares": [*squares, fourth, fifth],
    }
    tried = {
        f"a journal with {what}": _try_journal(runner, known.written(journal))
        for what, journal in broken.items()
    }
    _judge_complaints(sound, sheet, "journal-broken", tried)


def _check_every_square(runner: Runner, sheet: MarkSheet) -> None:
    """Dig all four squares, in several runs if it ends the game too soon."""
    squares = runner.hiding_places()
    left, missed = list(squares), []
    while left:
        with runner.start(journal=runner.journal_of(squares)) as run:
            run.set_up()
            while left and not run.is_over and run.dig(left[0]):
                if not run.digs[-1].is_find:
                    missed.append((left[0], run))
                del left[0]
        if not run.digs:
            missed.append((left.pop(0), run))
    if missed:
        names = listed([square.name for square, _ in missed])
        message = f"The journal has treasure at {names}, but digging there found none."
        sheet.failed("journal-read", message, missed[0][1], share=1 - len(missed) / len(squares))
    sheet.passed("journal-read")


def _check_short_journal(runner: Runner, sheet: MarkSheet) -> None:
    """Dig the only square of a journal."""
    squares = runner.hiding_places(1)
    if not (run := _dig_first(runner, squares)).digs or not run.digs[0].is_find:
        message = f"The journal holds only {squares[0].name}, and digging there found nothing."
        sheet.failed("journal-short", message, run)
    sheet.passed("journal-short")


def _check_path(runner: Runner, sheet: MarkSheet) -> None:
    """If its code holds a path of another machine, see whether it needs that path."""
    if runner.files.foreign_paths:
        run = _dig_first(runner, runner.hiding_places(), runner.original_code())
        if not run.digs or not run.digs[0].is_find:
            message = f"It looks for the journal at {runner.files.foreign_paths[0]}."
            sheet.failed("journal-path", message, run, "own-machine-path")
            sheet.notes.append(
                "Its journal's path works only on its author's machine. "
                "For the other checks, that path was changed in a copy of the program."
            )
    sheet.passed("journal-path")


def _dig_first(
    runner: Runner, squares: list[Square], changes: dict[str, bytes | None] | None = None
) -> GameRun:
    """Write a journal, and dig its first square."""
    with runner.start(journal=runner.journal_of(squares), changes=changes) as run:
        run.set_up()
        run.dig(squares[0])
    return run


def _try_journal(runner: Runner, journal: bytes | None) -> GameRun:
    """Play as far as the first dig, since some programs open the journal only then."""
    with runner.start(changes=runner.files.holding(journal)) as run:
        run.is_journal_sound = False
        run.set_up()
        run.dig(next(empty_squares(())))
    return run


def _complains(run: GameRun, sound: GameRun) -> bool:
    """Tell whether it said something about a fault that it did not say in the `sound` run."""
    usual = set(map(run.pattern_of, sound.all_output.split("\n")))
    lines = run.all_output.split("\n")
    news = [line for line in lines if run.pattern_of(line) not in usual]
    if run.result and not run.digs:  # Whatever it said last, it said it and stopped.
        return any(map(phrases.last_line, news))
    return any(map(phrases.COMPLAINT.search, news))


def _judge_complaints(
    sound: GameRun, sheet: MarkSheet, check: str, tried: dict[str, GameRun]
) -> None:
    """Each bad journal that it reports, without crashing, earns a part."""
    faults = {
        f"Given {what}, it {'failed' if run.has_crashed else 'did not say so'}.": run
        for what, run in tried.items()
        if run.has_crashed or not _complains(run, sound)
    }
    if faults:
        share = 1 - len(faults) / len(tried)
        mistake = "journal-unchecked" * (share == 0)
        sheet.failed(check, " ".join(faults), next(iter(faults.values())), mistake, share)
    sheet.passed(check)
