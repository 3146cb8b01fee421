"""The browser's `BackgroundTask`. Python has no threads there."""

from collections.abc import Callable
from contextlib import suppress

from huntbox.drawing.tasks import BackgroundTask, ResultT

_waiting: list["DeferredTask[object]"] = []


class DeferredTask(BackgroundTask[ResultT]):
    """Does its work after the frame that says so is shown, or at once if a screen would wait.

    The canvas stands still meanwhile. The rest of the page does not, since Python is in a worker.
    """

    def __init__(self, work: Callable[[], ResultT]) -> None:
        self._work = work
        self._outcome: tuple[ResultT] | Exception | None = None
        _waiting.append(self)

    def is_done(self, wait: float = 0.0) -> bool:
        """Tell whether the work has ended. With any time to `wait`, do it now."""
        if wait > 0:
            with suppress(Exception):  # `result` raises it again.
                self.result()
        return self._outcome is not None

    def result(self) -> ResultT:
        """Return what the work returned, or raise what it raised."""
        if self._outcome is None:
            try:
                self._outcome = (self._work(),)
            except Exception as error:
                self._outcome = error
        if isinstance(self._outcome, Exception):
            raise self._outcome
        return self._outcome[0]


def run_waiting_tasks() -> None:
    """Do the work of every task that was started."""
    while _waiting:
        _waiting.pop(0).is_done(wait=1)


def drop_waiting_tasks() -> None:
    """Forget the tasks of a page that has closed."""
    _waiting.clear()
