"""Tiles: the squares into which the floor is divided for seeing and for finding a way."""

import math
from typing import TypeAlias

from huntbox.core.vectors import Vector
from huntbox.tomb.rules.labyrinth.constants import TILE
from huntbox.tomb.rules.labyrinth.rectangle import Rectangle

Tile: TypeAlias = tuple[int, int]
"""A column and a row. Tile (0, 0) has its top-left corner at x = 0 and y = 0."""


def tile_at(point: Vector) -> Tile:
    """Return the tile that holds a point."""
    return math.floor(point.real / TILE), math.floor(point.imag / TILE)


def centre_of(tile: Tile) -> Vector:
    """Return the point in the middle of a tile."""
    return complex((tile[0] + 0.5) * TILE, (tile[1] + 0.5) * TILE)


def square_of(tile: Tile) -> Rectangle:
    """Return the square that a tile covers."""
    return Rectangle.at(tile[0] * TILE, tile[1] * TILE, TILE, TILE)


def beside(tile: Tile) -> tuple[Tile, ...]:
    """Return the four tiles that share a side with this one."""
    column, row = tile
    return (column + 1, row), (column, row + 1), (column - 1, row), (column, row - 1)


def block_round(tile: Tile) -> list[Tile]:
    """Return this tile and the eight that touch it."""
    column, row = tile
    return [(column + across, row + down) for down in (-1, 0, 1) for across in (-1, 0, 1)]
