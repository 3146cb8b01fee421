"""What the window's charts and a plot have in common: their species, pairs and colours."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from huntbox.drawing.colours import Colour
from huntbox.garden.art.palette import APHID, BIRD, LADYBIRD
from huntbox.garden.match import GardenMatch
from huntbox.garden.scene import Floats, Intervention, Scene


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
    found = [ChartedSpecies(0, "aphids", "aphid", "food", APHID, (), {})]
    for number, name, column, colour, animals in (
        (1, "ladybird", "prey", LADYBIRD, scene.ladybirds),
        (2, "bird", "predators", BIRD, scene.birds),
    ):
        if len(animals) or number in scene.extinct:
            traits = {trait: getattr(animals, trait) for trait in ("speed", "size", "sight")}
            eats = (number - 1,)
            found.append(ChartedSpecies(number, f"{name}s", name, column, colour, eats, traits))
    return found


def interventions_of(match: GardenMatch) -> Sequence[Intervention]:
    """List the interventions to mark."""
    return match.scene().interventions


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
