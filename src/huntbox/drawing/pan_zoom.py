"""Moving a camera over a world, as the user drags and zooms."""

import math

from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.camera import Camera

_NOTCH = 2 ** (1 / 3)  # Zoom goes by steps, so that art made for one step is used again.


class PanZoom:
    """Keeps its `camera` inside a world whose top-left corner is (0, 0)."""

    def __init__(self, width: float, height: float, closest: float) -> None:
        """Show the whole world. It can zoom in to about `closest` points a unit."""
        self._size = complex(width, height)
        self._closest = closest
        self._room, self._density = Box(0, 0, width, height), 1.0
        self._notches = 0.0
        self._centre = self._size / 2
        self.camera = Camera(self._room)

    def fit(self, room: Box, density: float) -> None:
        """Show the world in these pixels from now on."""
        self._room, self._density = room, density
        self._update_camera()

    def look_at(self, place: Vector) -> None:
        """Put a place as near the middle as the world's edges allow."""
        self._centre = place
        self._update_camera()

    def pan(self, pixels: Vector) -> None:
        """Drag the world by so many pixels."""
        self.look_at(self._centre - pixels / self.camera.scale)

    def zoom(self, notches: float, pivot: Vector) -> None:
        """Zoom in, or out if negative, keeping the place under the pixel `pivot` where it is."""
        place = self.camera.to_world(pivot)
        self._notches += notches
        self._update_camera()
        self.pan(pivot - self.camera.to_pixels(place))

    def show_all(self) -> None:
        """Zoom right out."""
        self._notches = 0.0
        self._update_camera()

    def _update_camera(self) -> None:
        """Hold the zoom and the centre within their limits, and make the camera for them."""
        room, size, centre = self._room, self._size, self._centre
        widest = min(room.width / size.real, room.height / size.imag)
        most = max(round(math.log(self._closest * self._density / widest, _NOTCH)), 0)
        self._notches = min(max(self._notches, 0.0), most)
        scale = widest * _NOTCH ** round(self._notches)
        x, left, width, origin_x = _fit_axis(centre.real, size.real, room.left, room.width, scale)
        y, top, height, origin_y = _fit_axis(centre.imag, size.imag, room.top, room.height, scale)
        self._centre = complex(x, y)
        self.camera = Camera(Box(left, top, width, height), complex(origin_x, origin_y), scale)


def _fit_axis(
    centre: float, length: float, start: float, pixels: float, scale: float
) -> tuple[float, int, int, int]:
    """Fit one axis: return its centre, the viewport's start and length, and the origin."""
    whole = max(round(length * scale), 1)
    shown = max(min(whole, int(pixels)), 1)
    first = round(start) + (int(pixels) - shown) // 2
    passed = min(max(centre * scale - shown / 2, 0), whole - shown)
    return (passed + shown / 2) / scale, first, shown, first - round(passed)
