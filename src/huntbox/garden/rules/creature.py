"""A creature: an animal that moves, eats, breeds and dies. Ladybirds and birds are creatures."""

from dataclasses import KW_ONLY, dataclass, field

from huntbox.core.vectors import Vector, length, scaled, squared_length, unit
from huntbox.garden.rules.body.genes import Genes
from huntbox.garden.rules.body.lineage import Lineage
from huntbox.garden.rules.body.metabolism import Metabolism
from huntbox.garden.rules.body.mind import Mind
from huntbox.garden.rules.body.senses import is_in_view, nearest_in_view, nearest_larger
from huntbox.garden.rules.body.status import CreatureStatus
from huntbox.garden.rules.body.steering import (
    FAR,
    kept_from_edges,
    roaming,
    safe_step,
    turning_room,
    way_to,
)
from huntbox.garden.rules.constants import BITE, MOUTH, NEWBORN_SCALE, TICKS_PER_SECOND, YOUNG_SHARE
from huntbox.garden.rules.habitat.habitat import Habitat
from huntbox.garden.rules.habitat.species import Key, Species
from huntbox.garden.rules.kinds import EventKind
from huntbox.garden.rules.life_log import log_life
from huntbox.garden.rules.living_thing import NO_ID, LivingThing, Things
from huntbox.garden.rules.surroundings import Surroundings

_FOUNDER_FULLNESS = 0.5
_NO_PARENT = -1  # in place of a slot


