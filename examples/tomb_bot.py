"""A tomb bot that wastes fewer steps than the starter, under classic rules.

Try it with: huntbox arena tomb examples/tomb_bot.py autopilot planner
"""

import math
from typing import Any

SHOT_COST = 3
BULLET_REACH = 25
WORTH_A_DETOUR = 0.7  # A sandwich this much nearer than the next zombie is eaten on the way.


def act(view: Any) -> dict[str, list[float]]:
    """Walk to the next thing worth having. She eats and fires by herself."""
    zombies = [z.position for z in view.zombies if not is_doomed(z.position, view.bullet)]
    if not zombies:
        return {"toward": view.treasure}
    zombie = min(zombies, key=lambda position: math.dist(view.position, position))
    if view.nearest_sandwich and view.energy < SHOT_COST * len(zombies):
        sandwich = view.nearest_sandwich.position
        detour = WORTH_A_DETOUR * math.dist(view.position, zombie)
        if view.energy < SHOT_COST or math.dist(view.position, sandwich) < detour:
            return {"toward": sandwich}
    return {"toward": zombie}


def is_doomed(zombie: list[float], bullet: Any) -> bool:
    """Tell whether the bullet in flight is about to hit a zombie, so that she can move on."""
    if bullet is None:
        return False
    offset = (complex(*zombie) - complex(*bullet.position)) / complex(*bullet.direction)
    return 0 <= offset.real < 150 and abs(offset.imag) < BULLET_REACH / 2
