"""Numba and Python run the same rules, and must agree on every bit."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

pytest.importorskip("numba", reason="the extra 'fast' is not installed")


def test_both_engines_agree_on_all_three_rulesets_with_bounds_checked():
    # Numba reads the setting as it is imported, hence a process of its own.
    result = subprocess.run(
        [sys.executable, "-m", "tests.tomb.both_engines"],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"NUMBA_BOUNDSCHECK": "1"},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stderr
    assert result.stdout.splitlines() == [
        "classic: EXHAUSTED OUT_OF_TIME WON",
        "encounter: MET_ZOMBIE OUT_OF_TIME",
        "restless: BITTEN EXHAUSTED OUT_OF_TIME WON",
    ]
