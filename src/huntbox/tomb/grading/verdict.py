"""From a program's runs to the mistakes that it makes, and how much of each level it gets right."""

from collections import Counter
from collections.abc import Sequence

from huntbox.programs.run import RunFault
from huntbox.tomb.grading.diagnosis import Observation, diagnose, is_reproduced, tolerance_for
from huntbox.tomb.grading.levels import Case
from huntbox.tomb.grading.mistakes import mistake_ids
from huntbox.tomb.grading.output import final_line_mistakes, table_mistakes
from huntbox.tomb.grading.running import Attempt
from huntbox.tomb.grading.stray_lines import stray_lines
from huntbox.tomb.grading.variations import NONE

FINAL_LINE_SHARE = 0.3
"""The part of a level's marks that the result in its final line earns. The trace earns the rest."""

_FEWEST_TRACES, _FEWEST_ENDINGS = 2, 4  # different and right, to show that it reads the level


class Verdict:
    """What the runs of one program show."""

    def __init__(self, attempts: Sequence[Attempt]) -> None:
        self.attempts = {attempt.case: attempt for attempt in attempts}
        self.is_encounter = attempts[0].case.replayer.is_encounter
        self.finished = [attempt for attempt in attempts if not attempt.run.fault]
        self.mistakes = self._missing_outputs()
        """The ids of the mistakes that it has been shown to make."""
        self.observations = self._observations()
        self.variations = NONE
        self._strays: dict[Case, str] = {}
        self._diagnose()
        if self.plays:
            self.mistakes |= mistake_ids(self.variations) | set(self._strays.values())
            self.mistakes |= self._writing_mistakes() | self._row_order()

    @property
    def plays(self) -> bool:
        """Whether its output follows the level. A fixed output is right now and then by chance."""
        traces, endings = set(), set()
        for case, seen in self.observations.items():
            if seen.has_ended and seen.rows and self.has_lines(case):
                traces.add(tuple(seen.rows))
            if seen.ending and seen.agreement(self.variations).has_ending:
                endings.add(seen.ending)
        return len(traces) >= _FEWEST_TRACES or len(endings) >= _FEWEST_ENDINGS

    def has_lines(self, case: Case) -> bool:
        """Tell whether a level's lines are right, apart from the mistakes that have been named."""
        seen = self.observations.get(case)
        if seen is None or seen.rows is None:
            return False
        return case in self._strays or seen.agreement(self.variations).has_lines

    def is_explained(self, case: Case) -> bool:
        """Tell whether the named mistakes account for all that it wrote on a level."""
        seen = self.observations.get(case)
        if seen is None or not seen.agreement(self.variations).has_ending:
            return False
        return seen.rows is None or self.has_lines(case)

    def share(self, case: Case) -> float:
        """Return the part of a level's marks that it earns, leaving named mistakes aside."""
        seen = self.observations.get(case)
        if seen is None:
            return 0.0
        has_lines = self.has_lines(case)
        has_ending = seen.agreement(self.variations).has_ending
        if self.is_encounter:
            return float(has_lines)
        has_ending = has_ending and seen.judges_ending
        if has_lines and has_ending:
            return 1.0
        return FINAL_LINE_SHARE * has_ending + (1 - FINAL_LINE_SHARE) * bool(
            has_lines and seen.rows
        )

    def _missing_outputs(self) -> set[str]:
        """Name an output that is absent, or always the same."""
        found: set[str] = set()
        due = [attempt for attempt in self.finished if attempt.case.replayer.right.groups]
        if len(due) < _FEWEST_ENDINGS:
            return found
        tables = {tuple(line.text for line in attempt.table.lines) for attempt in due}
        if len(tables) == 1 and not self.is_encounter:
            found.add("other-level" if any(tables) else "empty-trace")
        if not self.is_encounter and not any(attempt.final for attempt in self.finished):
            found.add("no-final-line")
        return found

    def _observations(self) -> dict[Case, Observation]:
        """Return what can be compared with a replay. A crash cannot."""
        has_trace = not self.mistakes & {"other-level", "empty-trace"}
        tolerance = tolerance_for([line for each in self.finished for line in each.table.lines])
        return {
            case: Observation(
                case.replayer,
                attempt.table.lines if has_trace else None,
                attempt.final.ending if attempt.final else None,
                tolerance=tolerance,
                judges_ending=not self.is_encounter and "no-final-line" not in self.mistakes,
                has_ended=not attempt.is_endless,
            )
            for case, attempt in self.attempts.items()
            if attempt.run.fault is not RunFault.CRASHED
        }

    def _diagnose(self) -> None:
        """Search on the small levels. The long ones are searched only if they alone disagree."""
        usual = {case: seen for case, seen in self.observations.items() if not case.twin}
        small = [seen for case, seen in usual.items() if not case.is_unseen]
        self.variations = diagnose(small)
        if is_reproduced(small, self.variations):
            self.variations = diagnose(list(usual.values()), self.variations)
        written = {case: seen for case, seen in self.observations.items() if seen.rows}
        strays = {case: stray_lines(seen, self.variations) for case, seen in written.items()}
        # On a few levels, a wrong rule could be the cause. On most, it is the writing.
        for name, times in Counter(filter(None, strays.values())).items():
            if times > max(len(written) / 2, _FEWEST_ENDINGS):
                self._strays = {case: name for case in strays if strays[case] == name}

    def _writing_mistakes(self) -> set[str]:
        """Name what is wrong with the way in which it writes its lines, and in which it exits."""
        found = set()
        for attempt in self.finished:
            if attempt.run.status:
                found.add("exit-status")
            if self.observations[attempt.case].rows:
                found |= {name for name, _ in table_mistakes(attempt.table, self.is_encounter)}
            if (
                attempt.final
                and self.observations[attempt.case].agreement(self.variations).has_ending
            ):
                found |= set(final_line_mistakes(attempt.final))
        return found

    def _row_order(self) -> set[str]:
        """Name a program that plays a level well only when its rows are in the usual order."""
        for case in self.attempts:
            if case.twin and self.is_explained(case.twin) and not self.is_explained(case):
                return {"row-order"}
        return set()
