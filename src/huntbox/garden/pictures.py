"""A picture of a garden, drawn with no window."""

from typing import Any

from huntbox.display.canvas import blank_canvas
from huntbox.garden.match import GardenMatch
from huntbox.garden.screens.stage import GardenStage


def picture_of(match: GardenMatch, width: int | None = None, colour_by: str | None = None) -> Any:
    """Draw a garden as it is now, at its usual width or another. Return a Pillow image."""
    stage = GardenStage(match, colour_by=colour_by)
    usual_width, usual_height = stage.size
    scale = (width or usual_width) / usual_width
    canvas = blank_canvas(round(usual_width * scale), round(usual_height * scale), scale)
    stage.draw(canvas, 1.0)
    return canvas.image()
