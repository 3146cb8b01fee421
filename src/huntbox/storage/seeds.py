"""A game's seed: reading one that was typed, or drawing one if nobody has chosen."""

import secrets
from datetime import UTC, date, datetime

from huntbox.core.chance import MAX_SEED
from huntbox.core.errors import BadInput


def short_seed() -> int:
    """Draw a seed that is short enough to type again."""
    return secrets.randbelow(1_000_000)


def secret_seed() -> int:
    """Draw a seed from too many to search, for a game that it would give away."""
    return secrets.randbits(53)


def seed_in(text: str | None) -> int | None:
    """Read a seed that a person has typed, if there is one."""
    if not text:
        return None
    if text.isascii() and text.isdigit() and len(text) < 20 and int(text) <= MAX_SEED:
        return int(text)
    raise BadInput(f"{text[:40]!r} is not a seed", f"Use a whole number from 0 to {MAX_SEED}.")


def today() -> date:
    """Return the date in UTC, so that a daily game changes at one moment all over the world."""
    return datetime.now(UTC).date()
