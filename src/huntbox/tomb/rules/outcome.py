"""The ways in which a game can end."""

from enum import StrEnum


class Outcome(StrEnum):
    """Why a game ended."""

    WON = "won"
    """No zombie is left, and the explorer met the treasure."""
    EXHAUSTED = "exhausted"
    """She has too little energy to shoot the zombies that are left."""
    BITTEN = "bitten"
    """Restless rules: a bite cost more energy than she had."""
    MET_ZOMBIE = "met_zombie"
    """Encounter rules: she met the zombie, which is how every encounter ends."""
    OUT_OF_TIME = "out_of_time"
    """The tick limit was reached."""
