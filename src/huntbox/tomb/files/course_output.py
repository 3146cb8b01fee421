"""What the course's programs print and write: the final line, the trace and the path."""

import io
from collections.abc import Iterable, Iterator
from pathlib import Path

from huntbox.core.vectors import Vector
from huntbox.storage.output import write_text
from huntbox.tomb.match import TombMatch
from huntbox.tomb.rules.events import Event, Fired, Flew
from huntbox.tomb.rules.outcome import Outcome


def point_line(point: Vector) -> str:
    """Write a position as the course does."""
    return f"{point.real:.2f},{point.imag:.2f}"


def trace_lines(events: Iterable[Event]) -> Iterator[str]:
    """Yield the lines that these events add to the bullet's trace."""
    for event in events:
        if isinstance(event, Fired | Flew):
            yield point_line(event.position)


def printed_line(match: TombMatch) -> str | None:
    """Return what the rules print at this moment, if anything."""
    if match.outcome == Outcome.OUT_OF_TIME:
        return None
    if match.rules.properties.prints_every_tick:
        return f"{point_line(match.position)},{match.energy}"
    if match.is_over:
        return f"{match.energy},success!" if match.outcome == Outcome.WON else f"{match.energy}"
    return None


class CourseOutput:
    """Follows a match, printing as it goes. The files are written only if the rules end it."""

    def __init__(self, trace: Path | None = None, path: Path | None = None) -> None:
        self._trace_file, self._path_file = trace, path
        self._trace, self._path = io.StringIO(), io.StringIO()
        self._is_written = False

    @property
    def unwritten(self) -> str:
        """The names of the files that were asked for and have not been written, if any."""
        files = (self._trace_file, self._path_file)
        return "" if self._is_written else " and ".join(str(file) for file in files if file)

    def follow(self, match: TombMatch) -> None:
        """Output the match's current state. Call it once at the start and once after every step."""
        if self._trace_file:
            self._trace.writelines(f"{line}\n" for line in trace_lines(match.events))
        # The path includes an encounter's last tick, but not that of any other game.
        if self._path_file and match.outcome in (None, Outcome.MET_ZOMBIE):
            self._path.write(f"{point_line(match.position)}\n")
        if match.is_over and match.outcome != Outcome.OUT_OF_TIME:
            self._write_files()
        if line := printed_line(match):
            print(line, flush=match.is_over)

    def _write_files(self) -> None:
        """Write each file whole."""
        for file, text in (self._trace_file, self._trace), (self._path_file, self._path):
            if file:
                write_text(file, text.getvalue())
        self._is_written = True
