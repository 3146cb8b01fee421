"""The parent and the young of the animal that is followed: on its card, and in the garden."""

from collections.abc import Iterator
from typing import NamedTuple, Self

from huntbox.core.vectors import Vector
from huntbox.drawing.camera import Camera
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import MUTED, PAPER, Colour
from huntbox.garden.art.shapes import long_arc
from huntbox.garden.scene import Animals
from huntbox.garden.screens.captions import draw_tags_apart
from huntbox.garden.screens.card import Fact
from huntbox.garden.screens.entity_renderer import EntityRenderer
from huntbox.garden.screens.poses import position_of

_PARENT: Colour = (130, 214, 255)
_YOUNG: Colour = (255, 176, 214)
_MOST_TAGS = 8  # Any more young have a ring and no tag.


class Descent(NamedTuple):
    """An animal's place in its family. It is kept after the animal has died."""

    id: int
    parent: int
    family: int
    generation: int
    offspring: int

    @classmethod
    def of(cls, animals: Animals, row: int) -> Self:
        """Read it from a row of the scene."""
        return cls(*(getattr(animals, name)[row] for name in cls._fields))


class Relatives:
    """The rows of an animal's living parent and young, on one tick."""

    def __init__(self, descent: Descent, animals: Animals, renderer: EntityRenderer) -> None:
        self._descent, self._animals = descent, animals
        self.parent = renderer.rows_with(animals.id, descent.parent)
        self.young = renderer.rows_with(animals.parent, descent.id)

    def facts(self) -> Iterator[Fact]:
        """Yield the card's lines. A living relative has the colour of its ring."""
        descent = self._descent
        yield Fact("Family", f"of founder {descent.family}")
        yield Fact("Generation", str(descent.generation))
        if self.parent:
            yield Fact("Parent", str(descent.parent), _PARENT)
        else:
            yield Fact("Parent", f"{descent.parent} (dead)" if descent.parent else "none", MUTED)
        if offspring := max(descent.offspring, len(self.young)):
            colour = _YOUNG if self.young else PAPER
            yield Fact("Young", f"{offspring} ({len(self.young)} alive)", colour)
        else:
            yield Fact("Young", "none", MUTED)

    def draw(self, canvas: Canvas, camera: Camera, lag: float) -> None:
        """Ring and tag each relative. One that is out of view has its tag at the nearest edge."""
        animals, point = self._animals, canvas.density
        tags: list[tuple[str, Vector, Colour]] = []
        for word, rows, colour in ("parent", self.parent, _PARENT), ("young", self.young, _YOUNG):
            for row in rows:
                at = camera.to_pixels(position_of(animals, row, lag))
                radius, text = animals.radius[row] * camera.scale + 3 * point, word
                if camera.viewport.contains(at):
                    canvas.line(long_arc(at, radius), colour, 2)
                    at += 1j * (radius + 11 * point)
                else:
                    text = f"{word}, out of view"
                tags.append((text, at, colour))
        draw_tags_apart(canvas, tags[:_MOST_TAGS], 11, camera.viewport.inset(4 * point))
