"""Marks a program for the tomb. Each mistake that is named costs one check, wherever it shows."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from huntbox.grading.findings import Check, CheckResult, Findings
from huntbox.grading.marker import Marker
from huntbox.grading.mistake import Mistake
from huntbox.programs.built_program import BuiltProgram
from huntbox.programs.project import Conventions
from huntbox.storage.checking import Settings
from huntbox.tomb.grading.feedback import Feedback
from huntbox.tomb.grading.levels import Case, cases_for, checks_for
from huntbox.tomb.grading.mistakes import mistakes_named
from huntbox.tomb.grading.running import Attempt, bagel_sources, run_cases
from huntbox.tomb.grading.verdict import Verdict
from huntbox.tomb.rules.rulesets import Rules

_HANDOUTS = Path(__file__).parent / "handouts"
_PRINTING_CHECKS = ("final-line", "nothing-else")
_ENERGY_ADVICE = {
    True: "A program that fires with less than 3 energy loses marks.",
    False: "If you leave out the test for 3 energy, that is noted but costs no marks.",
}


class TombSettings(Settings):
    """The tomb's table in an assignment file."""

    require_energy_check: bool = False
    """Whether firing with less than 3 energy costs marks. If false, it is only noted."""


class TombMarker(Marker[TombSettings]):
    """Runs a program on small named levels and unseen ones, and explains what it wrote."""

    rulesets = (Rules.CLASSIC.value, Rules.ENCOUNTER.value)
    options_type = TombSettings

    @property
    def cases(self) -> Sequence[Case]:
        """The levels, in the order in which they are run."""
        return cases_for(Rules(self.rules), self.seed)

    def usual_checks(self) -> Sequence[Check]:
        """Return the checks, whose weights add up to 100."""
        return checks_for(Rules(self.rules))

    def conventions(self) -> Conventions:
        """Return the course's names for the main class, and our Bagel."""
        return Conventions(
            ("ShadowTreasure", "ShadowTreasureComplete"), bagel_sources(), ("org.lwjgl",)
        )

    def handout(self) -> str:
        """Return the task."""
        parts = (_HANDOUTS / f"{name}.md" for name in (self.rules, "handing-in"))
        text = "\n".join(part.read_text(encoding="utf-8") for part in parts)
        return text.replace("{energy_advice}", _ENERGY_ADVICE[self.options.require_energy_check])

    def mark(self, program: BuiltProgram) -> Findings:
        """Run the program on every level, and judge it."""
        return self.judge(run_cases(program, self.cases))

    def judge(self, attempts: Sequence[Attempt]) -> Findings:
        """Judge a program by its runs."""
        verdict = Verdict(attempts)
        feedback = Feedback(verdict, {check.id for check in self.checks if check.is_hidden})
        free = () if self.options.require_energy_check else ("fires-without-energy",)
        mistakes = [
            replace(mistake, is_free=mistake.id in free)
            for mistake in mistakes_named(verdict.mistakes, verdict.is_encounter)
        ]
        results = [self._result(check.id, verdict, mistakes, feedback) for check in self.checks]
        return Findings(tuple(results), tuple(mistakes), tuple(feedback.notes(len(self.cases))))

    def _result(
        self, check: str, verdict: Verdict, mistakes: Sequence[Mistake], feedback: Feedback
    ) -> CheckResult:
        """Return the result of one check."""
        cases = [case for case in self.cases if case.check == check]
        own = [mistake for mistake in mistakes if mistake.check == check]
        if not verdict.plays or not all(mistake.is_free for mistake in own):
            share = 0.0
        elif cases:
            share = round(sum(map(verdict.share, cases)) / len(cases), 4)
        else:
            share = float(_can_judge_writing(check, verdict))
        return feedback.result(check, share, cases, own)


def _can_judge_writing(check: str, verdict: Verdict) -> bool:
    """Tell whether the program wrote what a check with no level of its own is about."""
    if check in _PRINTING_CHECKS and not verdict.is_encounter:
        return any(attempt.final for attempt in verdict.finished)
    written = [case for case, seen in verdict.observations.items() if seen.rows]
    return bool(written) if check == "number-format" else any(map(verdict.has_lines, written))


MARKER = TombMarker
