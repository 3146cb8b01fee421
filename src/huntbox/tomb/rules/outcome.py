"""The ways in which a game can end."""

from enum import StrEnum


class Outcome(StrEnum):
    """Why a game ended."""

    WON = "won"
    """The explorer met the treasure, and nothing that guards it is left."""
    EXHAUSTED = "exhausted"
    """She has too little energy to shoot what still guards the treasure."""
    BITTEN = "bitten"
    """A bite cost more energy than she had."""
    MET_ZOMBIE = "met_zombie"
    """Encounter rules: she met the zombie, which is how every encounter ends."""
    OUT_OF_TIME = "out_of_time"
    """The tick limit was reached."""
    SPIKED = "spiked"
    """Labyrinth rules: a trap cost more energy than she had."""
    CURSED = "cursed"
    """Labyrinth rules: a curse cost more energy than she had."""
