"""How fast the garden is drawn.

Ratio. The stage draws all of `wilds` on a 1244 x 882 canvas, with its border, header and deaths.
The peer blits a backdrop and then one sprite for each living thing, with one call of pygame's
quickest batch blit, `fblits`. Its sprites are the stage's own specks at the size and place of each
thing, and its list is made outside the timing. They take turns on the same ticks, and the medians
of their CPU times are compared. The stage draws what is too small to have a shape straight into
the frame, which is why it can win. Two closer views are shown beside it, timed from the moment of
the zoom, so the stage pays for painting its new sprites and the peer does not. In the first the
birds are sprites, and in the second everything is. Both have the minimap. Last comes the whole map
with its animals coloured by speed.

Frames a second. The real window's screen, with charts and sliders, runs at 1440 x 940 on SDL's
dummy driver with no cap on its rate, while the garden runs at its own speed. Ticks and automatic
saves are included; handing the frame to a real display is not. The clock is CPU time.

Zoom. The same screen zooms from the whole map to its closest and back, a step every tenth of a
second. The first run finds none of its art painted. Median and slowest frames are reported.
"""

import os
import statistics
import tempfile
import time
from collections.abc import Callable
from unittest import mock

import pygame

from huntbox.display.canvas import PygameCanvas, blank_canvas
from huntbox.display.tasks import ThreadTask
from huntbox.drawing.input import Key
from huntbox.drawing.sprite_factory import stepped
from huntbox.garden.art.marks import SpeckFigure
from huntbox.garden.art.palette import APHID, BIRD, LADYBIRD
from huntbox.garden.commands.session_manager import SessionManager
from huntbox.garden.engine.choice import EngineName
from huntbox.garden.files.scenarios import load_scenario
from huntbox.garden.scene import Scene
from huntbox.garden.screens.hints import COLOURING_KEY
from huntbox.garden.screens.stage import GardenStage
from huntbox.garden.screens.watch import WatchScreen
from huntbox.garden.sessions import open_garden

SEED = 1
TICKS = 40
SECONDS = 6
RATIO_TARGET = 2.0
COLOURED = "the whole map, coloured by speed"
VIEWS = {"the whole map": 0, "a sixteenth of it": 6, "a fortieth of it": 8, COLOURED: 0}


def cpu_time(work: Callable[..., object], *arguments: object) -> float:
    """Return the CPU milliseconds that one call takes."""
    began = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - began)


def blit_list(stage: GardenStage, scene: Scene) -> list[tuple[object, tuple[int, int]]]:
    """Return a surface and a corner for each living thing in view."""
    camera, seen, blits = stage.camera, stage.camera.seen, []
    for things, colour in (scene.aphids, APHID), (scene.ladybirds, LADYBIRD), (scene.birds, BIRD):
        figure = SpeckFigure(colour)
        for x, y, radius in zip(things.x, things.y, things.radius, strict=True):
            if seen.contains(complex(x, y)):
                sprite = PygameCanvas.sprites.turned(figure, stepped(radius * camera.scale))
                corner = camera.to_pixels(complex(x, y)) - sprite.anchor
                blits.append((sprite.image, (round(corner.real), round(corner.imag))))
    return blits


def compare_with_blit() -> None:
    """Print the stage's time and the bare blit's, for the whole map and for a part of it."""
    session = open_garden(load_scenario("wilds", []), SEED)
    session.match.skip(300)
    stage = GardenStage(session.match)
    canvas, backdrop = blank_canvas(*stage.size), blank_canvas(*stage.size)

    def blit(blits: list[tuple[object, tuple[int, int]]]) -> None:
        canvas.surface.blit(backdrop.surface)
        canvas.surface.fblits(blits)

    for view, notches in VIEWS.items():
        if view == COLOURED:
            stage.on_key(COLOURING_KEY)
        stage.draw(canvas, 1.0)
        stage.pan_zoom.show_all()
        stage.pan_zoom.zoom(notches, stage.camera.viewport.centre)
        ours, peers = [], []
        for _ in range(TICKS):
            stage.advance(session.step())
            blits = blit_list(stage, session.match.scene())
            ours.append(cpu_time(stage.draw, canvas, 0.5))
            peers.append(cpu_time(blit, blits))
        our, peer = statistics.median(ours), statistics.median(peers)
        print(
            f"wilds, {view}: {len(blits):,} things in {our:.1f} ms; bare blit {peer:.1f} ms; "
            f"ratio {our / peer:.2f}" + ("" if notches else f" (target: at most {RATIO_TARGET:g})")
        )


def frame_times(screen: WatchScreen, seconds: float) -> list[float]:
    """Run the screen uncapped for so long, and return the CPU seconds of each frame."""
    canvas, times = PygameCanvas(pygame.display.get_surface()), [1 / 60]
    while sum(times) < seconds:
        times.append((cpu_time(screen.update, times[-1]) + cpu_time(screen.draw, canvas)) / 1000)
    return times[1:]


def report_window(name: str, engine: EngineName, aim: int) -> None:
    """Print a garden's frames a second, and its slowest frames while zooming."""
    session = open_garden(load_scenario(name, []), SEED, engine)
    session.match.prepare()
    with SessionManager() as sessions:
        screen = WatchScreen(sessions, ThreadTask)
        screen.open(name, lambda: session)
        while session.steps < 30:
            frame_times(screen, 0.1)
        first, times = session.steps, frame_times(screen, SECONDS)
        pace = (session.steps - first) / sum(times)
        zooming = []
        for key in "z" * 22 + "x" * 22:
            screen.on_key(Key(key))
            zooming += frame_times(screen, 0.1)
    print(
        f"{name}, {engine} engine: {len(times) / sum(times):.0f} frames a second (aim: {aim}) "
        f"at {pace:.0f} ticks a second; while zooming, a frame takes "
        f"{1000 * statistics.median(zooming):.0f} ms, the slowest {1000 * max(zooming):.0f} ms"
    )


def main() -> None:
    """Run every measurement, keeping automatic saves out of the user's folder."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(HUNTBOX_DATA=folder, SDL_VIDEODRIVER="dummy")
        pygame.display.set_mode((1440, 940))
        report_window("meadow", EngineName.COMPILED, 60)
        report_window("meadow", EngineName.PLAIN, 60)
        with mock.patch("huntbox.garden.screens.stage.find_spec", return_value=None):
            print("Drawn without NumPy:", end=" ")
            report_window("meadow", EngineName.PLAIN, 60)
        report_window("wilds", EngineName.COMPILED, 30)
        compare_with_blit()


if __name__ == "__main__":
    main()
