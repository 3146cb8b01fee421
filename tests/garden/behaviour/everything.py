"""A behaviour that uses most of what compiles. Each result steers the animal."""

import math

from huntbox.garden.api import Ladybird, distance, dot, length, turned, unit

CAUTION = 0.9
MEALS = ("aphids", "ladybirds")


def mixed(one, other, share=0.25):
    return one * (1 - share) + share * other


class Rover(Ladybird):
    meals_chosen = 0
    last_meal = None

    def __init__(self):
        super().__init__()
        self.mood = "calm"

    def start_life(self, around):
        self.home = around.nearest_patch() or self.position
        self.luck = -4
        for _ in range(3):
            self.luck += int(around.random() * 4)

    @property
    def is_hungry(self):
        return self.fullness < 0.6

    def worth(self, meal):
        return meal.size / (1 + meal.distance)

    def choose_meal(self, around):
        meals, usual = around.meals(), super().choose_meal(around)
        if around.trait("mistake") == 1:
            meals, usual = around.neighbours(), None
        best = max((m for m in meals if m.species in MEALS), key=self.worth, default=None)
        if best is None or best == usual or best.id == self.last_meal:
            best = usual
        if best is not None:
            self.meals_chosen += 1
            self.last_meal, self.mood = best.id, "keen" if self.is_hungry else "calm"
        return best

    def flee_distance(self, around):
        if self.luck < -2:
            return self.luck * 1e300 if self.is_hidden else math.inf
        if any(bird.speed > 2 for bird in around.predators()):
            return self.sight * CAUTION * around.trait("boldness")
        return None

    def way_to_roam(self, around):
        mistake = around.trait("mistake")
        if mistake == 2:
            return self.heading / (self.age - self.age)
        if mistake == 3:
            return self.heading * math.inf
        if mistake == 4:
            self.late = self.late + 1 if self.age % 2 else 0
        if self.luck == 3:
            return self.heading * 1e-320
        pull, count = 0j, 0
        for other in around.neighbours():
            if 0 < other.distance <= 2 * self.size:
                pull -= unit(other.position - self.position)
                continue
            count += 1
            pull += other.heading / count
        if self.mood != "calm" and distance(self.home, self.position) > 80:
            return mixed(pull, self.home - self.position, share=0.5) * 1e300
        turn = self.luck // 3 + self.luck % 3 - around.tick % -7.5 + round(self.age / 2) % 5
        turn += math.floor(pull.real) - math.ceil(pull.imag) + abs(self.luck) + self.meals_chosen
        turn -= math.sqrt(length(pull)) + min(dot(pull, self.heading), 1, self.speed) + (count > 2)
        return mixed(turned(self.heading, turn), pull) if self.luck else 0j
