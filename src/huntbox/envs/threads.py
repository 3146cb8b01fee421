"""The threads that share a batch's worlds."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from typing import Any

import numpy as np


class Threads:
    """Divides worlds among threads, of which the caller's is one. The others start when needed."""

    def __init__(self, worlds: int, threads: int) -> None:
        edges = np.linspace(0, worlds, min(threads, worlds) + 1).astype(int).tolist()
        self._own_range, *self._other_ranges = pairwise(edges)
        # By process id, since a forked child inherits its parent's pool but none of its threads.
        self._pools: dict[int, ThreadPoolExecutor] = {}

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_pools": {}}  # A copy starts threads of its own.

    def run(self, work: Callable[[Any, int, int], None], batch: object) -> None:
        """Call `work(batch, first, stop)` for every range of worlds, and wait for them all."""
        if not self._other_ranges:
            work(batch, *self._own_range)
            return
        if (process := os.getpid()) not in self._pools:
            self._pools = {process: ThreadPoolExecutor(len(self._other_ranges), "huntbox-batch")}
        jobs = [self._pools[process].submit(work, batch, *bounds) for bounds in self._other_ranges]
        work(batch, *self._own_range)
        for job in jobs:
            job.result()

    def close(self) -> None:
        """Stop the other threads."""
        if pool := self._pools.pop(os.getpid(), None):
            pool.shutdown()
