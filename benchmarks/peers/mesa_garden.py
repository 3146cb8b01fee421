"""The meadow's rules as a Mesa model, for benchmarks/garden_engine.py to race.

It is what a practised Mesa user would write: a class of agent for each species, stepped by type,
on the `ContinuousSpace` of Mesa 3's own examples. It does no more work than Huntbox, and where Mesa
offers a choice it takes the faster way:

- Each kind has a space of its own, so no search sifts through the others.
- Searches use `calculate_distances` and NumPy, which beats `get_agents_in_radius` and the older
  `mesa.space.ContinuousSpace`. As in Huntbox, an animal looks round only every sixth tick.
- Vectors are complex numbers, far quicker than NumPy arrays of two, and a step is written straight
  into the space's array, past its check of the bounds.
- Aphids are never stepped, and shrubs are found through a dictionary.

It takes its settings, its constants and its start from Huntbox, and none of its code.
"""

import cmath
import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import product
from types import SimpleNamespace

import mesa
import numpy as np
from mesa.experimental.continuous_space import ContinuousSpace, ContinuousSpaceAgent

from huntbox.garden.files.settings import Settings
from huntbox.garden.rules.body.genes import TRAIT_SPAN
from huntbox.garden.rules.body.metabolism import STARVING_BELOW, WELL_FED_FROM
from huntbox.garden.rules.body.steering import RADIUS_PER_SPEED
from huntbox.garden.rules.constants import (
    BITE,
    LOOK_TICKS,
    MOUTH,
    NEWBORN_SCALE,
    TICKS_PER_SECOND,
    TICKS_WITHOUT_ENERGY,
    TURN_LIMIT,
    YOUNG_SHARE,
)
from huntbox.garden.scene import Animals, Circle, Scene

TRAITS, LOOKS = ("speed", "size", "sight"), ("spots", "slimness", "hue", "antennae")
SHARPEST = math.radians(TURN_LIMIT)
TURN = {side: cmath.rect(1, side * SHARPEST) for side in (-1, 1)}
PIVOT = {side: cmath.rect(RADIUS_PER_SPEED, side * (math.pi + SHARPEST) / 2) for side in (-1, 1)}
FAR = 1000
SQUARE = 128


def unit(vector: complex) -> complex:
    """Return a vector's direction."""
    return vector / (abs(vector) or 1)


def side_of(heading: complex, offset: complex) -> int:
    """Return 1 for something to the right, and -1 to the left."""
    return 1 if (offset / heading).imag >= 0 else -1


class Thing(ContinuousSpaceAgent):
    """Anything that lives. Its `space` is None once it is gone."""

    is_hidden = False

    def __init__(self, model: "Meadow", space: ContinuousSpace, place: complex) -> None:
        super().__init__(space, model)
        self.place = place
        self.position = place.real, place.imag


class Aphid(Thing):
    """Food, on one of the patches."""

    def __init__(self, model: "Meadow", place: complex, radius: float, patch: int) -> None:
        super().__init__(model, model.aphids, place)
        self.radius, self.patch = radius, patch
        model.crowding[patch] += 1

    def die(self, cause: str) -> None:
        """Make room on the patch."""
        self.model.crowding[self.patch] -= 1
        self.model.events[f"aphids {cause}"] += 1
        self.remove()


