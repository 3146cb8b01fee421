"""The marks on the floor that help the player to walk and to aim."""

from huntbox.core.vectors import Vector, distance
from huntbox.drawing.colours import faded
from huntbox.tomb.art.effect_figures import CrosshairFigure, RangeFigure
from huntbox.tomb.art.palette import BULLET_GREEN, TURQUOISE
from huntbox.tomb.rules.constants import SHOOTING_RANGE, SHOT_COST
from huntbox.tomb.screens.controls import Controls, target_of
from huntbox.tomb.screens.renderer import TombRenderer
from huntbox.tomb.view import View


def draw_aim(scene: View, controls: Controls, renderer: TombRenderer, explorer: Vector) -> None:
    """Draw the explorer's range, the enemy that Space fires at, and her destination."""
    if scene.outcome:
        return
    if controls.destination is not None:
        renderer.draw_figure(CrosshairFigure(TURQUOISE), controls.destination, 0.3)
    if not scene.nearest_zombie or scene.energy < SHOT_COST:
        return
    has_walls, target = scene.rules.properties.has_walls, target_of(scene)
    if not has_walls:  # Among walls a circle would mislead, and a target is always in range.
        renderer.draw_figure(RangeFigure(faded(BULLET_GREEN, 0.55)), explorer)
    if (
        controls.player_aims
        and target
        and (has_walls or distance(scene.position, target.position) < SHOOTING_RANGE)
    ):
        renderer.draw_around(CrosshairFigure(BULLET_GREEN), target.position)
