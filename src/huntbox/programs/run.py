"""One run of somebody's command in a scratch folder, within limits of time, memory and output."""

import codecs
import os
import time
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from pydantic import Field

from huntbox.programs.deadline import Deadline
from huntbox.programs.launch import start_process
from huntbox.programs.process import Program
from huntbox.programs.sandbox import WORK_FOLDER, Sandbox
from huntbox.programs.submitted_files import Listing, list_folder
from huntbox.programs.toolchains import is_in_project, located
from huntbox.storage.checking import Settings
from huntbox.storage.text import MEGABYTE

_CHECK_GAP = 0.1  # seconds between two looks at the limits
_SMALLEST_FILE = 4096  # bytes that even an empty file or folder takes
_ENVIRONMENT = {
    "PYTHONUNBUFFERED": "1",
    "PYTHONUTF8": "1",
    "PYTHONDONTWRITEBYTECODE": "1",
    "SDL_VIDEODRIVER": "dummy",  # A game written with pygame opens no window.
    "SDL_AUDIODRIVER": "dummy",
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
}


class RunLimits(Settings):
    """What a student's program may use."""

    build_time: float = Field(default=60, gt=0, le=3600)
    """Seconds to build."""
    run_time: float = Field(default=10, gt=0, le=3600)
    """Seconds for each run. Waiting for a free core does not count."""
    memory: int = Field(default=1024, ge=32, le=1_000_000)
    """Megabytes in use at once."""
    output: int = Field(default=2, ge=1, le=100)
    """Megabytes that one run may print."""
    disk: int = Field(default=50, ge=1, le=1000)
    """Megabytes that one run may write to files."""


class RunFault(StrEnum):
    """Why a run did not end well."""

    CRASHED = "crashed"
    TIMEOUT = "timeout"
    FLOODED = "flooded"
    MEMORY = "out of memory"


class RunResult(NamedTuple):
    """What a finished run printed, and how it ended."""

    output: str
    """Its standard output, with LF line ends."""
    log: str
    """The beginning and the end of its standard error."""
    status: int | None
    """Its exit status, or None if it was stopped."""
    fault: RunFault | None
    reason: str
    """The fault in a sentence, such as "It ran for more than 10 s."; else empty."""


class Run:
    """A running command. Whatever it does, no method here waits for ever."""

    def __init__(
        self,
        words: tuple[str, ...],
        scratch: Path,
        seconds: float,
        limits: RunLimits,
        sandbox: Sandbox | None,
    ) -> None:
        self._scratch, self._folder = scratch, scratch / WORK_FOLDER
        # A traceback names this folder, which means nothing to the student.
        self._folder_seen = f"/{WORK_FOLDER}/" if sandbox else f"{self._folder}{os.sep}"
        self._seconds, self._limits = seconds, limits
        self._size_at_start = _size_of(scratch)
        self._decoder = codecs.getincrementaldecoder("utf-8-sig")("replace")
        self._output: list[str] = []
        self._printed = 0
        self._result: RunResult | None = None
        program = contained(words, scratch, _ENVIRONMENT, limits.memory, sandbox)
        self.process = start_process(program)
        self._deadline = Deadline(self.process, seconds)
        self._checked_at = time.monotonic()

    @property
    def has_ended(self) -> bool:
        """Whether it has exited, passed a limit or been stopped."""
        return self._result is not None

    def send(self, text: str) -> None:
        """Type text on its standard input."""
        if not self.has_ended:
            self.process.send(text.encode())

    def read(self, seconds: float = _CHECK_GAP) -> str:
        """Wait briefly, and return any new output. This also enforces the limits."""
        if self.has_ended:
            return ""
        data = self.process.receive(min(seconds, _CHECK_GAP))
        if data == b"":
            self._end()
            return ""
        self._printed += len(data or b"")
        text = self._decoder.decode(data or b"")
        self._output.append(text)
        self._check_limits()
        return text

    def finish(self) -> RunResult:
        """Wait until it exits or passes a limit."""
        while self._result is None:
            self.read()
        return self._result

    def stop(self) -> RunResult:
        """Stop it now, if it still runs. That is no fault."""
        return self._result or self._end(is_stopped=True)

    def files(self) -> Listing:
        """List the files now in its folder, without following any link that it made."""
        return list_folder(self._folder)

    def _check_limits(self) -> None:
        """End the run if it has printed, written or taken too much."""
        limits, now = self._limits, time.monotonic()
        if self._printed > limits.output * MEGABYTE:
            self._end(RunFault.FLOODED, f"It printed more than {limits.output} MB.")
        elif now - self._checked_at >= _CHECK_GAP:
            self._checked_at = now
            if self._has_filled_disk():
                self._end(is_stopped=True)
            elif not self._deadline.time_left():
                self._end(RunFault.TIMEOUT, f"It ran for more than {self._seconds:g} s.")

    def _has_filled_disk(self) -> bool:
        """Tell whether it has written more than it may."""
        return _size_of(self._scratch) - self._size_at_start > self._limits.disk * MEGABYTE

    def _end(
        self, fault: RunFault | None = None, reason: str = "", *, is_stopped: bool = False
    ) -> RunResult:
        """Stop every process of the run, and decide how it ended."""
        is_stopped = is_stopped or fault is not None
        self._result = RunResult("", "", None, None, "")  # Ctrl-C may interrupt the next line.
        report, limits = self.process.stop(is_stuck=is_stopped), self._limits
        if report.is_over_memory:
            fault, reason = RunFault.MEMORY, f"It used more than {limits.memory} MB of memory."
        elif self._has_filled_disk():
            fault, reason = RunFault.FLOODED, f"It wrote more than {limits.disk} MB to files."
        elif not is_stopped and report.status is None:
            fault, reason = RunFault.TIMEOUT, "It closed its output, but did not end."
        elif not is_stopped and report.status:
            fault, reason = RunFault.CRASHED, f"It exited with status {report.status}."
        log = report.log.replace(f"{self._folder_seen}./", "").replace(self._folder_seen, "")
        output, log = (text.replace("\r\n", "\n") for text in ("".join(self._output), log))
        self._result = RunResult(output, log, report.status, fault, reason)
        return self._result


def contained(
    words: tuple[str, ...],
    scratch: Path,
    environment: dict[str, str],
    memory: int,
    sandbox: Sandbox | None,
) -> Program:
    """Return the program that runs a project's command in `scratch`, in the sandbox if any."""
    first, *rest = words
    command = [first if is_in_project(first) else located(first) or first, *rest]
    if sandbox:
        command = sandbox.command(command, scratch, environment)
    return Program(command, None, environment, memory, scratch / WORK_FOLDER)


def _size_of(folder: Path) -> int:
    """Return the bytes that everything under a folder takes."""
    size = 0
    for parent, folders, files in os.walk(folder):
        size += _SMALLEST_FILE * (len(folders) + len(files))
        for name in files:
            with suppress(OSError):  # The program may have just removed it.
                size += Path(parent, name).lstat().st_size
    return size
