"""Where the side panel's parts go: in one column, or in two if the window is short and wide."""

from typing import NamedTuple

from huntbox.drawing.box import Box
from huntbox.garden.screens.panel_charts import AXIS_HEIGHT

# All of these are in points.
PANEL_WIDTH, _TWO_COLUMNS_WIDTH = 320, 580
_MARGIN, _CAPTION_HEIGHT, _TABS_HEIGHT = 10, 22, 38
_SHORTEST_CHART, _READABLE_CHART, _TALLEST_CHART = 50, 70, 104
_LEAST_PAGE_HEIGHT, _LEAST_PHONE_PAGE_HEIGHT = 340, 280


class PanelLayout(NamedTuple):
    """The pixels to a point at which the panel fits, and its boxes."""

    point: float
    whole: Box
    populations: Box
    caption: Box
    tabs: Box
    page: Box


def panel_layout(room: Box, density: float, species: int, *, fills_room: bool) -> PanelLayout:
    """Lay out a panel that charts so many species, at the right of `room` or over all of it."""
    page = _TABS_HEIGHT + (_LEAST_PHONE_PAGE_HEIGHT if fills_room else _LEAST_PAGE_HEIGHT)
    fixed, charts = 2 * _MARGIN + AXIS_HEIGHT + _CAPTION_HEIGHT, _SHORTEST_CHART * species

    def fitting(width: float, height: float, share: float) -> float:
        """Return the size of a point at which a panel fits in a share of the room's width."""
        return min(density, room.height / height, room.width * (1 if fills_room else share) / width)

    single = fitting(PANEL_WIDTH, fixed + charts + page, 1 / 3)
    double = fitting(_TWO_COLUMNS_WIDTH, max(fixed + charts, 2 * _MARGIN + page), 1 / 2)
    is_short = room.height < (fixed + _READABLE_CHART * species + page) * density
    is_double = is_short and double >= single
    point, width = (double, _TWO_COLUMNS_WIDTH) if is_double else (single, PANEL_WIDTH)
    pixels = room.width if fills_room else round(width * point)
    whole = room._replace(left=room.width - pixels, width=pixels)
    inner = whole.inset(_MARGIN * point)
    if is_double:
        first = inner._replace(width=(inner.width - _MARGIN * point) / 2)
        second = first._replace(left=first.left + first.width + _MARGIN * point)
    else:
        charted = min(room.height / point - fixed - page, _TALLEST_CHART * species)
        first, second = _split(inner, (charted + AXIS_HEIGHT + _CAPTION_HEIGHT) * point)
    populations, caption = _split(first, first.height - _CAPTION_HEIGHT * point)
    return PanelLayout(point, whole, populations, caption, *_split(second, _TABS_HEIGHT * point))


def _split(box: Box, height: float) -> tuple[Box, Box]:
    """Cut a box across, so far from its top."""
    rest = box._replace(top=box.top + height, height=max(box.height - height, 1))
    return box._replace(height=height), rest
