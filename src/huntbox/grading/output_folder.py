"""The folder that `--out` names, and the files that marking writes there."""

import hashlib
import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from huntbox.core.errors import BadInput
from huntbox.grading.assignment import Assignment
from huntbox.grading.class_summary import ClassSummary
from huntbox.grading.feedback import NOT_CHECKED, Feedback
from huntbox.grading.gradescope import write_results
from huntbox.jobs.ledger import Ledger
from huntbox.storage.file_names import safe_file_name
from huntbox.storage.output import check_outputs, make_folder, write_csv
from huntbox.storage.pages import write_page
from huntbox.terminal.console import note

PAGE = "feedback.html"
RESULTS = "results.json"

_STUDENTS = "students"


def write_feedback(folder: Path, assignment: Assignment, feedback: Feedback) -> None:
    """Write one student's page and Gradescope results."""
    make_folder(folder)
    data = {"assignment": assignment, "feedback": feedback, "not_checked": NOT_CHECKED}
    write_page(folder / PAGE, "huntbox.grading", PAGE, **data)
    write_results(folder / RESULTS, feedback)


class OutputFolder:
    """A class's files. It replaces only what an earlier marking wrote."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.ledger = path / "ledger.jsonl"
        self.gradebook = path / "gradebook.csv"
        self.class_page = path / "class.html"

    def prepare(self, submissions: Path) -> None:
        """Make the folder, or refuse one in which somebody's files would be changed."""
        ours, theirs = self._path.resolve(), submissions.resolve()
        if ours.is_relative_to(theirs) or theirs.is_relative_to(ours / _STUDENTS):
            cause = "the marks would be written among the submissions"
            raise BadInput(cause, "Give --out a folder beside the class.", self._path)
        outputs = (self.gradebook, self.class_page)
        taken = [path for path in (*outputs, self._path / _STUDENTS) if os.path.lexists(path)]
        if taken and not self.ledger.exists():
            cause = "this already exists, and no ledger shows that marking wrote it"
            raise BadInput(cause, "Move it, or choose another folder.", taken[0])
        make_folder(self._path)
        check_outputs(outputs)

    def write_students(self, assignment: Assignment, everyone: Iterable[Feedback]) -> ClassSummary:
        """Write each student's folder, and take away the feedback of those no longer here."""
        summary, used = ClassSummary(assignment), set[str]()
        for feedback in everyone:
            name = safe_file_name(feedback.student, used)
            write_feedback(self._path / _STUDENTS / name, assignment, feedback)
            summary.add(feedback, f"{_STUDENTS}/{name}/{PAGE}")
        for folder in (self._path / _STUDENTS).iterdir():
            if folder.name.casefold() not in used:
                with suppress(OSError):
                    (folder / PAGE).unlink()
                    (folder / RESULTS).unlink()
                    folder.rmdir()
        return summary

    def write_class(self, summary: ClassSummary, left_out: Sequence[str], ledger: Ledger) -> None:
        """Write the gradebook and the class page. A gradebook that was edited is kept."""
        written = {ledger[number].get("gradebook") for number in ledger}
        if self.gradebook.exists() and self._gradebook_digest() not in written:
            names = (self.gradebook.with_stem(f"gradebook-edited-{n}") for n in count(1))
            kept = self.gradebook.rename(next(name for name in names if not name.exists()))
            note(f"The gradebook had been edited, so that copy is kept as {kept}")
        header, *rows = summary.gradebook()
        write_csv(self.gradebook, [str(name) for name in header], rows)
        if (latest := self._gradebook_digest()) not in written:
            ledger.add(ledger.jobs_needed, {"gradebook": latest})
        data = {"assignment": summary.assignment, "summary": summary, "left_out": left_out}
        write_page(self.class_page, "huntbox.grading", self.class_page.name, **data)

    def _gradebook_digest(self) -> str:
        """Return a text that changes whenever the gradebook does."""
        return hashlib.sha256(self.gradebook.read_bytes()).hexdigest()
