"""The progress bar of every long job."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import count

from huntbox.terminal.console import console

_report: ContextVar[Callable[[str, float], None] | None] = ContextVar("report", default=None)


@contextmanager
def reporting_progress(report: Callable[[str, float], None]) -> Iterator[None]:
    """Within the block, give each job's label and its share done to `report`, and draw no bar."""
    token = _report.set(report)
    try:
        yield
    finally:
        _report.reset(token)


@contextmanager
def progress(label: str, total: int, done: int = 0) -> Iterator[Callable[[], None]]:
    """Yield a function to call after each piece of work. Only a terminal is shown the bar."""
    if report := _report.get():
        pieces = count(done)

        def report_next() -> None:
            report(label, next(pieces) / max(total, 1))

        report_next()
        yield report_next
        return
    if not sys.stderr.isatty():
        yield lambda: None
        return
    from rich import progress as bars

    with bars.Progress(
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.MofNCompleteColumn(),
        bars.TimeRemainingColumn(),
        console=console(stderr=True),
        transient=True,
        redirect_stdout=False,
    ) as bar:
        task = bar.add_task(label, total=total, completed=done)
        yield lambda: bar.advance(task)
