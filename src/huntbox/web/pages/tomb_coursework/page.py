"""The diagnosis of a student's output, and the game a tick at a time."""

from bisect import bisect_left
from dataclasses import dataclass
from operator import attrgetter
from pathlib import Path

from huntbox.core.errors import BadInput, Stopped
from huntbox.core.wording import shortened
from huntbox.drawing.screen import Screen
from huntbox.terminal.console import printable
from huntbox.tomb.files.level_file import BUNDLED, level_text, read_level
from huntbox.tomb.grading.comparison import NO_MORE_LINES, compare_output
from huntbox.tomb.grading.line_pairs import LinePair, line_pairs
from huntbox.tomb.grading.output import row_text
from huntbox.tomb.grading.replays import Replayer
from huntbox.tomb.grading.ticks import Tick, ticks_of
from huntbox.tomb.grading.variations import Variation
from huntbox.tomb.match import TombMatch
from huntbox.tomb.rules.rulesets import DEFAULT_RULES
from huntbox.tomb.screens.comparison_screen import ComparisonScreen
from huntbox.web.page import Page
from huntbox.web.pages.tomb_coursework import kept_files
from huntbox.web.pages.tomb_coursework.kept_files import Slot, kept_file, read_output

_LONGEST_GAME = 10_000  # ticks
_LONGEST_PRINTED = 100_000  # characters
_LINES_BEFORE, _LINES_SHOWN = 3, 7
_WIDEST_LINE = 60  # characters
# Marks are given for the writing too, and a file cannot show whether a spreadsheet changed it.
_ONLY_WRITING = (
    "Every number is the same as ours. If a spreadsheet saved this file, "
    "it may have changed how they are written."
)


@dataclass
class Inputs:
    """The names of the kept files, and what the program printed."""

    level: str | None
    output: str | None
    printed: str
    rulesets: list[str]
    """Those that the level fits."""
    has_final_line: bool


@dataclass
class ShownDifference:
    """A line of theirs that is not ours."""

    heading: str
    yours: str
    ours: str
    hint: str


@dataclass
class Diagnosis:
    """What `huntbox tomb compare` says, and the ticks that are worth a look."""

    agreement: str
    """What is right: every line, or every number. It may be empty."""
    differences: list[ShownDifference]
    mistakes: list[tuple[str, str]]
    """The sentence and the advice of each."""
    ticks: int
    first_difference: int | None
    first_wrong_number: int | None
    """It is later than the first difference if that is only in the writing."""


@dataclass
class ShownLine:
    """A row of the table that sets their lines beside ours."""

    tick: int
    number: int | None
    ours: str
    yours: str
    remark: str
    has_our_numbers: bool


@dataclass
class TickReport:
    """What happens on a tick, and the lines around its own."""

    sentences: list[str]
    lines: list[ShownLine]


