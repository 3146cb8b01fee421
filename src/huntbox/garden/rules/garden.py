"""The garden: everything that lives in it, and the order in which things happen on a tick."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from huntbox.core.chance import Stream
from huntbox.core.vectors import Vector
from huntbox.garden.rules import setup
from huntbox.garden.rules.aphid import Aphid
from huntbox.garden.rules.bird import Bird
from huntbox.garden.rules.body.steering import kept_from_edges
from huntbox.garden.rules.constants import LOOK_TICKS, most_births
from huntbox.garden.rules.creature import Surroundings
from huntbox.garden.rules.food import NO_PATCH
from huntbox.garden.rules.habitat.events import EventRecord
from huntbox.garden.rules.habitat.habitat import Habitat
from huntbox.garden.rules.kinds import InterventionKind
from huntbox.garden.rules.ladybird import Ladybird
from huntbox.garden.rules.player_control import PlayerControl
from huntbox.garden.rules.pools.population import Population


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
    _ladybirds: Population[Ladybird]
    _birds: Population[Bird]
    _controls: list[PlayerControl]

    @property
    def tick(self) -> int:
        """How many ticks have run."""
        return self._habitat.clock.tick

    def step(self) -> None:
        """Run one tick: the ladybirds take their turns, then the birds, then the aphids."""
        self._habitat.clock.advance()
        around_ladybirds, around_birds = self._around_ladybirds(), self._around_birds()
        self._step_players(around_ladybirds)
        for ladybird in self._ladybirds.wild():
            ladybird.step(around_ladybirds)
        for bird in self._birds.wild():
            bird.step(around_birds)
        if self._habitat.settings.aphids.speed > 0:
            for aphid in self._aphids.living():
                aphid.step(self._aphids, self._ladybirds, self._habitat)
        self._respawn_aphids()
        self._breed_aphids()

    def reset(self, layout_seed: int, play_seed: int) -> None:
        """Start again. One seed decides where things start, and the other what happens next."""
        self._habitat.reset(layout_seed)
        self._aphids.clear()
        self._ladybirds.clear()
        self._birds.clear()
        for control in self._controls:
            control.clear()
        setup.seat_ladybirds(self._around_ladybirds())
        setup.scatter_founders(self._around_ladybirds())
        setup.scatter_founders(self._around_birds())
        setup.add_first_aphids(self._aphids, self._habitat)
        self._habitat.random.reseed(play_seed, Stream.PLAY.value)

    def intervene(self, kind: int, place: Vector, aphid_id: int) -> None:
        """Carry out an `InterventionKind`, at a place or on the aphid with an id."""
        habitat = self._habitat
        if kind == InterventionKind.DROP_APHID:
            place = kept_from_edges(place, habitat.settings.margin, habitat.settings.extent)
            setup.add_aphid(place, NO_PATCH, self._aphids, habitat)
        elif kind == InterventionKind.RELEASE_LADYBIRD:
            setup.add_founder(place, self._around_ladybirds())
        elif kind == InterventionKind.RELEASE_BIRD:
            setup.add_founder(place, self._around_birds())
        else:
            for aphid in self._aphids.living():
                if aphid.id == aphid_id and kind == InterventionKind.ENLARGE_APHID:
                    aphid.enlarge(habitat.settings.aphids.largest)
                elif aphid.id == aphid_id and kind == InterventionKind.REMOVE_APHID:
                    aphid.remove(self._aphids, habitat)

    def steer(self, seat: int, side: int, sprints: bool) -> None:
        """Take a player's choice: left (-1), straight (0) or right (1), and whether to sprint."""
        self._controls[seat].steer(side, sprints)

    def player(self, seat: int) -> Player:
        """Return how things stand for one seat of a contest."""
        ladybird = None if self._ladybirds.is_free(seat) else self._ladybirds.member(seat)
        return Player(self._controls[seat].score, ladybird, self._around_ladybirds())

    def events(self) -> Iterator[EventRecord]:
        """Yield the events of the latest tick. The next tick writes over them."""
        for index in range(self._habitat.clock.events):
            yield self._habitat.events[index]

    def crowded(self) -> tuple[bool, bool, bool]:
        """Tell whether the aphids, the ladybirds and the birds may lack room for new births."""
        return (
            self._aphids.lacks_room_for(most_births(len(self._habitat.land.sections))),
            self._ladybirds.lacks_room_for(most_births(self._ladybirds.capacity)),
            self._birds.lacks_room_for(most_births(self._birds.capacity)),
        )

    def _around_ladybirds(self) -> Surroundings:
        """Ladybirds eat aphids, and are eaten by birds."""
        species = self._habitat.settings.ladybirds
        return Surroundings(species, self._ladybirds, self._aphids, self._birds, self._habitat)

    def _around_birds(self) -> Surroundings:
        """Birds eat ladybirds, and nothing eats birds."""
        species = self._habitat.settings.birds
        return Surroundings(species, self._birds, self._ladybirds, None, self._habitat)

    def _step_players(self, around: Surroundings) -> None:
        """Let each steered ladybird take her turn. The first turn goes to each seat in rotation."""
        seats = self._habitat.settings.seats
        for turn in range(seats):
            seat = (turn + self._habitat.clock.tick) % seats
            if not self._ladybirds.is_free(seat):
                self._ladybirds.member(seat).obey(self._controls[seat], around)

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
