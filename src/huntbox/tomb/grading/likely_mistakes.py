"""The mistakes that account for a program's output on one level, for `tomb compare`."""

from huntbox.grading.mistake import Mistake
from huntbox.tomb.bots.autopilot import Autopilot
from huntbox.tomb.grading.diagnosis import Observation, diagnose, tolerance_for
from huntbox.tomb.grading.mistakes import mistake_ids, mistakes_named
from huntbox.tomb.grading.output import (
    FinalLine,
    Table,
    final_line_mistakes,
    has_fraction,
    read_final_line,
    read_table,
    table_mistakes,
)
from huntbox.tomb.grading.replays import Ending, Replay, Replayer, Row
from huntbox.tomb.grading.stray_lines import is_of_other_level, stray_lines
from huntbox.tomb.grading.variations import NONE
from huntbox.tomb.level import Level
from huntbox.tomb.match import TombMatch
from huntbox.tomb.rules.events import Fired, Flew
from huntbox.tomb.rules.outcome import Outcome
from huntbox.tomb.rules.rulesets import Rules

_LONGEST_OUTPUT = 1_000_000  # characters
_LONGEST_GAME = 20_000  # ticks
_LARGEST_VARIED_GAME = 100_000  # ticks times rows of the level
_MOST_WORK = 1_000_000  # the same, over all the games that the search plays


def likely_mistakes(level: Level, rules: Rules, output: str, printed: str | None) -> list[Mistake]:
    """Return mistakes that account for the whole of an output, or none if there are no such."""
    if len(output) > _LONGEST_OUTPUT or not (replayer := _replayer(level, rules)):
        return []
    table = read_table(output, replayer.is_encounter)
    final = None if printed is None else read_final_line(printed)
    names = _names(replayer, table, final) if final else None
    if names is None:  # A final line that nothing explains does not hide the trace's mistakes.
        names = _names(replayer, table, None) or set()
    if printed is not None and not printed.strip():
        names.add("no-final-line")
    return mistakes_named(names, replayer.is_encounter)


def _names(replayer: Replayer, table: Table, final: FinalLine | None) -> set[str] | None:
    """Return the ids of mistakes that account for these lines, and for the final line if given."""
    seen = Observation(
        replayer,
        table.lines,
        final.ending if final else None,
        tolerance=tolerance_for(table.lines),
        judges_ending=final is not None,
    )
    names = {name for name, _ in table_mistakes(table, replayer.is_encounter)}
    names.update(final_line_mistakes(final) if final else ())
    as_ruled = seen.agreement(NONE)
    if not as_ruled.has_lines and any(has_fraction(line.text) for line in table.others):
        return None  # A position that is spoilt by words would pass for a missing line.
    if not table.lines and as_ruled.has_ending and not as_ruled.has_lines:
        # Many rules would leave an empty file, so it is no evidence of any.
        return None if replayer.is_encounter or table.others else names | {"empty-trace"}
    variations = diagnose([seen], most_work=_MOST_WORK)
    if seen.agreement(variations).is_whole:
        return names | mistake_ids(variations)
    if as_ruled.has_ending and (stray := stray_lines(seen, NONE)):
        # A line that was cut short only seems to have the wrong decimals.
        return {stray} | (names - {"decimals"} if table.lines[0].decimals == [2, 2] else names)
    return {"other-level"} if is_of_other_level(seen) else None


def _replayer(level: Level, rules: Rules) -> Replayer | None:
    """Return the level's replayer, unless its game is too long.

    The rules are varied only if they are a course's and the game is small. Lines always are.
    """
    match, autopilot = TombMatch(level, rules, _LONGEST_GAME), Autopilot()
    bullets: list[list[Row]] = []
    path = [match.position]
    while True:
        for event in match.events:
            if isinstance(event, Fired):
                bullets.append([])
            if isinstance(event, Fired | Flew):
                bullets[-1].append((event.position.real, event.position.imag))
        if match.is_over:
            break
        match.play(autopilot.choose(match.scene()))
        path.append(match.position)
    if match.outcome == Outcome.OUT_OF_TIME:
        return None
    if rules.properties.player_aims or len(path) * level.rows > _LARGEST_VARIED_GAME:
        ending = Ending(match.energy, match.outcome == Outcome.WON)
        return Replayer(level, rules, only=Replay(bullets, path, ending, True, NONE))
    return Replayer(level, rules)