class CourseworkPage(Page):
    """`diagnose` must come before `screen` and `go_to`."""

    _ticks: list[Tick]
    _pairs: list[LinePair]
    _screen: ComparisonScreen

    def inputs(self) -> Inputs:
        """Describe what the student has given."""
        level, output, printed = map(kept_file, Slot)
        rulesets = kept_files.rules_that_fit(level) if level else [DEFAULT_RULES]
        return Inputs(
            level=level.name if level else None,
            output=output.name if output else None,
            printed=read_output(printed) if printed else "",
            rulesets=[*map(str, rulesets)],
            has_final_line=not rulesets[0].properties.prints_every_tick,
        )

    def take(self, path: Path, slot: Slot | None) -> None:
        """Keep a level or an output. With no `slot`, work out which it is."""
        kept_files.keep_file(path, slot)

    def take_printed(self, text: str) -> None:
        """Keep what the program printed. A paste seldom has its last newline, so one is added."""
        if len(text) > _LONGEST_PRINTED:
            cause = f"What you printed is over {_LONGEST_PRINTED:,} characters"
            raise BadInput(cause, "Paste only its last lines.")
        kept_files.forget(Slot.PRINTED)
        if text.strip():
            kept_files.keep_text(text.removesuffix("\n") + "\n", Slot.PRINTED, "printed.txt")

    def take_example(self) -> None:
        """Keep the bundled level, and the output of a program that makes a common mistake."""
        self.clear()
        level = read_level(BUNDLED / f"{DEFAULT_RULES}.csv")
        game = Replayer(level, DEFAULT_RULES).replay(frozenset({Variation.SEEKS_FOOD_AT_3}))
        output = "".join(f"{row_text(row)}\n" for row in game.rows())
        kept_files.keep_text(level_text(level), Slot.LEVEL, "example-level.csv")
        kept_files.keep_text(output, Slot.OUTPUT, "example-output.csv")

    def clear(self) -> None:
        """Forget all that was given."""
        for slot in Slot:
            kept_files.forget(slot)

    def diagnose(self, rules: str) -> Diagnosis | None:
        """Compare the kept files, if both are there. If `rules` do not fit, use some that do."""
        level_file, output_file, printed_file = map(kept_file, Slot)
        if not level_file or not output_file:
            return None
        fitting = kept_files.rules_that_fit(level_file)
        chosen = next((each for each in fitting if each == rules), fitting[0])
        level, output = read_level(level_file, chosen), read_output(output_file)
        is_encounter = chosen.properties.prints_every_tick
        printed = read_output(printed_file) if printed_file and not is_encounter else None
        try:
            self._ticks = list(ticks_of(TombMatch(level, chosen, _LONGEST_GAME)))
        except Stopped:
            cause = f"this level's game lasts over {_LONGEST_GAME:,} ticks, the limit in a browser"
            raise BadInput(
                cause, "Check it with `huntbox tomb compare`.", level_file.name
            ) from None
        comparison = compare_output(TombMatch(level, chosen), output, printed)
        self._pairs = line_pairs(self._ticks, output, is_encounter)
        self._screen = ComparisonScreen(level, chosen, self._pairs)
        found = comparison.differences
        differences = [ShownDifference(*map(printable, each[:4])) for each in found]
        wrong = next((pair for pair in self._pairs if not pair.has_our_numbers), None)
        agreement = "" if found else comparison.agreement
        if found and found[0].tick and not wrong:
            agreement = _ONLY_WRITING
        elif wrong and found[0].tick and found[0].tick.number < wrong.tick:
            differences.insert(1, _wrong_number(wrong))
        return Diagnosis(
            agreement=agreement,
            differences=differences,
            mistakes=[(mistake.sentence, mistake.advice) for mistake in comparison.mistakes],
            ticks=len(self._ticks),
            first_difference=(found[0].tick or self._ticks[-1]).number if found else None,
            first_wrong_number=wrong.tick if wrong else None,
        )

    def screen(self) -> Screen:
        """Show the game that was last diagnosed."""
        return self._screen

    def go_to(self, tick: int, is_close_up: bool) -> TickReport:
        """Show a tick, counted from 1, and describe it."""
        tick = min(max(tick, 1), len(self._ticks))
        self._screen.show(tick, is_close_up=is_close_up)
        first = max(bisect_left(self._pairs, tick, key=attrgetter("tick")) - _LINES_BEFORE, 0)
        lines = [*map(_shown, self._pairs[first : first + _LINES_SHOWN])]
        return TickReport(self._ticks[tick - 1].sentences, lines)


def _wrong_number(pair: LinePair) -> ShownDifference:
    """Describe the first wrong number, where an earlier difference in the writing hides it."""
    line, heading = _shown(pair), f"The numbers first differ on tick {pair.tick}."
    return ShownDifference(heading, line.yours or NO_MORE_LINES, line.ours or NO_MORE_LINES, "")


def _shown(pair: LinePair) -> ShownLine:
    """Make a row of the table."""
    theirs = pair.theirs
    return ShownLine(
        tick=pair.tick,
        number=theirs.number if theirs else None,
        ours=pair.ours or "",
        yours=printable(shortened(theirs.text, _WIDEST_LINE)) if theirs else "",
        remark=pair.remark,
        has_our_numbers=pair.has_our_numbers,
    )
