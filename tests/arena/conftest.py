import textwrap

import pytest
from typer.testing import CliRunner

from huntbox.cli.main import app


@pytest.fixture
def write_bot(tmp_path):
    """Writes a Python file in the test's folder, and returns its path as `--bot` would take it."""

    def write(source, name="bot.py"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(source), encoding="utf-8")
        return str(path)

    return write


@pytest.fixture
def run_here(tmp_path, monkeypatch):
    """Runs a command in this process, which is far quicker than starting Python."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
        result.returncode = result.exit_code
        return result

    return run
