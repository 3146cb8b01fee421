"""The garden: everything that lives in it, and the order in which things happen on a tick."""

from dataclasses import dataclass

from huntbox.core.chance import Random
from huntbox.core.vectors import Vector
from huntbox.garden.rules import instincts
from huntbox.garden.rules.constants import GLANCE_TICKS
from huntbox.garden.rules.creature import Creature
from huntbox.garden.rules.food import LARGEST_GROWTH, NO_PATCH, Food
from huntbox.garden.rules.grid import NOBODY
from huntbox.garden.rules.helm import Helm
from huntbox.garden.rules.journal import Clock, Entry
from huntbox.garden.rules.kinds import EventKind
from huntbox.garden.rules.land import Cover, Land
from huntbox.garden.rules.laws import Laws, Species
from huntbox.garden.rules.pool import Member, Pool
from huntbox.garden.rules.senses import ALL_ROUND, meal_in_reach, nearest_threat
from huntbox.garden.rules.steering import random_place

_YOUNG_SHARE = 0.6  # of what a birth costs, which the young begins with


@dataclass(frozen=True, slots=True)
class Garden:
    """One garden, of any scenario. Its parts change in place, and are never swapped in a tick."""

    laws: Laws
    land: Land
    aphids: Pool[Food]
    ladybirds: Pool[Creature]
    birds: Pool[Creature]
    helms: list[Helm]
    clock: Clock
    events: list[Entry]
    """This tick's events come first. A slot's turn writes one at most, so they always fit."""
    play: Random
    looks: Random

    def step(self) -> None:
        """Run one tick: the ladybirds take their turns, then the birds, then the aphids."""
        self.clock.advance()
        seats = self.laws.seats
        for turn in range(seats):
            seat = (turn + self.clock.tick) % seats  # No seat is always first to an aphid.
            if self.ladybirds.members[seat].id != 0:
                self._steered_turn(seat)
        for slot in range(seats, len(self.ladybirds.members)):
            if self.ladybirds.members[slot].id != 0:
                self._ladybird_turn(slot)
        for slot in range(len(self.birds.members)):
            if self.birds.members[slot].id != 0:
                self._bird_turn(slot)
        if self.laws.aphids.speed > 0:
            self._move_aphids()
        self._respawn_aphids()
        self._breed_aphids()

    def add_aphid(self, slot: int, place: Vector, patch: int) -> None:
        """Put a new aphid in a free slot."""
        aphid = self.aphids.members[slot]
        aphid.appear(self.clock.new_id(), place, patch, self.clock.tick, self.laws, self.play)
        self.aphids.admit(slot)
        if patch != NO_PATCH:
            self.land.plots[patch].aphids += 1

    def remove_aphid(self, slot: int, fate: EventKind) -> None:
        """Take an aphid away, which makes room on its patch or starts the wait for the next."""
        aphid = self.aphids.members[slot]
        if aphid.patch != NO_PATCH:
            self.land.plots[aphid.patch].aphids -= 1
        aphid.vanish(self.clock.tick)
        self.aphids.dismiss(slot, fate)

    def _steered_turn(self, seat: int) -> None:
        """Move a ladybird as her seat chose. She eats any aphid that her mouth reaches."""
        ladybird, helm = self.ladybirds.members[seat], self.helms[seat]
        species = self.laws.ladybirds
        if not self._survives(self.ladybirds, seat, species):
            return
        ladybird.move(helm.wish(ladybird.heading), helm.sprints, species, self.laws.extent)
        self._settle(seat)
        meal = meal_in_reach(ladybird, self.aphids, self.laws.aphids.largest * LARGEST_GROWTH)
        if meal != NOBODY:
            helm.credit(self.aphids.members[meal].radius)
            self._feed(ladybird, meal)

    def _ladybird_turn(self, slot: int) -> None:
        """Let a wild ladybird look round if it is her time, move, and then eat or breed."""
        ladybird, species = self.ladybirds.members[slot], self.laws.ladybirds
        if not self._survives(self.ladybirds, slot, species):
            return
        is_glancing = self._is_time_of(slot)
        if is_glancing:
            instincts.watch_for_birds(ladybird, self.birds, self.land, self.laws)
            if not ladybird.mind.is_fleeing:
                instincts.give_way(ladybird, self.ladybirds, species)
                instincts.choose_target(ladybird, self.aphids, species)
            ladybird.mind.wander(self.play)
        has_meal = instincts.go(ladybird, self.aphids, species, self.laws.extent)
        self._settle(slot)
        if has_meal:
            self._feed(ladybird, ladybird.mind.target_slot)
        elif is_glancing:
            self._breed(ladybird, self.ladybirds, species)

    def _bird_turn(self, slot: int) -> None:
        """Let a bird look round if it is its time, fly, and then eat or breed."""
        bird, species = self.birds.members[slot], self.laws.birds
        if not self._survives(self.birds, slot, species):
            return
        is_glancing = self._is_time_of(slot)
        if is_glancing:
            instincts.give_way(bird, self.birds, species)
            if not bird.mind.has_detour:
                instincts.choose_target(bird, self.ladybirds, species)
            bird.mind.wander(self.play)
        instincts.tire_of_chase(bird, self.ladybirds, self.laws)
        has_meal = instincts.go(bird, self.ladybirds, species, self.laws.extent)
        self.birds.grid.place(slot, bird.position)
        if has_meal:
            prey = bird.mind.target_slot
            bird.eat(self.ladybirds.members[prey].radius, species)
            self._bury(self.ladybirds, prey, EventKind.EATEN, bird.id)
        elif is_glancing:
            self._breed(bird, self.birds, species)

    def _is_time_of(self, slot: int) -> bool:
        """Spread the glances evenly over the ticks, so that every tick costs about the same."""
        return (self.clock.tick + slot) % GLANCE_TICKS == 0

    def _survives(self, pool: Pool[Creature], slot: int, species: Species) -> bool:
        """Make an animal pay for another tick of life, and bury it if that was its last."""
        fate = pool.members[slot].live(species)
        if fate != EventKind.LIVES:
            self._bury(pool, slot, fate, 0)
        return fate == EventKind.LIVES

    def _settle(self, slot: int) -> None:
        """Note where a ladybird's step has taken her, and whether a shrub hides her there."""
        ladybird = self.ladybirds.members[slot]
        self.ladybirds.grid.place(slot, ladybird.position)
        ladybird.shelter(self.land.hides(ladybird.position))

    def _feed(self, ladybird: Creature, meal: int) -> None:
        """Let a ladybird eat the aphid in a slot."""
        ladybird.eat(self.aphids.members[meal].radius, self.laws.ladybirds)
        self._report(EventKind.EATEN, self.aphids, meal, ladybird.id, 0.0)
        self.remove_aphid(meal, EventKind.EATEN)

    def _breed(self, parent: Creature, pool: Pool[Creature], species: Species) -> None:
        """Let a well-fed adult pay for one young, which starts small and takes after it."""
        is_adult = parent.metabolism.age >= species.maturity
        if not (species.breeds and is_adult and parent.metabolism.can_afford(species.birth_cost)):
            return
        parent.metabolism.pay(species.birth_cost)
        slot = pool.vacancy(parent.position)
        young = pool.members[slot]
        young.genes.inherit(parent.genes, species, self.play, self.looks)
        young.begin_life(_YOUNG_SHARE * species.birth_cost, 0, species, self.play)
        young.enter(self.clock.new_id(), parent.position, self.play.direction(), self.laws.extent)
        pool.admit(slot)
        self._report(EventKind.BORN, pool, slot, parent.id, young.genes.hue)

    def _bury(self, pool: Pool[Creature], slot: int, cause: EventKind, eater: int) -> None:
        """Record a death with its cause, and free the slot."""
        self._report(cause, pool, slot, eater, pool.members[slot].genes.hue)
        pool.members[slot].leave()
        pool.dismiss(slot, cause)

    def _move_aphids(self) -> None:
        """Let each aphid flee from a ladybird that is close, or else potter. Some get away."""
        for slot in range(len(self.aphids.members)):
            aphid = self.aphids.members[slot]
            if aphid.id == 0:
                continue
            alarm = self.laws.aphids.alarm
            threat = nearest_threat(aphid.position, aphid.heading, alarm, ALL_ROUND, self.ladybirds)
            if threat == NOBODY:
                aphid.potter(self.laws, self.play)
            else:
                aphid.flee(self.ladybirds.members[threat].position, self.laws)
            self.aphids.grid.place(slot, aphid.position)
            if aphid.has_escaped(self.laws):
                self._report(EventKind.ESCAPED, self.aphids, slot, 0, 0.0)
                self.remove_aphid(slot, EventKind.ESCAPED)

    def _respawn_aphids(self) -> None:
        """Bring back each respawning aphid whose wait is over, at a new random place."""
        for slot in range(self.aphids.reserved):
            if self.aphids.members[slot].is_due(self.clock.tick, self.laws):
                place = random_place(self.play, self.laws.margin, self.laws.extent)
                self.add_aphid(slot, place, NO_PATCH)
                self._report(EventKind.APPEARED, self.aphids, slot, 0, 0.0)

    def _breed_aphids(self) -> None:
        """Give each patch its chance of a new aphid, once in the time of a glance."""
        for patch in range(self.clock.tick % GLANCE_TICKS, len(self.land.plots), GLANCE_TICKS):
            plot = self.land.plots[patch]
            if plot.cover == Cover.PATCH and plot.breeds(self.laws.aphids, self.play):
                place = plot.random_spot(self.play)
                self.add_aphid(self.aphids.vacancy(place), place, patch)

    def _report(self, fate: EventKind, pool: Pool[Member], slot: int, by: int, hue: float) -> None:
        """Write an event for whoever watches."""
        subject, entry = pool.members[slot], self.events[self.clock.events]
        entry.fate, entry.role, entry.id, entry.by = fate, pool.role, subject.id, by
        entry.position, entry.heading = subject.position, subject.heading
        entry.radius, entry.hue = subject.radius, hue
        self.clock.events += 1
