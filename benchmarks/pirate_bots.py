"""How often each pirate bot beats each weaker one, and how long it thinks.

Method: for each pair, 1,000 two-player games on Pete's own burials, seeds 0 to 999, with the
stronger bot first in the even ones and second in the odd. A draw is not a win. Each of its moves is
timed in CPU time. Give a number to start from another seed.
"""

import statistics
import sys
import time
from collections import Counter
from itertools import combinations

from huntbox.core.session import bot_seed
from huntbox.pirate.game import GAME

GAMES = 1000
TARGETS = {  # the least share of wins; classic rules are pure luck, so they have none
    ("captain", "novice", "random"): 0.8,
    ("captain", "expert", "random"): 0.95,
    ("captain", "expert", "novice"): 0.8,
}


def play(rules: str, stronger: str, weaker: str, seed: int, thinking: list[float]) -> str:
    """Play one game, add the stronger bot's times to `thinking`, and say how it fared."""
    own_seat = seed % 2
    match = GAME.begin(rules, GAME.deal(rules, 2, seed), seed)
    names = [stronger if seat == own_seat else weaker for seat in range(2)]
    bots = [GAME.bots[name](bot_seed(seed, seat)) for seat, name in enumerate(names)]
    while not match.is_over:
        [seat] = match.seats_to_act
        began = time.process_time()
        action = bots[seat].act(match.view(seat))
        if seat == own_seat:
            thinking.append(time.process_time() - began)
        match.step([action])
    own, other = match.scores()[own_seat], match.scores()[1 - own_seat]
    return "won" if own > other else "drew" if own == other else "lost"


def report(rules: str, stronger: str, weaker: str, seeds: range) -> None:
    """Print one pair's figures beside their target."""
    thinking: list[float] = []
    results = Counter(play(rules, stronger, weaker, seed, thinking) for seed in seeds)
    print(f"Pirate {stronger} against {weaker}, {rules} rules, {GAMES:,} games, seats alternating")
    print(f"  won {results['won']}, drew {results['drew']}, lost {results['lost']}")
    if target := TARGETS.get((rules, stronger, weaker)):
        share = results["won"] / GAMES
        print(f"  {share:.1%} won; target {target:.0%}: {'met' if share >= target else 'MISSED'}")
    mean, slowest = statistics.mean(thinking) * 1000, max(thinking) * 1000
    print(f"  a move takes {mean:.2f} ms on average, and the slowest took {slowest:.0f} ms")


def main(first_seed: int = 0) -> None:
    """Play every pair under both rulesets."""
    for rules in GAME.contest.rules:
        for weaker, stronger in combinations(GAME.bots, 2):
            report(rules, stronger, weaker, range(first_seed, first_seed + GAMES))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
