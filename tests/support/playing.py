"""Generated games of every ruleset, played by `random`. Run it to print each one's last digest."""

from huntbox.cli import catalogue
from huntbox.core.recording import Opening
from huntbox.core.session import Session, bot_seed

RULESETS = [(name, rules) for name in catalogue.GAMES for rules in catalogue.game_named(name).rules]
STEPS = 200


def dealt(name, rules, seed):
    game = catalogue.game_named(name)
    seats = game.contest.seats[0]
    players = ("random",) * seats if rules in game.contest.rules or seats == 1 else ()
    return Session(game, Opening(rules, seed, game.deal(rules, seats, seed), players))


def bots_for(session):
    opening = session.opening
    return {
        seat: session.game.bots[name](bot_seed(opening.seed, seat))
        for seat, name in enumerate(opening.players)
    }


def played(session, steps=STEPS, bots=None):
    bots = bots_for(session) if bots is None else bots
    while session.steps < steps and not session.match.is_over:
        session.step_bots(bots)
    return session


def last_digests():
    return [played(dealt(name, rules, 11)).digest() for name, rules in RULESETS]


if __name__ == "__main__":
    print(*last_digests())
