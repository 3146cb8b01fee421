"""Small gardens to test with, and ways to look into them."""

from dataclasses import fields
from pathlib import Path
from types import SimpleNamespace

from huntbox.garden.engine.building import empty_parts
from huntbox.garden.engine.choice import EngineName
from huntbox.garden.engine.plain import Engine
from huntbox.garden.files.food_web import species_names
from huntbox.garden.files.scenarios import load_scenario
from huntbox.garden.match import GardenMatch
from huntbox.garden.rules.bird import Bird
from huntbox.garden.rules.body.metabolism import Metabolism
from huntbox.garden.rules.food import NO_PATCH
from huntbox.garden.rules.kinds import APHIDS
from huntbox.garden.rules.ladybird import Ladybird
from huntbox.garden.rules.setup import add_aphid

WEB_FILE = Path(__file__).with_name("stored") / "scenario-2.toml"
"""A small garden with an added species, heritable settings and a schedule."""
GLADE = (
    *("garden.width=1000", "garden.height=700", "garden.patches=5", "garden.shrubs=3"),
    *("ladybirds.count=25", "birds.count=3"),
)
FREE = ("ladybirds.rest_cost=0", "ladybirds.move_cost=0", "ladybirds.sight_cost=0")
BOOM = (*FREE, "ladybirds.birth_cost=1", "ladybirds.maturity=0", "ladybirds.store=0.1")


def match_of(name, *changes, seed=1, engine=EngineName.PLAIN):
    return GardenMatch(load_scenario(name, changes), seed, engine)


def rows(crowd):
    """Return a crowd's members by id, each with its columns as attributes."""
    names = [field.name for field in fields(crowd) if field.name not in ("species", "traits")]
    members = (
        SimpleNamespace(**dict(zip(names, values, strict=True)))
        for values in zip(*(getattr(crowd, name) for name in names), strict=True)
    )
    return {member.id: member for member in members}


def empty_surroundings():
    """Return a bare garden of 600 by 600, with no food or birds, for one ladybird to step in."""
    size = "garden.width=600", "garden.height=600"
    lawn = Lawn(*size, *FREE, "ladybirds.view=180", "ladybirds.breeds=false")
    lawn.enlarge_aphids()
    return lawn.around("ladybirds")


def put_aphid(place, around):
    """Add an aphid to the garden that some surroundings belong to."""
    add_aphid(place, NO_PATCH, around.food.aphids, around.habitat)


class Exposed:
    """Lets a test see and set the private parts of a creature."""

    genes = property(lambda self: self._genes)
    mind = property(lambda self: self._mind)
    metabolism = property(lambda self: self._metabolism)
    velocity = property(lambda self: self._velocity)

    def set_life(self, energy, age=1000, lifespan=0):
        self._metabolism = Metabolism(energy, 100.0, age, lifespan)

    def move(self, wish, sprints, around):
        self._move(wish, sprints, around)


class ExposedLadybird(Exposed, Ladybird):
    pass


class ExposedBird(Exposed, Bird):
    pass


class Lawn(Engine):
    """An empty lawn under the meadow's rules, on which a test places each living thing."""

    def __init__(self, *changes, scenario="meadow"):
        bare = ("ladybirds.count=0", "birds.count=0", "garden.patches=0", "garden.shrubs=0")
        alike = ("ladybirds.variety=0", "birds.variety=0")
        scenario = load_scenario(scenario, (*bare, *alike, *changes))
        super().__init__(scenario, 1)
        self.settings = self.parts.habitat.settings  # so that a test can change them in place

    def _empty_parts(self, keeps_lives):
        exposed = {"ladybirds": ExposedLadybird, "birds": ExposedBird}
        classes = [exposed[plan.like] for plan in self.scenario.web]
        return empty_parts(self.scenario, self.allocator, keeps_lives, classes)

    def ladybird(self, place, heading=1 + 0j):
        return self.animal("ladybirds", place, heading)

    def bird(self, place, heading=1 + 0j):
        return self.animal("birds", place, heading)

    def aphid(self, place, size):
        self.make_room()
        self.settings.aphids.smallest = self.settings.aphids.largest = size
        add_aphid(place, NO_PATCH, self.parts.aphids, self.parts.habitat)
        return max(self.parts.aphids.living(), key=lambda aphid: aphid.id)

    def around(self, name):
        """Return the surroundings of a species of animal."""
        return self.plain_garden().around(species_names(self.scenario.web).index(name))

    def enlarge_aphids(self):
        self._use(self.parts.enlarged(APHIDS, "aphids", False, self.allocator))

    def play(self, ticks):
        """Run, and return every event as (tick, what, id, by)."""
        events = []
        for _ in range(ticks):
            self.run(1)
            garden = self.plain_garden()
            events += [(garden.tick, e.what, e.id, e.by) for e in garden.events()]
        return events

    def animal(self, name, place, heading=1 + 0j):
        self.make_room()
        around = self.around(name)
        slot = around.population.free_slot(place)
        around.population.member(slot).arrive(slot, place, heading, 0, around)
        return around.population.member(slot)
