"""Short ways to set up a tomb and play it."""

from huntbox.tomb.game import GAME
from huntbox.tomb.labyrinth_match import new_match
from huntbox.tomb.level import Level

STILL = {}
EAST = {"walk": [1, 0]}
WEST = {"walk": [-1, 0]}
HERE = 400 + 400j
FAR = 5000 + 5000j


def tomb(rules="classic", energy=3, zombies=(), sandwiches=(), treasure=FAR, max_ticks=2000):
    """She starts at `HERE`, and every other position is an offset from there."""
    level = Level(
        HERE,
        energy,
        None if rules == "encounter" else HERE + treasure,
        tuple(HERE + zombie for zombie in zombies),
        tuple(HERE + sandwich for sandwich in sandwiches),
    )
    return new_match(level, rules, max_ticks)


def steps(match, action, count=1):
    """Take one action up to `count` times, and return all that happened."""
    events = []
    for _ in range(count):
        if not match.is_over:
            events += match.step([action])
    return events


def of_kind(kind, events):
    return [event for event in events if isinstance(event, kind)]


def played(level, bot, rules="classic", seed=0, max_ticks=2000):
    match, player = new_match(level, rules, max_ticks), GAME.bots[bot](seed)
    while not match.is_over:
        match.step([player.act(match.view(0))])
    return match
