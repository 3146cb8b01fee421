"""Draws the signs that tell what an enemy is doing: its aim, its daze, its sleep and its shield."""

import cmath
import math

from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.colours import PAPER, faded
from huntbox.tomb.art.effect_figures import GlowFigure, StarFigure
from huntbox.tomb.art.mummy import BEAT_POSES
from huntbox.tomb.art.palette import BAD, CURSE, GOLD, OUTLINE, PALE_STONE
from huntbox.tomb.art.pharaoh import ShieldFigure
from huntbox.tomb.art.signs import ChevronFigure, SnoreFigure
from huntbox.tomb.labyrinth_match import LabyrinthMatch
from huntbox.tomb.labyrinth_view import Enemy
from huntbox.tomb.rules.labyrinth import constants
from huntbox.tomb.rules.labyrinth.enemies import fan_of_curses
from huntbox.tomb.rules.labyrinth.enemy import EnemyKind
from huntbox.tomb.rules.zombie import Mood
from huntbox.tomb.screens.labyrinth.renderer import LabyrinthRenderer

_HEADS = {EnemyKind.ZOMBIE: -44j, EnemyKind.MUMMY: -50j, EnemyKind.JACKAL: -36j}
_PHARAOH_HEAD = -72j
_CHEVRON_GAP = 28
_HEALTH = len(constants.PHARAOH_CURSES)


def aim_marks(enemy: Enemy, match: LabyrinthMatch) -> list[tuple[int, ChevronFigure, Vector]]:
    """List the marks along an enemy's attack, as far as she sees, each with its rank from 1."""
    if enemy.mood is not Mood.AIMING:
        return []
    lines: tuple[Vector, ...] = (enemy.aim,)
    length, colour = abs(match.position - enemy.position) + constants.JACKAL_OVERSHOOT, BAD
    if enemy.kind is EnemyKind.PHARAOH:
        lines = fan_of_curses(enemy.aim, _HEALTH - (enemy.shots_to_kill or 0))
        length, colour = 5 * _CHEVRON_GAP, CURSE
    marks = []
    for line in lines:
        figure = ChevronFigure(colour, round(math.degrees(cmath.phase(line)) / 10) * 10)
        for rank in range(1, round(length / _CHEVRON_GAP) + 1):
            if not match.shows(point := enemy.position + line * rank * _CHEVRON_GAP):
                break
            marks.append((rank, figure, point))
    return marks


def draw_under(renderer: LabyrinthRenderer, enemy: Enemy, place: Vector) -> None:
    """Draw the dust behind a charging jackal, and the glow under a pharaoh who takes aim."""
    if enemy.mood is Mood.CHARGING:
        for puff in 1, 2, 3:
            at = place + 4j - 16 * puff * enemy.aim
            renderer.draw_figure(GlowFigure(PALE_STONE), at, 0.5, 1 - puff / 4)
    elif enemy.mood is Mood.AIMING and enemy.kind is EnemyKind.PHARAOH:
        renderer.draw_figure(GlowFigure(faded(CURSE, 0.8), 0.4), place + 8j, 2.2)


def draw_over(renderer: LabyrinthRenderer, enemy: Enemy, place: Vector, clock: float) -> None:
    """Draw stars round a dazed head, snores over a sleeping one, and the pharaoh's defences."""
    head = place + _HEADS.get(enemy.kind, _PHARAOH_HEAD)
    if enemy.mood is Mood.DAZED:
        for star in range(3):
            turn = cmath.rect(1, 6 * clock + math.tau * star / 3)
            at = head + complex(18 * turn.real, 5 * turn.imag)
            renderer.draw_figure(StarFigure(OUTLINE), at, 0.42)
            renderer.draw_figure(StarFigure(GOLD), at, 0.32)
    elif enemy.mood is Mood.ASLEEP:
        low = 20j if enemy.kind is EnemyKind.JACKAL else 0j
        for snore in range(2):
            share = (0.45 * clock + 0.37 * enemy.id + snore / 2) % 1
            at = head + low + 14 + complex(10, -20) * share
            renderer.draw_figure(SnoreFigure(), at, 0.8, 2.4 * math.sin(math.pi * share))
    if enemy.kind is EnemyKind.PHARAOH:
        if enemy.mood is not Mood.DAZED:
            renderer.draw_figure(ShieldFigure(int(8 * clock) % BEAT_POSES), place - 30j, 1.2)
        _draw_health(renderer, head - 24j, enemy.shots_to_kill or 0)


def _draw_health(renderer: LabyrinthRenderer, centre: Vector, left: int) -> None:
    """Draw a bar with a block for each hit that the pharaoh can still take."""
    camera, canvas = renderer.pixel_camera, renderer.canvas
    unit, at = camera.scale, camera.to_pixels(centre)
    canvas.fill(OUTLINE, Box.around(at, (14 * _HEALTH + 3) * unit, 11 * unit), 3 * unit)
    for block in range(_HEALTH):
        box = Box.around(at + 14 * unit * (block - (_HEALTH - 1) / 2), 12 * unit, 6 * unit)
        canvas.fill(BAD if block < left else faded(PAPER, 0.2), box)
