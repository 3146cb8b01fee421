"""Marking a pirate game, by finding out how it talks and then playing it many times."""

from importlib.resources import files
from pathlib import PurePosixPath

from pydantic import field_validator

from huntbox.grading.findings import Check, Findings
from huntbox.grading.marker import Marker
from huntbox.pirate.grading import checks, discovery, journal_discovery, point_checks, turn_checks
from huntbox.pirate.grading.journal_checks import UNKNOWN_FORMAT, check_journal
from huntbox.pirate.grading.journal_files import USUAL_NAME, journal_files
from huntbox.pirate.grading.mark_sheet import MarkSheet
from huntbox.pirate.grading.notations import Notation
from huntbox.pirate.grading.runner import Runner
from huntbox.pirate.grading.set_up_checks import can_follow_set_up, check_set_up
from huntbox.pirate.grading.spoken_line_checks import check_spoken_lines, check_winner_line
from huntbox.pirate.grading.square_checks import check_last_row, check_off_map, check_repeat
from huntbox.pirate.grading.unplayed import close_at_first_dig, close_before_digging
from huntbox.pirate.grading.whole_games import WholeGames
from huntbox.pirate.grading.winner_checks import WinnerChecks
from huntbox.pirate.rules import spoken_lines
from huntbox.pirate.rules.ruleset import CLASSIC
from huntbox.programs.built_program import BuiltProgram
from huntbox.programs.project import Conventions
from huntbox.storage.checking import Settings

_FIRST_GAMES_WITHOUT_FINDS = 2


class PirateOptions(Settings):
    """How the students were told to take a square and the journal."""

    square: str = ""
    """How row 7, column C is typed, such as "C7", "7 C" or "7\\nC". Empty: find out by trying."""
    journal_square: str = ""
    """How the journal holds row 7, column C, one square after another. Empty: find out."""
    journal_file: str = ""
    """The journal's path within the project, such as "res/PiratePete.txt". Empty: find out."""

    @field_validator("square", "journal_square")
    @classmethod
    def _is_an_example(cls, example: str) -> str:
        """Refuse what is not a way to write the example square."""
        _told(example)
        return example

    @field_validator("journal_file")
    @classmethod
    def _is_within_project(cls, path: str) -> str:
        """Refuse a path that could lead out of the program's folder."""
        parts = PurePosixPath(path).parts
        if path and (not parts or {"/", ".."} & set(parts) or set(path) & set("\\:\0")):
            raise ValueError('give a path within the project, such as "res/PiratePete.txt"')
        return path


class PirateMarker(Marker[PirateOptions]):
    """Marks a console program by a dialogue with it."""

    rulesets = (CLASSIC.name,)
    options_type = PirateOptions

    def usual_checks(self) -> tuple[Check, ...]:
        """Return the checks, with the weights of the course's brief."""
        return checks.CHECKS

    def conventions(self) -> Conventions:
        """Return the usual names of the main class or script."""
        return Conventions(("TreasureHunt", "TreasureHuntGame", "PiratePete", "Pirate", "Game"))

    def mark(self, program: BuiltProgram) -> Findings:
        """Go as far as the program can be followed: the set-up, a dig, the journal, whole games."""
        options, sheet = self.options, MarkSheet()
        runner = Runner(program, journal_files(program.files, options.journal_file), self.seed)
        runner.style.journal_path = options.journal_file or USUAL_NAME
        told = _told(options.journal_square)
        formats = journal_discovery.formats_to_try(runner, told)
        opening = discovery.learn_set_up(runner, formats)
        if can_follow_set_up(runner) and opening.has_all_answers:
            check_set_up(runner, sheet)
        elif opening.is_playing:
            sheet.close(checks.SET_UP, "We could not tell its questions apart.", opening, None)
        if not opening.is_playing:
            close_before_digging(runner, sheet, opening)
            return sheet.findings()
        if failures := discovery.learn_notation(runner, opening, _told(options.square)):
            close_at_first_dig(runner, sheet, failures)
            return sheet.findings()
        attempt = journal_discovery.learn_format(runner, formats, is_told=bool(told))
        sheet.notes.append(f"It takes row 7, column C as {runner.style.notation.described()}.")
        if runner.format:
            sheet.notes.append(
                f"Its journal holds that square as {runner.format.notation.described()}."
            )
        check_journal(runner, sheet, attempt, formats[0] if told else None)
        _check_games(runner, sheet)
        return sheet.findings()

    def handout(self) -> str:
        """Return the task, with the spoken lines from the rulebook."""
        options = self.options
        square, journal = _told(options.square), _told(options.journal_square)
        template = files(__package__).joinpath("handout.md").read_text(encoding="utf-8")
        return template.format(
            square=f"Row 7, column C is typed as {square.described()}." if square else _ANY_SQUARE,
            journal_square=(
                f"Row 7, column C is written as {journal.described()}, each on a line of its own."
                if journal
                else _ANY_JOURNAL
            ),
            journal_file=options.journal_file or USUAL_NAME,
            call=spoken_lines.call_to_dig("NAME"),
            find=spoken_lines.FIND,
            miss=spoken_lines.MISS,
            broken_shovel=spoken_lines.BROKEN_SHOVEL,
            game_over=spoken_lines.game_over(["WINNER"]),
        )


_ANY_SQUARE = (
    "Choose how a square is typed: on one line, as `C7`, `7 C` or `7,C`, or as a row and a column "
    "in answer to two questions. Say which in your question."
)
_ANY_JOURNAL = (
    "Choose how it holds a square, such as `C7` or `7,C` on each line, and hand in a journal with "
    "four squares in your format."
)


def _told(example: str) -> Notation | None:
    """Return the notation that an option gives, if it gives one."""
    return Notation.of_example(example) if example else None


def _check_games(runner: Runner, sheet: MarkSheet) -> None:
    """Make the checks that need whole games. Later ones allow for what earlier ones found."""
    games = WholeGames(runner)
    for _ in range(_FIRST_GAMES_WITHOUT_FINDS):
        games.play_no_finds()
    if is_followed := games.are_followed:
        turn_checks.check_end_without_digs(games, sheet)
    check_last_row(runner, sheet)
    check_off_map(runner, sheet)
    if runner.format:
        turn_checks.check_treasure_hidden(runner, sheet)
        turn_checks.check_map(turn_checks.check_end_with_all_found(games, sheet), sheet)
    else:
        for check in ("end-all-found", "map", "reward"):
            sheet.unchecked(check, UNKNOWN_FORMAT)
    if not is_followed:
        message = "We could not follow its turns and questions through a whole game."
        sheet.close(checks.CHECKS, message, (games.no_finds or runner.runs)[-1], None)
        return
    point_checks.check_dig_cost(games, sheet)
    point_checks.check_starting_points(games, sheet)
    check_repeat(runner, games, sheet)
    if runner.format:
        point_checks.check_reward(runner, games, sheet)
    WinnerChecks(games, sheet).run()
    point_checks.check_dig_points(runner, games, sheet)
    turn_checks.check_turn_order(games, sheet)
    check_spoken_lines(games, sheet)
    check_winner_line(games, sheet)


MARKER = PirateMarker
