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

_SPELL = 0.25  # seconds; SQLite is deaf to Ctrl-C while it waits


@cache
def warm_up() -> None:
    """Run a garden for a second, which leaves its kernels on the disk for every other process."""
    from huntbox.garden.engine.compiled import CompiledEngine

    with first_in_line(data_folder() / "compiling.lock"):
        run_garden("solo", seed=0, ticks=TICKS_PER_SECOND, engine="compiled")
        CompiledEngine(load_scenario("solo").settings, 0).make_room()  # as a growing garden will


@contextmanager
def first_in_line(lock: Path) -> Iterator[None]:
    """Let the first to come do the block alone. Those who waited for it then go all together.

    The lock is an empty SQLite database, because its locks work between threads and processes on
    every system, and end with their owner. If there can be no lock, everybody just goes ahead.
    """
    with ExitStack() as stack:
        with suppress(OSError, sqlite3.Error):
            lock.parent.mkdir(parents=True, exist_ok=True)
            database = stack.enter_context(closing(sqlite3.connect(lock, timeout=_SPELL)))
            statement = "BEGIN EXCLUSIVE"
            while _is_kept_waiting(database, statement):
                statement = "PRAGMA schema_version"  # It only reads, so it holds nobody up.
        yield


def _is_kept_waiting(database: sqlite3.Connection, statement: str) -> bool:
    """Try a statement for a spell, and tell whether another's lock was in its way."""
    try:
        database.execute(statement).fetchall()
    except sqlite3.OperationalError as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False
