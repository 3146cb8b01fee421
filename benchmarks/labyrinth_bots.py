"""How well the built-in bots play labyrinths, and how much is left to win.

Each bot plays the same 100 generated levels (seeds 1000 to 1099, on which no bot was tuned) with
the contest's tick limit. The levels are as the generator makes them: none is given more energy or
left out. "whole map" is the planner when it is shown every tile, key, sandwich and trap, the
treasure and the pharaoh before it starts. A win beats a loss, and a quicker win a slower one.
Every figure repeats exactly on any machine.
"""

import math
import sys
from concurrent.futures import ProcessPoolExecutor
from statistics import mean

from huntbox.tomb.bots.labyrinth.planner import LabyrinthPlanner
from huntbox.tomb.bots.labyrinth.whole_map import whole_map
from huntbox.tomb.files.level_generator import generate_level
from huntbox.tomb.game import GAME
from huntbox.tomb.labyrinth_match import new_match
from huntbox.tomb.rules.outcome import Outcome
from huntbox.tomb.rules.rulesets import Rules

SEEDS = range(1000, 1100)
RULES = Rules.LABYRINTH
WHOLE_MAP = "whole map"
NAMES = "random", "autopilot", "scout", "planner", WHOLE_MAP


def winning_ticks(name: str, seed: int) -> float:
    """Play one level, and return how long the win took. A loss takes for ever."""
    level = generate_level(seed, rules=RULES)
    match = new_match(level, RULES, RULES.properties.contest_ticks)
    bot = LabyrinthPlanner(whole_map(level)) if name == WHOLE_MAP else GAME.bots[name](seed)
    while not match.is_over:
        match.step([bot.act(match.view(0))])
    return match.ticks if match.outcome == Outcome.WON else math.inf


def compare(ticks: dict[str, list[float]], one: str, other: str) -> int:
    """Print how one bot did against another, and return on how many levels it beat it."""
    pairs = list(zip(ticks[one], ticks[other], strict=True))
    beaten = sum(ours < theirs for ours, theirs in pairs)
    both = [pair for pair in pairs if math.inf not in pair]
    ratio = sum(ours for ours, _ in both) / sum(theirs for _, theirs in both)
    print(f"{one} beats {other} on {beaten}; on the {len(both)} that both win, ticks {ratio:.2f}")
    return beaten


def main() -> int:
    """Print every figure, and fail if a target is missed."""
    ticks, wins = {}, {}
    with ProcessPoolExecutor() as pool:
        for name in reversed(NAMES):
            ticks[name] = list(pool.map(winning_ticks, [name] * len(SEEDS), SEEDS))
            won = [count for count in ticks[name] if count < math.inf]
            wins[name] = len(won)
            pace = f", in {mean(won):.0f} ticks on average" if won else ""
            print(f"{name:10} wins {len(won):3} of {len(SEEDS)}{pace}", flush=True)
    beaten = compare(ticks, "planner", "scout")
    compare(ticks, WHOLE_MAP, "planner")
    targets = {
        "autopilot wins at most 20": wins["autopilot"] <= 20,
        "planner wins at least 90": wins["planner"] >= 90,
        "planner beats scout on at least 70": beaten >= 70,
    }
    for target, is_met in targets.items():
        print(f"Target: {target}. {'Met' if is_met else 'MISSED'}.")
    return 0 if all(targets.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
