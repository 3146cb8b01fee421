"""What a marker checks, and what it finds in one student's program."""

from dataclasses import dataclass

from huntbox.grading.mistake import Mistake
from huntbox.programs.run import RunFault, RunResult

_LOG_LIMIT = 4_000  # characters


@dataclass(frozen=True)
class Check:
    """One thing that earns marks. Its id is a column of the gradebook, so it never changes."""

    id: str
    title: str
    """What a right program does, such as "Eats only when nearer than 50"."""
    weight: float
    is_hidden: bool = False
    """Whether feedback gives only its mark, and nothing of its input or output."""
    is_by_hand: bool = False
    """Whether it can never be seen from outside, as the design of classes cannot."""


@dataclass(frozen=True)
class Evidence:
    """Something to show the student: a level, a transcript, a log or a picture."""

    title: str
    text: str = ""
    """Shown as it is, in a fixed-width font."""
    picture: str = ""
    """A `data:` address of a PNG or SVG picture. Only pages show it."""


@dataclass(frozen=True)
class CheckResult:
    """How a program did on one check."""

    check: str
    share: float | None
    """The part of the marks that it earned, from 0 to 1. None is "not checked, mark by hand"."""
    message: str = ""
    """What went wrong, or why it could not be checked, in a sentence or two."""
    evidence: tuple[Evidence, ...] = ()
    fault: RunFault | None = None

    @classmethod
    def of_fault(cls, check: str, run: RunResult, *evidence: Evidence) -> "CheckResult":
        """Return the result of a check on which the program crashed or passed a limit."""
        logs = (log_evidence("Its error output", run.log),) if run.log.strip() else ()
        return cls(check, 0, run.reason, (*logs, *evidence), run.fault)


@dataclass(frozen=True)
class Findings:
    """A result for every check that is not by hand, and the mistakes that explain them."""

    results: tuple[CheckResult, ...]
    mistakes: tuple[Mistake, ...] = ()
    notes: tuple[str, ...] = ()
    """What else the student or lecturer should know, such as how the program wants a square."""


def log_evidence(title: str, log: str) -> Evidence:
    """Return a program's or compiler's words, without their middle if they are long."""
    if len(log) > _LOG_LIMIT:
        log = f"{log[: _LOG_LIMIT // 2]}\n[...]\n{log[-_LOG_LIMIT // 2 :]}"
    return Evidence(title, log.strip("\n"))
