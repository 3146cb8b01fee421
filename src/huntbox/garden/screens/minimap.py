"""The minimap, which shows the whole garden in a corner while the camera is zoomed in."""

from collections.abc import Iterator

from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.camera import Camera
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import PAPER, faded, mixed
from huntbox.drawing.sprites import Sprite
from huntbox.garden.art.bodies import colour_of
from huntbox.garden.art.grounds import ground_clouds
from huntbox.garden.art.marks import DiscFigure
from huntbox.garden.art.palette import DUSK, MOSS, NIGHT, SHADE
from huntbox.garden.scene import Animals, Scene
from huntbox.garden.screens.captions import CARD_MARGIN, for_cards
from huntbox.garden.screens.colouring import Colouring

_WIDTH, _HEIGHT, _FRAME = 210, 160, 4  # points
_SMALLEST_VIEW = 7  # points across the mark of the part in view
_MOST_DOTS = 400  # of one species. A larger crowd is sampled, or it would cover the land.
_ANIMALS_A_TICK = 100  # For each so many animals, the dots are redrawn one tick less often,
_MOST_TICKS = 30  # but at least once in this many ticks.


class Minimap:
    """Draws the land, the animals and the part in view, and turns its pixels into places."""

    def __init__(self) -> None:
        self.is_shown = True
        self._camera: Camera | None = None  # the map's own, while it is on the screen
        self._land: Canvas | None = None
        self._picture: Canvas | None = None  # the land with the animals on it
        self._picture_key: object = None

    def contains(self, pixel: Vector) -> bool:
        """Tell whether the map is on the screen, and under a pixel."""
        return self._camera is not None and self._camera.viewport.contains(pixel)

    def place_at(self, pixel: Vector) -> Vector | None:
        """Return the place that a pixel stands for, if the map is on the screen."""
        return self._camera.to_world(pixel) if self._camera else None

    def draw(self, canvas: Canvas, camera: Camera, scene: Scene, colouring: Colouring) -> None:
        """Draw the map in the bottom-right corner, unless the camera sees the whole garden."""
        self._camera, pixel = None, 1 / camera.scale
        sees_all = (
            camera.seen.width + pixel >= scene.width and camera.seen.height + pixel >= scene.height
        )
        if sees_all or not self.is_shown:
            return
        canvas = for_cards(canvas, camera.viewport)
        point, (left, top, width, height) = canvas.density, camera.viewport
        scale = min(_WIDTH / scene.width, _HEIGHT / scene.height) * point
        size = max(round(scene.width * scale), 1), max(round(scene.height * scale), 1)
        margin = round((CARD_MARGIN + _FRAME) * point)
        box = Box(left + width - margin - size[0], top + height - margin - size[1], *size)
        self._camera = Camera(box, box.corner, scale)
        canvas.fill(faded(NIGHT, 0.88), box.inset(-round(_FRAME * point)), rounding=6 * point)
        canvas.stamp(self._picture_of(canvas, scene, colouring, self._camera), box.corner)
        sides = (max(side * scale, _SMALLEST_VIEW * point) for side in camera.seen[2:])
        _draw_outline(canvas, Box.around(self._camera.to_pixels(camera.seen.centre), *sides))

    def _picture_of(
        self, canvas: Canvas, scene: Scene, colouring: Colouring, own: Camera
    ) -> Sprite:
        """Return the land and the animals. The land is painted once, and a crowd seldom."""
        _, _, width, height = own.viewport
        if self._land is None or self._land.box != Box(0, 0, width, height):
            self._land, self._picture = canvas.new_canvas(int(width), int(height)), None
            _draw_land(self._land, scene, own.scale)
        count = sum(map(len, scene.animals))
        ticks = min(1 << (count // _ANIMALS_A_TICK).bit_length(), _MOST_TICKS)
        key = scene.tick // ticks, scene.interventions, colouring
        if self._picture is None or key != self._picture_key:
            self._picture, self._picture_key = canvas.new_canvas(int(width), int(height)), key
            self._picture.stamp(self._land.as_sprite(), 0j)
            for animals in sorted(scene.animals, key=len, reverse=True):  # the rarest on top
                self._picture.stamp_all(_dots(canvas, animals, colouring, own.scale))
        return self._picture.as_sprite()


def _draw_land(land: Canvas, scene: Scene, scale: float) -> None:
    """Draw the ground, with its patches lighter and its shrubs darker."""
    land.fill(DUSK)
    if scene.ground:
        land.fill_clouds(ground_clouds(scene), 0j, scale)
        land.fill(faded(NIGHT, 0.3))
    for circles, colour in (scene.patches, MOSS[2]), (scene.shrubs, mixed(DUSK, SHADE, 0.5)):
        # Thousands of tiny discs would look like noise, so they are fainter.
        disc = DiscFigure(faded(colour, 1 if len(circles) < _MOST_DOTS else 0.45))
        radii = (max(round(one.radius * scale, 1), 0.5) for one in circles)
        sprites = (land.sprites.upright(disc, radius) for radius in radii)
        land.stamp_all(zip(sprites, (one.position * scale for one in circles), strict=True))


def _dots(
    canvas: Canvas, animals: Animals, colouring: Colouring, scale: float
) -> Iterator[tuple[Sprite, Vector]]:
    """Yield a dot for each animal. A crowd is sampled by id, so that the same ones stay shown."""
    if not len(animals):
        return
    tints, one_in = colouring.tints(animals), 1 << (len(animals) // _MOST_DOTS).bit_length()
    smallest = (1.0 if one_in > 1 else 1.3) * canvas.density
    radius = round(2 * max(smallest, 0.6 * animals.size[0] * scale)) / 2
    palette = tints.palette if tints else [colour_of(animals.species)]
    sprites = [canvas.sprites.upright(DiscFigure(colour), radius) for colour in palette]
    for row in [row for row, id in enumerate(animals.id) if not id % one_in]:
        sprite = sprites[tints.choices[row] if tints else 0]
        yield sprite, complex(animals.x[row], animals.y[row]) * scale


def _draw_outline(canvas: Canvas, box: Box) -> None:
    """Draw the four sides of a box."""
    left, top, width, height = map(round, box)
    line = max(round(1.5 * canvas.density), 1)
    for y in top, top + height - line:
        canvas.fill(PAPER, Box(left, y, width, line))
    for x in left, left + width - line:
        canvas.fill(PAPER, Box(x, top, line, height))
