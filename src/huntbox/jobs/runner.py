"""Doing every job that a ledger lacks."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, nullcontext
from functools import partial
from typing import Any, TypeVar

from huntbox.core.errors import BadInput
from huntbox.jobs.executor import Alone, Crew, Task
from huntbox.jobs.ledger import Ledger
from huntbox.jobs.process_executor import Cores, core_count
from huntbox.terminal.console import note
from huntbox.terminal.progress import progress

Job = TypeVar("Job")
Result = TypeVar("Result")


def run_jobs(
    work: Callable[[Job], Result],
    jobs: Iterable[Job],
    total: int,
    ledger: Ledger,
    *,
    label: str | None,
    cores: int | None = None,
    cluster: str | None = None,
    keep: Callable[[int, Result], object] = lambda number, result: result,
) -> None:
    """Put `work(job)` in the ledger for each of `total` jobs, skipping those already there.

    `work` and the jobs must pickle. Jobs are drawn only as workers need them, so there may be
    any number. `keep` runs in this process, and turns a result into what the ledger holds.
    With no `label` there is no progress bar.
    """
    if cores is not None and cluster is not None:
        raise BadInput("--jobs and --cluster cannot be used together", "Leave one out.")
    if ledger.reach > total:
        cause = f"it holds a longer {ledger.kind} than this one"
        raise BadInput(cause, "Ask for as much as before, or choose another output.", ledger.path)
    left = total - len(ledger)
    if len(ledger):
        state = "Carrying on" if left else "Nothing is left to do"
        note(f"{state}: {len(ledger):,} of {total:,} were finished earlier.")
    if not left:
        return
    tasks = ((n, partial(work, job)) for n, job in enumerate(jobs) if n not in ledger)
    bar = progress(label, total, len(ledger)) if label else nullcontext(lambda: None)
    try:
        with closing(_crew(min(cores or core_count(), left), cluster)) as crew, bar as advance:
            for number, result in _outcomes(crew, tasks):
                ledger.add(number, keep(number, result))
                advance()
    except KeyboardInterrupt:
        raise KeyboardInterrupt(
            f"huntbox: interrupted with {len(ledger):,} of {total:,} finished. "
            "Run the same command to carry on."
        ) from None


def _crew(cores: int, cluster: str | None) -> Crew:
    """Choose who does the work."""
    if cluster is not None:
        from huntbox.jobs.cluster_executor import Cluster

        return Cluster(cluster)
    return Cores(cores) if cores > 1 else Alone()


def _outcomes(crew: Crew, tasks: Iterable[tuple[int, Task]]) -> Iterator[tuple[int, Any]]:
    """Keep the crew busy but never swamped, and yield results as they come."""
    in_hand = 0
    for number, task in tasks:
        crew.give(number, task)
        in_hand += 1
        while in_hand >= crew.room:
            yield crew.take()
            in_hand -= 1
    for _ in range(in_hand):
        yield crew.take()
