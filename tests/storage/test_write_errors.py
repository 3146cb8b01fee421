"""A failed write names its own file, and says what to do."""

import os
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

from huntbox.core.errors import WriteFailed
from huntbox.storage.output import text_output
from tests.support.command import PATIENCE, assert_refused, command_line

FULL = Path("/dev/full")
needs_full_disk = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has /dev/full")


@pytest.fixture
def with_size_limit(tmp_path):
    """Runs the real command so that no file may grow past a number of bytes."""
    resource = pytest.importorskip("resource", reason="Windows has no limit on a file's size")

    def run(limit, command):
        return subprocess.run(
            command_line(*command.split()),
            capture_output=True,
            text=True,
            cwd=tmp_path,
            # Python would keep a `.pyc` that the limit cut short, and fail on it ever after.
            env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
            timeout=PATIENCE,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)),
        )

    return run


@needs_full_disk
@pytest.mark.parametrize(("full", "sound"), [("--tracks", "--census"), ("--census", "--tracks")])
def test_of_two_outputs_the_one_that_failed_is_named(huntbox, full, sound):
    result = huntbox("garden", "run", "solo", "--ticks", 900, full, FULL, sound, "sound.csv")
    assert_refused(result, "/dev/full: ", "Free some disk space")
    assert not list(huntbox.folder.iterdir())


@needs_full_disk
@pytest.mark.parametrize("command", ["--version", "--help", "tomb run"])
def test_standard_output_is_named(command):
    with FULL.open("w") as full:
        result = subprocess.run(
            command_line(*command.split()), stdout=full, stderr=subprocess.PIPE, text=True
        )
    assert_refused(result, "standard output: ")


def test_an_output_is_not_blamed_for_another_file(tmp_path):
    with pytest.raises(FileNotFoundError), text_output(tmp_path / "out"):
        (tmp_path / "missing").read_text()


@needs_full_disk
def test_a_failure_while_closing_does_not_hide_the_first_error():
    with pytest.raises(KeyboardInterrupt), text_output(FULL) as file:
        file.write("kept in the buffer")
        raise KeyboardInterrupt


def test_a_failed_write_can_come_back_from_a_worker():
    error = WriteFailed("the disk is full", "Free some", "out.csv")
    assert str(pickle.loads(pickle.dumps(error))) == str(error)


SWEEP = "garden sweep solo --seeds 12 --ticks 300 --jobs 1 --out out.csv"
ARENA = "arena pirate random expert --rules classic --seed 1 --rounds 12 --jobs 1 --out out"


@pytest.mark.parametrize(
    ("command", "limit", "failed", "table"),
    [
        (SWEEP, 5000, "out.csv.unfinished", "out.csv"),
        (ARENA, 400, "out/recordings/000001.json", "out/matches.csv"),
        (ARENA, 3000, "out/ledger.jsonl", "out/matches.csv"),
        (f"{ARENA} --rounds 1", 3000, "out/report-bots/expert.html", "out/matches.csv"),
    ],
)
def test_a_long_run_names_the_file_and_carries_on(
    with_size_limit, huntbox, tmp_path, command, limit, failed, table
):
    result = with_size_limit(limit, command)
    assert_refused(result, f"{failed}: ", "Raise the limit", "same command to carry on")
    assert not list(tmp_path.rglob("*.part"))
    assert huntbox(*command.split()).returncode == 0
    assert huntbox(*command.replace("--out out", "--out whole").split()).returncode == 0
    whole = tmp_path / table.replace("out", "whole")
    assert (tmp_path / table).read_bytes() == whole.read_bytes()


def test_a_starter_bot_that_cannot_be_written_is_named_and_not_left(with_size_limit, tmp_path):
    assert_refused(with_size_limit(10, "bot new pirate mine.py"), "mine.py: ", "Raise the limit")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("limit", [0, 2000])  # too small for the settings, and for the first run
def test_a_sweep_that_finished_nothing_promises_and_leaves_nothing(
    with_size_limit, tmp_path, limit
):
    result = with_size_limit(limit, f"{SWEEP} --ticks 900")
    assert_refused(result, "out.csv.unfinished: ", "Raise the limit", "choose another place")
    assert not list(tmp_path.iterdir())
