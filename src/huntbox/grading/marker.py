"""What a game supplies so that its coursework can be marked."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from huntbox.grading.findings import Check, Findings
from huntbox.programs.built_program import BuiltProgram
from huntbox.programs.project import Conventions
from huntbox.programs.submitted_files import Files
from huntbox.storage.checking import Settings

Options = TypeVar("Options", bound=Settings)


class Marker(ABC, Generic[Options]):
    """Marks programs of one game. Each game's `grading/marker.py` names its own `MARKER`.

    A marker is sent to worker processes, so it must pickle. It knows nothing of weights.
    """

    rulesets: ClassVar[tuple[str, ...]]
    """The rules that can be set as coursework, the default first."""
    options_type: ClassVar[type[Settings]]
    """The game's own table in an assignment file."""

    def __init__(
        self, rules: str, seed: int, options: Options, hidden: Sequence[str] | None = None
    ) -> None:
        """`hidden` holds the ids of the hidden checks, if they are not the usual ones."""
        self.rules, self.seed, self.options = rules, seed, options
        self.checks = tuple(
            check if hidden is None else replace(check, is_hidden=check.id in hidden)
            for check in self.usual_checks()
        )

    @abstractmethod
    def usual_checks(self) -> Sequence[Check]:
        """Return the checks, with their usual weights. They do not depend on the seed."""

    @abstractmethod
    def conventions(self) -> Conventions:
        """Return what helps to find and build this course's programs."""

    def needs_program(self, files: Files) -> bool:
        """Tell whether to build and run anything. If not, `mark` gets a program with only files."""
        return True

    @abstractmethod
    def mark(self, program: BuiltProgram) -> Findings:
        """Run the program and judge it. The seed decides all that the program is given.

        Nothing of a hidden check's input may appear outside that check's own result.
        """

    @abstractmethod
    def handout(self) -> str:
        """Return the task for students, as Markdown with headings from `##` down."""


AnyMarker: TypeAlias = Marker[Any]
