"""The interface of an executor, which runs tasks, and the simplest executor."""

from collections import deque
from collections.abc import Callable
from typing import Any, Protocol, TypeAlias

from huntbox.core.errors import Stopped

Task: TypeAlias = Callable[[], Any]
"""A job bound to the function that does it. It must pickle."""


class Executor(Protocol):
    """Takes numbered tasks, and returns their results in any order."""

    @property
    def capacity(self) -> int:
        """How many unfinished tasks it needs in order to stay busy."""

    def submit(self, number: int, task: Task) -> None:
        """Add a task."""

    def next_result(self) -> tuple[int, Any]:
        """Wait for any task's number and result, or raise what the task raised."""

    def close(self) -> None:
        """Cancel the unfinished tasks, and leave nothing running."""


class ExecutorLost(Stopped):
    """A worker or a scheduler was lost in the middle of a run."""

    def __str__(self) -> str:
        return f"{self.args[0]}. Finished work is kept: run the same command to carry on."


class InlineExecutor:
    """Runs each task in this process, which needs no start-up and works with a debugger."""

    capacity = 1

    def __init__(self) -> None:
        self._waiting: deque[tuple[int, Task]] = deque()

    def submit(self, number: int, task: Task) -> None:
        """Queue a task."""
        self._waiting.append((number, task))

    def next_result(self) -> tuple[int, Any]:
        """Run the oldest task, and return its number and result."""
        number, task = self._waiting.popleft()
        return number, task()

    def close(self) -> None:
        """Drop the queued tasks."""
        self._waiting.clear()
