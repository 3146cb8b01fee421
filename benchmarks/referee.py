"""The referee's moves a second with trivial bots, beside kaggle-environments' ConnectX.

Method: whole matches of each game are played through the arena's referee, by Python bots that
answer at once, each in its own process under the usual limits. The time covers everything: dealing,
the rules, the views, and starting and stopping the bots for every match. ConnectX plays whole games
with `env.run` and two equally trivial agents, which it calls inside its own process. A bare pipe
round trip to a Python child is shown as the ceiling. All are kept to one core where the system
allows, and take turns for five periods of a second and a half. Each one's best period counts.
"""

import contextlib
import io
import itertools
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from huntbox.arena.entrant import Entrant
from huntbox.arena.referee import MatchSettings, ScheduledMatch, play_match
from huntbox.cli.catalogue import game_named

PERIODS, PERIOD_SECONDS = 5, 1.5
TIMES_CONNECTX, SHARE_OF_PIPE = 3, 1 / 3
ANSWERS = {"pirate": "view.legal[0]", "tomb": "{}", "garden": '{"turn": "straight"}'}
ECHO = "import os\nwhile line := os.read(0, 4096): os.write(1, line)"

Runner = Callable[[], int]
"""Does a little work, and returns how many moves it made."""


def referee(name: str, folder: Path) -> Runner:
    """Play one match a call, on a new seed each time."""
    game, seeds = game_named(name), itertools.count()
    bot = folder / f"{name}.py"
    bot.write_text(f"def act(view):\n    return {ANSWERS[name]}\n")
    settings = MatchSettings(game, game.contest.rules[0])
    entrants = [Entrant("trivial", str(bot))] * game.contest.seats[0]

    def run() -> int:
        played = play_match(settings, ScheduledMatch(0, next(seeds), entrants))
        if forfeits := [seat.forfeit for seat in played.seats if seat.forfeit]:
            sys.exit(f"a trivial bot {forfeits[0].reason}")
        return sum(seat.moves for seat in played.seats)

    return run


def connectx() -> Runner | None:
    """Play one game a call, or give None if kaggle-environments is not installed."""
    try:
        with contextlib.redirect_stdout(io.StringIO()):  # It lists the games that it cannot load.
            from kaggle_environments import make
    except ImportError:
        return None
    environment = make("connectx")

    def agent(observation: Any, configuration: Any) -> int:
        return int(observation.board.index(0))

    return lambda: len(environment.run([agent, agent])) - 1


def pipe(child: subprocess.Popen[bytes]) -> Runner:
    """Send a short line and read it back, a hundred times a call."""

    def run() -> int:
        for _ in range(100):
            child.stdin.write(b'{"action": 0}\n')
            child.stdout.read(4096)
        return 100

    return run


def rate(runner: Runner) -> float:
    """Return the moves a second over one period."""
    moves, began = 0, time.perf_counter()
    while (elapsed := time.perf_counter() - began) < PERIOD_SECONDS:
        moves += runner()
    return moves / elapsed


def main() -> None:
    """Print each rate, and the referee's beside its target."""
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen([sys.executable, "-c", ECHO], **pipes) as child,
    ):
        runners = {name: referee(name, Path(folder)) for name in ANSWERS} | {"pipe": pipe(child)}
        if peer_runner := connectx():
            runners["ConnectX"] = peer_runner
        best = dict.fromkeys(runners, 0.0)
        for _, (name, runner) in itertools.product(range(PERIODS), runners.items()):
            runner()  # This restarts the supervisors, which exit when they are idle.
            best[name] = max(best[name], rate(runner))
    peer, target = ("ConnectX", TIMES_CONNECTX) if peer_runner else ("pipe", SHARE_OF_PIPE)
    for name, moves in best.items():
        line = f"{name:9}{moves:9,.0f} moves a second"
        if name in ANSWERS:
            ratio = moves / best[peer]
            verdict = "met" if ratio >= target else "MISSED"
            line += f"  {ratio:5.2f} times {peer} (target {target:.2g}: {verdict})"
        print(line)


if __name__ == "__main__":
    main()
