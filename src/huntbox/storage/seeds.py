"""Drawing the seed of a game for which nobody has chosen one."""

import secrets


def short_seed() -> int:
    """Draw a seed that is short enough to type again."""
    return secrets.randbelow(1_000_000)


def secret_seed() -> int:
    """Draw a seed from too many to search, for a game that it would give away."""
    return secrets.randbits(53)