class Animal(Thing):
    """What ladybirds and birds share."""

    def __init__(
        self, model: "Meadow", kind: SimpleNamespace, place: complex, genes: dict[str, float]
    ) -> None:
        self.kind, self.genes = kind, genes
        self.speed, self.size, self.sight = (genes[trait] for trait in TRAITS)
        super().__init__(
            model, kind.kin, model.kept_from_edges(place, self.turning_room(self.speed))
        )
        self.heading, self.pace = cmath.rect(1, self.random.uniform(0, math.tau)), self.speed
        self.store = kind.store * self.size
        self.energy = min(YOUNG_SHARE * kind.birth_cost, self.store)
        self.lifespan = int(kind.lifespan * TICKS_PER_SECOND * self.random.uniform(0.8, 1.2))
        self.age = self.empty_ticks = self.rest_ticks = self.detour_ticks = self.chase_ticks = 0
        self.radius = self.size * NEWBORN_SCALE
        self.target, self.detour, self.veer, self.is_fleeing = None, 0j, 0.0, False

    def step(self) -> None:
        """Pay for the tick, look round if it is time, move, and then eat or breed."""
        if cause := self.live():
            self.die(cause)
            return
        if self.target and self.target.space is None:
            self.target = None
        is_looking = (self.model.steps + self.unique_id) % LOOK_TICKS == 0
        if is_looking:
            self.look_round()
            self.veer = 0.75 * self.veer + self.random.uniform(-0.03, 0.03)
        self.move(*self.wish())
        if self.target and not self.rest_ticks and self.reaches(self.target):
            self.energy = min(self.energy + self.kind.meal_energy * self.target.radius, self.store)
            self.rest_ticks = round(self.kind.handling * TICKS_PER_SECOND)
            self.target.die("eaten")
        elif is_looking:
            self.breed()

    def live(self) -> str | None:
        """Grow older and spend energy. Return the cause of death, if this tick is its last."""
        kind = self.kind
        self.age += 1
        self.chase_ticks += 1
        if self.rest_ticks:
            self.rest_ticks -= 1
        if self.detour_ticks:
            self.detour_ticks -= 1
            self.is_fleeing = self.is_fleeing and self.detour_ticks > 0
        self.empty_ticks = 0 if self.energy else self.empty_ticks + 1
        effort = kind.rest_cost * self.radius + kind.move_cost * self.pace**2
        cost = (self.radius * effort + kind.sight_cost * self.sight) / TICKS_PER_SECOND
        self.energy = max(self.energy - cost, 0.0)
        if self.radius < self.size:
            grown = min(self.age / (kind.maturity * TICKS_PER_SECOND), 1)
            self.radius = self.size * (NEWBORN_SCALE + (1 - NEWBORN_SCALE) * grown)
        if self.empty_ticks >= TICKS_WITHOUT_ENERGY:
            return "starved"
        return "aged" if self.age >= self.lifespan else None

    def die(self, cause: str) -> None:
        """Leave the model."""
        self.model.events[f"{self.kind.name} {cause}"] += 1
        self.remove()

    def near(self, space: ContinuousSpace, reach: float) -> list[tuple[Thing, float]]:
        """Return everything of one kind within reach, and how far each is."""
        distances, agents = space.calculate_distances(self.position)
        return [(agents[i], float(distances[i])) for i in np.flatnonzero(distances <= reach)]

    def seen(self, space: ContinuousSpace, reach: float) -> Iterator[tuple[Thing, float]]:
        """Like `near`, within the field of view."""
        for other, gap in self.near(space, reach):
            if ((other.place - self.place) / self.heading).real >= self.kind.view_cosine * gap:
                yield other, gap

    def give_way(self) -> None:
        """Bear away from the nearest larger neighbour."""
        rank = self.radius, -self.unique_id
        neighbours = self.near(self.space, self.kind.space)
        if larger := [(a, gap) for a, gap in neighbours if (a.radius, -a.unique_id) > rank]:
            away = unit(self.place - min(larger, key=lambda pair: pair[1])[0].place)
            self.detour, self.detour_ticks = self.place + FAR * (self.heading + away), LOOK_TICKS

    def choose_target(self, food: ContinuousSpace) -> None:
        """Pick the meal in view with the best size over distance, unless it has one."""
        if not self.target and not self.rest_ticks:
            meals = [pair for pair in self.seen(food, self.sight) if not pair[0].is_hidden]
            if meals:
                self.target = min(meals, key=lambda pair: pair[1] / pair[0].radius)[0]
                self.chase_ticks = 0

    def wish(self) -> tuple[complex, bool]:
        """Return where it wants to go, and whether to sprint."""
        if self.detour_ticks:
            return self.detour - self.place, self.is_fleeing and not self.is_hidden
        if self.target:
            offset = self.target.place - self.place
            pivot = self.heading * self.pace * PIVOT[side_of(self.heading, offset)]
            would_orbit = abs(offset - pivot) < abs(self.heading * MOUTH * self.radius - pivot)
            return self.heading if would_orbit else offset, abs(offset) < self.kind.sprint_range
        veer, ahead = self.veer, self.place + self.heading * 2 * self.turning_room(self.speed)
        if self.model.clearance(ahead) < 0:
            veer = 0.1 * side_of(self.heading, self.model.extent / 2 - self.place)
        return self.heading * complex(1, veer), False

    def move(self, wish: complex, sprints: bool) -> None:
        """Turn toward the wish as far as a tick and the edges allow, and take a step."""
        pace = self.speed * self.kind.sprint if sprints else self.speed
        if self.energy < STARVING_BELOW * self.store:
            pace = self.speed / 2
        angle = cmath.phase(wish / self.heading)
        course = self.heading * cmath.rect(1, max(-SHARPEST, min(angle, SHARPEST)))
        if not self.has_room(course * pace):
            pace = min(pace, self.pace)
            if not self.has_room(course * pace):
                left, right = self.room_to_circle(self.place, self.heading * pace)
                course = self.heading * TURN[-1 if left > right else 1]
        self.heading, self.pace = course, pace
        self.place += course * pace
        self.position[:] = self.place.real, self.place.imag

    def turning_room(self, pace: float) -> float:
        """Return the distance from the edges at which it can circle, whichever way it faces."""
        return self.size + 1 + 2 * RADIUS_PER_SPEED * pace

    def has_room(self, velocity: complex) -> bool:
        """Allow only a step after which it could circle for ever."""
        place = self.place + velocity
        return (
            self.model.clearance(place) >= self.turning_room(abs(velocity))
            or max(self.room_to_circle(place, velocity)) >= self.size + 1
        )

    def room_to_circle(self, place: complex, velocity: complex) -> list[float]:
        """Return how near an edge it would come, circling to the left and to the right."""
        pivots = velocity * PIVOT[-1], velocity * PIVOT[1]
        return [self.model.clearance(place + pivot) - abs(pivot) for pivot in pivots]

    def reaches(self, meal: Thing) -> bool:
        """Tell whether its mouth reaches a meal."""
        mouth = self.place + self.heading * MOUTH * self.radius
        return abs(meal.place - mouth) <= BITE * self.radius + meal.radius

    def breed(self) -> None:
        """Pay for one young, which takes after it, if it is a well-fed adult."""
        kind, uniform = self.kind, self.random.uniform
        is_fed = self.energy >= WELL_FED_FROM * self.store and self.energy > kind.birth_cost
        if not is_fed or self.age < kind.maturity * TICKS_PER_SECOND:
            return
        self.energy -= kind.birth_cost
        genes = {look: min(max(self.genes[look] + uniform(-0.06, 0.06), 0), 1) for look in LOOKS}
        for trait in TRAITS:
            mutated = self.genes[trait] * (1 + uniform(-kind.mutation, kind.mutation))
            usual = getattr(kind, trait)
            genes[trait] = min(max(mutated, usual / TRAIT_SPAN), usual * TRAIT_SPAN)
        type(self)(self.model, kind, self.place, genes)
        self.model.events[f"{kind.name} born"] += 1


