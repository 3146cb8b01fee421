"""Slow work that a screen starts and checks on later, so that its window never freezes."""

from collections.abc import Callable
from typing import NamedTuple, Protocol, TypeVar

ResultT = TypeVar("ResultT", covariant=True)


class Progress(NamedTuple):
    """What a task is doing, and how much of that is done, from 0 to 1."""

    label: str
    share: float


class BackgroundTask(Protocol[ResultT]):
    """One piece of work that has been started."""

    progress: Progress | None = None
    """How far it has got, if the work tells."""

    def is_done(self, wait: float = 0.0) -> bool:
        """Tell whether the work has ended, after waiting up to `wait` seconds if it can wait."""

    def result(self) -> ResultT:
        """Return what the finished work returned, or raise what it raised."""


class StartTask(Protocol):
    """How a back end starts work. The desktop uses a thread."""

    def __call__(self, work: Callable[[], ResultT]) -> BackgroundTask[ResultT]:
        """Start calling `work`."""
