"""Outputs that another program has open, which Windows does not let us replace."""

import sys
from pathlib import Path

import pytest

from huntbox.core.errors import BadInput
from huntbox.storage import locks, output
from huntbox.storage.output import check_outputs, text_output, write_text
from tests.support.command import assert_refused


@pytest.fixture
def out(tmp_path, monkeypatch):
    monkeypatch.setattr(output, "BRIEF_LOCK", 0)
    (tmp_path / "out.csv").write_text("old")
    return tmp_path / "out.csv"


@pytest.fixture
def viewer(out, monkeypatch):
    """The output, held open. On other systems, moving it fails as it would on Windows."""

    def refusing(move, code):
        def refuse(source, target):
            if target.name == out.name and not file.closed:
                error = PermissionError(13, "Refused")
                error.winerror = code
                raise error
            return move(source, target)

        return refuse

    if sys.platform != "win32":
        monkeypatch.setattr(Path, "rename", refusing(Path.rename, 32))
        monkeypatch.setattr(Path, "replace", refusing(Path.replace, 5))
    with out.open() as file:
        yield file


def close_during_the_first_wait(viewer, monkeypatch):
    monkeypatch.setattr(locks.time, "sleep", lambda seconds: viewer.close())


USES = [lambda out: check_outputs([out]), lambda out: write_text(out, "new")]


@pytest.mark.parametrize("use", USES)
def test_an_open_output_is_refused_and_left_whole(out, viewer, use):
    with pytest.raises(BadInput, match=r"out\.csv: .* open in another program.* Close it"):
        use(out)
    assert (out.read_text(), list(out.parent.iterdir())) == ("old", [out])


@pytest.mark.parametrize(("use", "text"), [(USES[0], "old"), (USES[1], "new")])
def test_a_brief_lock_is_waited_for(out, viewer, monkeypatch, use, text):
    monkeypatch.setattr(output, "BRIEF_LOCK", 60)
    close_during_the_first_wait(viewer, monkeypatch)
    use(out)
    assert (viewer.closed, out.read_text()) == (True, text)


def test_at_a_terminal_finished_work_waits_but_a_save_does_not(out, viewer, monkeypatch, capsys):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    close_during_the_first_wait(viewer, monkeypatch)
    with pytest.raises(BadInput, match="Close it"):
        write_text(out, "a save")
    with text_output(out) as file:
        file.write("an hour's work")
    assert out.read_text() == "an hour's work"
    assert "Close it there, or press Ctrl-C" in capsys.readouterr().err


def test_with_nobody_to_ask_finished_work_does_not_wait(out, viewer):
    with pytest.raises(BadInput, match="Close it"), text_output(out) as file:
        file.write("new")


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows locks open files")
@pytest.mark.parametrize(
    "command",
    [
        "garden run solo --ticks 900000000 --census out.csv",
        "garden sweep solo --seeds 1000000 --ticks 900 --out out.csv",
    ],
)
def test_the_real_command_refuses_before_its_work(huntbox, viewer, command):
    assert_refused(huntbox(*command.split()), "out.csv: ", "Close it")
