import textwrap

import pytest


@pytest.fixture
def write_bot(tmp_path):
    """Writes a Python file in the test's folder, and returns its path as `--bot` would take it."""

    def write(source, name="bot.py"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(source), encoding="utf-8")
        return str(path)

    return write
