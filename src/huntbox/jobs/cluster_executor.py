"""Running tasks on the workers of a Dask scheduler."""

import logging
import re
import time
import warnings
from importlib import metadata
from queue import Empty, SimpleQueue
from typing import Any

from huntbox.core.errors import BadInput, MissingExtra
from huntbox.jobs.executor import ExecutorLost, Task
from huntbox.terminal.console import note

CONNECT_TIME = 10.0  # seconds
WORKER_WAIT = 60.0  # seconds that a scheduler may have no worker

_ADDRESS = re.compile(r"((tcp|tls|wss?)://)?([\w.-]+|\[[0-9a-fA-F:]+\]):(?P<port>[0-9]{1,5})")
_WORKER_CHECK_GAP = 1.0  # seconds


class ClusterExecutor:
    """Runs tasks on Dask workers, which may join and leave during the run."""

    def __init__(self, address: str) -> None:
        self._address = address
        self._client = _connect(address)
        self._numbers: dict[Any, int] = {}
        self._finished: SimpleQueue[Any] = SimpleQueue()
        self._known_workers: set[str] = set()
        self._checked_at = self._had_workers_at = time.monotonic()
        self.capacity = 2
        try:
            self._check_scheduler()
            self._check_workers()
        except BaseException:
            self.close()
            raise
        if not self._known_workers:
            note(f"Waiting for a worker to join {address}")

    def submit(self, number: int, task: Task) -> None:
        """Submit a task. It is not `pure`, so that Dask never reuses another task's result."""
        try:
            future = self._client.submit(task, pure=False)
        except Exception:
            self._check_workers()  # If the scheduler has gone, report that instead.
            raise
        self._numbers[future] = number
        future.add_done_callback(self._finished.put)

    def next_result(self) -> tuple[int, Any]:
        """Wait for a result, and check the scheduler and its workers meanwhile."""
        from distributed import KilledWorker

        future = self._next_finished()
        try:
            return self._numbers.pop(future), future.result(timeout=WORKER_WAIT)
        except KilledWorker:
            raise ExecutorLost("several of the cluster's workers died on the same job") from None
        except Exception:
            if future.status == "error":  # The job itself raised it.
                raise
            raise self._connection_lost() from None
        finally:
            future.release()

    def close(self) -> None:
        """Disconnect, which makes the scheduler forget our tasks. The cluster itself stays up."""
        self._client.close()

    def _next_finished(self) -> Any:
        """Wait for any future to finish."""
        while True:
            if time.monotonic() - self._checked_at >= _WORKER_CHECK_GAP:
                self._check_workers()
            try:
                return self._finished.get(timeout=_WORKER_CHECK_GAP)
            except Empty:
                continue

    def _check_workers(self) -> None:
        """Count the workers' threads and check new workers. Raise if there are none for long."""
        try:
            threads = self._client.nthreads()
        except Exception:  # Dask has many ways to say that it is no longer connected.
            raise self._connection_lost() from None
        self._check_versions(sorted(threads.keys() - self._known_workers))
        self._known_workers = set(threads)
        self.capacity = 4 * max(sum(threads.values()), 1)
        self._checked_at = time.monotonic()
        if threads:
            self._had_workers_at = self._checked_at
        elif self._checked_at - self._had_workers_at > WORKER_WAIT:
            raise ExecutorLost(
                f"the scheduler has had no worker for {WORKER_WAIT:g} seconds "
                f"(start one with: dask worker {self._address})"
            )

    def _check_scheduler(self) -> None:
        """Check the scheduler's Huntbox. It runs no task, but it unpickles every one."""
        try:
            theirs = self._client.run_on_scheduler(metadata.version, "huntbox")
        except metadata.PackageNotFoundError:
            theirs = None
        except Exception:
            raise self._connection_lost() from None
        _require_our_version(f"the scheduler at {self._address}", theirs)

    def _check_versions(self, workers: list[str]) -> None:
        """Refuse workers with another version of Huntbox, since their results might differ."""
        if not workers:
            return
        found = self._client.run(metadata.version, "huntbox", workers=workers, on_error="return")
        for worker, theirs in found.items():
            if not isinstance(theirs, OSError):  # OSError: it has just left.
                _require_our_version(f"the worker at {worker}", theirs)

    def _connection_lost(self) -> ExecutorLost:
        """Return the error for a lost connection."""
        return ExecutorLost(f"the connection to the cluster at {self._address} was lost")


def _require_our_version(server: str, theirs: object) -> None:
    """Refuse a server that answered with another version of Huntbox, or with no version."""
    ours = metadata.version("huntbox")
    if theirs != ours:
        has = f"Huntbox {theirs}" if isinstance(theirs, str) else "no Huntbox"
        cure = f"Install Huntbox {ours} for the scheduler and every worker, and restart them."
        raise BadInput(f"{server} has {has}", cure)


def _connect(address: str) -> Any:
    """Return a client of the scheduler, or raise an error that says why there is none."""
    parts = _ADDRESS.fullmatch(address)
    if not parts or not 0 < int(parts["port"]) < 65536:
        cause = f"{address[:80]!r} is not the address of a Dask scheduler"
        raise BadInput(cause, "Write it like tcp://127.0.0.1:8786.")
    try:
        from distributed import Client
    except ImportError:
        raise MissingExtra.named("cluster", "--cluster") from None
    _silence_dask()
    try:
        return Client(address, timeout=CONNECT_TIME, set_as_default=False)
    except Exception as error:
        reason = "" if isinstance(error, OSError) else f" ({str(error)[:200]})"
        cause = f"no Dask scheduler answers at {address}{reason}"
        raise BadInput(cause, "Check the address, or start one with: dask scheduler") from None


def _silence_dask() -> None:
    """Stop Dask from logging a traceback for each problem that we report in a sentence."""
    for name in list(logging.root.manager.loggerDict):
        if name.partition(".")[0] in ("distributed", "tornado", "asyncio"):
            logging.getLogger(name).disabled = True
    warnings.filterwarnings("ignore", message="Sending large graph")
