"""The errors that end a command with a message instead of a traceback."""

from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike


class HuntboxError(Exception):
    """An error that `cli` reports in one message before it exits with `status`."""

    status = 2


class BadInput(HuntboxError):
    """A file, option or setting that cannot be used: where, why, and how to fix it."""

    def __init__(
        self,
        cause: str,
        cure: str = "",
        file: str | PathLike[str] | None = None,
        line: int | None = None,
    ) -> None:
        super().__init__(cause, cure, file, line)  # All four, so that it survives pickling.
        self.cause, self.cure, self.file, self.line = cause, cure, file, line

    def in_file(self, file: str | PathLike[str]) -> "BadInput":
        """Return a copy of this error that names `file`."""
        return BadInput(self.cause, self.cure, file, self.line)

    def __str__(self) -> str:
        place = [str(self.file)] if self.file is not None else []
        place += [f"line {self.line}"] if self.line is not None else []
        stop = "" if self.cause.endswith("?") else "."
        message = f"{self.cause.rstrip('.')}{stop} {self.cure}".strip()
        return f"{', '.join(place)}: {message}" if place else message


@contextmanager
def naming_file(file: str | PathLike[str]) -> Iterator[None]:
    """Add the file's name to any `BadInput` raised inside that names no file yet."""
    try:
        yield
    except BadInput as error:
        raise (error if error.file else error.in_file(file)) from None


class WriteFailed(BadInput):
    """A file that could not be written. Its `remedy` would let the same write succeed."""

    def __init__(self, cause: str, remedy: str, file: str | PathLike[str]) -> None:
        super().__init__(cause, f"{remedy}, or choose another place.", file)
        self.args = cause, remedy, file  # Pickling calls the class with these.
        self.remedy = remedy


class MissingExtra(BadInput):
    """A feature whose optional packages are not installed."""

    @classmethod
    def named(cls, extra: str, feature: str) -> "MissingExtra":
        """Say that `feature` needs `extra`, and how to install it."""
        return cls(
            f"{feature} needs the optional extra '{extra}'",
            f'In the Huntbox folder, run: pip install ".[{extra}]"',
        )


class IllegalMove(HuntboxError):
    """An action or intervention that the rules refuse. The game is unchanged."""


class Stopped(HuntboxError):
    """The input was valid, but the run did not succeed: a limit, a difference or a bot's fault."""

    status = 1
