"""Whether the optional extra `fast` is installed, found out without importing it."""

import platform
import sys
from importlib.util import find_spec

from huntbox.core.errors import MissingExtra


def has_numba() -> bool:
    """Tell whether the rules can be compiled here."""
    return find_spec("numba") is not None


def require_numba(feature: str) -> None:
    """Refuse `feature`, saying what to install, unless the rules can be compiled here."""
    if not has_numba():
        raise missing_extra("fast", feature)


def missing_extra(extra: str, feature: str) -> MissingExtra:
    """Say how to get an extra that includes Numba, which `pyproject.toml` may leave out."""
    is_intel_mac = (platform.system(), platform.machine()) == ("Darwin", "x86_64")
    if is_intel_mac and sys.version_info >= (3, 14):
        return MissingExtra(
            f"{feature} needs Numba, which on an Intel Mac needs Python 3.13 or earlier",
            f"In the Huntbox folder, run: uv sync --python 3.13 --extra {extra}",
        )
    return MissingExtra.named(extra, feature)
