"""Small gardens to test with, and ways to look into them."""

from dataclasses import fields
from types import SimpleNamespace

from huntbox.garden.engine.choice import EngineName
from huntbox.garden.engine.plain import Engine
from huntbox.garden.files.scenarios import load_scenario
from huntbox.garden.match import GardenMatch
from huntbox.garden.rules.founding import found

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


def living(pool):
    return [member for member in pool.members if member.id]


class Stage:
    """An empty lawn under the meadow's rules, on which a test places each living thing."""

    def __init__(self, *changes):
        bare = ("ladybirds.count=0", "birds.count=0", "garden.patches=0", "garden.shrubs=0")
        alike = ("ladybirds.variety=0", "birds.variety=0")
        self.engine = Engine(load_scenario("meadow", (*bare, *alike, *changes)).settings, 1)

    @property
    def garden(self):
        return self.engine.garden

    def ladybird(self, place, heading=1 + 0j):
        return self._animal("ladybirds", place, heading)

    def bird(self, place, heading=1 + 0j):
        return self._animal("birds", place, heading)

    def aphid(self, place, size):
        self.engine.make_room()
        laws = self.garden.laws.aphids
        laws.smallest = laws.largest = size
        slot = self.garden.aphids.vacancy(place)
        self.garden.add_aphid(slot, place, -1)
        return self.garden.aphids.members[slot]

    def run(self, ticks):
        """Run, and return every event as (tick, fate, id, by)."""
        events = []
        for _ in range(ticks):
            self.engine.run(1)
            clock = self.garden.clock
            events += [(clock.tick, e.fate, e.id, e.by) for e in self.garden.events[: clock.events]]
        return events

    def _animal(self, kind, place, heading):
        self.engine.make_room()
        pool, species = getattr(self.garden, kind), getattr(self.garden.laws, kind)
        slot = pool.vacancy(place)
        found(self.garden, pool, species, slot, place, heading)
        return pool.members[slot]
