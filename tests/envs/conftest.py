"""Every test here needs the extra `rl`."""

import pytest

for package in "gymnasium", "pettingzoo", "numba":
    pytest.importorskip(package, reason="the optional extra 'rl' is not installed")
