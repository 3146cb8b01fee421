"""A small picture of the ladybird's path up to the tick on which a rule is broken."""

import base64

from huntbox.core.vectors import Vector
from huntbox.garden.grading.checks import GardenOptions
from huntbox.garden.grading.tracks import Tracks

_TICKS_SHOWN = 600
_FRAME = 0.07  # of the garden's width, so that a path just outside it is seen


def path_picture(tracks: Tracks, garden: GardenOptions, tick: int) -> str:
    """Return the `data:` address of an SVG of the garden, her path, her circle and any aphid."""
    her, frame, line = tracks.ladybird_at(tick), garden.width * _FRAME, garden.width / 300
    path = [tracks.ladybird_at(t).place for t in range(her.tick - _TICKS_SHOWN, her.tick + 30)]
    points = " ".join(dict.fromkeys(f"{place.real:.0f},{place.imag:.0f}" for place in path))
    aphids = [aphid.last for aphid in tracks.aphids if aphid.first.tick <= tick <= aphid.last.tick]
    size = f"{garden.width + 2 * frame:g} {garden.height + 2 * frame:g}"
    shapes = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{-frame:g} {-frame:g} {size}" '
        f'style="background:#6b5138" stroke-width="{line:g}">',
        f'<rect width="{garden.width:g}" height="{garden.height:g}" fill="#cfe3ac"/>',
        f'<polyline points="{points}" fill="none" stroke="#3b4a2a" stroke-linejoin="round"/>',
        *(_circle(seen.place, max(seen.radius, 3 * line), "#2f9e44") for seen in aphids[:20]),
        _circle(her.place, max(her.radius, 3 * line), "#d6331f"),
        "</svg>",
    ]
    return f"data:image/svg+xml;base64,{base64.b64encode(''.join(shapes).encode()).decode()}"


def _circle(centre: Vector, radius: float, colour: str) -> str:
    """Return a circle through which the path can be seen."""
    place = f'cx="{centre.real:g}" cy="{centre.imag:g}" r="{radius:g}"'
    return f'<circle {place} fill="{colour}" fill-opacity=".55" stroke="{colour}"/>'
