"""Building a project, and running the result as often as needed, each time in a fresh folder."""

import errno
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from huntbox.programs.java_projects import SOURCES
from huntbox.programs.project import OUR_FOLDER, Project
from huntbox.programs.run import Run, RunFault, RunLimits
from huntbox.programs.sandbox import WORK_FOLDER, Sandbox
from huntbox.programs.submitted_files import Files, UnreadableSubmission, write_files

_BAD_NAME = (errno.EEXIST, errno.EISDIR, errno.ENOTDIR, errno.ENAMETOOLONG, errno.EINVAL)


class BuildFailed(Exception):
    """A project that cannot be built: why, in a sentence, and the compiler's own words."""

    def __init__(self, reason: str, log: str) -> None:
        super().__init__(reason, log)
        self.reason, self.log = reason, log


@dataclass(frozen=True)
class BuiltProgram:
    """A program that is ready to run. It is held in memory, so no run can affect another."""

    language: str
    files: Files
    """What its folder holds as each run starts."""
    command: tuple[str, ...]
    limits: RunLimits
    sandbox: Sandbox | None

    @contextmanager
    def start(
        self, changes: Mapping[str, bytes | None] | None = None, seconds: float | None = None
    ) -> Iterator[Run]:
        """Run it, until the block ends at the latest.

        `changes` adds or replaces files in its folder, and None removes one. `seconds` replaces
        the limit on its time.
        """
        changed = {**self.files, **(changes or {})}
        files = {name: data for name, data in changed.items() if data is not None}
        with scratch_folder(files) as scratch:
            seconds = seconds or self.limits.run_time
            run = Run(self.command, scratch, seconds, self.limits, self.sandbox)
            try:
                yield run
            finally:
                run.stop()


def build(project: Project, limits: RunLimits, sandbox: Sandbox | None) -> BuiltProgram:
    """Build a project, or raise `BuildFailed`."""
    files = project.files
    if project.build:
        builder = BuiltProgram(project.language, files, project.build, limits, sandbox)
        with builder.start(seconds=limits.build_time) as run:
            result = run.finish()
            if result.fault:
                log = (result.output + result.log).replace("\\".join(SOURCES.split("/")), SOURCES)
                is_refused = result.fault is RunFault.CRASHED
                reason = "" if is_refused else f" The build was stopped. {result.reason}"
                raise BuildFailed(f"It does not compile.{reason}", log.replace(f"{SOURCES}/", ""))
            files = {
                name: entry.read()
                for name, entry in run.files().items()
                if not name.endswith("/")
                and not (name.startswith(OUR_FOLDER) and name.endswith(".java"))
            }
    return BuiltProgram(project.language, files, project.run, limits, sandbox)


@contextmanager
def scratch_folder(files: Mapping[str, bytes]) -> Iterator[Path]:
    """Yield a temporary folder, whose work folder holds the files."""
    with tempfile.TemporaryDirectory(prefix="huntbox-", ignore_cleanup_errors=True) as name:
        scratch = Path(name).resolve()
        (scratch / WORK_FOLDER).mkdir()
        try:
            write_files(files, scratch / WORK_FOLDER)
        except OSError as error:
            if error.errno not in _BAD_NAME:  # A full disk is not the student's fault.
                raise
            file = Path(error.filename).name[:80]
            raise UnreadableSubmission(f"{file} cannot be unpacked: {error.strerror}.") from None
        yield scratch
