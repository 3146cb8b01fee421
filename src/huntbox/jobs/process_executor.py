"""Running tasks in worker processes on this machine.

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

from huntbox.jobs.executor import ExecutorLost, Task
from huntbox.jobs.worker import CLEANUP_TIME

_START = "import sys; sys.path[:] = sys.argv[1:]; from huntbox.jobs.worker import serve; serve()"


def core_count() -> int:
    """Count the cores that this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class ProcessExecutor:
    """Runs tasks in worker processes. For each worker, a thread here sends it tasks."""

    def __init__(self, count: int) -> None:
        self.capacity = 2 * count
        self._tasks: SimpleQueue[tuple[int, bytes] | None] = SimpleQueue()
        self._replies: SimpleQueue[tuple[int, Any, BaseException | None]] = SimpleQueue()
        self._workers = [_start_worker() for _ in range(count)]
        for worker in self._workers:
            threading.Thread(target=self._feed, args=(worker,), daemon=True).start()

    def submit(self, number: int, task: Task) -> None:
        """Queue a task for the first free worker."""
        self._tasks.put((number, pickle.dumps(task)))

    def next_result(self) -> tuple[int, Any]:
        """Wait for a result. Each wait is short, because on Windows Ctrl-C cannot interrupt one."""
        while True:
            try:
                number, result, error = self._replies.get(timeout=0.25)
            except Empty:
                continue
            if error is not None:
                raise error
            return number, result

    def close(self) -> None:
        """Close each worker's input, which tells it to clean up and exit. Kill any that stays."""
        for worker in self._workers:
            self._tasks.put(None)
            with suppress(OSError):
                cast(IO[bytes], worker.stdin).close()
        deadline = time.monotonic() + CLEANUP_TIME
        for worker in self._workers:
            with suppress(subprocess.TimeoutExpired):
                worker.wait(max(deadline - time.monotonic(), 0))
            worker.kill()
            worker.wait()

    def _feed(self, worker: subprocess.Popen[bytes]) -> None:
        """Send tasks to one worker and queue its replies, until the tasks end or it dies."""
        tasks, replies = cast(IO[bytes], worker.stdin), cast(IO[bytes], worker.stdout)
        with replies:
            while (item := self._tasks.get()) is not None:
                number, task = item
                try:
                    pickle.dump(task, tasks)
                    tasks.flush()
                    result, failure = pickle.loads(pickle.load(replies))
                    self._replies.put((number, result, failure))
                except (OSError, EOFError, ValueError, pickle.UnpicklingError):
                    worker.kill()
                    cause = f"a worker process died with status {worker.wait()}"
                    hint = "if memory ran out, try fewer --jobs"
                    self._replies.put((number, None, ExecutorLost(f"{cause} ({hint})")))
                    return
                except Exception as error:
                    self._replies.put((number, None, error))


def _start_worker() -> subprocess.Popen[bytes]:
    """Start a worker in a session of its own, so that Ctrl-C reaches only this process."""
    return subprocess.Popen(
        [sys.executable, "-c", _START, *sys.path],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )
