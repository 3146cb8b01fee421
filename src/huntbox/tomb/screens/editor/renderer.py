"""Draws a whole labyrinth for the editor: unlit, with its tiles, its route and marks."""

from collections.abc import Sequence

from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.camera import Camera
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import INK, PAPER, WHITE, Colour, faded
from huntbox.drawing.figure import Figure
from huntbox.tomb.art.locks import TrapFigure
from huntbox.tomb.art.masonry import pixels_of
from huntbox.tomb.art.palette import BAD, GOLD, OUTLINE
from huntbox.tomb.level import Level
from huntbox.tomb.rules.labyrinth.layout import KeyColour
from huntbox.tomb.rules.labyrinth.rectangle import Rectangle
from huntbox.tomb.screens.editor.backdrop import Backdrop
from huntbox.tomb.screens.editor.editable_level import pieces_of
from huntbox.tomb.screens.editor.icons import RingFigure, figure_of
from huntbox.tomb.screens.editor.survey import survey_of
from huntbox.tomb.screens.editor.tools import Tool

_FIGURES = 0.8  # of their full size, as creatures are in play
# Things stay large enough to find.
_SMALLEST_FIGURES = 0.2  # points to a unit
_WIDEST_VIEW = 3000  # units; in a wider view they shrink no more


class PlanRenderer:
    """Draws within the camera's viewport."""

    def __init__(self) -> None:
        self._backdrop = Backdrop()

    def draw_level(
        self, canvas: Canvas, camera: Camera, level: Level, route: Sequence[Vector]
    ) -> None:
        """Begin a frame with the level, the route, and a ring on each thing that is in a wall."""
        self._canvas, self._camera = canvas, camera
        smallest = max(_SMALLEST_FIGURES * canvas.density, camera.viewport.width / _WIDEST_VIEW)
        self._figure_scale = max(_FIGURES * camera.scale, smallest)
        self._backdrop.draw(canvas, camera, level)
        if route:
            pixels = [camera.to_pixels(point) for point in (level.start, *route)]
            canvas.line(pixels, OUTLINE, 4)
            canvas.line(pixels, WHITE, 2)
        seen = camera.seen.inset(-80 * self._figure_scale / camera.scale)
        pieces = [(piece, at) for piece, at in pieces_of(level).items() if seen.contains(at)]
        for (kind, number), at in sorted(pieces, key=lambda p: (p[0].kind != Tool.TRAP, p[1].imag)):
            colour = level.layout.keys[number].colour if kind is Tool.KEY else KeyColour.RED
            self._stamp(figure_of(kind, colour), at)
        for at in survey_of(level).in_walls:
            self._stamp(RingFigure(BAD), at)

    def draw_preview(self, tool: Tool, colour: KeyColour, at: Vector) -> None:
        """Draw faintly the thing that a click would place."""
        self._stamp(figure_of(tool, colour), at, 0.5)

    def mark_point(self, at: Vector) -> None:
        """Ring a thing, and write where it is."""
        self._stamp(RingFigure(GOLD), at)
        below = self._camera.to_pixels(at) + RingFigure.radius * 1j * self._figure_scale
        self._label(f"{at.real:g}, {at.imag:g}", below)

    def mark_area(self, area: Rectangle, sides: Sequence[str] = (), *, is_erased: bool) -> None:
        """Outline a rectangle, and write its place and size. The named sides are drawn thicker."""
        colour, box = BAD if is_erased else GOLD, pixels_of(self._camera, area)
        self._canvas.fill(faded(colour, 0.2), box)
        self.outline(area, colour, sides)
        words = f"{area.size.real:g} × {area.size.imag:g} at {area.left:g}, {area.top:g}"
        self._label(words, box.centre + 0.5j * box.height)

    def outline(self, area: Rectangle, colour: Colour = GOLD, sides: Sequence[str] = ()) -> None:
        """Draw a line round a rectangle."""
        for side, coordinate in area._asdict().items():
            low, high = ("left", "right") if side in ("left", "right") else ("top", "bottom")
            edge = area._replace(**{low: coordinate, high: coordinate})
            half = (3 if side in sides else 1) * self._canvas.density / self._camera.scale
            self._canvas.fill(colour, pixels_of(self._camera, edge.grown(half)))

    def _stamp(self, figure: Figure, at: Vector, opacity: float = 1.0) -> None:
        """Draw a figure on a point of the labyrinth."""
        scale = self._figure_scale
        if isinstance(figure, TrapFigure):  # Its size shows its reach.
            scale = max(scale, self._camera.scale)
        self._canvas.stamp_figure(figure, self._camera.to_pixels(at), scale, opacity)

    def _label(self, words: str, above: Vector) -> None:
        """Write on a dark tag that hangs below a pixel, but stays in view."""
        canvas, point = self._canvas, self._canvas.density
        width, height = canvas.text_width(words, 13) + 12 * point, 20 * point
        half = complex(width, height) / 2
        view = self._camera.viewport
        room = Box.around(view.centre, view.width - width, view.height - height)
        middle = room.nearest_to(above + 1j * (half.imag + 4 * point))
        canvas.fill(faded(INK, 0.85), Box.around(middle, width, height), 5 * point)
        canvas.text(words, middle, 13, PAPER, anchor="center")
