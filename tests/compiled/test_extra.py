"""The advice for getting Numba is advice that works on the user's machine."""

from types import SimpleNamespace

import pytest

from huntbox.compiled import extra


@pytest.mark.parametrize(
    ("system", "machine", "python", "advice"),
    [
        ("Darwin", "x86_64", (3, 14, 0), "--python 3.13 --extra fast"),
        ("Darwin", "x86_64", (3, 13, 9), 'pip install ".[fast]"'),
        ("Darwin", "arm64", (3, 14, 0), 'pip install ".[fast]"'),
        ("Linux", "x86_64", (3, 14, 0), 'pip install ".[fast]"'),
    ],
)
def test_only_an_intel_mac_is_sent_to_an_older_python(monkeypatch, system, machine, python, advice):
    computer = SimpleNamespace(system=lambda: system, machine=lambda: machine)
    monkeypatch.setattr(extra, "platform", computer)
    monkeypatch.setattr(extra, "sys", SimpleNamespace(version_info=python))
    assert advice in str(extra.missing_extra("fast", "wilds"))
