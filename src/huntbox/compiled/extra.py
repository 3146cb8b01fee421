"""Whether the optional extra `fast` is installed, found out without importing it."""

from importlib.util import find_spec

from huntbox.core.errors import MissingExtra


def has_numba() -> bool:
    """Tell whether the rules can be compiled here."""
    return find_spec("numba") is not None


def require_numba(feature: str) -> None:
    """Refuse `feature`, saying what to install, unless the rules can be compiled here."""
    if not has_numba():
        raise MissingExtra.named("fast", feature)
