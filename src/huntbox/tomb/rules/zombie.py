"""A zombie's moods."""

from enum import StrEnum


class Mood(StrEnum):
    """What a zombie is doing. Only restless zombies are ever awake."""

    ASLEEP = "asleep"
    RISING = "rising"
    CHASING = "chasing"
    DAZED = "dazed"
