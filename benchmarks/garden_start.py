"""How soon the garden's window moves when nothing is compiled, and how it runs meanwhile.

Every run is the real command, `huntbox garden watch`, in a new process with an empty Numba cache,
on SDL's dummy driver. Times are elapsed, from before the process starts. The status is 1 if a
target is missed.

1. Start. The time until a frame is drawn in which the garden has moved: `meadow` against `solo`,
   which never compiles. They take turns, and their medians are compared.
2. Pace. `meadow` runs until it has changed to the compiled engine, and two seconds more. Its ticks
   a second are counted over all that time, and in the slowest two seconds of it.
3. Quitting. The time from closing the window to the end of the process, while it is compiling.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from bisect import bisect_left
from itertools import pairwise
from typing import Any, NamedTuple

ROUNDS = 7
START_TARGET = 2.0
PACE_TARGET = 28  # ticks a second, of 30
SPAN = 2.0  # seconds
QUIT_AFTER, LONGEST_RUN = 5.0, 300.0  # seconds


class Frame(NamedTuple):
    """When a frame was finished, and what it showed."""

    time: float
    tick: int
    is_compiled: bool


def watch(scenario: str, seconds: float) -> None:
    """Be the measured process. Close after moving for `seconds`, or soon after the changeover."""
    from huntbox.cli.main import app
    from huntbox.garden.screens.watch import WatchScreen

    frames: list[Frame] = []
    draw, end = WatchScreen.draw, float("inf")

    def timed_draw(screen: Any, canvas: Any) -> None:
        nonlocal end
        draw(screen, canvas)
        if screen.child() and (match := screen.child()._match).tick:
            frames.append(frame := Frame(time.time(), match.tick, match.engine == "compiled"))
            end = min(end, frame.time + (SPAN if frame.is_compiled else seconds))
            screen.is_done = frame.time >= end

    WatchScreen.draw = timed_draw
    app(["garden", "watch", scenario, "--seed", "1"], standalone_mode=False)
    print(json.dumps(frames))


def cold_run(scenario: str, seconds: float) -> tuple[list[Frame], float]:
    """Run a window with an empty cache. Return its moving frames, and when its process ended."""
    with tempfile.TemporaryDirectory() as folder:
        env = {"NUMBA_CACHE_DIR": folder, "HUNTBOX_DATA": folder, "SDL_VIDEODRIVER": "dummy"}
        command, began = [sys.executable, __file__, scenario, str(seconds)], time.time()
        result = subprocess.run(command, env=os.environ | env, capture_output=True, check=True)
        frames = [Frame(at - began, *rest) for at, *rest in json.loads(result.stdout)]
        return frames, time.time() - began


def report(claim: str, is_met: bool) -> bool:
    """Print a result against its target."""
    print(f"  {claim}: {'met' if is_met else 'MISSED'}")
    return is_met


def start() -> bool:
    """Compare how soon the two gardens move."""
    rounds = [[cold_run(name, 0)[0][0].time for name in ("solo", "meadow")] for _ in range(ROUNDS)]
    solo, meadow = map(statistics.median, zip(*rounds, strict=True))
    print(f"With an empty cache, solo moves after {solo:.2f} s and meadow after {meadow:.2f} s")
    ratio = meadow / solo
    return report(f"{ratio:.2f} times as long (at most {START_TARGET:g})", ratio <= START_TARGET)


def rate(first: Frame, last: Frame) -> float:
    """Return the ticks a second between two frames."""
    return (last.tick - first.tick) / (last.time - first.time)


def pace() -> bool:
    """Follow the meadow through compiling, loading and changing over."""
    frames, _ = cold_run("meadow", LONGEST_RUN)
    times = [frame.time for frame in frames]
    starts = [frame for frame in frames if frame.time + SPAN <= times[-1]]
    slowest = min(rate(frame, frames[bisect_left(times, frame.time + SPAN)]) for frame in starts)
    longest = max(later - earlier for earlier, later in pairwise(times))
    print(
        f"Over {times[-1]:.0f} s, meadow draws {len(frames) / (times[-1] - times[0]):.0f} frames a "
        f"second, the longest in {1000 * longest:.0f} ms; its slowest {SPAN:g} s have "
        f"{slowest:.1f} ticks a second"
    )
    whole = rate(frames[0], frames[-1])
    is_met = report("it changes to the compiled engine", frames[-1].is_compiled)
    claim = f"{whole:.1f} ticks a second (at least {PACE_TARGET})"
    return report(claim, whole >= PACE_TARGET) and is_met


def quitting() -> None:
    """Close each garden's window while the meadow would still be compiling."""
    for name in "solo", "meadow":
        frames, ended = cold_run(name, QUIT_AFTER)
        print(f"Quitting {name} after {QUIT_AFTER:g} s takes {ended - frames[-1].time:.2f} s")


def main() -> None:
    """Run every measurement."""
    results = [start(), pace()]
    quitting()
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    watch(sys.argv[1], float(sys.argv[2])) if sys.argv[1:] else main()
