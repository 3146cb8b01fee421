"""The strip above a game: the level's name, the energy, what is left, the clock and the par."""

from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import INK, MUTED, PAPER, Colour
from huntbox.drawing.figure import Figure
from huntbox.drawing.widgets.keybar import above_keybar
from huntbox.tomb.art.effect_figures import FlameFigure, StarFigure
from huntbox.tomb.art.items import ChestFigure, SandwichFigure
from huntbox.tomb.art.locks import KeyFigure
from huntbox.tomb.art.palette import BAD, BULLET_GREEN, FLAME, GOLD
from huntbox.tomb.art.pharaoh import PharaohFigure
from huntbox.tomb.art.zombie import ZombieFigure
from huntbox.tomb.files.best_times import MOST_STARS, stars_for
from huntbox.tomb.labyrinth_view import LabyrinthView
from huntbox.tomb.rules.constants import SHOT_COST
from huntbox.tomb.rules.labyrinth.constants import TORCH_TICKS
from huntbox.tomb.screens.messages import play_time, shortened_in_middle
from huntbox.tomb.view import View

STRIP_HEIGHT = 44  # at a width of 1024

_UNLIT: Colour = (66, 60, 82)
_ENERGY_BARS = 15


def strip_and_level_box(canvas: Canvas, height: float) -> tuple[Canvas, Box]:
    """Return a strip across the top, `height` points high, and the box between it and the keys."""
    free = canvas.part(above_keybar(canvas))
    point = min(free.box.width / 1024, free.box.height / 440)  # The strip needs 1024 points.
    strip = free.part(Box(0, 0, free.box.width, round(height * point))).with_density(point)
    strip.fill(INK)
    top = strip.box.height
    return strip, Box(0, top, free.box.width, max(free.box.height - top, 1))


def draw_scoreboard(strip: Canvas, name: str, scene: View, par: int | None) -> None:
    """Draw the scoreboard on the strip."""
    point = strip.density
    origin = strip.box.centre - 512 * point

    def write(words: str, left: float, size: float, colour: Colour, side: str = "midleft") -> None:
        """Write on the strip, `left` points from its start."""
        strip.text(words, origin + left * point, size, colour, anchor=side, bold=True)

    write(shortened_in_middle(name, 26), 16, 17, GOLD)
    _draw_energy(strip, origin + 290 * point, scene.energy)
    if isinstance(scene, LabyrinthView):
        draw_torch_timer(strip, origin + 478 * point, scene)
        for slot, colour in enumerate(scene.held_keys):
            strip.stamp_figure(KeyFigure(colour), origin + (566 + 32 * slot) * point, 0.56 * point)
        goal: Figure = PharaohFigure() if scene.is_guarded else ChestFigure()
        strip.stamp_figure(goal, origin + (698 + 3j) * point, 0.4 * point)
    else:
        goal = ZombieFigure() if scene.zombies else ChestFigure()
        strip.stamp_figure(goal, origin + 510 * point, 0.5 * point)
        write(f"{len(scene.zombies):,}" if scene.zombies else "go!", 530, 17, PAPER)
        strip.stamp_figure(SandwichFigure(), origin + (600 + 2j) * point, 0.62 * point)
        write(f"{len(scene.sandwiches):,}", 620, 17, PAPER)
    write(play_time(scene.tick, scene.rules), 800, 20, PAPER, "midright")
    if par is not None:
        draw_stars(strip, origin + 856 * point, stars_for(scene.tick, par), 0.52)
        write(f"par {play_time(par, scene.rules)}", 1008, 15, MUTED, "midright")


def draw_stars(canvas: Canvas, centre: Vector, earned: int, size: float) -> None:
    """Draw a row of stars, with the earned ones in gold."""
    scale = size * canvas.density
    for index in range(MOST_STARS):
        star = StarFigure(GOLD if index < earned else _UNLIT)
        canvas.stamp_figure(star, centre + (index - 1) * 44 * scale, scale)


def draw_torch_timer(strip: Canvas, start: Vector, scene: LabyrinthView) -> None:
    """Draw a flame, and a bar that runs down until the torch next burns energy."""
    point, is_lit = strip.density, scene.energy > 0
    strip.stamp_figure(FlameFigure(0), start + 10j * point, 0.75 * point, 1 if is_lit else 0.25)
    bar = Box(start.real + 12 * point, start.imag - 4 * point, 52 * point, 8 * point)
    strip.fill(_UNLIT, bar)
    left = 1 - scene.tick % TORCH_TICKS / TORCH_TICKS if is_lit else 0
    strip.fill(FLAME, bar._replace(width=bar.width * left))


def _draw_energy(strip: Canvas, start: Vector, energy: int) -> None:
    """Draw a bar for each unit of energy, grouped into shots. Too few for a shot are red."""
    point, loaded = strip.density, energy - energy % SHOT_COST
    for bar in range(_ENERGY_BARS):
        spare = GOLD if loaded else BAD
        colour = BULLET_GREEN if bar < loaded else spare if bar < energy else _UNLIT
        corner = start + (9 * bar + 6 * (bar // SHOT_COST) - 9j) * point
        strip.fill(colour, Box(corner.real, corner.imag, 7 * point, 18 * point), 2 * point)
    if energy > _ENERGY_BARS:
        strip.text("+", start + 163 * point, 17, BULLET_GREEN, anchor="midleft", bold=True)
