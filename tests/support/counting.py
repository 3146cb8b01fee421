"""A tiny game for testing the shared layers apart from the real ones: add up to a goal."""

from huntbox.core.chance import Stream, seeded
from huntbox.core.errors import IllegalMove
from huntbox.core.game import Contest, Game
from huntbox.core.recording import Opening
from huntbox.core.session import Session


class Counting:
    digest_gap = 4
    seats_to_act = (0,)

    def __init__(self, rules, start, seed):
        self.goal, self.total, self.steps = start, 0, 0

    @property
    def is_over(self):
        return self.total >= self.goal

    def view(self, seat):
        return self.total

    def step(self, actions):
        if actions[0] not in (0, 1, 2):
            raise IllegalMove("add 0, 1 or 2")
        self.total += actions[0]
        self.steps += 1
        return [self.total]

    def intervene(self, change):
        if change != "halve":
            raise IllegalMove("only halve")
        self.total //= 2

    def scene(self):
        return {"total": self.total}

    def state(self):
        return self.total, self.steps


class RandomCounter:
    def __init__(self, seed):
        self.random = seeded(seed, Stream.BOT)

    def act(self, view):
        return self.random.below(3)


class CountingStage:
    """Draws the total as the width of a white bar."""

    size = 200, 100
    steps_per_second = 10

    def __init__(self, match):
        self.jump(match)

    def jump(self, match):
        self.total = match.total

    def advance(self, events):
        self.total = events[0]

    def draw(self, canvas, blend):
        canvas.fill((0, 0, 80))
        canvas.fill((255, 255, 255), canvas.box._replace(width=self.total))


COUNTING = Game(
    name="counting",
    title="Counting",
    rules={"plain": 1},
    begin=Counting,
    deal=lambda rules, seats, seed: 100,
    bots={"random": RandomCounter},
    contest=Contest(("plain",), range(1, 2), int, int, "", ("total",), "", None),
)


def session_after(*numbers, goal=100):
    session = Session(COUNTING, Opening("plain", 7, goal))
    for number in numbers:
        session.step([number])
    return session
