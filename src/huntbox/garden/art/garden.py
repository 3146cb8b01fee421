"""The garden itself: its ground, its decorations, its patches and its shrubs."""

import math
from collections.abc import Iterable, Iterator

from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.camera import Camera
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.clouds import Clouds
from huntbox.drawing.colours import faded
from huntbox.drawing.sprite_factory import stepped
from huntbox.drawing.tiles import Tiles
from huntbox.garden.art.layout import Layout, Placed
from huntbox.garden.art.palette import DUSK, MOSS
from huntbox.garden.art.plants import BedFigure, BushFigure, Decoration, RosetteFigure
from huntbox.garden.art.shapes import polar
from huntbox.garden.scene import Circle, Scene

# Detail comes in as the camera nears. Each of these is in pixels to a unit.
_DECORATED = 0.14
_LEAFY = 0.2  # A patch or a shrub is several plants, not one.
_GRASSY = 0.3
LAYERED = 0.95  # Shrubs stand over the ladybirds.

# From afar a large garden is dimmed, so that its animals stand out. These are points to a unit.
_DIMMEST = 0.4
_BRIGHT = 1.0  # From here in it has its full colour, and sways.
_DIMMING = 0.42

_SMALL_GARDEN = 2_000_000  # square units; it is bright and sways even in a small window
_WIND = polar(1, -20)
_NOD, _GUST = 70.0, 260.0  # ticks from one to the next


class GardenFigure:
    """Draws all that does not live, through a camera. Only what sways is drawn afresh."""

    def __init__(self, scene: Scene) -> None:
        self._layout = Layout(scene)
        self._ground = Clouds(scene.decor_seed, complex(scene.width, scene.height), MOSS)
        self._tiles = Tiles(self._paint_tile)
        self._is_small = scene.width * scene.height <= _SMALL_GARDEN
        self._density = 1.0
        self._swaying: tuple[Box | None, list[Placed]] = None, []

    def draw(self, canvas: Canvas, camera: Camera) -> bool:
        """Draw all that is still, and tell whether it is final or some art has yet to come."""
        self._density = canvas.density
        return self._tiles.draw(canvas, camera)

    def draw_swaying(self, canvas: Canvas, camera: Camera, moment: float) -> None:
        """Nod each flower and tuft, as gusts cross the garden from left to right."""
        if self._remoteness(camera.scale):
            return  # From afar they are part of the ground.
        seen = camera.seen
        if self._swaying[0] != seen:
            swaying = (placed for placed in self._layout.decorations(seen) if placed.sways)
            self._swaying = seen, list(_in_view(swaying, seen, camera))
        stamps = []
        for figure, at, radius in self._swaying[1]:
            place = camera.to_world(at)
            gust = max(math.sin(math.tau * moment / _GUST - place.real / 220), 0.0)
            lean = gust * math.sin(math.tau * moment / _NOD + place.imag / 23)
            degrees = 2 * round(3.4 * lean) if 16 < radius < 80 else 0
            sprite = canvas.sprites.turned(figure, radius, degrees)
            stamps.append((sprite, at + _WIND * lean * radius * figure.lift * 1.3))
        canvas.stamp_all(stamps)

    def draw_canopy(self, canvas: Canvas, camera: Camera) -> None:
        """Draw the shrubs over the ladybirds. From afar they are part of the ground instead."""
        if camera.scale >= LAYERED:
            bushes = _clumps(self._layout.shrubs(camera.seen), BushFigure, camera.scale)
            canvas.stamp_all(
                (
                    (canvas.sprites.turned(figure, radius), at)
                    for figure, at, radius in _in_view(bushes, camera.seen, camera)
                ),
            )

    def _remoteness(self, scale: float) -> float:
        """Tell how far off the garden looks: 0 if it is near or small, and up to 1."""
        if self._is_small and scale >= _DECORATED:
            return 0.0
        return min(max((_BRIGHT - scale / self._density) / (_BRIGHT - _DIMMEST), 0.0), 1.0)

    def _paint_tile(self, tile: Canvas, corner: Vector, scale: float) -> bool:
        """Paint one tile of all that is still, unless some of its art must wait."""
        area = Box(corner.real, corner.imag, tile.box.width / scale, tile.box.height / scale)
        stamps = []
        for figure, position, radius in self._still_things(area, scale):
            if area.inset(-radius).contains(position):
                sprite = tile.sprites.turned_if_ready(figure, stepped(radius * scale))
                if sprite is None:
                    return False
                stamps.append((sprite, (position - corner) * scale))
        tile.fill_clouds(self._ground, corner, scale)
        remoteness = self._remoteness(scale)
        if remoteness:  # The moss is calmed twice over, so that patches and shrubs still show.
            tile.fill(faded(MOSS[1], (0.65 if scale < _DECORATED else 0.35) * remoteness))
        tile.stamp_all(stamps)
        if remoteness:
            tile.fill(faded(DUSK, _DIMMING * remoteness))
        return True

    def _still_things(self, area: Box, scale: float) -> Iterator[Placed]:
        """Yield what a tile shows at this scale, the lowest first."""
        layout, patches = self._layout, self._layout.patches(area)
        if scale >= _GRASSY:
            yield from layout.lawn(area)
        yield from (Placed(BedFigure(), bed.position, bed.radius // 8 * 10) for bed in patches)
        if scale >= _DECORATED:
            remoteness = self._remoteness(scale)
            for placed in layout.decorations(area):
                is_swaying = placed.sways and not remoteness
                if not is_swaying and not (placed.passes_for_animal and remoteness > 0.5):
                    yield placed
        yield from _clumps(patches, RosetteFigure, scale)
        if scale < LAYERED:
            yield from _clumps(layout.shrubs(area), BushFigure, scale)


def _clumps(circles: Iterable[Circle], kind: type[Decoration], scale: float) -> Iterator[Placed]:
    """Fill each circle with plants: a ring of seven round one, or from afar just one."""
    for circle in circles:
        variety, size = int(circle.position.real), max(circle.radius // 8 * 8, 4)
        if scale < _LEAFY:
            yield Placed(kind(variety % 3), circle.position, size * 1.2)
            continue
        for index in range(7):
            place = circle.position + polar(circle.radius * 0.6, variety + 360 * index / 7)
            yield Placed(kind((variety + index) % 3), place, size * 0.54)
        yield Placed(kind(variety % 3), circle.position, size * 0.64)


def _in_view(things: Iterable[Placed], seen: Box, camera: Camera) -> Iterator[Placed]:
    """Yield the things that reach into view, with their places and radii in pixels."""
    for figure, position, radius in things:
        if seen.inset(-1.2 * radius).contains(position):
            yield Placed(figure, camera.to_pixels(position), stepped(radius * camera.scale))
