"""Reading the TOML files that people edit."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from huntbox.core.errors import BadInput


def parse_toml(text: str, example: str) -> dict[str, Any]:
    """Parse TOML, naming the line of any mistake. `example` is a right line."""
    cure = f"Write a [table] heading, and under it lines such as {example}."
    try:
        return tomllib.loads(text.replace("\xa0", " "))  # Text copied from a web page has those.
    except tomllib.TOMLDecodeError as error:
        problem, _, place = str(error).partition(" (at ")
        line = re.match(r"line (\d+)", place)
        written = text.split("\n")[int(line[1]) - 1] if line else ""
        if re.search("[‘’“”]", written):
            cure = 'Use straight quotes, ", in place of curly ones.'
        elif re.search(r"=\s*(True|False)\b", written):
            cure = "Write true and false in small letters."
        cause = f"this is not valid TOML ({problem[:80].lower()})"
        raise BadInput(cause, cure, line=int(line[1]) if line else None) from None
    except (ValueError, RecursionError):
        raise BadInput("it holds an impossible number or is nested too deeply", cure) from None


class _AtKey(BadInput):
    """An error in a document that knows its key, until `naming_line` finds the line."""

    key = ""
    occurrence = 0


@contextmanager
def at_key(key: str, occurrence: int = 0) -> Iterator[None]:
    """Mark any `BadInput` raised inside as being at or under a key. These nest, as tables do.

    `occurrence` tells apart the tables that have one `[[heading]]`.
    """
    try:
        yield
    except BadInput as error:
        marked = error if isinstance(error, _AtKey) else _AtKey(error.cause, error.cure)
        marked.key = f"{key}.{marked.key}".removesuffix(".")
        marked.occurrence += occurrence
        raise marked from None


@contextmanager
def naming_line(text: str) -> Iterator[None]:
    """Give an error that `at_key` marked the line of its key, or of the nearest table round it."""
    try:
        yield
    except _AtKey as error:
        parts = error.key.split(".")
        keys = (".".join(parts[:end]) for end in range(len(parts), 0, -1))
        line = next(filter(None, (line_of(key, text, error.occurrence) for key in keys)), None)
        raise BadInput(error.cause, error.cure, line=line) from None


def line_of(key: str, text: str, occurrence: int = 0) -> int | None:
    """Find the line that gives a key or heads its table, if it is written in an ordinary way."""
    table, seen = "", Counter[str]()
    for number, line in enumerate(text.split("\n"), 1):
        words = re.sub(r"""[\s"']""", "", line)
        if is_heading := words.startswith("["):
            table = words.lstrip("[").partition("]")[0] + "."
            seen[table] += 1
        is_key = table == f"{key}." if is_heading else (table + words).startswith(f"{key}=")
        if is_key and seen[table] >= occurrence + bool(table):
            return number
    return None
