"""The look on Pete's face."""

from enum import StrEnum

from huntbox.pirate.view import Scene


class Expression(StrEnum):
    """Each has its own portrait."""

    NEUTRAL = "neutral"
    HAPPY = "happy"
    ANGRY = "angry"


def petes_expression(scene: Scene) -> Expression:
    """Pete grins at a find and at the end, and scowls at a miss."""
    if not scene.holes:
        return Expression.NEUTRAL
    return Expression.HAPPY if scene.winners or scene.holes[-1].treasure else Expression.ANGRY
