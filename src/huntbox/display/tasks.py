"""The desktop's `BackgroundTask`."""

from collections.abc import Callable
from concurrent import futures
from threading import Thread

from huntbox.drawing.tasks import BackgroundTask, Progress, ResultT
from huntbox.terminal.progress import reporting_progress


class ThreadTask(BackgroundTask[ResultT]):
    """Does its work on a daemon thread, so that quitting never waits for it."""

    def __init__(self, work: Callable[[], ResultT]) -> None:
        self._future: futures.Future[ResultT] = futures.Future()
        Thread(target=self._run, args=(work,), daemon=True).start()

    def is_done(self, wait: float = 0.0) -> bool:
        """Tell whether the work has ended, after waiting up to `wait` seconds."""
        return bool(futures.wait([self._future], wait).done)

    def result(self) -> ResultT:
        """Return what the work returned, or raise what it raised."""
        return self._future.result()

    def _run(self, work: Callable[[], ResultT]) -> None:
        """Do the work, keeping any error for the thread that asks for the result."""
        try:
            with reporting_progress(self._set_progress):
                self._future.set_result(work())
        except BaseException as error:
            self._future.set_exception(error)

    def _set_progress(self, label: str, share: float) -> None:
        """Keep the latest progress, for a screen to show."""
        self.progress = Progress(label, share)
