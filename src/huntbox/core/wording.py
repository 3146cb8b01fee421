"""Helpers that write counts, lists and long text for messages."""

from collections.abc import Sequence


def counted(number: int, noun: str) -> str:
    """Write "1 pace", "2 sandwiches" or "1,200 games"."""
    plural = "" if number == 1 else "es" if noun.endswith("ch") else "s"
    return f"{number:,} {noun}{plural}"


def listed(items: Sequence[str], last_word: str = "and") -> str:
    """Join words as "A", "A and B" or "A, B and C"."""
    *others, last = items
    return f"{', '.join(others)} {last_word} {last}" if others else last


def minutes_and_seconds(seconds: int) -> str:
    """Write a span of time as "2:05"."""
    return f"{seconds // 60}:{seconds % 60:02}"


def shortened(text: str, limit: int) -> str:
    """Cut text to `limit` characters, showing that it was cut."""
    return text if len(text) <= limit else text[: limit - 3] + "..."
