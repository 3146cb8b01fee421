"""Compiling the rules once on each machine, however many processes start on it together."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

_LONGEST_WAIT = 0.25  # seconds; Ctrl-C does not interrupt SQLite while it waits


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
