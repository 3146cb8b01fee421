"""The lives of one run of a sweep, compressed so that they can be sent and stored with its rows."""

import base64
import gzip
import io
from collections.abc import Iterable, Iterator
from typing import Any

from huntbox.core.errors import Stopped
from huntbox.garden.files.csv_output import line_of_row

MOST_LIVES = 2_000_000
"""In one run. Its lives are held together, so this limit bounds a sweep's memory."""


class CompressedLives:
    """Collects lines of CSV as a run goes."""

    def __init__(self) -> None:
        self._bytes, self._count = io.BytesIO(), 0
        self._file = gzip.GzipFile(fileobj=self._bytes, mode="wb", compresslevel=1, mtime=0)

    def add(self, lives: Iterable[Any]) -> None:
        """Add a line for each life."""
        lines = [f"{line_of_row(life)}\n" for life in lives]
        self._count += len(lines)
        if self._count > MOST_LIVES:
            raise Stopped(
                f"the run has more than the limit of {MOST_LIVES:,} lives for a sweep. "
                "Give fewer --ticks, or use: huntbox garden run --lives"
            )
        self._file.write("".join(lines).encode())

    def finish(self) -> str:
        """Return all the lines as text that a ledger can hold."""
        self._file.close()
        return base64.b64encode(self._bytes.getvalue()).decode()


def lines_of(compressed: str) -> Iterator[str]:
    """Yield the lines that `CompressedLives.finish` returned, each with its line end."""
    with gzip.open(io.BytesIO(base64.b64decode(compressed)), "rt", encoding="utf-8") as file:
        yield from file
