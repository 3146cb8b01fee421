"""The progress bar of every long job."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from huntbox.terminal.console import console


@contextmanager
def progress(label: str, total: int, done: int = 0) -> Iterator[Callable[[], None]]:
    """Yield a function to call after each piece of work. Only a terminal is shown the bar."""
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
