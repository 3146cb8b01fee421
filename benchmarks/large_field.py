"""A tournament of 100 bots finishes, in memory that does not grow with its length.

Method: the real command plays the pirate game between 100 Python files of graded skill, five of
them faulty, on all cores and with `--out`: once for one round, and once for three. The figure is
the peak resident memory of the largest process in the run, as the system counts it (Linux and
macOS). Give a folder to keep the bots and the results in.
"""

import csv
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

BOTS = 100
ROUNDS = (1, 3)
MOST_GROWTH = 1.15

BOT = """
import random

def paces(one, other):
    return abs(ord(one[0]) - ord(other[0])) + abs(int(one[1:]) - int(other[1:]))

def act(view):
    is_careful = random.random() < {skill}
    if view.phase == "shop":
        is_worth_it = is_careful and len(view.holes) < 20
        return "wooden" if is_worth_it and "wooden" in view.legal else "decline"
    squares = list(view.legal)
    for hole in view.holes[-3:] if is_careful else []:
        squares = [s for s in squares if paces(s, hole.square) == hole.paces] or squares
    return random.choice(squares)
"""
FAULTY = (
    "import nowhere",
    "def act(view): return 1 / 0",
    "def act(view): return 'Z99'",
    "def act(view): raise SystemExit",
    "def act(view): return view.holes[0].square",
)


def write_bots(folder: Path) -> None:
    """Fill a folder with the bots."""
    folder.mkdir(parents=True)
    working = BOTS - len(FAULTY)
    for number in range(working):
        (folder / f"bot{number:02}.py").write_text(BOT.format(skill=number / (working - 1)))
    for number, source in enumerate(FAULTY):
        (folder / f"faulty{number}.py").write_text(source)


def peak_memory(bots: Path, rounds: int, out: Path) -> float:
    """Run the tournament, print its figures, and return its peak memory in megabytes."""
    command = [sys.executable, "-m", "huntbox", "arena", "pirate", bots, "--seed", "1"]
    began = time.perf_counter()
    with subprocess.Popen(
        [*command, "--rounds", str(rounds), "--out", out], stdout=subprocess.DEVNULL
    ) as arena:
        _, status, usage = os.wait4(arena.pid, 0)
    if status:
        sys.exit("the tournament failed")
    with (out / "standings.csv").open() as file:
        games = [int(row["games"]) for row in csv.DictReader(file)]
    peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(
        f"{len(games)} bots, {sum(games) // 2:,} matches, {min(games)} to {max(games)} games each: "
        f"{time.perf_counter() - began:.0f} s, peak {peak:.1f} MB"
    )
    return peak


def main(folder: Path) -> None:
    """Print the growth beside its target."""
    write_bots(folder / "bots")
    short, long = (
        peak_memory(folder / "bots", rounds, folder / f"rounds-{rounds}") for rounds in ROUNDS
    )
    verdict = "met" if long / short <= MOST_GROWTH else "MISSED"
    print(
        f"{ROUNDS[1] // ROUNDS[0]} times the matches took {long / short:.2f} times the memory "
        f"(target at most {MOST_GROWTH}: {verdict})"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1] if sys.argv[1:] else scratch))
