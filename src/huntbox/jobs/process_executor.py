"""Worker processes on this machine.

`multiprocessing` would run the user's main script again in each worker, and its pools can neither
be stopped in the middle of a job nor notice that their parent was killed. These workers can.
"""

import os
import pickle
import subprocess
import sys
import threading
import time
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import IO, Any, cast

from huntbox.jobs.executor import CrewLost, Task
from huntbox.jobs.worker import GRACE

_START = "import sys; sys.path[:] = sys.argv[1:]; from huntbox.jobs.worker import serve; serve()"


def core_count() -> int:
    """Count the cores that this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Cores:
    """A crew of worker processes, each fed by a thread of ours."""

    def __init__(self, count: int) -> None:
        self.room = 2 * count
        self._tasks: SimpleQueue[tuple[int, bytes] | None] = SimpleQueue()
        self._outcomes: SimpleQueue[tuple[int, Any, BaseException | None]] = SimpleQueue()
        self._workers = [_start_worker() for _ in range(count)]
        for worker in self._workers:
            threading.Thread(target=self._feed, args=(worker,), daemon=True).start()

    def give(self, number: int, task: Task) -> None:
        """Queue a task for the first free worker."""
        self._tasks.put((number, pickle.dumps(task)))

    def take(self) -> tuple[int, Any]:
        """Wait for a result, in short spells because on Windows a wait is deaf to Ctrl-C."""
        while True:
            try:
                number, result, error = self._outcomes.get(timeout=0.25)
            except Empty:
                continue
            if error is not None:
                raise error
            return number, result

    def close(self) -> None:
        """Close each worker's input, which tells it to tidy up and go; kill any that stays."""
        for worker in self._workers:
            self._tasks.put(None)
            with suppress(OSError):
                cast(IO[bytes], worker.stdin).close()
        deadline = time.monotonic() + GRACE
        for worker in self._workers:
            with suppress(subprocess.TimeoutExpired):
                worker.wait(max(deadline - time.monotonic(), 0))
            worker.kill()
            worker.wait()

    def _feed(self, worker: subprocess.Popen[bytes]) -> None:
        """Pass tasks to one worker and its outcomes back, until either runs out."""
        tasks, outcomes = cast(IO[bytes], worker.stdin), cast(IO[bytes], worker.stdout)
        with outcomes:
            while (item := self._tasks.get()) is not None:
                number, task = item
                try:
                    pickle.dump(task, tasks)
                    tasks.flush()
                    result, failure = pickle.loads(pickle.load(outcomes))
                    self._outcomes.put((number, result, failure))
                except (OSError, EOFError, ValueError, pickle.UnpicklingError):
                    worker.kill()
                    cause = f"a worker process died with status {worker.wait()}"
                    hint = "if memory ran out, try fewer --jobs"
                    self._outcomes.put((number, None, CrewLost(f"{cause} ({hint})")))
                    return
                except Exception as error:
                    self._outcomes.put((number, None, error))


def _start_worker() -> subprocess.Popen[bytes]:
    """Start a worker out of the terminal's reach, so that only we hear Ctrl-C."""
    return subprocess.Popen(
        [sys.executable, "-c", _START, *sys.path],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )
