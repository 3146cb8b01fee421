"""Small gardens to test with, and ways to look into them."""

from dataclasses import fields
from types import SimpleNamespace

from huntbox.garden.engine.building import empty_parts
from huntbox.garden.engine.choice import EngineName
from huntbox.garden.engine.plain import Engine
from huntbox.garden.files.scenarios import load_scenario
from huntbox.garden.match import GardenMatch
from huntbox.garden.rules.aphid import Aphid
from huntbox.garden.rules.bird import Bird
from huntbox.garden.rules.body.metabolism import Metabolism
from huntbox.garden.rules.creature import Surroundings
from huntbox.garden.rules.food import NO_PATCH
from huntbox.garden.rules.habitat.events import EventRecord
from huntbox.garden.rules.habitat.habitat import Habitat
from huntbox.garden.rules.habitat.land import Land
from huntbox.garden.rules.habitat.settings import GardenSettings
from huntbox.garden.rules.kinds import Kind
from huntbox.garden.rules.ladybird import Ladybird
from huntbox.garden.rules.pools.population import Population
from huntbox.garden.rules.setup import add_aphid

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
    names = [field.name for field in fields(crowd)]
    members = (
        SimpleNamespace(**dict(zip(names, values, strict=True)))
        for values in zip(*(getattr(crowd, name) for name in names), strict=True)
    )
    return {member.id: member for member in members}


def empty_surroundings():
    """Return a bare garden of 600 by 600, with no food or birds, for one ladybird to step in."""
    settings = GardenSettings(600 + 600j)
    kin = Population.empty(Kind.PREY, Ladybird, 1, settings.extent)
    food = Population.empty(Kind.FOOD, Aphid, 8, settings.extent)
    birds = Population.empty(Kind.PREDATOR, Bird, 1, settings.extent)
    habitat = Habitat(settings, Land.lawn(settings), [EventRecord()])
    habitat.reset(layout_seed=1)
    return Surroundings(settings.ladybirds, kin, food, birds, habitat)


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

    def __init__(self, *changes):
        bare = ("ladybirds.count=0", "birds.count=0", "garden.patches=0", "garden.shrubs=0")
        alike = ("ladybirds.variety=0", "birds.variety=0")
        super().__init__(load_scenario("meadow", (*bare, *alike, *changes)).settings, 1)
        self.settings = self.parts.habitat.settings  # so that a test can change them in place

    def ladybird(self, place, heading=1 + 0j):
        return self._animal("ladybirds", place, heading)

    def bird(self, place, heading=1 + 0j):
        return self._animal("birds", place, heading)

    def aphid(self, place, size):
        self.make_room()
        self.settings.aphids.smallest = self.settings.aphids.largest = size
        add_aphid(place, NO_PATCH, self.parts.aphids, self.parts.habitat)
        return max(self.parts.aphids.living(), key=lambda aphid: aphid.id)

    def around(self, name):
        """Return surroundings that are enough for the ladybirds or the birds to arrive and move."""
        species, kin = getattr(self.settings, name), getattr(self.parts, name)
        return Surroundings(species, kin, None, None, self.parts.habitat)

    def play(self, ticks):
        """Run, and return every event as (tick, what, id, by)."""
        events = []
        for _ in range(ticks):
            self.run(1)
            garden = self.plain_garden()
            events += [(garden.tick, e.what, e.id, e.by) for e in garden.events()]
        return events

    def _empty_parts(self, settings):
        return empty_parts(settings, self.allocator, ExposedLadybird, ExposedBird)

    def _animal(self, name, place, heading):
        self.make_room()
        around = self.around(name)
        slot = around.kin.free_slot(place)
        around.kin.member(slot).arrive(slot, place, heading, 0, around)
        return around.kin.member(slot)
