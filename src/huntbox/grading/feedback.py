"""A student's feedback: findings turned into marks, with nothing left in of a hidden check."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from huntbox.grading.assignment import Assignment
from huntbox.grading.findings import Check, CheckResult, Evidence, Findings
from huntbox.grading.marking import Obstacle, Unmarked
from huntbox.grading.mistake import Mistake

NOT_CHECKED = "not checked, mark by hand"


class MarkedCheck(NamedTuple):
    """One check, and what a student earned on it."""

    check: Check
    weight: float
    result: CheckResult

    @property
    def mark(self) -> float | None:
        """The marks earned, or None if it was not checked."""
        return None if self.result.share is None else round(self.result.share * self.weight, 2)

    @property
    def has_failed(self) -> bool:
        """Whether it was checked, and lost some marks."""
        return self.result.share is not None and self.result.share < 1


@dataclass(frozen=True)
class Feedback:
    """All that a student is told. The page, the terminal and Gradescope show the same."""

    student: str
    status: str
    checks: tuple[MarkedCheck, ...]
    mistakes: tuple[Mistake, ...] = ()
    notes: tuple[str, ...] = ()
    unmarked: Unmarked | None = None

    @property
    def mark(self) -> float | None:
        """The sum of the marks, or None if nothing could be checked."""
        marks = [check.mark for check in self.checks if check.mark is not None]
        return round(sum(marks), 2) if marks else None

    @property
    def out_of(self) -> float:
        """The most that the checks which were made could earn."""
        return round(sum(check.weight for check in self.checks if check.mark is not None), 2)

    @property
    def share(self) -> float | None:
        """The mark as a part of `out_of`, or None if a check that is usually made was not."""
        return None if self.mark is None or _lacks_a_mark(self.checks) else self.mark / self.out_of

    @property
    def has_full_marks(self) -> bool:
        """Whether every check that is not by hand was made, and passed."""
        return all(c.result.share == 1 for c in self.checks if not c.check.is_by_hand)

    @property
    def left_by_hand(self) -> float:
        """The marks that were not checked, and are for a person to give."""
        return round(sum(check.weight for check in self.checks if check.mark is None), 2)

    @property
    def score(self) -> str:
        """The mark in words, such as "38.5 out of 50"."""
        return "No mark" if self.mark is None else f"{self.mark:g} out of {self.out_of:g}"

    def mistakes_with_evidence(self) -> Iterator[tuple[Mistake, tuple[Evidence, ...]]]:
        """Yield each mistake with what shows it best, unless that is hidden or already shown."""
        unshown = {check.check.id: check.result.evidence for check in self.checks}
        for mistake in self.mistakes:
            yield mistake, unshown.pop(mistake.check or "", ())

    def first_unexplained(self) -> MarkedCheck | None:
        """Return the first failure that has evidence, and that no named mistake accounts for."""
        named = {mistake.check for mistake in self.mistakes}
        # One mistake may fail several checks, which then say the same.
        said = {check.result.message for check in self.checks if check.check.id in named}
        failures = (c for c in self.checks if c.has_failed and c.result.evidence)
        return next((c for c in failures if c.result.message not in said), None)


def feedback_for(
    student: str, assignment: Assignment, found: Findings | Unmarked, doubt: str = ""
) -> Feedback:
    """Apply the assignment's weights to what was found. `doubt` is the project's own."""
    doubts = (doubt,) if doubt else ()
    results = {} if isinstance(found, Unmarked) else {r.check: r for r in found.results}
    is_zero = isinstance(found, Unmarked) and found.obstacle is not Obstacle.NOT_MARKED
    checks = tuple(
        MarkedCheck(check, weight, _as_shown(check, results.get(check.id), is_zero=is_zero))
        for check in assignment.marker.checks
        if (weight := assignment.weights.get(check.id))
    )
    if isinstance(found, Unmarked):
        return Feedback(student, found.obstacle, checks, notes=doubts, unmarked=found)
    faults = Counter(check.result.fault for check in checks if check.result.fault)
    status = "partly marked" if _lacks_a_mark(checks) else "marked"
    status = faults.most_common(1)[0][0] if faults else status
    costly_first = tuple(sorted(found.mistakes, key=lambda mistake: mistake.is_free))
    return Feedback(student, status, checks, costly_first, (*doubts, *found.notes))


def _lacks_a_mark(checks: Iterable[MarkedCheck]) -> bool:
    """Tell whether a check that is usually made could not be."""
    return any(check.mark is None and not check.check.is_by_hand for check in checks)


def _as_shown(check: Check, result: CheckResult | None, *, is_zero: bool) -> CheckResult:
    """Return a check's result as the student may see it."""
    if result is None:
        return CheckResult(check.id, 0 if is_zero and not check.is_by_hand else None)
    if not check.is_hidden:
        return result
    fault = f" ({result.fault})" if result.fault else ""
    message = "" if result.share in (1, None) else f"Failed{fault}. This check is hidden."
    return replace(result, message=message, evidence=())
