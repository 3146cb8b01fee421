"""The labyrinth editor's camera. Unlike `PanZoom` it has no edges, since a level can grow."""

import math

from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.camera import Camera
from huntbox.tomb.level import MAX_COORDINATE
from huntbox.tomb.rules.labyrinth.constants import TILE
from huntbox.tomb.rules.labyrinth.rectangle import Rectangle

WORLD = Rectangle.around(0j).grown(MAX_COORDINATE)
"""Every point that a level file can hold."""

_NOTCH = 2 ** (1 / 3)  # Zoom goes by steps, so that the sprites of one step are used again.
_CLOSEST = 2.0  # points to a unit
_NOTCHES_OUT = 6  # from the view of the whole level
_MARGIN = 2 * TILE


class EditCamera:
    """Moves only when it is told to, so that nothing slides under the mouse."""

    def __init__(self, extent: Rectangle) -> None:
        self._box, self._density = Box(0, 0, 1024, 768), 1.0
        self.fit(extent)

    @property
    def camera(self) -> Camera:
        """The camera as it is now. Its origin is a whole pixel."""
        scale = self._fitted_scale() * _NOTCH ** round(self._notches)
        origin = self._box.centre - self._centre * scale
        return Camera(self._box, complex(round(origin.real), round(origin.imag)), scale)

    @property
    def pixels_per_point(self) -> float:
        """The density of the canvas."""
        return self._density

    def show_in(self, box: Box, density: float) -> None:
        """Use these pixels from now on."""
        self._box, self._density = box, density

    def fit(self, extent: Rectangle) -> None:
        """Show all of a rectangle."""
        self._fitted, self._centre, self._notches = extent.grown(_MARGIN), extent.centre, 0.0

    def pan(self, pixels: Vector) -> None:
        """Drag the level by so many pixels."""
        self._centre = WORLD.nearest_to(self._centre - pixels / self.camera.scale)

    def zoom(self, notches: float, pivot: Vector) -> None:
        """Zoom in, or out if negative, keeping the place under the pixel `pivot` where it is."""
        before = self.camera
        most = round(math.log(_CLOSEST * self._density / self._fitted_scale(), _NOTCH))
        self._notches = min(max(self._notches + notches, -_NOTCHES_OUT), max(most, 0))
        if self.camera.scale != before.scale:
            self.pan(pivot - self.camera.to_pixels(before.to_world(pivot)))

    def _fitted_scale(self) -> float:
        """Return the scale at which the fitted rectangle just fills the box."""
        size = self._fitted.size
        return min(self._box.width / size.real, self._box.height / size.imag)
