"""The mark sheet of one program, filled in as the checks are made."""

from collections.abc import Iterable
from dataclasses import replace

from huntbox.core.wording import shortened
from huntbox.grading.findings import Check, CheckResult, Evidence, Findings, log_evidence
from huntbox.grading.mistake import Mistake
from huntbox.pirate.grading.checks import CHECKS, MISTAKES, SET_UP
from huntbox.pirate.grading.game_run import Exchange, GameRun
from huntbox.pirate.grading.phrases import maps_in
from huntbox.storage.text import decoded

_FIRST_LINES, _LAST_LINES = 35, 25  # of a long transcript
_WITHOUT_JOURNAL = ("dig-points", "starting-points", *(check.id for check in SET_UP))


class MarkSheet:
    """Collects results, mistakes and notes. The first result for a check stands."""

    def __init__(self) -> None:
        self._results: dict[str, CheckResult] = {}
        self._mistakes: dict[str, Mistake] = {}
        self.notes: list[str] = []

    def share_of(self, check: str) -> float | None:
        """Return what a check has earned. None if it has not been, or could not be, checked."""
        return self._results[check].share if check in self._results else None

    def passed(self, check: str) -> None:
        """Give a check its full marks."""
        self._results.setdefault(check, CheckResult(check, 1))

    def failed(
        self, check: str, message: str, run: GameRun, mistake: str = "", share: float = 0
    ) -> None:
        """Take marks off, and show the run in which it went wrong."""
        if check in self._results:
            return
        fault = run.result.fault if run.result and run.has_crashed else None
        message = _with_fault(message, run)
        self._results[check] = CheckResult(check, share, message, _evidence(check, run), fault)
        if mistake:
            self._mistakes.setdefault(mistake, replace(MISTAKES[mistake], check=check))

    def unchecked(self, check: str, message: str, run: GameRun | None = None) -> None:
        """Leave a check to be marked by hand."""
        evidence = _evidence(check, run) if run else ()
        message = _with_fault(message, run) if run else message
        self._results.setdefault(check, CheckResult(check, None, message, evidence))

    def close(
        self, checks: Iterable[Check], message: str, run: GameRun, share: float | None
    ) -> None:
        """Give one verdict to those checks that have none yet. Only the first shows the run."""
        ids = [check.id for check in checks if not check.is_by_hand]
        if not (ids := [check for check in ids if check not in self._results]):
            return
        if share is None:
            self.unchecked(ids[0], message, run)
        else:
            self.failed(ids[0], message, run, share=share)
        for check in ids[1:]:
            self._results[check] = replace(self._results[ids[0]], check=check, evidence=())

    def findings(self) -> Findings:
        """Return everything, in the order of the checks."""
        results = tuple(self._results[check.id] for check in CHECKS if not check.is_by_hand)
        return Findings(results, tuple(self._mistakes.values()), tuple(self.notes))


def _with_fault(message: str, run: GameRun) -> str:
    """Add how a run crashed or passed a limit, if it did."""
    return f"{message} {run.result.reason}" if run.result and run.has_crashed else message


def _evidence(check: str, run: GameRun) -> tuple[Evidence, ...]:
    """Return a run's journal, its transcript and its error output."""
    transcript = _transcript(run.exchanges, has_maps=check == "map")
    evidence = [Evidence("The transcript (what we typed is in «»)", transcript)]
    if run.journal and check not in _WITHOUT_JOURNAL:
        evidence.insert(0, Evidence("The journal", (decoded(run.journal) or "").strip("\n")))
    if run.log.strip():
        evidence.append(log_evidence("Its error output", run.log))
    return tuple(evidence)


def _transcript(exchanges: list[Exchange], *, has_maps: bool) -> str:
    """Write the dialogue as a terminal would show it, without the middle of a long one."""
    text = "".join(
        each.reply if each.typed is None else f"«{each.typed}»\n{each.reply}" for each in exchanges
    )
    lines = [shortened(line.rstrip(), 200) for line in text.strip("\n").split("\n")]
    for rows in () if has_maps else reversed(list(maps_in(lines))):
        if not any("«" in line for line in lines[rows[0] : rows[-1] + 1]):
            lines[rows[0] : rows[-1] + 1] = ["[the map's rows]"]
    if (left_out := len(lines) - _FIRST_LINES - _LAST_LINES) > 1:
        lines[_FIRST_LINES:-_LAST_LINES] = [f"[{left_out:,} lines left out]"]
    return "\n".join(lines) or "(It printed nothing.)"
