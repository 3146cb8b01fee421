"""Compiling the rules once on each machine, however many workers start on it together."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import cache
from pathlib import Path

from huntbox.garden.api import run_garden
from huntbox.garden.files.scenarios import load_scenario
from huntbox.garden.rules.constants import TICKS_PER_SECOND
from huntbox.storage.folders import data_folder

_LONGEST_WAIT = 0.25  # seconds; Ctrl-C does not interrupt SQLite while it waits


@cache
def precompile() -> None:
    """Run a garden for a second, which leaves its kernels on the disk for every other process."""
    from huntbox.garden.engine.compiled import CompiledEngine

    with compile_lock(data_folder() / "compiling.lock"):
        run_garden("solo", seed=0, ticks=TICKS_PER_SECOND, engine="compiled")
        CompiledEngine(load_scenario("solo").settings, 0).make_room()  # as a growing garden will


@contextmanager
def compile_lock(lock: Path) -> Iterator[None]:
    """Let the first caller run the block alone. Callers that waited for it then run it together.

    The lock is an empty SQLite database, because its locks work between threads and processes on
    every system, and end with their owner. If no lock can be made, every caller runs at once.
    """
    with ExitStack() as stack:
        with suppress(OSError, sqlite3.Error):
            lock.parent.mkdir(parents=True, exist_ok=True)
            database = stack.enter_context(closing(sqlite3.connect(lock, timeout=_LONGEST_WAIT)))
            statement = "BEGIN EXCLUSIVE"
            while _is_blocked(database, statement):
                statement = "PRAGMA schema_version"  # It only reads, so it blocks nobody.
        yield


def _is_blocked(database: sqlite3.Connection, statement: str) -> bool:
    """Try a statement briefly, and tell whether another caller's lock blocked it."""
    try:
        database.execute(statement).fetchall()
    except sqlite3.OperationalError as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False