@dataclass(slots=True)
class Creature(LivingThing):
    """A subclass chooses where to go, and can read its own energy and genes with `status()`."""

    _velocity: Vector = 1 + 0j
    """Its latest step. There is no separate heading that could disagree with it."""
    _genes: Genes = field(default_factory=Genes)
    _metabolism: Metabolism = field(default_factory=Metabolism)
    _: KW_ONLY  # The fields below are not given in order when a creature is made.
    _mind: Mind = field(default_factory=Mind)
    _turn_sine: float = 0.0
    _distance_walked: float = 0.0
    _is_sprinting: bool = False
    _lineage: Lineage = field(default_factory=Lineage)

    def __post_init__(self) -> None:
        self._radius = self._genes.size

    @property
    def heading(self) -> Vector:
        """The way it faces, which is always the way it goes."""
        return unit(self._velocity)

    @property
    def speed(self) -> float:
        """The length of its latest step."""
        return length(self._velocity)

    def step(self, around: Surroundings) -> None:
        """Take a turn: pay for the tick, look round if it is time, move, and then eat or breed."""
        if not self._survives_tick(around):
            return
        is_looking = around.habitat.clock.is_time_to_look(self._slot)
        if is_looking:
            self._look_round(around)
            self._mind.change_veer(around.habitat.random)
        target = self._follow_target(around)
        wish, sprints = self._choose_way(target, around)
        self._move(wish, sprints, around)
        if target is not None and self.can_eat(target.position, target.radius):
            self._eat(target, around)
        elif is_looking:
            self._breed(around)

    def choose_meal(self, around: Surroundings) -> LivingThing | None:
        """Return the meal in view whose size / distance is largest. A subclass may override it."""
        best, best_size, best_gap = None, 0.0, 1.0
        for meal in around.food.near(self._position, self._genes.sight):
            if self.can_see(meal, around.species):
                gap = length(meal.position - self._position)
                # This is radius / gap > best_size / best_gap, but safe when the gap is 0.
                if meal.radius * best_gap > best_size * gap:
                    best, best_size, best_gap = meal, meal.radius, gap
        return best

    def flee_distance(self, around: Surroundings) -> float:
        """Return how near a predator comes before it flees. A subclass may override it."""
        return around.species.wariness * self._genes.sight

    def way_to_roam(self, around: Surroundings) -> Vector:
        """Return the direction to take when it has no target. A subclass may override it."""
        ahead = 2 * turning_room(self._genes.size, self._genes.speed)
        extent = around.habitat.settings.extent
        return roaming(self._position, self.heading, self._mind.veer, ahead, extent)

    def can_see(self, thing: LivingThing, species: Species) -> bool:
        """Tell whether another living thing is in its field of view, and is not hidden."""
        offset, sight = thing.position - self._position, self._genes.sight
        is_itself = self._id != NO_ID and thing.id == self._id
        if squared_length(offset) > sight * sight or thing.is_hidden or is_itself:
            return False
        return is_in_view(offset, self.heading, sight, species.view_cosine)

    def can_eat(self, place: Vector, radius: float) -> bool:
        """Tell whether it is ready to eat, and its mouth reaches a meal of this radius."""
        offset = place - self._position
        if not self._metabolism.can_hunt or length(offset) > self._radius + radius:
            return False  # The mouth and its reach lie within the body's circle.
        return length(offset - self._to_mouth()) <= BITE * self._radius + radius

    def target_in(self, food: Things) -> LivingThing | None:
        """Return the meal that it has chosen, if that is still in the garden."""
        if self._mind.target_id == NO_ID:
            return None
        target = food.member(self._mind.target_species, self._mind.target_slot)
        return target if target.id == self._mind.target_id else None

    def arrive(
        self, slot: int, place: Vector, heading: Vector, rest_ticks: int, around: Surroundings
    ) -> None:
        """Enter the garden as a founder: an adult with no parent, in the first half of its life."""
        random = around.habitat.random
        around.habitat.gene_pool(around.population.species).give_traits(slot, _NO_PARENT, random)
        around = around.of_slot(slot)
        species = around.species
        self._genes.randomise(species, random, around.habitat.appearance)
        age = species.maturity + random.below(max(species.lifespan - species.maturity, 0) // 2)
        energy = _FOUNDER_FULLNESS * species.store * self._genes.size
        self._metabolism.restart(energy, age, self._genes.size, species, random)
        self._metabolism.pause_hunting(rest_ticks)
        self._start_life(slot, place, heading, around)
        self._lineage.found(self._id, around.habitat.clock.tick)

    def adapt(self, key: int, ratio: float, old_lifespan: int, around: Surroundings) -> None:
        """Follow a change in the setting `key`, which is now `ratio` times what it was."""
        self._genes.scale(key, ratio)
        self._metabolism.adapt(self._genes.size, around.species, old_lifespan)
        if key == Key.SIZE:
            self._grow(around.species.maturity)
            self._position = self._with_room_to_turn(self._position, around)
            around.population.move(self._slot, self._position)

    def status(self) -> CreatureStatus:
        """Return a copy of all that an onlooker may know about it."""
        genes, metabolism, lineage = self._genes, self._metabolism, self._lineage
        return CreatureStatus(
            id=self._id,
            age=metabolism.age,
            lifespan=metabolism.lifespan,
            sprinting=self._is_sprinting,
            sick=metabolism.is_starving,
            hidden=self._is_hidden,
            fleeing=self._mind.is_fleeing,
            x=self._position.real,
            y=self._position.imag,
            velocity_x=self._velocity.real,
            velocity_y=self._velocity.imag,
            turn=self._turn_sine,
            radius=self._radius,
            covered=self._distance_walked,
            energy=metabolism.energy,
            fullness=metabolism.fullness,
            speed=genes.speed,
            size=genes.size,
            sight=genes.sight,
            spots=genes.spots,
            slimness=genes.slimness,
            hue=genes.hue,
            antennae=genes.antennae,
            parent=lineage.parent,
            family=lineage.family,
            generation=lineage.generation,
            born=lineage.born,
            offspring=lineage.offspring,
        )

    def _survives_tick(self, around: Surroundings) -> bool:
        """Grow a tick older and pay for it: more if it is large, goes fast or sees far."""
        species, radius = around.species, self._radius
        effort = species.rest_cost * radius + species.move_cost * squared_length(self._velocity)
        self._mind.pass_tick()
        lives = self._metabolism.pass_tick(radius * effort + species.sight_cost * self._genes.sight)
        if radius < self._genes.size:
            self._grow(species.maturity)
        if not lives:
            self.die(self._metabolism.cause_of_death, NO_ID, around.kin, around.habitat)
        return lives

    def _grow(self, maturity: int) -> None:
        """Grow evenly from half its size at birth to all of it at maturity."""
        age = self._metabolism.age
        grown = 1.0 if age >= maturity else age / maturity
        self._radius = self._genes.size * (NEWBORN_SCALE + (1.0 - NEWBORN_SCALE) * grown)

    def _look_round(self, around: Surroundings) -> None:
        """Choose a meal, on every sixth tick. A subclass may flee or avoid a neighbour first."""
        self._choose_target(around)

    def _watch_for_predators(self, around: Surroundings) -> None:
        """Flee from a predator within its flee distance: to a shrub within that, or else away."""
        if around.predators.species_bits == 0:
            return
        here, reach = self._position, self.flee_distance(around)
        predator = nearest_in_view(self, reach, around.species.view_cosine, around.predators)
        if predator is None:
            return
        shrub = around.habitat.land.nearest_shrub(here, reach) if around.species.hides else None
        if shrub is None:
            self._mind.flee_to(here + scaled(unit(here - predator.position), FAR))
        else:
            self._mind.flee_to(shrub.position)

    def _avoid_neighbour(self, around: Surroundings) -> None:
        """Turn partly away from a larger creature of its own species that is too close."""
        neighbour = nearest_larger(self, around.species.space, around.kin)
        if neighbour is not None:
            away = unit(self._position - neighbour.position)
            self._mind.step_aside_to(self._position + scaled(self.heading + away, FAR))

    def _choose_target(self, around: Surroundings) -> None:
        """Choose a meal to go for, unless it has one already or is not ready to hunt."""
        if self._mind.target_id == NO_ID and self._metabolism.can_hunt:
            meal = self.choose_meal(around)
            if meal is not None:
                self._mind.remember_target(meal)

    def _follow_target(self, around: Surroundings) -> LivingThing | None:
        """Return its target, or forget one that is gone or that it gives up."""
        target = self.target_in(around.food)
        if target is not None and self._gives_up(target, around):
            self._metabolism.pause_hunting(TICKS_PER_SECOND)
            target = None
        if target is None:
            self._mind.forget_target()
        return target

    def _gives_up(self, target: LivingThing, around: Surroundings) -> bool:
        """Decide whether to stop going for its target. Unless a subclass says so, it never does."""
        return False

    def _has_lost(self, target: LivingThing, around: Surroundings) -> bool:
        """Tell whether its target has hidden, or the chase has outlasted its patience."""
        return target.is_hidden or self._mind.chase_ticks > around.species.patience

    def _choose_way(self, target: LivingThing | None, around: Surroundings) -> tuple[Vector, bool]:
        """Return a direction, and whether to sprint. A detour comes first, and then its target."""
        if self._mind.has_detour:
            return self._mind.detour - self._position, self._mind.is_fleeing and not self._is_hidden
        if target is None:
            return self.way_to_roam(around), False
        offset, sprint_range = target.position - self._position, around.species.sprint_range
        is_close = squared_length(offset) < sprint_range * sprint_range
        return way_to(offset, self._velocity, self._to_mouth()), is_close

    def _move(self, wish: Vector, sprints: bool, around: Surroundings) -> None:
        """Take a step toward `wish`, at half speed if it is starving and faster in a sprint."""
        speed, is_starving = self._genes.speed, self._metabolism.is_starving
        self._is_sprinting = sprints and not is_starving
        if is_starving:
            speed /= 2
        elif sprints:
            speed *= around.species.sprint
        extent = around.habitat.settings.extent
        self._velocity, speed, self._turn_sine = safe_step(
            self._position, self._velocity, wish, speed, self._genes.size, extent
        )
        self._position += self._velocity
        self._distance_walked += speed
        around.population.move(self._slot, self._position)
        self._is_hidden = around.species.hides and around.habitat.land.is_in_shrub(self._position)

    def _to_mouth(self) -> Vector:
        """Return the vector from its centre to its mouth."""
        speed = length(self._velocity)
        return scaled(self._velocity, MOUTH * self._radius / speed) if speed > 0 else 0j

    def _eat(self, meal: LivingThing, around: Surroundings) -> None:
        """Gain energy by the size of a meal, which dies, and then pause the hunt."""
        self._metabolism.gain(around.species.meal_energy * meal.radius)
        self._metabolism.pause_hunting(around.species.handling)
        self._mind.forget_target()
        meal.die(EventKind.EATEN, self._id, around.food, around.habitat)

    def _breed(self, around: Surroundings) -> None:
        """Pay for one young, if it is a well-fed adult."""
        if self._metabolism.can_breed(around.species):
            self._metabolism.pay(around.species.birth_cost)
            slot = around.population.free_slot(self._position)
            around.population.member(slot)._be_born(slot, self, around)

    def _be_born(self, slot: int, parent: "Creature", around: Surroundings) -> None:
        """Enter the garden where its parent is, small, and with its parent's genes mutated."""
        habitat, random = around.habitat, around.habitat.random
        self._genes.inherit(parent._genes, around.species, random, habitat.appearance)
        energy = YOUNG_SHARE * around.species.birth_cost
        habitat.gene_pool(parent.species).give_traits(slot, parent.slot, random)
        around = around.of_slot(slot)
        self._metabolism.restart(energy, 0, self._genes.size, around.species, random)
        self._start_life(slot, parent.position, random.direction(), around)
        self._lineage.descend(parent.id, parent._lineage, habitat.clock.tick)
        self._report(EventKind.BORN, parent.id, habitat)

    def _start_life(self, slot: int, place: Vector, heading: Vector, around: Surroundings) -> None:
        """Start at `place`, or as near to it as leaves room to turn, with nothing remembered."""
        self._velocity = scaled(heading, self._genes.speed)
        self._turn_sine = self._distance_walked = 0.0
        self._is_sprinting = self._is_hidden = False
        self._mind.clear()
        self._grow(around.species.maturity)
        self._enter(slot, self._with_room_to_turn(place, around), around.population, around.habitat)
        self._on_arrival(around)

    def _on_arrival(self, around: Surroundings) -> None:
        """Do nothing. A subclass that remembers things starts again here, as slots are reused."""

    def _with_room_to_turn(self, place: Vector, around: Surroundings) -> Vector:
        """Return the nearest place from which it can circle clear of the edges."""
        margin = turning_room(self._genes.size, self._genes.speed)
        return kept_from_edges(place, margin, around.habitat.settings.extent)

    def _end_life(self, cause: EventKind, habitat: Habitat) -> None:
        """Write its life in the log of deaths, if anybody wants that."""
        if habitat.deaths.width:
            log_life(self.status(), self._species, self._slot, cause, habitat)

    def _hue(self) -> float:
        """Return its inherited colour."""
        return self._genes.hue
