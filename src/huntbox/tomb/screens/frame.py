"""One frame of the tomb: the backdrop, and ways to put things on it at their places in the tomb."""

from collections.abc import Iterable, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.camera import Camera
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import INK, PAPER, Colour, faded
from huntbox.drawing.figure import Figure
from huntbox.tomb.art.chamber import SIZE, draw_chamber, draw_open_floor
from huntbox.tomb.art.palette import NIGHT, OUTLINE, SHADOW
from huntbox.tomb.art.sparks import GlowFigure, SpotFigure
from huntbox.tomb.screens.framing import (
    FIELD,
    figure_scale,
)
from huntbox.tomb.screens.pictures import Pictures, Role

_IN_SIGHT = FIELD.inset(-160)
_CROWD = 300  # More actors than this are thinned where they overlap, and lose their shadows.
_CROWD_CELL = 30
_SHADOWS = {  # how far below its middle each thing's shadow lies, and how large it is
    Role.PLAYER: (29j, 0.9),
    Role.ZOMBIE: (29j, 0.9),
    Role.SANDWICH: (17j, 0.9),
    Role.TREASURE: (24j, 1.5),
}
_ROUTE_GAP = 14
_LONGEST_ROUTE = 60  # legs


class Actor(NamedTuple):
    """A thing to draw. Someone's picture for its `role` takes the place of our `figure`."""

    role: Role
    figure: Figure
    position: Vector
    opacity: float = 1.0
    flash: Colour | None = None


class Frame:
    """Lives for one drawing. Its `canvas` has a point for each unit of the 1024 x 768 picture."""

    def __init__(self, whole: Canvas, camera: Camera, pictures: Pictures) -> None:
        box = whole.box.fitting(SIZE.real, SIZE.imag)
        box = Box(
            round(box.left), round(box.top), max(round(box.width), 8), max(round(box.height), 6)
        )
        self.corner = box.corner
        self._whole, self._camera, self._pictures = whole, camera, pictures
        part = whole.part(box)
        self._scale = part.box.width / SIZE.real
        self.canvas = part.with_density(self._scale)

    def point_under(self, pixel: Vector) -> Vector:
        """Return the point of the tomb at a pixel of the whole canvas."""
        return self._camera.to_world((pixel - self.corner) / self._scale)

    def draw_backdrop(self, seconds: float, *, has_walls: bool = True) -> None:
        """Cover everything, with the fires as they are at that time."""
        self._whole.fill(INK)
        camera = self._camera
        if Role.BACKGROUND in self._pictures:
            picture = self._pictures.sprite(Role.BACKGROUND, self._scale * camera.scale)
            self.canvas.stamp(picture, self._pixel(0j))
        elif not has_walls:
            draw_open_floor(self.canvas, -camera.origin)
        else:
            draw_chamber(self.canvas, seconds)

    def draw_actors(self, actors: Iterable[Actor]) -> None:
        """Draw all shadows, then the actors from the back forward."""
        seen = [actor for actor in actors if _IN_SIGHT.contains(self._place(actor.position))]
        if len(seen) > _CROWD:
            seen = list(
                {(actor.role, self._cell(actor.position)): actor for actor in seen}.values()
            )
        if len(seen) <= _CROWD:
            for actor in seen:
                self._draw_shadow(actor)
        for actor in sorted(seen, key=lambda actor: actor.position.imag):
            self.draw_actor(actor)
        if len(seen) > _CROWD:  # or she and the treasure would be lost in it
            for actor in seen:
                if actor.role in (Role.PLAYER, Role.TREASURE):
                    self.draw_actor(actor)

    def rehearse(self, figure: Figure) -> None:
        """Paint a pose ahead of time, so that its first use delays no frame."""
        self.canvas.sprites.upright(figure, self._scale * figure_scale(self._camera))

    def draw_actor(self, actor: Actor) -> None:
        """Draw our figure centred on the position, or their picture with its corner there."""
        at, scale = self._pixel(actor.position), self._scale * figure_scale(self._camera)
        if actor.role in self._pictures:
            self.canvas.stamp(self._pictures.sprite(actor.role, scale), at, actor.opacity)
            return
        self.canvas.stamp_figure(actor.figure, at, scale, actor.opacity)
        if actor.flash:
            self.canvas.stamp(
                self.canvas.sprites.silhouette(actor.figure, scale, actor.flash), at, 0.7
            )

    def put(self, figure: Figure, position: Vector, size: float = 1, opacity: float = 1) -> None:
        """Draw an ornament, centred on a point of the tomb."""
        if _IN_SIGHT.contains(self._place(position)):
            scale = self._scale * figure_scale(self._camera) * size
            self.canvas.stamp_figure(figure, self._pixel(position), scale, opacity)

    def say(
        self, words: str, position: Vector, size: float, colour: Colour, opacity: float
    ) -> None:
        """Write outlined words, centred on a point of the tomb."""
        at, opacity = self._pixel(position), round(opacity, 1)
        for shift in 1 + 1.5j, -1 + 1.5j, 1 - 1j, -1 - 1j, 0j:
            ink = faded(OUTLINE, opacity**3) if shift else faded(colour, opacity)
            self.canvas.text(words, at + shift * self._scale, size, ink, anchor="center", bold=True)

    def draw_route(self, points: Sequence[Vector], colour: Colour) -> None:
        """Draw a dotted way through the points. Dots count back from each end, to lie still."""
        gap = _ROUTE_GAP / self._camera.scale
        for start, end in islice(pairwise(points), _LONGEST_ROUTE):
            dots = int(abs(end - start) / gap)
            for dot in range(max(dots - 90, 0) + 1, dots + 1):
                place = end + (start - end) * dot * gap / abs(end - start)
                self.put(SpotFigure(colour), place, 0.55, 0.85)
            self.put(SpotFigure(colour), end, 1.2)

    def draw_energy(self, energy: int) -> None:
        """Write the energy where the course does: its baseline starts at (20, 760)."""
        for shift, colour in (1.5 + 1.5j, NIGHT), (0j, PAPER):
            at = (20 + 767.5j + shift) * self._scale
            self.canvas.text(f"energy: {energy}", at, 26, colour, anchor="bottomleft", bold=True)

    def _draw_shadow(self, actor: Actor) -> None:
        """Draw the soft shadow under one of our figures."""
        if actor.role not in self._pictures:
            drop, size = _SHADOWS[actor.role]
            drop *= figure_scale(self._camera) / self._camera.scale
            self.put(GlowFigure(SHADOW, 0.38), actor.position + drop, size, actor.opacity)

    def _place(self, position: Vector) -> Vector:
        """Return where a point of the tomb is on the 1024 x 768 picture."""
        return self._camera.to_pixels(position)

    def _pixel(self, position: Vector) -> Vector:
        """Return where a point of the tomb is on the canvas."""
        return self._place(position) * self._scale

    def _cell(self, position: Vector) -> tuple[float, float]:
        """Name the small square of the picture that holds a point of the tomb."""
        place = self._place(position)
        return place.real // _CROWD_CELL, place.imag // _CROWD_CELL
