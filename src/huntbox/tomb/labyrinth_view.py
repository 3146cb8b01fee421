"""What a bot or a player sees of a labyrinth: only what the torch shows."""

from dataclasses import dataclass

from huntbox.core.vectors import Vector
from huntbox.tomb.rules.labyrinth.enemy import EnemyKind
from huntbox.tomb.rules.labyrinth.layout import KeyColour
from huntbox.tomb.rules.labyrinth.tiles import Tile
from huntbox.tomb.view import Sandwich, View, Zombie


@dataclass(frozen=True, slots=True, kw_only=True)
class Enemy(Zombie):
    """An enemy of any kind."""

    kind: EnemyKind
    """What it is."""
    aim: Vector
    """While it is aiming or charging, the direction of its attack. Otherwise [0, 0]."""
    shots_to_kill: int | None
    """How many bullets must still hurt it. No number kills a mummy."""


@dataclass(frozen=True, slots=True)
class Key:
    """A key that lies on the floor."""

    id: int
    """Its place among the level's keys, from 0."""
    position: Vector
    """Where it is, as [x, y]."""
    colour: KeyColour
    """It opens every door of this colour."""


@dataclass(frozen=True, slots=True)
class Door:
    """A door that is shut."""

    id: int
    """Its place among the level's doors, from 0."""
    colour: KeyColour
    """It opens when she comes within 50 with a key of this colour."""
    tiles: tuple[Tile, ...]
    """Those of its tiles that she sees, each as [column, row]."""


@dataclass(frozen=True, slots=True)
class Trap:
    """A trap."""

    id: int
    """Its place among the level's traps, from 0."""
    position: Vector
    """Where it is, as [x, y]."""
    ticks_to_reset: int
    """For how many more ticks it is harmless. At 0 it springs on anyone within 30."""


@dataclass(frozen=True, slots=True)
class Curse:
    """One of the pharaoh's curses, in flight."""

    id: int
    """How many he threw before it."""
    position: Vector
    """Where it is, as [x, y]."""
    direction: Vector
    """The direction in which it flies, as [dx, dy] of length 1."""


@dataclass(frozen=True, slots=True)
class LabyrinthView(View):
    """What the torch shows when the explorer chooses her step. A tile is 32 by 32."""

    zombies: tuple[Enemy, ...]
    """The enemies that she sees, of every kind."""
    awake: tuple[Enemy, ...]
    """Those of them that are not asleep."""
    sandwiches: tuple[Sandwich, ...]
    """The sandwiches that she sees."""
    nearest_zombie: Enemy | None
    """The nearest enemy that she sees, if any."""
    nearest_sandwich: Sandwich | None
    """The nearest sandwich that she sees, if any."""
    treasure: Vector | None
    """Where the treasure is, as [x, y], if she sees it."""
    is_guarded: bool
    """Whether a pharaoh must die before she can take the treasure."""
    torch_reach: float
    """How far she sees."""
    tile: Tile
    """The tile on which she stands, as [column, row]."""
    floor: tuple[Tile, ...]
    """The floor that she sees. She can walk between the middles of two tiles that share a side."""
    walls: tuple[Tile, ...]
    """The tiles that she sees which are wholly or partly wall."""
    doors: tuple[Door, ...]
    """The shut doors that she sees. An open door's tiles are floor."""
    loose_keys: tuple[Key, ...]
    """The keys that she sees on the floor."""
    held_keys: tuple[KeyColour, ...]
    """The colours of the keys that she has."""
    traps: tuple[Trap, ...]
    """The traps that she sees."""
    curses: tuple[Curse, ...]
    """The curses that she sees."""


@dataclass(frozen=True, slots=True)
class Remembered:
    """The things that she has seen at any time, and that have not been taken or opened since."""

    sandwiches: tuple[Sandwich, ...]
    keys: tuple[Key, ...]
    doors: tuple[int, ...]
    """The ids of shut doors."""
    traps: tuple[Vector, ...]
    treasure: Vector | None
