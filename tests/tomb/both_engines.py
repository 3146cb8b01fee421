"""Plays the same games plain and compiled, and prints the outcomes that each ruleset reached."""

import math

from huntbox.compiled.bridge import Compiler
from huntbox.compiled.packing import pack
from huntbox.core.chance import Stream, seeded
from huntbox.tomb import rules as tomb_rules
from huntbox.tomb.rules.level_buffer import empty_buffer
from huntbox.tomb.rules.rulesets import Rules
from tests.support.bits import bits

ZOMBIES, SANDWICHES = 14, 6


def advance(tomb, level, random, heading, aim, zombies, max_ticks):
    """What an environment does: step, or scatter a new level in place. Sizes change each time."""
    if tomb.is_over or level.zombie_count == 0:
        level.scatter(random, 1 + random.below(zombies), 1 + random.below(SANDWICHES), 100.0)
        level.energy += random.below(9) - 2
        tomb.reset(level, max_ticks)
    else:
        tomb.step(heading, aim)


def choices(tomb, chance):
    """Play well most of the time, but sometimes stand still, or walk or fire at random."""
    here = tomb.explorer.position
    zombie = tomb.zombies.nearest(here, math.inf)
    sandwich = tomb.sandwiches.nearest(here, math.inf)
    way = (zombie.position if zombie else tomb.treasure) - here
    aim = way if zombie and abs(way) < 140 and chance.fraction() < 0.2 else 0j
    if not tomb.explorer.can_pay_for_shot and zombie and sandwich:
        way = sandwich.position - here
    if chance.fraction() < 0.2:
        way = chance.direction() if chance.below(2) else 0j
    return way, chance.direction() if chance.fraction() < 0.003 else aim


def compare(rules, zombies, max_ticks, steps):
    level = empty_buffer(zombies, SANDWICHES)
    tomb = rules.properties.tomb_class(level, max_ticks, will_compile=True)
    plain = tomb, level, seeded(1, Stream.LEVEL)
    packed = tuple(pack(part) for part in plain)
    chance, outcomes = seeded(2, Stream.BOT), set()
    for step in range(steps):
        heading, aim = choices(tomb, chance)
        advance(*plain, heading, aim, zombies, max_ticks)
        fast_advance(*packed, heading, aim, zombies, max_ticks)
        if tomb.is_over or step % 50 == 0:
            assert bits(packed) == bits(tuple(pack(part) for part in plain)), (rules, step)
        if tomb.is_over:
            outcomes.add(tomb.outcome.name)
    print(f"{rules}:", *sorted(outcomes))


fast_advance = Compiler(tomb_rules).kernel(advance)

if __name__ == "__main__":
    compare(Rules.CLASSIC, ZOMBIES, 400, 8000)
    compare(Rules.ENCOUNTER, 1, 80, 1500)
    compare(Rules.RESTLESS, ZOMBIES, 300, 8000)
