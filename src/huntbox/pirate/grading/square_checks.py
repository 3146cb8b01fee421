"""Checks of the squares that players type: off the map, already dug, and in the last row."""

from huntbox.pirate.files.notation import Axis
from huntbox.pirate.grading.game_run import GameRun
from huntbox.pirate.grading.mark_sheet import MarkSheet
from huntbox.pirate.grading.runner import Runner, empty_squares
from huntbox.pirate.grading.whole_games import WholeGames, play_out
from huntbox.pirate.rules.square import SIZE, Square


def check_last_row(runner: Runner, sheet: MarkSheet) -> None:
    """Dig a square of row 10, with treasure on it if we can write the journal."""
    corner = Square(SIZE, SIZE)
    with runner.start(journal=runner.journal_of([corner, *runner.hiding_places(3)])) as run:
        run.is_journal_sound = False  # not to this program, perhaps
        run.set_up()
        run.dig(corner)
    if not run.digs or (runner.format and not run.digs[0].is_find):
        message = f"The journal has treasure at {corner.name}, but it could not be dug up."
        message = message if runner.format else f"It would not dig {corner.name}."
        sheet.failed("row-10", message, run, "no-row-10")
    sheet.passed("row-10")


def check_off_map(runner: Runner, sheet: MarkSheet) -> None:
    """Type a row or column just past each edge, and then a row that is no number."""
    notation = runner.style.notation
    before, after = notation.parts(Square(0, 0)), notation.parts(Square(SIZE + 1, SIZE + 1))
    wrong = [(Axis.COLUMN, after[Axis.COLUMN]), (Axis.ROW, before[Axis.ROW])]
    if sheet.share_of("row-10"):  # Otherwise it may take 11 for 1, which is the same slip.
        wrong.append((Axis.ROW, after[Axis.ROW]))
    faults: dict[str, GameRun] = {}
    left = list(wrong)
    while left:
        squares, is_refused = runner.hiding_places(), None
        with runner.start(journal=runner.journal_of(squares)) as run:
            run.set_up()
            for square in empty_squares(squares):
                if square.row == 1:  # Row 11 would be row 1 to a program that reads one digit.
                    continue
                axis, text = left[0]
                is_refused = None
                is_refused = run.is_refused(square, {axis: text})
                if not is_refused or not (left := left[1:]) or run.is_over:
                    break
        if is_refused is None and not run.result:
            sheet.unchecked("off-map", "Its questions could not be followed.", run)
            return
        if not is_refused:
            axis, text = left.pop(0)
            what = "failed" if run.has_crashed else "did not ask the player again"
            faults[f"Given {axis} {text}, it {what}."] = run
    if faults:
        share = 1 - len(faults) / len(wrong)
        sheet.failed("off-map", " ".join(faults), next(iter(faults.values())), share=share)
    sheet.passed("off-map")


def check_repeat(runner: Runner, games: WholeGames, sheet: MarkSheet) -> None:
    """Have the second player type the first one's square, and then count their digs."""
    squares = runner.hiding_places()
    free = empty_squares(squares)
    # Where the Dig Points are not shown, only this many repeats are sure to show a cost.
    repeats = 1 if games.shows_dig_points else games.most_digs
    seat, mistake, has_played_on = None, "", False
    with runner.start(runner.fewest_players, runner.journal_of(squares)) as run:
        run.set_up()
        run.dig(first := next(free))
        seat = run.seat
        for _ in range(repeats):
            if run.dig(first):
                mistake = "repeat-allowed"
            elif run.seat != seat:
                mistake = "repeat-costs-dig"
            if mistake or run.is_over:
                break
        else:
            has_played_on = run.is_refused(next(free), {})
            play_out(run, free)
    dug = sum(dig.seat == seat for dig in run.digs)
    if mistake:
        what = "dug it again" if mistake == "repeat-allowed" else "passed the turn on"
        sheet.failed("repeated-square", f"Given a square already dug, it {what}.", run, mistake)
    elif not has_played_on and run.result:
        sheet.failed("repeated-square", "Given a square already dug, it ended.", run)
    elif not has_played_on or seat is None:
        sheet.unchecked("repeated-square", "Its questions could not be followed.", run)
    elif sheet.share_of("end-no-digs") and run.is_over and dug < games.fewest_digs(run, seat):
        message = f"After choosing a square already dug, {run.names[seat]} got only {dug} digs."
        sheet.failed("repeated-square", message, run, "repeat-costs-dig")
    sheet.passed("repeated-square")
