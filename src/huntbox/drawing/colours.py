"""Colours: red, green, blue and perhaps opacity, each from 0 to 255."""

import colorsys
from typing import TypeAlias

Colour: TypeAlias = tuple[int, int, int] | tuple[int, int, int, int]

WHITE: Colour = (255, 255, 255)
INK: Colour = (20, 22, 28)
PAPER: Colour = (243, 238, 224)
MUTED: Colour = (168, 168, 164)
GOLD: Colour = (244, 194, 84)


def opacity_of(colour: Colour) -> int:
    """Return how solid a colour is, from 0 to 255."""
    return colour[3] if len(colour) == 4 else 255


def faded(colour: Colour, opacity: float) -> Colour:
    """Return the colour with that share, 0 to 1, of its opacity."""
    return (*colour[:3], round(opacity_of(colour) * min(max(opacity, 0.0), 1.0)))


def mixed(first: Colour, second: Colour, share: float) -> Colour:
    """Return the colour that lies `share`, 0 to 1, of the way from `first` to `second`."""
    share = min(max(share, 0.0), 1.0)
    ends = zip((*first[:3], opacity_of(first)), (*second[:3], opacity_of(second)), strict=True)
    red, green, blue, opacity = (round(start + (end - start) * share) for start, end in ends)
    return red, green, blue, opacity


def legible(colour: Colour, background: Colour) -> Colour:
    """Return a colour of the same hue that is light or dark enough to write on a background."""
    if _brightness(background) < 0.5:
        return mixed(colour, WHITE, 1 - 0.48 / max(1 - _brightness(colour), 0.48))
    hue, saturation, value = colorsys.rgb_to_hsv(*(part / 255 for part in colour[:3]))
    deep = from_hue(360 * hue, saturation**0.6, value)  # Darkening alone would make it muddy.
    return mixed(deep, (0, 0, 0), 1 - 0.46 / max(_brightness(deep), 0.46))


def _brightness(colour: Colour) -> float:
    """Return how bright a colour looks, from 0 to 1."""
    return colorsys.rgb_to_yiq(*(part / 255 for part in colour[:3]))[0]


def from_hue(degrees: float, saturation: float, brightness: float) -> Colour:
    """Make a colour from its place on the colour wheel; the other two run from 0 to 1."""
    red, green, blue = colorsys.hsv_to_rgb(degrees / 360 % 1, saturation, brightness)
    return round(red * 255), round(green * 255), round(blue * 255)
