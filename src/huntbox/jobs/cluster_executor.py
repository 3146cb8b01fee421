"""The workers of a Dask scheduler."""

import logging
import re
import time
import warnings
from importlib import metadata
from queue import Empty, SimpleQueue
from typing import Any

from huntbox.core.errors import BadInput, MissingExtra
from huntbox.jobs.executor import CrewLost, Task
from huntbox.terminal.console import note

CONNECT_TIME = 10.0  # seconds
WORKER_WAIT = 60.0  # seconds that a scheduler may have no worker

_ADDRESS = re.compile(r"((tcp|tls|wss?)://)?([\w.-]+|\[[0-9a-fA-F:]+\]):(?P<port>[0-9]{1,5})")
_ROLL_CALL_GAP = 1.0  # seconds


class Cluster:
    """A crew of Dask workers, which may join and leave while it works."""

    def __init__(self, address: str) -> None:
        self._address = address
        self._client = _connect(address)
        self._numbers: dict[Any, int] = {}
        self._finished: SimpleQueue[Any] = SimpleQueue()
        self._known_workers: set[str] = set()
        self._called_at = self._staffed_at = time.monotonic()
        self.room = 2
        try:
            self._call_roll()
        except BaseException:
            self.close()
            raise
        if not self._known_workers:
            note(f"Waiting for a worker to join {address}")

    def give(self, number: int, task: Task) -> None:
        """Submit a task. Dask must not take it for one it has seen, so it is not `pure`."""
        try:
            future = self._client.submit(task, pure=False)
        except Exception:
            self._call_roll()  # If the scheduler has gone, that is the thing to say.
            raise
        self._numbers[future] = number
        future.add_done_callback(self._finished.put)

    def take(self) -> tuple[int, Any]:
        """Wait for a result, keeping an eye on the scheduler and its workers meanwhile."""
        from distributed import KilledWorker

        future = self._next_finished()
        try:
            return self._numbers.pop(future), future.result(timeout=WORKER_WAIT)
        except KilledWorker:
            raise CrewLost("several of the cluster's workers died on the same job") from None
        except Exception:
            if future.status == "error":  # The job itself raised it.
                raise
            raise self._lost() from None
        finally:
            future.release()

    def close(self) -> None:
        """Disconnect, which makes the scheduler forget our tasks. The cluster itself stays up."""
        self._client.close()

    def _next_finished(self) -> Any:
        """Wait for any future to finish."""
        while True:
            if time.monotonic() - self._called_at >= _ROLL_CALL_GAP:
                self._call_roll()
            try:
                return self._finished.get(timeout=_ROLL_CALL_GAP)
            except Empty:
                continue

    def _call_roll(self) -> None:
        """Count the workers' threads, vet newcomers, and give up on a scheduler that has none."""
        try:
            threads = self._client.nthreads()
        except Exception:  # Dask has many ways to say that it is no longer connected.
            raise self._lost() from None
        self._vet(sorted(threads.keys() - self._known_workers))
        self._known_workers = set(threads)
        self.room = 4 * max(sum(threads.values()), 1)
        self._called_at = time.monotonic()
        if threads:
            self._staffed_at = self._called_at
        elif self._called_at - self._staffed_at > WORKER_WAIT:
            raise CrewLost(
                f"the scheduler has had no worker for {WORKER_WAIT:g} seconds "
                f"(start one with: dask worker {self._address})"
            )

    def _vet(self, workers: list[str]) -> None:
        """Refuse workers whose Huntbox is not ours, since their results might differ."""
        if not workers:
            return
        ours = metadata.version("huntbox")
        found = self._client.run(metadata.version, "huntbox", workers=workers, on_error="return")
        for worker, theirs in found.items():
            if theirs != ours and not isinstance(theirs, OSError):  # That one has just left.
                has = f"Huntbox {theirs}" if isinstance(theirs, str) else "no Huntbox"
                raise BadInput(
                    f"the worker at {worker} has {has}", f"Install Huntbox {ours} on every worker."
                )

    def _lost(self) -> CrewLost:
        """Say that the cluster has gone."""
        return CrewLost(f"the connection to the cluster at {self._address} was lost")


def _connect(address: str) -> Any:
    """Return a client of the scheduler, or say what is in the way."""
    parts = _ADDRESS.fullmatch(address)
    if not parts or not 0 < int(parts["port"]) < 65536:
        raise BadInput(
            f"{address[:80]!r} is not the address of a Dask scheduler",
            "Write it like tcp://127.0.0.1:8786.",
        )
    try:
        from distributed import Client
    except ImportError:
        raise MissingExtra.named("cluster", "--cluster") from None
    _hush_dask()
    try:
        return Client(address, timeout=CONNECT_TIME, set_as_default=False)
    except Exception as error:
        reason = "" if isinstance(error, OSError) else f" ({str(error)[:200]})"
        raise BadInput(
            f"no Dask scheduler answers at {address}{reason}",
            "Check the address, or start one with: dask scheduler",
        ) from None


def _hush_dask() -> None:
    """Stop Dask from logging a traceback for each trouble that we report in a sentence."""
    for name in list(logging.root.manager.loggerDict):
        if name.partition(".")[0] in ("distributed", "tornado", "asyncio"):
            logging.getLogger(name).disabled = True
    warnings.filterwarnings("ignore", message="Sending large graph")