class Ladybird(Animal):
    """Flees from birds, hides in shrubs and eats aphids."""

    def look_round(self) -> None:
        """Flee first, then give way, then choose a meal."""
        reach = self.kind.wariness * self.sight
        if birds := list(self.seen(self.model.birds.kin, reach)):
            away = unit(self.place - min(birds, key=lambda pair: pair[1])[0].place)
            shrub = self.model.nearest_shrub(self.place, reach)
            self.detour = shrub.position if shrub else self.place + FAR * away
            self.detour_ticks, self.is_fleeing = TICKS_PER_SECOND, True
        if not self.is_fleeing:
            self.give_way()
            self.choose_target(self.model.aphids)

    def move(self, wish: complex, sprints: bool) -> None:
        """Move, and be hidden while she is in a shrub."""
        super().move(wish, sprints)
        self.is_hidden = self.model.hides(self.place)


class Bird(Animal):
    """Hunts the ladybirds that it sees."""

    def look_round(self) -> None:
        """Give way, or else choose a meal."""
        self.give_way()
        if not self.detour_ticks:
            self.choose_target(self.model.ladybirds.kin)

    def wish(self) -> tuple[complex, bool]:
        """First give up a ladybird that hides or holds out, or if a larger bird is in the way."""
        is_tired = self.chase_ticks > self.kind.patience * TICKS_PER_SECOND
        if self.target and (self.target.is_hidden or is_tired or self.detour_ticks):
            self.target, self.rest_ticks = None, TICKS_PER_SECOND
        return super().wish()


