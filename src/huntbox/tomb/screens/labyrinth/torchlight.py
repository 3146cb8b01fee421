"""Draws the torch's light on black: on the floor that she sees, and a little way into the walls."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from huntbox.core.vectors import Vector, cross, unit
from huntbox.drawing.camera import Camera
from huntbox.drawing.canvas import Blend, Canvas
from huntbox.drawing.colours import WHITE, mixed
from huntbox.tomb.art.darkness import BLACK, pool_of_light
from huntbox.tomb.art.wall_edges import Edge
from huntbox.tomb.rules.labyrinth.maze import Maze
from huntbox.tomb.rules.labyrinth.rectangle import Rectangle
from huntbox.tomb.screens.labyrinth.shadows import lit_edges

_SOFTNESS = 0.1  # how wide a shadow's soft edge is, for each unit of its length
_SOFT_STEPS = 3
_OVERLAP = 1.5


class Torch(NamedTuple):
    """Where the light comes from, how far it goes, and how bright it is, from 0 to 1."""

    position: Vector
    reach: float
    brightness: float


class Torchlight:
    """The light of one frame."""

    def __init__(self, torch: Torch, edges: Iterable[Edge], walls: Maze) -> None:
        self._torch = torch
        self._lit = lit = lit_edges(torch.position, torch.reach, edges)
        self._joins = list(zip(lit, lit[1:] + lit[:1], strict=True))
        self._outline = [point for edge in lit for point in (edge.start, edge.end)]
        self._masonry = list(self._lit_masonry(walls))
        corners = [corner for area in self._masonry for corner in area.corners]
        square = Rectangle.around(torch.position).grown(torch.reach)
        whole = Rectangle.around(*self._outline, *corners)
        self.area = Rectangle.around(*map(square.nearest_to, whole.corners))
        """The rectangle that holds all the light."""

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        """Cover the light's `area`."""
        torch, painter = self._torch, canvas.painter()
        bright = mixed(BLACK, WHITE, torch.brightness)
        canvas.fill(BLACK)
        with painter.placed(camera.origin, scale=camera.scale):
            painter.fill_shapes([self._outline, *map(_corners_of, self._masonry)], bright)
            if wedges := list(self._soft_edges()):
                for step in range(_SOFT_STEPS, 0, -1):
                    share = step / _SOFT_STEPS
                    shapes = [_wedge(corner, far, way * share) for corner, far, way in wedges]
                    painter.fill_shapes(shapes, mixed(BLACK, bright, step / (_SOFT_STEPS + 1)))
        pool = pool_of_light(canvas, torch.reach, camera.scale)
        corner = camera.to_pixels(torch.position) - complex(*pool.size) / 2
        canvas.blend(pool, corner, Blend.MULTIPLY)

    def _lit_masonry(self, walls: Maze) -> Iterator[Rectangle]:
        """Yield the lit band of each wall, and the square where two bands meet in a corner."""
        for edge, following in self._joins:
            if edge.depth:
                inside = edge.end + edge.inward * edge.depth
                yield Rectangle.around(edge.start, inside)
                if following.inward == edge.inward * 1j and abs(following.start - edge.end) < 1:
                    corner = Rectangle.around(edge.end, inside + following.inward * following.depth)
                    if following.depth and walls.obstacles_in(Rectangle.around(corner.centre)):
                        yield corner

    def _soft_edges(self) -> Iterator[tuple[Vector, Vector, Vector]]:
        """Yield where each shadow's edge starts and ends, and the way from its end into light."""
        eye = self._torch.position
        for edge, following in self._joins:
            near = min(abs(edge.end - eye), abs(following.start - eye))
            if (length := abs(following.start - edge.end)) > 8 and near < 0.85 * self._torch.reach:
                if abs(edge.end - eye) < abs(following.start - eye):
                    corner, far, way = edge.end, following.start, following.end - following.start
                else:
                    corner, far, way = following.start, edge.end, edge.start - edge.end
                yield corner, far, way * min(_SOFTNESS * length / max(abs(way), 1), 1)


def _wedge(corner: Vector, far: Vector, way: Vector) -> list[Vector]:
    """Outline a band of a soft edge. It overlaps the shadow, or bright pixels show between them."""
    ray = unit(far - corner)
    overlap = ray * (-1j if cross(ray, way) > 0 else 1j) * _OVERLAP
    return [corner, corner + overlap, far + overlap, far + way]


def _corners_of(area: Rectangle) -> list[Vector]:
    """List a rectangle's four corners, clockwise."""
    left, top, right, bottom = area
    return [complex(left, top), complex(right, top), complex(right, bottom), complex(left, bottom)]
