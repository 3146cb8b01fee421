"""The camera: which part of a world shows in a box of pixels, and how large."""

import math

from huntbox.core.vectors import Vector
from huntbox.display.canvas import Box

_NOTCH = 2 ** (1 / 3)  # Zoom goes by steps, so that art made for one step is used again.


class Camera:
    """Pans and zooms over a world whose top-left corner is (0, 0), and never leaves it."""

    def __init__(self, width: float, height: float, closest: float) -> None:
        """Show the whole world. It can zoom in to about `closest` points a unit."""
        self._size = complex(width, height)
        self._closest = closest
        self._room, self._density = Box(0, 0, width, height), 1.0
        self._notches = 0.0
        self._centre = self._size / 2
        self.scale = 1.0  # pixels to a unit
        self.origin = 0j  # the pixel on which the world's (0, 0) falls
        self.window = self._room  # the pixels in which the world shows

    @property
    def seen(self) -> Box:
        """The part of the world that shows, in its own units."""
        corner, window = self.to_world(self.window.corner), self.window
        return Box(corner.real, corner.imag, window.width / self.scale, window.height / self.scale)

    def to_pixels(self, place: Vector) -> Vector:
        """Return where a place in the world is drawn."""
        return self.origin + place * self.scale

    def to_world(self, pixel: Vector) -> Vector:
        """Return the place in the world that is drawn at a pixel."""
        return (pixel - self.origin) / self.scale

    def fit(self, room: Box, density: float) -> None:
        """Use these pixels from now on."""
        self._room, self._density = room, density
        self._settle()

    def look_at(self, place: Vector) -> None:
        """Put a place as near the middle as the world's edges allow."""
        self._centre = place
        self._settle()

    def pan(self, pixels: Vector) -> None:
        """Drag the world by so many pixels."""
        self.look_at(self._centre - pixels / self.scale)

    def zoom(self, notches: float, pivot: Vector) -> None:
        """Zoom in, or out if negative, keeping the place under the pixel `pivot` where it is."""
        place = self.to_world(pivot)
        self._notches += notches
        self._settle()
        self.pan(pivot - self.to_pixels(place))

    def show_all(self) -> None:
        """Zoom right out."""
        self._notches = 0.0
        self._settle()

    def _settle(self) -> None:
        """Hold the zoom and the centre within their limits, and work out what follows."""
        room, size = self._room, self._size
        widest = min(room.width / size.real, room.height / size.imag)
        most = max(round(math.log(self._closest * self._density / widest, _NOTCH)), 0)
        self._notches = min(max(self._notches, 0.0), most)
        self.scale = widest * _NOTCH ** round(self._notches)
        x, left, width, origin_x = self._along(self._centre.real, size.real, room.left, room.width)
        y, top, height, origin_y = self._along(self._centre.imag, size.imag, room.top, room.height)
        self._centre, self.origin = complex(x, y), complex(origin_x, origin_y)
        self.window = Box(left, top, width, height)

    def _along(
        self, centre: float, length: float, start: float, pixels: float
    ) -> tuple[float, int, int, int]:
        """Settle one axis: return its centre, its window's start and length, and its origin."""
        whole = max(round(length * self.scale), 1)
        shown = max(min(whole, int(pixels)), 1)
        first = round(start) + (int(pixels) - shown) // 2
        passed = min(max(centre * self.scale - shown / 2, 0), whole - shown)
        return (passed + shown / 2) / self.scale, first, shown, first - round(passed)
