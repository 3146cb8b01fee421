"""The table of bodies. It holds all that a renderer needs to know to draw any species."""

from collections.abc import Mapping
from typing import NamedTuple

from huntbox.drawing.colours import Colour
from huntbox.garden.art.animal import AnimalFigure
from huntbox.garden.art.bird import BirdFigure
from huntbox.garden.art.frog import FarFrogFigure, FrogFigure
from huntbox.garden.art.ladybird import FarLadybirdFigure, LadybirdFigure
from huntbox.garden.art.shrew import FarShrewFigure, ShrewFigure
from huntbox.garden.art.spider import FarSpiderFigure, SpiderFigure
from huntbox.garden.scene import SpeciesInfo


class Body(NamedTuple):
    """How one kind of body is drawn, from close up to far away."""

    figure: type[AnimalFigure]
    far_figure: type[AnimalFigure]
    stride: float  # radii covered in a pair of steps, a hop or a wingbeat
    strides: int  # poses in a stride, at a middle distance
    far_strides: int  # poses in a stride of the far figure
    speck_radius: float = 3.5  # pixels. A smaller animal is a plain oval.
    dot_radius: float = 2.5  # pixels. In a crowd, a species smaller than this is drawn as dots.
    has_looks: bool = True  # If not, only its stride, its health and its colours show.
    flies: bool = False  # If so, it is drawn over the animals that walk.


BODIES: Mapping[str, Body] = {
    "ladybird": Body(LadybirdFigure, FarLadybirdFigure, 1.1, 4, 1, speck_radius=0, dot_radius=3.6),
    "bird": Body(BirdFigure, BirdFigure, 1.7, 6, 6, speck_radius=5, has_looks=False, flies=True),
    "shrew": Body(ShrewFigure, FarShrewFigure, 0.9, 4, 2),
    "spider": Body(SpiderFigure, FarSpiderFigure, 0.9, 4, 2),
    "frog": Body(FrogFigure, FarFrogFigure, 2.0, 6, 3),
}


def colour_of(species: SpeciesInfo) -> Colour:
    """Return the colour that stands for a species: in a dot, in crumbs and in a chart."""
    return (species.colours or BODIES[species.body].figure.own_colours)[0]


def icon_of(species: SpeciesInfo, heading: float = 0.0) -> AnimalFigure:
    """Return an ordinary animal of a species, lit for that heading in degrees."""
    return BODIES[species.body].figure(heading=heading, colours=species.colours)
