"""How deep the planner comes in the tomb's descent, which shows that the floors get harder.

It plays the descents of seeds 0 to 5, and carries its energy down as a person does. A floor that
takes more than ten minutes counts as lost. The figures repeat exactly on any machine.
"""

import sys
from statistics import mean, median

from huntbox.tomb.files.descent import DESCENT_RULES, Descent
from huntbox.tomb.game import GAME
from huntbox.tomb.labyrinth_match import new_match
from huntbox.tomb.rules.outcome import Outcome

DESCENTS = 6
MOST_TICKS = 12_000
TARGET_DEPTHS = range(6, 16)


def energy_on_arrival(seed: int) -> list[int]:
    """Play one descent, and list the energy with which the planner came to each floor."""
    descent = Descent(seed)
    energies = [descent.floor().energy]
    while True:
        level, bot = descent.floor(energies[-1]), GAME.bots["planner"](seed)
        match = new_match(level, DESCENT_RULES, MOST_TICKS)
        while not match.is_over:
            match.step([bot.act(match.view(0))])
        if match.outcome is not Outcome.WON:
            return energies
        descent = descent.one_deeper(match.ticks)
        energies.append(match.energy)


def main() -> int:
    """Print how many descents reach each floor, and fail if the median depth misses its target."""
    descents = [energy_on_arrival(seed) for seed in range(DESCENTS)]
    depths = sorted(map(len, descents))
    for index in range(depths[-1]):
        brought = [energies[index] for energies in descents if index < len(energies)]
        print(f"floor {index + 1:2}: {len(brought):2} arrive, with {mean(brought):4.1f} energy")
    print(f"depths {depths}, median {median(depths):g}")
    return int(round(median(depths)) not in TARGET_DEPTHS)


if __name__ == "__main__":
    sys.exit(main())
