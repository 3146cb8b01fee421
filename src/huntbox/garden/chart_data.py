"""What the window's charts and a plot have in common: their species, pairs and colours."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from huntbox.drawing.colours import Colour
from huntbox.garden.art.bodies import colour_of
from huntbox.garden.art.palette import APHID
from huntbox.garden.rules.kinds import APHIDS
from huntbox.garden.scene import Floats, Scene


class ChartedSpecies(NamedTuple):
    """A species that lives in a garden, or once did."""

    number: int
    name: str
    singular: str
    column: str
    """Its count in the census. Its other columns begin with this."""
    colour: Colour
    eats: Sequence[int]
    traits: Mapping[str, Floats]
    """Each trait's value in every living animal."""


def charted_species(scene: Scene) -> list[ChartedSpecies]:
    """List the aphids, and then each kind of animal that has ever lived in the garden."""
    found = [ChartedSpecies(APHIDS, "aphids", "aphid", "food", APHID, (), {})]
    for animals in scene.animals:
        kind = animals.species
        if len(animals) or kind.number in scene.extinct:
            names = kind.name, kind.singular, kind.column
            found.append(
                ChartedSpecies(kind.number, *names, colour_of(kind), kind.eats, animals.traits)
            )
    return found


def hunters_and_food(
    species: Sequence[ChartedSpecies],
) -> list[tuple[ChartedSpecies, ChartedSpecies]]:
    """Pair each hunter with what it eats. Every hunter's first food comes before any second."""
    pairs = [
        (choice, hunter, food)
        for hunter in species
        for choice, food in enumerate(other for other in species if other.number in hunter.eats)
    ]
    return [(hunter, food) for _, hunter, food in sorted(pairs, key=lambda pair: pair[0])]


def title_of(name: str) -> str:
    """Write the name of a species or a trait as a heading."""
    return name.replace("_", " ").capitalize()
