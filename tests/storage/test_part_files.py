"""Part files of killed runs are deleted, and no others."""

import os
import subprocess
import sys
import time

import psutil
import pytest

from huntbox.storage import part_files
from huntbox.storage.output import check_outputs, text_output, write_text
from huntbox.storage.part_files import LONGEST_IDLE

WRITER = """
import pathlib, sys
from huntbox.storage.output import text_output

with text_output(pathlib.Path(sys.argv[1])) as file:
    print("writing", flush=True)
    file.write(input())
"""


def start_writing(path):
    writer = subprocess.Popen(
        [sys.executable, "-c", WRITER, path], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    )
    assert writer.stdout.readline().strip() == b"writing"
    return writer


def left_by_a_kill(path):
    with start_writing(path) as writer:
        for process in *psutil.Process(writer.pid).children(), writer:  # Windows has a launcher.
            process.kill()
            process.wait()
    [part] = path.parent.glob("*.part")
    return part


def make_idle(path, seconds):
    path.touch()
    os.utime(path, (time.time() - seconds,) * 2)
    return path


@pytest.mark.parametrize("use", [lambda out: check_outputs([out]), lambda out: write_text(out, "")])
def test_the_next_output_in_the_folder_deletes_what_a_kill_left(tmp_path, use):
    part = left_by_a_kill(tmp_path / "killed.csv")
    use(tmp_path / "other.csv")
    assert not part.exists()


def test_the_next_game_deletes_a_killed_save(huntbox, data_folder):
    (saves := data_folder / "saves").mkdir()
    part = left_by_a_kill(saves / "tomb-auto.json")
    unmarked = make_idle(saves / ".pirate-auto.json.0123abcd.part", LONGEST_IDLE + 60)
    huntbox("pirate", "--bury", "--bot", "random", input="1\nAnn Lee\n30\nquit\n")
    assert (part.exists(), unmarked.exists()) == (False, False)


def test_a_live_writer_keeps_its_file_even_if_idle_and_in_another_container(tmp_path, monkeypatch):
    out = tmp_path / "out.csv"
    with start_writing(out) as writer:
        [part] = tmp_path.iterdir()
        make_idle(part, LONGEST_IDLE + 60)
        monkeypatch.setattr(psutil, "pid_exists", lambda pid: False)
        check_outputs([out])
        writer.communicate(b"finished\n")
    assert out.read_text() == "finished"


def test_a_live_writer_keeps_its_file_on_a_drive_with_no_locks(tmp_path, monkeypatch):
    monkeypatch.setattr(part_files, "try_lock", lambda file: True)
    with text_output(tmp_path / "out.csv") as file:
        check_outputs([tmp_path / "other.csv"])
        file.write("finished")
    assert (tmp_path / "out.csv").read_text() == "finished"


@pytest.mark.parametrize(
    ("name", "idle", "is_kept"),
    [
        (".a.csv.huntbox-00000000-999999999-0123abcd.part", LONGEST_IDLE - 60, True),
        (".a.csv.huntbox-00000000-999999999-0123abcd.part", LONGEST_IDLE + 60, False),
        (".out.csv.0123abcd.part", LONGEST_IDLE - 60, True),
        (".out.csv.0123abcd.part", LONGEST_IDLE + 60, False),
        (".film.mkv.0123abcd.part", LONGEST_IDLE + 60, True),
        (".out.csv.part", LONGEST_IDLE + 60, True),
        ("out.csv.0123abcd.part", LONGEST_IDLE + 60, True),
    ],
)
def test_an_unknown_writer_has_a_day_and_other_programs_are_left_alone(
    tmp_path, name, idle, is_kept
):
    part = make_idle(tmp_path / name, idle)
    check_outputs([tmp_path / "out.csv"])
    assert part.exists() == is_kept
