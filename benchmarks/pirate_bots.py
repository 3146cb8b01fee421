"""How often the pirate `expert` beats `random`, and how long it thinks.

Method: 1,000 two-player games under captain's rules on Pete's own burials, seeds 0 to 999, with
`expert` first in the even ones and second in the odd. A draw is not a win. Each of its moves is
timed in CPU time. Give a number to start from another seed.
"""

import statistics
import sys
import time
from collections import Counter

from huntbox.core.session import bot_seed
from huntbox.pirate.game import GAME

GAMES = 1000
TARGET = 0.95


def play(seed: int, thinking: list[float]) -> str:
    """Play one game, add the expert's times to `thinking`, and say how it fared."""
    expert = seed % 2
    match = GAME.begin("captain", GAME.deal("captain", 2, seed), seed)
    names = ["expert" if seat == expert else "random" for seat in range(2)]
    bots = [GAME.bots[name](bot_seed(seed, seat)) for seat, name in enumerate(names)]
    while not match.is_over:
        [seat] = match.seats_to_act
        began = time.process_time()
        action = bots[seat].act(match.view(seat))
        if seat == expert:
            thinking.append(time.process_time() - began)
        match.step([action])
    own, other = match.scores()[expert], match.scores()[1 - expert]
    return "won" if own > other else "drew" if own == other else "lost"


def main(first_seed: int = 0) -> None:
    """Print the figures beside their target."""
    thinking: list[float] = []
    results = Counter(play(first_seed + game, thinking) for game in range(GAMES))
    share = results["won"] / GAMES
    print(f"Pirate expert against random, captain's rules, {GAMES:,} games, seats alternating")
    print(f"  won {results['won']}, drew {results['drew']}, lost {results['lost']}")
    print(f"  {share:.1%} won; target {TARGET:.0%}: {'met' if share >= TARGET else 'MISSED'}")
    mean, slowest = statistics.mean(thinking) * 1000, max(thinking) * 1000
    print(f"  a move takes {mean:.2f} ms on average, and the slowest took {slowest:.0f} ms")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
