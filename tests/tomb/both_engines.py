"""Plays the same games plain and compiled, and prints the endings that each ruleset reached."""

import math

from huntbox.compiled.bridge import Compiler
from huntbox.compiled.packing import bits, pack
from huntbox.core.chance import Stream, seeded
from huntbox.tomb import rules as tomb_rules
from huntbox.tomb.engine.building import empty_tomb
from huntbox.tomb.rules.layout import blank_layout
from huntbox.tomb.rules.restless import RestlessTomb
from huntbox.tomb.rules.things import NONE

ZOMBIES, SANDWICHES = 14, 6


def advance(tomb, layout, random, heading, zombies, max_ticks):
    """What an environment does: step, or scatter a new level in place. Sizes change each time."""
    if tomb.is_over or layout.zombie_count == 0:
        layout.scatter(random, 1 + random.below(zombies), 1 + random.below(SANDWICHES), 100.0)
        layout.energy += random.below(9) - 2
        tomb.reset(layout, max_ticks)
    else:
        tomb.step(heading)


def choices(tomb, chance):
    """Mostly sensible play, with stumbles, standing still and wild shots."""
    here = tomb.explorer.position
    zombie = tomb.zombies.nearest(here, math.inf)
    sandwich = tomb.sandwiches.nearest(here, math.inf)
    way = (tomb.treasure if zombie == NONE else tomb.zombies.position_of(zombie)) - here
    aim = way if zombie != NONE and abs(way) < 140 and chance.fraction() < 0.2 else 0j
    if not tomb.explorer.can_pay_for_shot and zombie != NONE and sandwich != NONE:
        way = tomb.sandwiches.position_of(sandwich) - here
    if chance.fraction() < 0.2:
        way = chance.direction() if chance.below(2) else 0j
    return way, chance.direction() if chance.fraction() < 0.003 else aim


def compare(rules, zombies, max_ticks, steps):
    plain = (
        empty_tomb(rules, zombies, SANDWICHES),
        blank_layout(zombies, SANDWICHES),
        seeded(1, Stream.LEVEL),
    )
    packed = tuple(pack(part) for part in plain)
    tomb, chance, endings = plain[0], seeded(2, Stream.BOT), set()
    for step in range(steps):
        heading, aim = choices(tomb, chance)
        if rules == "restless":
            tomb.take_aim(aim)
            fast_take_aim(packed[0], aim)
        advance(*plain, heading, zombies, max_ticks)
        fast_advance(*packed, heading, zombies, max_ticks)
        if tomb.is_over or step % 50 == 0:
            assert bits(packed) == bits(tuple(pack(part) for part in plain)), (rules, step)
        if tomb.is_over:
            endings.add(tomb.ending.name)
    print(f"{rules}:", *sorted(endings))


fast_advance = Compiler(tomb_rules).kernel(advance)
fast_take_aim = Compiler(tomb_rules).kernel(RestlessTomb.take_aim)

if __name__ == "__main__":
    compare("classic", ZOMBIES, 400, 8000)
    compare("encounter", 1, 80, 1500)
    compare("restless", ZOMBIES, 300, 8000)
