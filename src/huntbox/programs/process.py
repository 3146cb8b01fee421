"""The interface of a limited process, and the parts that are the same on every system."""

import os
import sys
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple, Protocol

CHUNK_SIZE = 65_536  # bytes read at a time
LOG_LIMIT = 32_000  # bytes
EXIT_TIME = 0.5  # seconds that a program has to exit by itself after its input ends

_ROOT = str(Path(__file__).parents[2])


class Program(NamedTuple):
    """What to run, and within what memory."""

    words: list[str]
    """A command line, or the arguments for the `serve` function of `module`."""
    module: str | None
    """A module of ours to run in place of a command. It defines `serve(...)`."""
    environment: dict[str, str]
    """Variables to add to our own."""
    memory: int
    """The limit in megabytes."""
    folder: Path | None = None
    """Its working folder, if not ours. A command such as `./main` is looked for there."""

    def command_line(self) -> list[str]:
        """Return the words that run it as a new program, which for a module is a new Python."""
        if self.module:
            return [sys.executable, *python_arguments(self.module), *self.words]
        return self.words


class ExitReport(NamedTuple):
    """How a process ended."""

    status: int | None
    """Its exit status, negative for a signal; None if it had to be killed."""
    is_over_memory: bool
    log: str


class InputState(Enum):
    """Whether a program is waiting for its input."""

    WAITING = auto()
    BUSY = auto()
    """It is working or sleeping."""
    UNKNOWN = auto()


class Process(Protocol):
    """A running program. Whatever the program does, no method here waits for ever."""

    def send(self, data: bytes) -> None:
        """Queue bytes for its standard input."""

    def receive(self, seconds: float) -> bytes | None:
        """Return some of its standard output: empty at the end, None if there is none yet."""

    def time_queued(self) -> float:
        """Return the seconds that it and its children have waited for a core, or 0 if unknown."""

    def input_state(self) -> InputState:
        """Tell whether it, or a process that it started, is waiting for input."""

    def stop(self, *, is_stuck: bool) -> ExitReport:
        """Stop the program and every process that it started."""


class BoundedLog:
    """Keeps the beginning and the end of a program's standard error, however long it is."""

    def __init__(self) -> None:
        self._head = self._tail = b""
        self._size = 0

    def add(self, data: bytes) -> None:
        """Add more output."""
        self._size += len(data)
        room = LOG_LIMIT // 2 - len(self._head)
        self._head += data[:room]
        self._tail = (self._tail + data[room:])[-LOG_LIMIT // 2 :]

    def text(self) -> str:
        """Return what was kept, with LF line ends and a note of how much was left out."""
        lost = self._size - len(self._head) - len(self._tail)
        gap = f"\n[{lost:,} bytes left out]\n".encode() if lost else b""
        return (self._head + gap + self._tail).decode("utf-8", "replace").replace("\r\n", "\n")


def python_arguments(module: str) -> list[str]:
    """Return the arguments that make Python call a module's `serve` with any later arguments.

    -P keeps the current folder off the path, where somebody's `random.py` would hide Python's.
    """
    add_path = f"import sys; sys.path.append({_ROOT!r})"
    return ["-P", "-c", f"{add_path}; from {module} import serve; serve(*sys.argv[1:])"]


def repeatable_environment() -> dict[str, str]:
    """Return our environment variables, set so that Python's sets have one order in every run."""
    return {**os.environ, "PYTHONHASHSEED": "0"}
