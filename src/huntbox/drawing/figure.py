"""A figure: one pose of one thing, which knows how to draw itself."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from huntbox.drawing.colours import Colour
from huntbox.drawing.painter import Painter

SUNLIGHT = complex(0.6, 0.8)  # the way that shadows fall


class Figure(ABC):
    """A piece of art that faces along +x. Equal figures look the same.

    Subclasses are frozen dataclasses whose fields take few values, so each is painted only once.
    """

    radius: ClassVar[float] = 1.0  # All of the figure lies within this distance of its origin.
    outline: ClassVar[Colour | None] = None  # of a line round it, when it is drawn upright

    @abstractmethod
    def draw(self, painter: Painter) -> None:
        """Draw the figure in its own coordinates."""

    def parts(self) -> Sequence["Figure"]:
        """Return the pieces that can be painted apart, the lowest first."""
        return (self,)

    def stand_in(self) -> "Figure":
        """Return a common figure much like this, to show until there is time to paint this."""
        return self

    @property
    def lift(self) -> float:
        """How far away its shadow falls, as a share of its radius. 0 is no shadow."""
        return 0.0


class JointedFigure(Figure):
    """A figure whose parts change separately, so that a new pose needs little new painting."""

    @abstractmethod
    def parts(self) -> Sequence[Figure]:
        """Return the pieces, the lowest first."""

    def draw(self, painter: Painter) -> None:
        """Draw each part over the one before."""
        for part in self.parts():
            part.draw(painter)
