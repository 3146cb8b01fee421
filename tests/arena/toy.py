"""A game of a few moves, so that tests of the arena are quick and need none of the real games.

On each turn every seat sees a target and names a digit. Whoever is nearest in all wins.
"""

from dataclasses import dataclass, replace

from huntbox.core.chance import Stream, seeded
from huntbox.core.errors import IllegalMove
from huntbox.core.game import Contest, Game, LossReason

TURNS = 3


@dataclass(frozen=True)
class Place:
    position: complex


@dataclass(frozen=True)
class ToyView:
    turn: int
    """Counted from 0."""
    target: int
    places: tuple[Place, ...] = (Place(1 + 2j),)
    padding: str = ""


class ToyMatch:
    digest_gap = 1

    def __init__(self, rules, start, seed):
        chance = seeded(seed, Stream.PLAY)
        self.targets = [chance.below(10) for _ in range(TURNS)]
        self.misses = [0] * start
        self.turn = 0

    @property
    def is_over(self):
        return self.turn == TURNS

    @property
    def seats_to_act(self):
        return range(len(self.misses))

    def view(self, seat):
        return ToyView(self.turn, self.targets[self.turn])

    def check(self, seat, action):
        if type(action) is not int or not 0 <= action <= 9:
            raise IllegalMove("name a digit")

    def step(self, actions):
        for seat, action in enumerate(actions):
            self.misses[seat] += abs(action - self.targets[self.turn])
        self.turn += 1
        return ()

    def scores(self):
        return [(-missed,) for missed in self.misses]

    def state(self):
        return self.turn, self.misses


class Guesser:
    def __init__(self, seed):
        self.chance = seeded(seed, Stream.BOT)

    def act(self, view):
        return self.chance.below(10)


class Perfect(Guesser):
    def act(self, view):
        return view.target


def deal(rules, seats, seed):
    return seats


def explain_loss(match, steps, seat):
    return LossReason("missed", f"It missed by {match.misses[seat]}.")


TOY = Game(
    name="toy",
    title="Toy",
    rules={"plain": 1},
    begin=ToyMatch,
    deal=deal,
    bots={"random": Guesser, "perfect": Perfect},
    contest=Contest(("plain",), range(2, 5), ToyView, int, "", ("closeness",), "", explain_loss),
)
SOLO = replace(TOY, contest=replace(TOY.contest, seats=range(1, 2)))
