"""What a creature inherits: three traits that matter, and four looks that do not."""

from dataclasses import dataclass

from huntbox.core.chance import Random
from huntbox.garden.rules.habitat.species import Key, Species

TRAIT_SPAN = 2.0
"""A trait stays between its species' setting divided by this and multiplied by it."""
_LOOKS_DRIFT = 0.06


@dataclass(slots=True)
class Genes:
    """Speed, size and sight, each of which costs energy; and looks, each from 0 to 1."""

    speed: float = 2.0
    size: float = 14.0
    sight: float = 140.0
    spots: float = 0.0
    slimness: float = 0.0
    hue: float = 0.0
    antennae: float = 0.0

    def randomise(self, species: Species, random: Random, appearance: Random) -> None:
        """Give a founder traits near those of its species, and any looks."""
        self.speed = _varied(species.speed, species.variety, species.speed, random)
        self.size = _varied(species.size, species.variety, species.size, random)
        self.sight = _varied(species.sight, species.variety, species.sight, random)
        self.spots = appearance.fraction()
        self.slimness = appearance.fraction()
        self.hue = appearance.fraction()
        self.antennae = appearance.fraction()

    def inherit(
        self, parent: "Genes", species: Species, random: Random, appearance: Random
    ) -> None:
        """Copy a parent's genes, with a small mutation in each."""
        self.speed = _varied(parent.speed, species.mutation, species.speed, random)
        self.size = _varied(parent.size, species.mutation, species.size, random)
        self.sight = _varied(parent.sight, species.mutation, species.sight, random)
        self.spots = _drifted(parent.spots, appearance)
        self.slimness = _drifted(parent.slimness, appearance)
        self.hue = _drifted(parent.hue, appearance)
        self.antennae = _drifted(parent.antennae, appearance)

    def scale(self, key: int, ratio: float) -> None:
        """Multiply its speed, size or sight, if `key` is one of those."""
        self.speed *= ratio if key == Key.SPEED else 1.0
        self.size *= ratio if key == Key.SIZE else 1.0
        self.sight *= ratio if key == Key.SIGHT else 1.0


def _varied(trait: float, share: float, typical: float, random: Random) -> float:
    """Change a trait by up to `share` of itself either way, within the span of its species."""
    changed = trait * (1.0 + random.between(-share, share))
    return min(max(changed, typical / TRAIT_SPAN), typical * TRAIT_SPAN)


def _drifted(look: float, random: Random) -> float:
    """Change a look a little, keeping it from 0 to 1."""
    return min(max(look + random.between(-_LOOKS_DRIFT, _LOOKS_DRIFT), 0.0), 1.0)
