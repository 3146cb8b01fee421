"""Reading the TOML files that people edit."""

import re
import tomllib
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
        cause = f"this is not valid TOML ({problem[:80].lower()})"
        raise BadInput(cause, cure, line=int(line[1]) if line else None) from None
    except (ValueError, RecursionError):
        raise BadInput("it holds an impossible number or is nested too deeply", cure) from None


def line_of(key: str, text: str) -> int | None:
    """Find the line that gives a key, if it is written in an ordinary way."""
    table = ""
    for number, line in enumerate(text.split("\n"), 1):
        words = re.sub(r"""[\s"']""", "", line)
        if words.startswith("["):
            table = words[1:].partition("]")[0] + "."
        elif (table + words).startswith(f"{key}="):
            return number
    return None
