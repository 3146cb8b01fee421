"""What does the jobs: this process, worker processes or a cluster."""

from collections import deque
from collections.abc import Callable
from typing import Any, Protocol, TypeAlias

from huntbox.core.errors import Stopped

Task: TypeAlias = Callable[[], Any]
"""A job bound to the function that does it. It must pickle."""


class Crew(Protocol):
    """Takes numbered tasks, and gives their results back in any order."""

    @property
    def room(self) -> int:
        """How many tasks it should have in hand to stay busy."""

    def give(self, number: int, task: Task) -> None:
        """Hand over a task."""

    def take(self) -> tuple[int, Any]:
        """Wait for any task's number and result, or raise what the task raised."""

    def close(self) -> None:
        """Abandon whatever is in hand, and leave nothing running."""


class CrewLost(Stopped):
    """A worker or a scheduler that went away in the middle of a run."""

    def __str__(self) -> str:
        return f"{self.args[0]}. Finished work is kept: run the same command to carry on."


class Alone:
    """Does each task in this process, which saves starting another and lets debuggers in."""

    room = 1

    def __init__(self) -> None:
        self._waiting: deque[tuple[int, Task]] = deque()

    def give(self, number: int, task: Task) -> None:
        """Put a task by."""
        self._waiting.append((number, task))

    def take(self) -> tuple[int, Any]:
        """Do the oldest task."""
        number, task = self._waiting.popleft()
        return number, task()

    def close(self) -> None:
        """Forget the rest."""
        self._waiting.clear()
