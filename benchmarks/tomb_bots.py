"""How well the tomb's built-in bots play.

Each bot plays the same 100 generated levels (seeds 0 to 99: 8 zombies, 6 sandwiches, energy 3)
under each contest ruleset that has no walls, with the contest's limit of 2,000 ticks. A ratio is
the planner's ticks over the autopilot's on a level that both won. All but the seconds repeat
exactly on any machine. The seconds are CPU time for the planner's first move, in which it does all
its thinking.
"""

import sys
import time
from statistics import mean

from huntbox.tomb.files.level_generator import generate_level
from huntbox.tomb.game import GAME
from huntbox.tomb.match import TombMatch
from huntbox.tomb.rules.rulesets import PLAYABLE_RULES

LEVELS = 100
RULES = [rules.value for rules in PLAYABLE_RULES if not rules.properties.has_walls]
TARGET_RATIO = 0.70
SIZES = ((8, 6), (60, 40), (600, 400), (6_000, 3_998))


def winning_ticks(rules: str, name: str, seed: int) -> int | None:
    """Play one level, and return how long the win took, if it was one."""
    match, bot = GAME.begin(rules, GAME.deal(rules, 1, seed), seed), GAME.bots[name](seed)
    while not match.is_over:
        match.step([bot.act(match.view(0))])
    has_won, minus_ticks = match.scores()[0]
    return -int(minus_ticks) if has_won else None


def contest(rules: str) -> float:
    """Print each bot's record under these rules, and return the planner's mean ratio."""
    results = {
        name: [winning_ticks(rules, name, seed) for seed in range(LEVELS)]
        for name in GAME.rivals(rules)
    }
    for name, ticks in results.items():
        wins = [count for count in ticks if count is not None]
        pace = f", in {mean(wins):.0f} ticks on average" if wins else ""
        print(f"{rules:9} {name:10} wins {len(wins):3} of {LEVELS}{pace}")
    pairs = zip(results["planner"], results["autopilot"], strict=True)
    ratios = [ours / theirs for ours, theirs in pairs if ours and theirs]
    print(f"{rules:9} planner / autopilot: mean {mean(ratios):.3f}, worst {max(ratios):.3f}")
    return mean(ratios)


def thinking_seconds(rules: str, zombies: int, sandwiches: int) -> float:
    """Time the planner's first move on a level of this size."""
    view = TombMatch(generate_level(0, zombies, sandwiches, rules), rules).view(0)
    began = time.process_time()
    GAME.bots["planner"](0).act(view)
    return time.process_time() - began


def main() -> int:
    """Print every figure, and fail if the planner misses its target."""
    ratios = {rules: contest(rules) for rules in RULES}
    for rules in RULES:
        for size in SIZES:
            seconds = thinking_seconds(rules, *size)
            print(f"{rules:9} planning for {sum(size):,} things: {seconds:.2f} s")
    is_met = ratios["classic"] <= TARGET_RATIO
    print(f"Target: a classic mean of {TARGET_RATIO:.2f} or less. {'Met' if is_met else 'MISSED'}.")
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
