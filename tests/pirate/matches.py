"""Small matches with known treasure."""

from huntbox.pirate.game import GAME

NAMES = ("Ann Lee", "Bo Chan", "Cy Dunn", "Di Ford")


def new_match(rules, treasures, seats=2, seed=0):
    """Begin a game. `treasures` is written as in a journal: "A1 B2=35"."""
    burials = [word.partition("=") for word in treasures.split()]
    start = {
        "players": NAMES[:seats],
        "treasures": [{"square": at, "value": int(v) if v else None} for at, _, v in burials],
    }
    return GAME.begin(rules, start, seed)


def seed_for(*digs):
    """Find the seed that gives the players these first shovels."""
    for seed in range(10_000):
        players = new_match("classic", "A1", len(digs), seed).scene().players
        if tuple(player.digs for player in players) == digs:
            return seed
    raise ValueError(f"no seed gives {digs}")


def match_with_digs(rules, treasures, *digs):
    """Begin a game in which the players' first shovels have these Dig Points."""
    return new_match(rules, treasures, len(digs), seed_for(*digs))


def play(match, actions):
    """Take these actions, and return the events of the last."""
    for action in actions.split():
        events = match.step([action])
    return events


def miss(match, times):
    """Dig from J10 backwards, far from where these tests bury anything."""
    for _ in range(times):
        events = match.step([match.view(match.seats_to_act[0]).legal[-1]])
    return events
