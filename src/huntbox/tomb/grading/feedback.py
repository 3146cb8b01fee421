"""What a student is told about each check: a sentence, and the smallest level that shows it."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from huntbox.core.wording import counted, shortened
from huntbox.grading.findings import CheckResult, Evidence, log_evidence
from huntbox.grading.mistake import Mistake
from huntbox.tomb.grading.levels import Case
from huntbox.tomb.grading.mistakes import without_mistake
from huntbox.tomb.grading.output import final_line_mistakes, row_text, table_mistakes
from huntbox.tomb.grading.picture import level_picture
from huntbox.tomb.grading.running import Attempt
from huntbox.tomb.grading.stray_lines import stray_lines
from huntbox.tomb.grading.variations import NONE, Variations
from huntbox.tomb.grading.verdict import Verdict

_CONTEXT = 3  # lines shown on each side of the first difference
_WIDEST = 60  # characters of a student's line
_NO_LINE = "(no line)"


class Feedback:
    """Explains one program's marks. A hidden check's level is shown nowhere."""

    def __init__(self, verdict: Verdict, hidden: Collection[str]) -> None:
        self._verdict = verdict
        shown = [each for case, each in verdict.attempts.items() if case.check not in hidden]
        self._smallest_first = sorted(shown, key=lambda attempt: attempt.case.size)

    def notes(self, levels: int) -> Iterator[str]:
        """Yield what concerns the whole of the marking."""
        verdict = self._verdict
        if skipped := levels - len(verdict.attempts):
            yield f"It kept running for ever, so we left out {counted(skipped, 'level')}."
        elif verdict.finished and not verdict.plays:
            yield "Its output is right on too few levels to show that it plays them."

    def result(
        self, check: str, share: float, cases: Sequence[Case], mistakes: Sequence[Mistake]
    ) -> CheckResult:
        """Return a check's result. `mistakes` are those that belong to this check."""
        verdict = self._verdict
        attempts = [verdict.attempts[case] for case in cases if case in verdict.attempts]
        failed = [each for each in attempts if not verdict.is_explained(each.case)]
        fault = None
        sentences, evidence = [], list[Evidence]()
        for mistake in mistakes:
            sentences.append(mistake.sentence)
            if attempt := self._showing(mistake):
                evidence += self._evidence_of(mistake, attempt)
                fault = fault or attempt.run.fault
        if failed and not any(mistake.id == "row-order" for mistake in mistakes):
            attempt = min(failed, key=lambda each: (each is not self._lead, each.case.size))
            sentences.append(self._difference(attempt))
            fault = fault or attempt.run.fault
            if attempt is self._lead:
                evidence += self._level_evidence(attempt, verdict.variations)
        if share < 1 and not sentences:
            sentences.append(self._reason(cases))
        return CheckResult(check, share, " ".join(sentences), tuple(dict.fromkeys(evidence)), fault)

    @cached_property
    def _lead(self) -> Attempt | None:
        """The smallest level that fails in a way that no named mistake explains."""
        verdict = self._verdict
        failed = [each for each in self._smallest_first if not verdict.is_explained(each.case)]
        return next((each for each in failed if not each.case.twin), next(iter(failed), None))

    def _reason(self, cases: Sequence[Case]) -> str:
        """Say why a check lost marks when none of its own levels differs."""
        verdict = self._verdict
        if any(case not in verdict.attempts for case in cases):
            return "Not run, because the program did not end on the levels before."
        if not verdict.plays:
            return "Too little of the output is right for this to earn marks."
        if verdict.mistakes & {"empty-trace", "other-level"}:
            return "Without a trace of the level, only the final line can earn marks."
        if "no-final-line" in verdict.mistakes:
            return "Without a final line, only the trace can earn marks."
        return "No level has the right lines, so this cannot be seen."

    def _showing(self, mistake: Mistake) -> Attempt | None:
        """Return the run that shows a mistake best: its check's own level, else the smallest."""
        showing = [each for each in self._smallest_first if self._shows(mistake.id, each)]
        explained = [each for each in showing if self._verdict.is_explained(each.case)] or showing
        return min(explained, key=lambda each: each.case.check != mistake.check, default=None)

    def _shows(self, name: str, attempt: Attempt) -> bool:
        """Tell whether a mistake changes what the program wrote in one run."""
        verdict, case = self._verdict, attempt.case
        if name == "row-order" or case.twin:
            return name == "row-order" and case.twin is not None
        if (seen := verdict.observations.get(case)) is None:
            return False
        if (mended := without_mistake(verdict.variations, name)) != verdict.variations:
            return seen.agreement(verdict.variations).is_whole > seen.agreement(mended).is_whole
        if name in ("empty-trace", "other-level", "no-final-line"):
            return bool(case.replayer.right.groups) and not attempt.run.fault
        is_stray = name == stray_lines(seen, verdict.variations)
        return is_stray or self._miswritten(name, attempt) is not None

    def _miswritten(self, name: str, attempt: Attempt) -> Evidence | None:
        """Show a line of a run that is written in the wrong way."""
        if attempt.run.fault:
            return None
        for found, line in table_mistakes(attempt.table, self._verdict.is_encounter):
            if found == name:
                right = row_text(line.row) if line.cells else _NO_LINE
                return _pair(
                    f"Line {line.number} on the level {attempt.case.name}", right, line.text
                )
        if not attempt.final or name not in final_line_mistakes(attempt.final):
            return None
        if name == "extra-output":
            lines = attempt.run.output.rstrip("\n").split("\n")
            shown = lines if len(lines) <= 7 else [*lines[:3], "[...]", *lines[-3:]]
            text = "\n".join(shortened(line, _WIDEST) for line in shown)
            return Evidence(f"What you print on the level {attempt.case.name}", text)
        yours = attempt.final.text + ("" if attempt.final.has_newline else "   (and no newline)")
        return _pair(
            f"The final line on the level {attempt.case.name}", attempt.final.ending, yours
        )

    def _evidence_of(self, mistake: Mistake, attempt: Attempt) -> list[Evidence]:
        """Show a mistake in one run."""
        if miswritten := self._miswritten(mistake.id, attempt):
            return [miswritten]
        return self._level_evidence(attempt, without_mistake(self._verdict.variations, mistake.id))

    def _difference(self, attempt: Attempt) -> str:
        """Say where a run first differs, and blame nothing."""
        verdict, where = self._verdict, f"On the level {attempt.case.name}"
        if attempt.run.fault:
            return f"{where}: {attempt.run.reason}"
        seen = verdict.observations[attempt.case]
        game = attempt.case.replayer.replay(verdict.variations)
        if seen.rows is None or verdict.has_lines(attempt.case):
            return f"{where}, your final line is {_final(attempt)}, not {game.ending}."
        ours, lines = game.rows(verdict.variations), attempt.table.lines
        place = seen.shared_rows(ours)
        right = row_text(ours[place]) if place < len(ours) else "the end of the output"
        yours = shortened(lines[place].text, _WIDEST) if place < len(lines) else "missing"
        return f"{where}, line {place + 1} is {yours}, where {right} is expected."

    def _level_evidence(self, attempt: Attempt, others: Variations) -> list[Evidence]:
        """Show a level, and what the program wrote beside what it should, `others` aside."""
        verdict, case = self._verdict, attempt.case
        game, right = case.replayer.replay(others), case.replayer.right
        is_replayed = verdict.is_explained(case) and verdict.variations != others
        path = case.replayer.replay(verdict.variations).path if is_replayed else []
        rows = [line.row for line in attempt.table.lines]
        picture = level_picture(case.replayer, others, rows, path)
        is_right = (game.rows(others), game.ending) == (right.rows(NONE), right.ending)
        title = "Expected and written" + ("" if is_right else ", leaving your other mistakes aside")
        evidence = [
            Evidence(f"The level {case.name}", case.text.rstrip("\n"), picture),
            Evidence(title, self._side_by_side(attempt, others)),
        ]
        if attempt.run.log.strip():
            evidence.append(log_evidence("Its error output", attempt.run.log))
        return evidence

    def _side_by_side(self, attempt: Attempt, others: Variations) -> str:
        """Set the expected lines beside the written ones, around the first difference."""
        game = attempt.case.replayer.replay(others)
        ours, lines = game.rows(others), attempt.table.lines
        seen = self._verdict.observations.get(attempt.case)
        place = seen.shared_rows(ours) if seen else 0
        longest = max(len(ours), len(lines))
        table = [("", "line", "expected", "yours")]
        for index in range(max(place - _CONTEXT, 0), min(place + _CONTEXT + 1, longest)):
            right = row_text(ours[index]) if index < len(ours) else _NO_LINE
            yours = shortened(lines[index].text, _WIDEST) if index < len(lines) else _NO_LINE
            table.append((">" * (index == place), str(index + 1), right, yours))
        if place + _CONTEXT + 1 < longest:
            table.append(
                ("", "...", f"({counted(len(ours), 'line')})", f"({counted(len(lines), 'line')})")
            )
        if game.ending:
            is_same = attempt.final and attempt.final.ending == game.ending
            table.append(("" if is_same else ">", "final", str(game.ending), _final(attempt)))
        return "\n".join(f"{a:1} {b:>5}  {c:<18}  {d}" for a, b, c, d in table)


def _final(attempt: Attempt) -> str:
    """Return a run's final line, or say that it has none."""
    if attempt.is_endless:
        return "(it does not end)"
    return shortened(attempt.final.text, _WIDEST) if attempt.final else "(missing)"


def _pair(title: str, expected: object, yours: str) -> Evidence:
    """Show one line as it should be and as it is."""
    return Evidence(title, f"expected  {expected}\nyours     {shortened(yours, _WIDEST)}")