class Meadow(mesa.Model):
    """A garden that goes on from one of Huntbox's scenes."""

    def __init__(self, settings: Settings, scene: Scene, seed: int) -> None:
        super().__init__(seed=seed)
        self.settings, self.patches = settings, scene.patches
        self.extent = complex(scene.width, scene.height)
        self.events: Counter[str] = Counter()
        self.crowding = [0] * len(scene.patches)
        self.shrubs: dict[tuple[int, int], list[Circle]] = defaultdict(list)
        for shrub in scene.shrubs:
            for square in _squares(shrub.position, shrub.radius):
                self.shrubs[square].append(shrub)
        self.aphids = self._space()
        self.ladybirds, self.birds = self._kind("ladybirds"), self._kind("birds")
        centres, food = np.array([patch.position for patch in scene.patches]), scene.aphids
        radii = np.array([patch.radius for patch in scene.patches])
        known: dict[int, Thing] = {
            identity: Aphid(self, place, radius, int(np.argmin(abs(centres - place) - radii)))
            for identity, place, radius in zip(
                food.id, map(complex, food.x, food.y), food.radius, strict=True
            )
        }
        self._copy(scene.ladybirds, Ladybird, self.ladybirds, known)
        self._copy(scene.birds, Bird, self.birds, known)

    def step(self) -> None:
        """Let the ladybirds take their turns, then the birds, and then the aphids breed."""
        self.agents_by_type[Ladybird].do("step")
        self.agents_by_type[Bird].do("step")
        growth, hatching, room, smallest, largest = (
            self.settings[f"aphids.{key}"]
            for key in ("growth", "hatching", "room", "smallest", "largest")
        )
        for patch in range(self.steps % LOOK_TICKS, len(self.patches), LOOK_TICKS):
            rate = (growth * self.crowding[patch] + hatching) * (1 - self.crowding[patch] / room)
            if self.random.random() < rate * LOOK_TICKS / TICKS_PER_SECOND:
                out = self.patches[patch].radius * math.sqrt(self.random.random())
                offset = cmath.rect(out, self.random.uniform(0, math.tau))
                radius = self.random.uniform(smallest, largest)
                Aphid(self, self.patches[patch].position + offset, radius, patch)

    def clearance(self, place: complex) -> float:
        """Return the distance to the nearest edge."""
        rest = self.extent - place
        return min(place.real, place.imag, rest.real, rest.imag)

    def kept_from_edges(self, place: complex, margin: float) -> complex:
        """Return the nearest place that is a margin from every edge."""
        across = min(max(place.real, margin), self.extent.real - margin)
        return complex(across, min(max(place.imag, margin), self.extent.imag - margin))

    def hides(self, place: complex) -> bool:
        """Tell whether a place is in a shrub."""
        shrubs = self.shrubs.get((place.real // SQUARE, place.imag // SQUARE))
        return bool(shrubs) and any(abs(shrub.position - place) < shrub.radius for shrub in shrubs)

    def nearest_shrub(self, place: complex, reach: float) -> Circle | None:
        """Return the shrub whose rim is nearest, if that is within reach."""
        around = (shrub for square in _squares(place, reach) for shrub in self.shrubs[square])
        gaps = {shrub: abs(shrub.position - place) - shrub.radius for shrub in around}
        return min((shrub for shrub in gaps if gaps[shrub] < reach), key=gaps.get, default=None)

    def _space(self) -> ContinuousSpace:
        """Make an empty space the size of the garden."""
        return ContinuousSpace([[0, self.extent.real], [0, self.extent.imag]], random=self.random)

    def _kind(self, name: str) -> SimpleNamespace:
        """Gather a species' settings, and the space of all its kin."""
        own = {k.partition(".")[2]: v for k, v in self.settings.items() if k.startswith(name)}
        view_cosine = math.cos(math.radians(own["view"] / 2))
        return SimpleNamespace(**own, name=name, view_cosine=view_cosine, kin=self._space())

    def _copy(
        self, crowd: Animals, species: type[Animal], kind: SimpleNamespace, known: dict[int, Thing]
    ) -> None:
        """Copy each animal of a scene. A scene does not show rests, detours or time unfed."""
        for row, identity in enumerate(crowd.id):
            genes = {gene: getattr(crowd, gene)[row] for gene in TRAITS + LOOKS}
            twin = known[identity] = species(self, kind, complex(crowd.x[row], crowd.y[row]), genes)
            velocity = complex(crowd.velocity_x[row], crowd.velocity_y[row])
            twin.heading, twin.pace = unit(velocity), abs(velocity)
            twin.age, twin.lifespan = crowd.age[row], crowd.lifespan[row]
            twin.energy, twin.radius = crowd.energy[row], crowd.radius[row]
            twin.target, twin.is_hidden = known.get(crowd.target[row]), bool(crowd.hidden[row])


def _squares(centre: complex, reach: float) -> Iterator[tuple[int, int]]:
    """Return the squares of the map that a circle may touch."""
    spans = ((axis - reach, axis + reach) for axis in (centre.real, centre.imag))
    return product(*(range(int(low // SQUARE), int(high // SQUARE) + 1) for low, high in spans))
