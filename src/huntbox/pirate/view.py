"""What players, bots and onlookers are shown. The rules make these values, which never change."""

from dataclasses import dataclass
from enum import StrEnum


class Phase(StrEnum):
    """What the game is waiting for."""

    DIG = "dig"
    SHOP = "shop"
    OVER = "over"


@dataclass(frozen=True)
class Offer:
    """A shovel for sale."""

    kind: str
    """Its name, which is also the action that buys it."""
    digs: int
    """How many Dig Points it gives."""
    price: int
    """Its cost in Pirate Points."""


@dataclass(frozen=True)
class Treasure:
    """One treasure."""

    name: str
    """What it is, such as "a ruby ring"."""
    value: int
    """The Pirate Points that its finder gains."""


@dataclass(frozen=True)
class Standing:
    """One line of the scoreboard."""

    name: str
    """The player's full name."""
    points: int
    """Pirate Points."""
    digs: int
    """Dig Points left."""
    out: bool
    """Whether the player will never dig again."""


@dataclass(frozen=True)
class Hole:
    """A square that has been dug."""

    square: str
    """Its name, such as "B7"."""
    seat: int
    """The seat of the player who dug it."""
    treasure: Treasure | None = None
    """What was found, or null for a miss."""
    paces: int | None = None
    """After a miss under captain's rules, rows plus columns to the nearest treasure then buried."""
    outdated: bool = False
    """Whether a later find was exactly `paces` away, so the nearest may now be further away."""


@dataclass(frozen=True)
class View:
    """All that one player knows."""

    rules: str
    """Either "classic" or "captain"."""
    seat: int
    """Your place in `players`, from 0."""
    phase: Phase
    """Whether the player whose turn it is must dig or answer the shop."""
    legal: tuple[str, ...]
    """Every action that you may take now; none when it is not your turn."""
    players: tuple[Standing, ...]
    """The scoreboard, in order of play."""
    holes: tuple[Hole, ...]
    """Every dig so far, the earliest first."""
    treasures_left: int
    """How many treasures are still buried."""
    shop: tuple[Offer, ...]
    """The shovels for sale when one breaks; none under classic rules."""


@dataclass(frozen=True)
class Scene:
    """What an onlooker sees."""

    rules: str
    phase: Phase
    turn: int | None
    """The seat that must choose, or None when nobody must."""
    players: tuple[Standing, ...]
    holes: tuple[Hole, ...]
    treasures_left: int
    winners: tuple[int, ...]
    """Empty until the end. More than one is a draw."""
    unfound: dict[str, Treasure]
    """Empty until the end, and then where the rest of the treasure lay."""
