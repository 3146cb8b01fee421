"""The scenery: the garden's ground, decorations, patches and shrubs."""

import math
from collections.abc import Iterable, Iterator

from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.camera import Camera
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import faded
from huntbox.drawing.sprite_factory import stepped
from huntbox.drawing.tiles import Tiles
from huntbox.garden.art.decoration_map import DecorationMap, Placement
from huntbox.garden.art.grounds import ground_clouds
from huntbox.garden.art.palette import DUSK, MOSS, NIGHT
from huntbox.garden.art.plants import BushFigure, Decoration, RosetteFigure, SoilFigure
from huntbox.garden.art.shapes import polar
from huntbox.garden.scene import Circle, Scene

# Each kind of detail is drawn from this scale up, in pixels to a unit.
_DECORATION_SCALE = 0.14
_CLUMP_SCALE = 0.2  # A patch or a shrub is several plants, not one.
_LAWN_SCALE = 0.3
SHRUB_LAYER_SCALE = 0.95  # Shrubs are drawn over the animals that hide.
_BOULDER = 44  # units. A stone of this radius is too large to pass for an animal.

# A large garden is dimmed when zoomed out, so that its animals stand out. In points to a unit:
_DIMMEST_SCALE = 0.4
_BRIGHT_SCALE = 1.0  # From this scale up the garden has its full colour, and sways.
_MAX_DIMMING, _MAX_REGION_DIMMING = 0.42, 0.2

_SMALL_GARDEN = 2_000_000  # square units. Such a garden is bright and sways in a small window too.
_WIND = polar(1, -20)
_SWAY_TICKS, _GUST_TICKS = 70.0, 260.0  # the length of one cycle


class SceneryRenderer:
    """Draws the scenery through a camera. Only the plants that sway are redrawn on each frame."""

    def __init__(self, scene: Scene) -> None:
        self._map = DecorationMap(scene)
        self._ground = ground_clouds(scene)
        self._tiles = Tiles(self._paint_tile)
        self._is_small = scene.width * scene.height <= _SMALL_GARDEN
        self._density = 1.0
        self._swaying: tuple[Camera | None, list[Placement]] = None, []  # in pixels

    def draw(self, canvas: Canvas, camera: Camera) -> bool:
        """Draw the still scenery, and tell whether all of its tiles were ready."""
        self._density = canvas.density
        return self._tiles.draw(canvas, camera)

    def draw_swaying(self, canvas: Canvas, camera: Camera, tick: float) -> None:
        """Draw each flower and tuft swaying, as gusts cross the garden from left to right."""
        if self._dimness(camera.scale):
            return  # In a distant view the tiles show them instead.
        if self._swaying[0] != camera:
            swaying = (placed for placed in self._map.decorations(camera.seen) if placed.sways)
            self._swaying = camera, list(_in_view(swaying, camera))
        stamps = []
        for figure, at, radius in self._swaying[1]:
            place = camera.to_world(at)
            gust = max(math.sin(math.tau * tick / _GUST_TICKS - place.real / 220), 0.0)
            lean = gust * math.sin(math.tau * tick / _SWAY_TICKS + place.imag / 23)
            degrees = 2 * round(3.4 * lean) if 16 < radius < 80 else 0
            sprite = canvas.sprites.turned(figure, radius, degrees)
            stamps.append((sprite, at + _WIND * lean * radius * figure.lift * 1.3))
        canvas.stamp_all(stamps)

    def draw_shrubs(self, canvas: Canvas, camera: Camera) -> None:
        """Draw the shrubs over the animals that hide. In a distant view they are in the tiles."""
        if camera.scale >= SHRUB_LAYER_SCALE:
            bushes = _clumps(self._map.shrubs(camera.seen), BushFigure, camera.scale)
            canvas.stamp_all(
                (canvas.sprites.turned(figure, radius), at)
                for figure, at, radius in _in_view(bushes, camera)
            )

    def _dimness(self, scale: float) -> float:
        """Return how much to dim the garden: 0 if it is near or small, and up to 1."""
        if self._is_small and scale >= _DECORATION_SCALE:
            return 0.0
        share = (_BRIGHT_SCALE - scale / self._density) / (_BRIGHT_SCALE - _DIMMEST_SCALE)
        return min(max(share, 0.0), 1.0)

    def _paint_tile(self, tile: Canvas, corner: Vector, scale: float) -> bool:
        """Paint one tile of the still scenery, or return False if a sprite is not ready yet."""
        area = Box(corner.real, corner.imag, tile.box.width / scale, tile.box.height / scale)
        stamps = []
        for figure, position, radius in self._still_things(area, scale):
            if area.inset(-radius).contains(position):
                sprite = tile.sprites.turned_if_ready(figure, stepped(radius * scale))
                if sprite is None:
                    return False
                stamps.append((sprite, (position - corner) * scale))
        tile.fill_clouds(self._ground, corner, scale)
        dimness = self._dimness(scale)
        if self._ground.tint:  # Regions keep their colours, since from afar they are the picture.
            tile.stamp_all(stamps)
            tile.fill(faded(NIGHT, _MAX_REGION_DIMMING * dimness))
            return True
        if dimness:  # The moss is dimmed here and again below, so patches and shrubs still show.
            tile.fill(faded(MOSS[1], (0.65 if scale < _DECORATION_SCALE else 0.35) * dimness))
        tile.stamp_all(stamps)
        if dimness:
            tile.fill(faded(DUSK, _MAX_DIMMING * dimness))
        return True

    def _still_things(self, area: Box, scale: float) -> Iterator[Placement]:
        """Yield what a tile shows at this scale, the lowest first."""
        patches = self._map.patches(area)
        if scale >= _LAWN_SCALE:
            yield from self._map.lawn(area)
        for patch in patches:
            yield Placement(SoilFigure(), patch.position, patch.radius // 8 * 10)
        if scale >= _DECORATION_SCALE:
            dimness = self._dimness(scale)
            for placed in self._map.decorations(area):
                is_swaying = placed.sways and not dimness
                is_distant = dimness > 0.5 and placed.radius < _BOULDER
                if not is_swaying and not (placed.looks_like_animal and is_distant):
                    yield placed
        yield from _clumps(patches, RosetteFigure, scale)
        if scale < SHRUB_LAYER_SCALE:
            yield from _clumps(self._map.shrubs(area), BushFigure, scale)


def _clumps(circles: Iterable[Circle], kind: type[Decoration], scale: float) -> Iterator[Placement]:
    """Fill each circle with plants: a ring of seven round one, or in a distant view just one."""
    for circle in circles:
        variety, size = int(circle.position.real), max(circle.radius // 8 * 8, 4)
        if scale < _CLUMP_SCALE:
            yield Placement(kind(variety % 3), circle.position, size * 1.2)
            continue
        for index in range(7):
            place = circle.position + polar(circle.radius * 0.6, variety + 360 * index / 7)
            yield Placement(kind((variety + index) % 3), place, size * 0.54)
        yield Placement(kind(variety % 3), circle.position, size * 0.64)


def _in_view(things: Iterable[Placement], camera: Camera) -> Iterator[Placement]:
    """Yield the things that reach into view, with their places and radii in pixels."""
    seen = camera.seen
    for figure, position, radius in things:
        if seen.inset(-1.2 * radius).contains(position):
            yield Placement(figure, camera.to_pixels(position), stepped(radius * camera.scale))
