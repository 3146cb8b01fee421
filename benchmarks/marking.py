"""Marking 200 Java submissions, against only compiling and running them.

Method: each submission is the tests' Maven project for the tomb, with a comment of its own so that
no two share a job. A tenth are broken, in five ways. `huntbox grade` marks them on all cores, in
its sandbox, and writes all its pages. The peer runs the same `javac` and `java` commands on the
same levels with as many jobs, and does nothing else: no sandbox, no reading of what was written,
and it gives a program up at its first timeout. Half of it runs before Huntbox and half after, so
that a drift in the machine's speed counts for neither. Times are elapsed.

Memory is the most that Huntbox's own processes hold together, sampled twice a second, for the whole
class and for its first tenth. Students' programs have a limit each. Give a number for a smaller
class.
"""

import csv
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import psutil

from huntbox.programs.projects import find_project
from huntbox.programs.run import RunLimits
from huntbox.programs.submitted_files import read_submission, write_files
from huntbox.tomb.grading.marker import TombMarker, TombSettings

STUDENTS = 200
SEED = 1
JOBS = os.cpu_count() or 1
MOST_TIME = 1.5
MOST_GROWTH = 1.15

PROJECT = Path(__file__).parents[1] / "tests/tomb/grading/programs/java"
MAIN = "src/main/java/ShadowTreasure.java"
BREAKAGES = (
    ("energy += 5;", "energy += 5"),  # does not compile
    ("energy < 3 && !sandwiches", "energy <= 3 && !sandwiches"),  # a wrong rule
    ("cells[3].trim()", "cells[4].trim()"),  # crashes
    ("walk();", "while (frame > 0) { frame |= 1; }"),  # loops
    ("moveBullet();", 'while (frame > 0) { System.out.println("moving the bullet"); }'),  # floods
)
MARKER = TombMarker("classic", SEED, TombSettings())


def write_class(folder: Path, size: int) -> list[Path]:
    """Fill a folder with submissions, of which every tenth is broken."""
    students = [folder / f"student{number:03}" for number in range(size)]
    for number, student in enumerate(students):
        source = (shutil.copytree(PROJECT, student) / MAIN).read_text()
        if number % 10 == 0:
            source = source.replace(*BREAKAGES[number // 10 % len(BREAKAGES)])
        (student / MAIN).write_text(f"// {student.name}\n{source}")
    return students


def compile_and_run(student: Path) -> None:
    """Compile one submission, and run it on every level."""
    project = find_project(read_submission(student), MARKER.conventions())
    with tempfile.TemporaryDirectory() as name, suppress(subprocess.TimeoutExpired):
        folder = Path(name)
        write_files(project.files, folder)
        if subprocess.run(project.build, cwd=folder, capture_output=True, check=False).returncode:
            return
        for case in MARKER.cases:
            (folder / "res/IO/environment.csv").write_text(case.text)
            quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
            seconds = RunLimits().run_time
            subprocess.run(project.run, cwd=folder, timeout=seconds, check=False, **quiet)


def bare_loop(students: list[Path]) -> float:
    """Return the seconds that compiling and running these takes."""
    began = time.perf_counter()
    with ThreadPoolExecutor(JOBS) as pool:
        list(pool.map(compile_and_run, students))
    return time.perf_counter() - began


def own_memory(command: psutil.Process) -> float:
    """Return the megabytes that the command and its Python workers hold."""
    total = 0
    with suppress(psutil.Error):
        for process in (command, *command.children()):
            with suppress(psutil.Error):
                total += process.memory_info().rss * (process.name() == command.name())
    return total / 2**20


def grade(submissions: Path, out: Path) -> tuple[float, float]:
    """Mark a class with the real command, and return its seconds and its peak memory."""
    options = ["--out", out, "--seed", str(SEED), "--jobs", str(JOBS)]
    began, peak = time.perf_counter(), 0.0
    command = psutil.Popen(
        [sys.executable, "-m", "huntbox", "grade", "tomb", submissions, *options],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    while command.poll() is None:
        peak = max(peak, own_memory(command))
        with suppress(psutil.TimeoutExpired):
            if command.wait(0.5):
                sys.exit("marking failed: it needs a JDK and bubblewrap")
    seconds = time.perf_counter() - began
    with (out / "gradebook.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    losses = Counter(row["status"] for row in rows if row["mark"] != row["out_of"])
    print(f"{len(rows)} marked in {seconds:.0f} s, in {peak:.0f} MB. Lost marks: {dict(losses)}")
    if losses.total() != len(rows[::10]):
        sys.exit("those who lost marks are not the broken tenth")
    return seconds, peak


def report(name: str, ratio: float, most: float) -> None:
    """Print a ratio beside its target."""
    verdict = "met" if ratio <= most else "MISSED"
    print(f"{name}: {ratio:.2f} times (target at most {most}: {verdict})")


def main(folder: Path, size: int) -> None:
    """Measure the time against the peer's, and the memory against a smaller class's."""
    students = write_class(folder / "class", size)
    write_class(folder / "tenth", size // 10)
    _, least_memory = grade(folder / "tenth", folder / "tenth-marks")
    bare = bare_loop(students[: size // 2])
    seconds, memory = grade(folder / "class", folder / "marks")
    bare += bare_loop(students[size // 2 :])
    print(f"The bare loop took {bare:.0f} s, with {len(MARKER.cases)} levels and {JOBS} jobs")
    report("Time, against the bare loop", seconds / bare, MOST_TIME)
    report("Memory, against a tenth of the class", memory / least_memory, MOST_GROWTH)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else STUDENTS)
