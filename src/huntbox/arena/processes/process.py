"""What the referee needs from a bot's process, on any system."""

import os
from pathlib import Path
from typing import NamedTuple, Protocol

CHUNK = 65_536  # bytes read at a time
LOG_LIMIT = 32_000  # bytes
PARTING_TIME = 0.5  # seconds that a bot has to leave by itself once its input ends

_ROOT = str(Path(__file__).parents[3])


class Launch(NamedTuple):
    """How to start a bot."""

    words: list[str]
    """A command line, or the path of a Python bot."""
    is_script: bool
    environment: dict[str, str]
    """Variables to add to our own."""
    memory: int
    """The limit in megabytes."""


class Ending(NamedTuple):
    """How a bot's process ended."""

    status: int | None
    """Its exit status, negative for a signal; None if it had to be killed."""
    is_over_memory: bool
    log: str


class Process(Protocol):
    """A running bot. Nothing that it does or fails to do can make a call wait for ever."""

    def send(self, data: bytes) -> None:
        """Queue bytes for its standard input."""

    def receive(self, seconds: float) -> bytes | None:
        """Return some of its standard output: empty at the end, None if there is none yet."""

    def time_queued(self) -> float:
        """Return the seconds it has spent waiting for a free core, or 0 if the system won't say."""

    def end(self, *, is_stuck: bool) -> Ending:
        """Stop it and all that it started."""


class Log:
    """The beginning and the end of a bot's standard error, however much there is."""

    def __init__(self) -> None:
        self._head = self._tail = b""
        self._size = 0

    def add(self, data: bytes) -> None:
        """Take some more."""
        self._size += len(data)
        room = LOG_LIMIT // 2 - len(self._head)
        self._head += data[:room]
        self._tail = (self._tail + data[room:])[-LOG_LIMIT // 2 :]

    def text(self) -> str:
        """Return what was kept, saying how much was not."""
        lost = self._size - len(self._head) - len(self._tail)
        gap = f"\n[{lost:,} bytes left out]\n".encode() if lost else b""
        return (self._head + gap + self._tail).decode("utf-8", "replace")


def python_arguments(module: str) -> list[str]:
    """Return Python's arguments to call `serve` in a module of ours, with those that follow.

    -P keeps the current folder off the path, where somebody's `random.py` would hide Python's.
    """
    find_us = f"import sys; sys.path.append({_ROOT!r})"
    return ["-P", "-c", f"{find_us}; from {module} import serve; serve(*sys.argv[1:])"]


def steady_environment() -> dict[str, str]:
    """Return our variables, set so that a Python bot's sets keep one order from run to run."""
    return {**os.environ, "PYTHONHASHSEED": "0"}
