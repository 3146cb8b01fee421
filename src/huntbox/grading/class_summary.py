"""How a class did: the gradebook's rows, the commonest mistakes and each check's results."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from huntbox.core.wording import counted
from huntbox.grading.assignment import Assignment
from huntbox.grading.feedback import NOT_CHECKED, Feedback
from huntbox.grading.findings import Check
from huntbox.grading.marking import Obstacle
from huntbox.grading.mistake import Mistake
from huntbox.terminal.console import console, printable

_BANDS = 10
_MOST_PRINTED = 5


class StudentRow(NamedTuple):
    """What the class's files need of one student's feedback, without its evidence."""

    name: str
    page: str
    """The path of their feedback page, within the output folder."""
    mark: float | None
    out_of: float
    status: str
    reason: str
    mistakes: tuple[str, ...]
    marks: tuple[float | None, ...]


class ClassSummary:
    """Collects feedback one student at a time."""

    def __init__(self, assignment: Assignment) -> None:
        self.assignment = assignment
        self.rows: list[StudentRow] = []
        self._shares: list[float] = []  # of those who were marked in full
        self._mistakes: dict[str, Mistake] = {}
        self._made_by: dict[str, list[StudentRow]] = defaultdict(list)

    def add(self, feedback: Feedback, page: str) -> None:
        """Count one more student."""
        row = StudentRow(
            *(feedback.student, page, feedback.mark, feedback.out_of, feedback.status),
            feedback.unmarked.reason if feedback.unmarked else "",
            tuple(mistake.id for mistake in feedback.mistakes),
            tuple(check.mark for check in feedback.checks),
        )
        self.rows.append(row)
        if feedback.share is not None:
            self._shares.append(feedback.share)
        for mistake in feedback.mistakes:
            self._mistakes.setdefault(mistake.id, mistake)
            self._made_by[mistake.id].append(row)

    def gradebook(self) -> Iterator[list[object]]:
        """Yield the gradebook's header, and then its rows."""
        yield ["student", "mark", "out_of", "status", "mistakes", *self.assignment.weights]
        for row in self.rows:
            blank = "" if row.status == Obstacle.NOT_MARKED else NOT_CHECKED
            marks = (blank if mark is None else f"{mark:g}" for mark in row.marks)
            total = ("", "") if row.mark is None else (f"{row.mark:g}", f"{row.out_of:g}")
            yield [row.name, *total, row.status, " ".join(row.mistakes), *marks]

    def commonest_mistakes(self) -> list[tuple[Mistake, list[StudentRow]]]:
        """Return each mistake with those who made it, the commonest first."""
        order = sorted(self._made_by, key=lambda name: (-len(self._made_by[name]), name))
        return [(self._mistakes[name], self._made_by[name]) for name in order]

    def check_results(self) -> Iterator[tuple[Check, float, int, int]]:
        """Yield each check, its weight, and how many passed it of how many were checked."""
        weights = self.assignment.weights
        checks = [check for check in self.assignment.marker.checks if check.id in weights]
        for column, check in enumerate(checks):
            marks = [row.marks[column] for row in self.rows if row.marks[column] is not None]
            yield check, weights[check.id], marks.count(round(weights[check.id], 2)), len(marks)

    def statuses(self) -> list[tuple[str, int]]:
        """Return how many students have each status, the commonest first."""
        return Counter(row.status for row in self.rows).most_common()

    def median(self) -> float | None:
        """Return the median share of the marks, or None if nobody was marked in full."""
        return statistics.median(self._shares) if self._shares else None

    def bands(self) -> list[int]:
        """Count the students in each tenth of the marks. Full marks have a band of their own."""
        counts = Counter(int(round(share * _BANDS, 6)) for share in self._shares)
        return [counts[band] for band in range(_BANDS + 1)]

    def print(self) -> None:
        """Print the few lines that a lecturer wants first."""
        statuses = ", ".join(f"{count} {status}" for status, count in self.statuses())
        lines = [f"{counted(len(self.rows), 'student')}: {statuses}."]
        if (median := self.median()) is not None:
            lines.append(f"The median mark is {median:.0%}. Full marks: {self.bands()[-1]}.")
        if commonest := self.commonest_mistakes()[:_MOST_PRINTED]:
            lines += ["", "The commonest mistakes:"]
            lines += [f"{len(rows):5}  {m.id}: {m.sentence}" for m, rows in commonest]
        console().print("\n".join(map(printable, lines)), soft_wrap=True)
