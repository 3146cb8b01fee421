"""What a bot may use before it forfeits."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    """The limits on one bot in one match."""

    start_time: float = 10.0
    """Seconds to load, before its first move."""
    move_time: float = 1.0
    """Seconds for each move."""
    memory: int = 1024
    """Megabytes in use at once, by the bot and all that it starts."""


DEFAULT_LIMITS = Limits()
