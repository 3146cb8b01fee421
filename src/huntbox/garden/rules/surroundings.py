"""What a creature is given when it takes its turn."""

from typing import Any, NamedTuple

from huntbox.core.names import name_code
from huntbox.garden.rules.habitat.habitat import Habitat
from huntbox.garden.rules.habitat.species import Species
from huntbox.garden.rules.living_thing import Things
from huntbox.garden.rules.pools.population import Population


class Surroundings(NamedTuple):
    """The garden from the point of view of one creature."""

    species: Species
    """Its species' settings, with its own value of any that is heritable."""
    kin: Things
    """Its own species, itself among them."""
    food: Things
    predators: Things
    habitat: Habitat
    population: Population[Any]
    """Where its species is stored."""

    def trait(self, name: str) -> float:
        """Return the creature's own value of a trait that the scenario gives its species."""
        key = self.habitat.gene_pool(self.population.species).key_of(name_code(name))
        if key < 0:
            raise KeyError("the scenario gives this species no trait of that name")
        return self.species.given[key]

    def of_slot(self, slot: int) -> "Surroundings":
        """Return the same surroundings for the creature in another slot."""
        species = self.habitat.gene_pool(self.population.species).settings_of(slot)
        return Surroundings(
            species, self.kin, self.food, self.predators, self.habitat, self.population
        )
