"""Turns of phrase that every game needs."""


def counted(number: int, noun: str) -> str:
    """Write "1 pace", "2 sandwiches" or "1,200 games"."""
    plural = "" if number == 1 else "es" if noun.endswith("ch") else "s"
    return f"{number:,} {noun}{plural}"


def shortened(text: str, limit: int) -> str:
    """Cut text to `limit` characters, showing that it was cut."""
    return text if len(text) <= limit else text[: limit - 3] + "..."
