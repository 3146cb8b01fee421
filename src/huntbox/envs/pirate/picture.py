"""The pirate game's board as a picture, for videos. The game itself has only a terminal."""

import numpy as np
from numpy.typing import NDArray

from huntbox.display.canvas import blank_canvas
from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import GOLD, INK, MUTED, PAPER, Colour
from huntbox.envs.rendering import FRAME_WIDTH, pixels_of
from huntbox.pirate.rules.square import COLUMN_LETTERS, SQUARES
from huntbox.pirate.view import Hole, Scene

_HEIGHT = 420
_CELL = 36
_CORNER = 40 + 38j
_PANEL = 424
_SEA: Colour = (16, 52, 78)
_SAND: Colour = (222, 198, 142)
_DUG: Colour = (104, 74, 48)
_UNFOUND: Colour = (176, 48, 40)
_SEATS: tuple[Colour, ...] = ((96, 204, 236), (240, 128, 196), (132, 220, 120), (250, 250, 250))


def picture_of(scene: Scene) -> NDArray[np.uint8]:
    """Draw the map, with the scoreboard beside it."""
    canvas = blank_canvas(FRAME_WIDTH, _HEIGHT)
    canvas.fill(_SEA)
    for index, letter in enumerate(COLUMN_LETTERS):
        middle = (index + 0.5) * _CELL
        canvas.text(letter, _CORNER + complex(middle, -14), 14, MUTED, anchor="center")
        canvas.text(str(index + 1), _CORNER + complex(-16, middle), 14, MUTED, anchor="center")
    for square in SQUARES:
        canvas.fill(_SAND, _box_of(square), 5)
    for square in scene.unfound:
        canvas.text("X", _box_of(square).centre, 20, _UNFOUND, anchor="center", bold=True)
    for hole in scene.holes:
        _draw_hole(canvas, hole)
    _draw_scores(canvas, scene)
    return pixels_of(canvas)


def _box_of(name: str) -> Box:
    """Return where a square is drawn."""
    square = SQUARES[name]
    corner = _CORNER + complex(square.column - 1, square.row - 1) * _CELL
    return Box(corner.real, corner.imag, _CELL, _CELL).inset(1)


def _draw_hole(canvas: Canvas, hole: Hole) -> None:
    """Draw a find's value or a miss's paces, rimmed in its digger's colour."""
    box = _box_of(hole.square)
    canvas.fill(_SEATS[hole.seat], box, 5)
    canvas.fill(GOLD if hole.treasure else _DUG, box.inset(3), 3)
    if number := hole.treasure.value if hole.treasure else hole.paces:
        colour = INK if hole.treasure else MUTED if hole.outdated else PAPER
        canvas.text(str(number), box.centre, 16, colour, anchor="center", bold=not hole.outdated)


def _draw_scores(canvas: Canvas, scene: Scene) -> None:
    """Write each player's points and digs, and how much is left to find."""
    for seat, player in enumerate(scene.players):
        at = complex(_PANEL, _CORNER.imag + 64 * seat)
        canvas.text(player.name, at, 17, _SEATS[seat], bold=True)
        digs = "out" if player.out else f"digs {player.digs}"
        mark = ", winner" if seat in scene.winners else ", to play" if seat == scene.turn else ""
        canvas.text(f"points {player.points}, {digs}{mark}", at + 24j, 14)
    foot = complex(_PANEL, _CORNER.imag + len(COLUMN_LETTERS) * _CELL)
    canvas.text(f"Still buried: {scene.treasures_left}", foot, 15, GOLD, anchor="bottomleft")
