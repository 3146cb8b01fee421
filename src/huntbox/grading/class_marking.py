"""Marking a whole class. A ledger keeps what was found, so only changed programs run again."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from huntbox.core.encoding import digest
from huntbox.core.wording import counted
from huntbox.grading.assignment import Assignment
from huntbox.grading.feedback import Feedback, feedback_for
from huntbox.grading.findings import Findings
from huntbox.grading.gradescope import package_files
from huntbox.grading.marking import Obstacle, Unmarked, mark, prepare
from huntbox.jobs.ledger import Ledger
from huntbox.jobs.runner import run_remaining
from huntbox.programs.class_list import Student
from huntbox.programs.project import Project
from huntbox.programs.sandbox import Sandbox
from huntbox.programs.submitted_files import fingerprint
from huntbox.programs.toolchains import missing_tool
from huntbox.storage.checking import checked
from huntbox.terminal.console import note, printable
from huntbox.terminal.progress import progress

_LACKING_TOOL = Unmarked(Obstacle.NOT_MARKED, "The marking machine lacks what this program needs.")


class ClassMarking:
    """One run of marking. A ledger entry is a key, and the findings for programs with that key."""

    def __init__(
        self,
        assignment: Assignment,
        sandbox: Sandbox | None,
        students: Sequence[Student],
        ledger: Ledger,
    ) -> None:
        self._assignment, self._sandbox = assignment, sandbox
        self._students, self._ledger = students, ledger
        marker = assignment.marker
        # Everything but the program that could change the findings. Weights cannot.
        self._conditions = digest(
            [
                *(marker.rules, marker.seed, marker.options.model_dump(mode="json")),
                *([check.is_hidden for check in marker.checks], assignment.limits.model_dump()),
                *(sandbox is not None, assignment.commands.visible, fingerprint(package_files())),
            ]
        )
        self._entries = {ledger[n]["key"]: n for n in ledger if _is_final(ledger[n])}
        self._keys: list[str | Unmarked] = []
        self._doubts: dict[str, str] = {}  # by student

    def run(self, cores: int | None, cluster: str | None) -> None:
        """Mark every program that the ledger does not yet hold."""
        self._read_class(is_local=cluster is None)
        # Students who hand in the same files share one job.
        places = {key: place for place, key in enumerate(self._keys) if isinstance(key, str)}
        waiting = sorted(place for key, place in places.items() if key not in self._entries)
        run_remaining(
            partial(mark, self._assignment, self._sandbox),
            ((place, prepare(self._assignment, self._students[place].read)) for place in waiting),
            self._store,
            len(places) - len(waiting),
            len(places),
            label="Marking",
            cores=cores,
            cluster=cluster,
        )

    def feedback(self) -> Iterator[Feedback]:
        """Yield each student's feedback in turn, so that a large class takes little memory."""
        for student, key in zip(self._students, self._keys, strict=True):
            found = key if isinstance(key, Unmarked) else self._stored(key)
            doubt = self._doubts.get(student.name, "")
            yield feedback_for(student.name, self._assignment, found, doubt)

    def _read_class(self, *, is_local: bool) -> None:
        """Give each submission its key, and say once what is missing from this machine."""
        missing: Counter[str] = Counter()
        with progress("Reading", len(self._students)) as advance:
            for student in self._students:
                project = prepare(self._assignment, student.read)
                key = project if isinstance(project, Unmarked) else self._key(project)
                runs_here = is_local and key not in self._entries
                if runs_here and isinstance(project, Project) and (tool := missing_tool(project)):
                    missing[tool] += 1
                    key = _LACKING_TOOL
                if isinstance(project, Project) and project.doubt:
                    self._doubts[student.name] = project.doubt
                self._keys.append(key)
                advance()
        for name, doubt in self._doubts.items():
            note(printable(f"{name}: {doubt}"))
        for tool, count in missing.items():
            note(
                f"{counted(count, 'submission')} will get no mark, rather than a zero: this "
                f"machine needs {tool}. Install it, and run the same command again."
            )

    def _key(self, project: Project) -> str:
        """Return a text that changes whenever the project's findings might."""
        return fingerprint(project.files) + digest([project.build, project.run, self._conditions])

    def _store(self, place: int, found: Findings | Unmarked) -> None:
        """Add what was found for the student at this place in the class."""
        key, number = str(self._keys[place]), self._ledger.jobs_needed
        kind = "unmarked" if isinstance(found, Unmarked) else "findings"
        self._ledger.add(number, {"key": key, kind: found})
        self._entries[key] = number

    def _stored(self, key: str) -> Findings | Unmarked:
        """Read back what was found for a key."""
        entry = self._ledger[self._entries[key]]
        if "unmarked" in entry:
            return checked(Unmarked, entry["unmarked"], "the ledger")
        return checked(Findings, entry["findings"], "the ledger")


def _is_final(entry: dict[str, dict[str, object]]) -> bool:
    """Tell whether a ledger entry holds findings that a later run may use again."""
    return "key" in entry and entry.get("unmarked", {}).get("obstacle") != Obstacle.NOT_MARKED
