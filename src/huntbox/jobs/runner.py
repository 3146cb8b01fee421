"""Running every job that is not yet in a ledger."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, nullcontext
from functools import partial
from typing import Any, TypeVar

from huntbox.core.errors import BadInput
from huntbox.jobs.executor import Executor, InlineExecutor, Task
from huntbox.jobs.ledger import Ledger
from huntbox.jobs.process_executor import ProcessExecutor, core_count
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
    to_entry: Callable[[int, Result], object] = lambda number, result: result,
) -> None:
    """Put `work(job)` in the ledger for each of `total` jobs, skipping those already there.

    `work` and the jobs must pickle. Jobs are taken only as workers need them, so there may be
    any number. `to_entry` runs in this process, and turns a result into what the ledger holds.
    With no `label` there is no progress bar.
    """
    if ledger.jobs_needed > total:
        cause = f"it holds a longer {ledger.kind} than this one"
        raise BadInput(cause, "Ask for as much as before, or choose another output.", ledger.path)
    run_remaining(
        work,
        ((number, job) for number, job in enumerate(jobs) if number not in ledger),
        lambda number, result: ledger.add(number, to_entry(number, result)),
        len(ledger),
        total,
        label=label,
        cores=cores,
        cluster=cluster,
    )


def run_remaining(
    work: Callable[[Job], Result],
    jobs: Iterable[tuple[int, Job]],
    store: Callable[[int, Result], None],
    done: int,
    total: int,
    *,
    label: str | None,
    cores: int | None = None,
    cluster: str | None = None,
) -> None:
    """Run the numbered jobs that are left when `done` of `total` are finished, and store each."""
    if cores is not None and cluster is not None:
        raise BadInput("--jobs and --cluster cannot be used together", "Leave one out.")
    if done:
        state = "Carrying on" if done < total else "Nothing is left to do"
        note(f"{state}: {done:,} of {total:,} were finished earlier.")
    if done == total:
        return
    tasks = ((number, partial(work, job)) for number, job in jobs)
    bar = progress(label, total, done) if label else nullcontext(lambda: None)
    try:
        with closing(_executor(cores, total - done, cluster)) as executor, bar as advance:
            for number, result in _results(executor, tasks):
                store(number, result)
                done += 1
                advance()
    except KeyboardInterrupt:
        raise KeyboardInterrupt(
            f"huntbox: interrupted with {done:,} of {total:,} finished. "
            "Run the same command to carry on."
        ) from None


def _executor(cores: int | None, jobs: int, cluster: str | None) -> Executor:
    """Choose the executor for the given cores or cluster."""
    if cluster is not None:
        from huntbox.jobs.cluster_executor import ClusterExecutor

        return ClusterExecutor(cluster)
    workers = min(cores or core_count(), jobs)
    return ProcessExecutor(workers) if workers > 1 else InlineExecutor()


def _results(executor: Executor, tasks: Iterable[tuple[int, Task]]) -> Iterator[tuple[int, Any]]:
    """Submit tasks up to the executor's capacity, and yield their results as they come."""
    pending = 0
    for number, task in tasks:
        executor.submit(number, task)
        pending += 1
        while pending >= executor.capacity:
            yield executor.next_result()
            pending -= 1
    for _ in range(pending):
        yield executor.next_result()
