"""The habitat: everything in a garden that is not alive."""

from dataclasses import dataclass, field

from huntbox.core.chance import Random, Stream
from huntbox.garden.rules.habitat.death_log import DeathLog
from huntbox.garden.rules.habitat.events import Clock, EventRecord
from huntbox.garden.rules.habitat.gene_pool import GenePool
from huntbox.garden.rules.habitat.land import Land
from huntbox.garden.rules.habitat.settings import GardenSettings


@dataclass(frozen=True, slots=True)
class Habitat:
    """What all the living things of one garden share."""

    settings: GardenSettings
    gene_pools: tuple[GenePool, ...]
    """The settings of each species of animal."""
    land: Land
    deaths: DeathLog
    events: list[EventRecord]
    """Room for one tick's events. A living thing's turn writes one at most, so they always fit."""
    clock: Clock = field(default_factory=Clock)
    random: Random = field(default_factory=Random)
    """The random numbers that affect what happens."""
    appearance: Random = field(default_factory=Random)
    """The random numbers for appearance, kept apart so that looks never change a result."""

    def reset(self, layout_seed: int) -> None:
        """Go back to tick 0, and lay out the land from a seed."""
        self.clock.restart()
        self.deaths.cursor.numbers = 0
        self.appearance.reseed(layout_seed, Stream.LOOKS.value)
        self.random.reseed(layout_seed, Stream.LEVEL.value)
        self.land.plant(self.settings, self.random)

    def gene_pool(self, species: int) -> GenePool:
        """Return the settings of a species of animal, by its number."""
        return self.gene_pools[species - 1]

    def new_event(self) -> EventRecord:
        """Return the next unused record of this tick, for the caller to fill in."""
        self.clock.events += 1
        return self.events[self.clock.events - 1]
