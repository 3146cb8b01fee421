"""Settings that a scenario makes heritable, of which each animal has its own value."""

from dataclasses import dataclass, replace
from typing import Self

from huntbox.core.chance import Random
from huntbox.garden.rules.habitat.species import Species
from huntbox.garden.rules.pools.allocator import Allocator

AS_SPECIES = -1.0
"""In place of a trait's own variety or mutation, this says to use the species'."""


@dataclass(slots=True)
class Trait:
    """One heritable setting, or a trait of the scenario's own. It stays within a range."""

    name: int = 0
    """Its `name_code`."""
    key: int = 0
    """Where it is in `Species.given`."""
    low: float = 0.0
    high: float = 1.0
    variety: float = AS_SPECIES
    mutation: float = AS_SPECIES

    def of_founder(self, species: Species, random: Random) -> float:
        """Choose a value near the species' setting."""
        share = species.variety if self.variety == AS_SPECIES else self.variety
        return self._varied(species.given[self.key], share, random)

    def of_young(self, parent: Species, random: Random) -> float:
        """Choose a value near the parent's."""
        share = parent.mutation if self.mutation == AS_SPECIES else self.mutation
        return self._varied(parent.given[self.key], share, random)

    def kept_in_range(self, value: float) -> float:
        """Return the nearest value that the trait may have."""
        return min(max(value, self.low), self.high)

    def _varied(self, value: float, share: float, random: Random) -> float:
        """Change a value by up to `share` of the whole range, either way."""
        return self.kept_in_range(value + random.between(-share, share) * (self.high - self.low))


@dataclass(frozen=True, slots=True)
class GenePool:
    """A species' settings and, if any is heritable, a copy for each animal with its own values."""

    species: Species
    trait_count: int
    _traits: list[Trait]
    """Compiled code has no empty lists, so with no traits this and the next hold an unused item."""
    _by_slot: list[Species]

    @classmethod
    def of(cls, species: Species, traits: list[Trait], slots: int, allocator: Allocator) -> Self:
        """Make the pool of a population that has so many slots."""
        by_slot = allocator.many(Species, slots if traits else 1)
        return cls(allocator.one(species), len(traits), allocator.all(traits or [Trait()]), by_slot)

    def enlarged(self, slots: int, allocator: Allocator) -> Self:
        """Return the same pool for a population with more slots."""
        count = slots if self.trait_count else 1
        return replace(self, _by_slot=allocator.extended(self._by_slot, count))

    def settings_of(self, slot: int) -> Species:
        """Return the settings as they apply to the animal in a slot."""
        return self._by_slot[slot] if self.trait_count else self.species

    def trait_of(self, slot: int, index: int) -> float:
        """Return an animal's value of a trait, by its place in the scenario's list."""
        return self._by_slot[slot].given[self._traits[index].key]

    def key_of(self, name: int) -> int:
        """Return where a trait is in `Species.given`, or -1 if there is none of that name."""
        for index in range(self.trait_count):
            if self._traits[index].name == name:
                return self._traits[index].key
        return -1

    def give_traits(self, slot: int, parent_slot: int, random: Random) -> None:
        """Give a newcomer traits near its parent's, or near the settings if that slot is -1."""
        if not self.trait_count:
            return
        own = self._by_slot[slot]
        for key in range(len(own.given)):
            own.given[key] = self.species.given[key]
        for index in range(self.trait_count):
            trait = self._traits[index]
            if parent_slot < 0:
                own.given[trait.key] = trait.of_founder(self.species, random)
            else:
                own.given[trait.key] = trait.of_young(self._by_slot[parent_slot], random)
        own.convert()

    def change_for(self, slot: int, key: int, before: float) -> None:
        """Pass a change in a setting on to one animal. A trait moves as far as it did."""
        own, value = self.settings_of(slot), self.species.given[key]
        for index in range(self.trait_count):
            if self._traits[index].key == key:
                value = self._traits[index].kept_in_range(own.given[key] + value - before)
        if self.trait_count:
            own.given[key] = value
            own.convert()
