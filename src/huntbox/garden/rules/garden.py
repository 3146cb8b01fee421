"""The garden: everything that lives in it, and the order in which things happen on a tick."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from huntbox.core.chance import Stream
from huntbox.garden.rules import setup
from huntbox.garden.rules.aphid import Aphid
from huntbox.garden.rules.constants import LOOK_TICKS, most_births
from huntbox.garden.rules.habitat.events import EventRecord
from huntbox.garden.rules.habitat.habitat import Habitat
from huntbox.garden.rules.kinds import APHIDS, LADYBIRDS, NO_SPECIES
from huntbox.garden.rules.ladybird import Ladybird
from huntbox.garden.rules.living_thing import Things
from huntbox.garden.rules.player_control import PlayerControl
from huntbox.garden.rules.pools.group import Group
from huntbox.garden.rules.pools.population import Population
from huntbox.garden.rules.surroundings import Surroundings


@dataclass(slots=True)
class Niche:
    """A species' place in the food web. Each field is the `species_bits` of a `Group`."""

    eats: int = 0
    eaten_by: int = 0


class Player(NamedTuple):
    """One seat of a contest: its score, its ladybird while she lives, and what is around her."""

    score: float
    ladybird: Ladybird | None
    around: Surroundings


@dataclass(frozen=True, slots=True)
class Garden:
    """One garden, of any scenario. Its parts change in place, and are never replaced."""

    _habitat: Habitat
    _aphids: Population[Aphid]
    _animals: tuple[Population[Any], ...]
    """The ladybirds, the birds, and then each species that the scenario adds."""
    _niches: list[Niche]
    """By the number of the species."""
    _controls: list[PlayerControl]

    @property
    def tick(self) -> int:
        """How many ticks have run."""
        return self._habitat.clock.tick

    @property
    def aphids(self) -> Population[Aphid]:
        """Every aphid."""
        return self._aphids

    def step(self) -> None:
        """Run one tick: each species of creature takes its turns, and then the aphids."""
        self._habitat.clock.advance()
        self._step_players()
        for species in range(LADYBIRDS, len(self._niches)):
            around = self.around(species)
            are_alike = self._habitat.gene_pool(species).trait_count == 0
            for creature in around.population.wild():
                creature.step(around if are_alike else around.of_slot(creature.slot))
        if self._habitat.settings.aphids.speed > 0:
            predators = self._group(self._niches[APHIDS].eaten_by)
            for aphid in self._aphids.living():
                aphid.step(self._aphids, predators, self._habitat)
        self._respawn_aphids()
        self._breed_aphids()

    def reset(self, layout_seed: int, play_seed: int) -> None:
        """Start again. One seed decides where things start, and the other what happens next."""
        self._habitat.reset(layout_seed)
        self._aphids.clear()
        for index in range(len(self._animals)):
            self._animals[index].clear()
        for control in self._controls:
            control.clear()
        setup.seat_ladybirds(self.around(LADYBIRDS))
        for species in range(LADYBIRDS, len(self._niches)):
            setup.scatter_founders(self.around(species))
        setup.add_first_aphids(self._aphids, self._habitat)
        self._habitat.random.reseed(play_seed, Stream.PLAY.value)

    def steer(self, seat: int, side: int, sprints: bool) -> None:
        """Take a player's choice: left (-1), straight (0) or right (1), and whether to sprint."""
        self._controls[seat].steer(side, sprints)

    def around(self, species: int) -> Surroundings:
        """Return the garden from the point of view of a species of creature."""
        niche, settings = self._niches[species], self._habitat.gene_pool(species).species
        kin, food, predators = (
            self._group(1 << species),
            self._group(niche.eats),
            self._group(niche.eaten_by),
        )
        return Surroundings(
            settings, kin, food, predators, self._habitat, self._animals[species - 1]
        )

    def player(self, seat: int) -> Player:
        """Return how things stand for one seat of a contest."""
        around = self.around(LADYBIRDS).of_slot(seat)
        ladybird = None if around.population.is_free(seat) else around.population.member(seat)
        return Player(self._controls[seat].score, ladybird, around)

    def events(self) -> Iterator[EventRecord]:
        """Yield the events of the latest tick. The next tick writes over them."""
        for index in range(self._habitat.clock.events):
            yield self._habitat.events[index]

    def crowded(self) -> int:
        """Return the first species that may lack room for a tick's births, or `NO_SPECIES`."""
        if self._aphids.lacks_room_for(most_births(len(self._habitat.land.sections))):
            return APHIDS
        for index in range(len(self._animals)):
            population = self._animals[index]
            if population.lacks_room_for(most_births(population.capacity)):
                return population.species
        return NO_SPECIES

    def is_log_full(self) -> bool:
        """Tell whether the log of deaths may lack room for a tick's. Each death is an event."""
        return self._habitat.deaths.lacks_room_for(len(self._habitat.events))

    def _group(self, species_bits: int) -> Things:
        """Return some of the species, taken together."""
        return Group(species_bits, self._aphids, self._animals)

    def _step_players(self) -> None:
        """Let each steered ladybird take her turn. The first turn goes to each seat in rotation."""
        seats = self._habitat.settings.seats
        for turn in range(seats):
            seat = (turn + self._habitat.clock.tick) % seats
            _, ladybird, around = self.player(seat)
            if ladybird is not None:
                ladybird.obey(self._controls[seat], around)

    def _respawn_aphids(self) -> None:
        """Bring back each respawning aphid whose wait is over."""
        for slot in range(self._aphids.reserved):
            aphid = self._aphids.member(slot)
            if self._aphids.is_free(slot) and aphid.ticks_to_wait(self._habitat) <= 0:
                aphid.respawn(slot, self._aphids, self._habitat)

    def _breed_aphids(self) -> None:
        """Give each patch a chance of a new aphid on every sixth tick."""
        habitat, sections = self._habitat, self._habitat.land.sections
        for patch in range(habitat.clock.tick % LOOK_TICKS, len(sections), LOOK_TICKS):
            if sections[patch].gains_aphid(habitat.settings.aphids, habitat.random):
                place = sections[patch].random_spot(habitat.random)
                setup.add_aphid(place, patch, self._aphids, habitat)
