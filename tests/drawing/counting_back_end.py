"""A second back end, in pure Python, which counts what is drawn instead of drawing it.

Run as a script, it draws a replay of each recording that is named, with pygame, Pillow and Typer
absent, and prints the counts.
"""

import json
import sys
from collections import Counter
from contextlib import nullcontext
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

if __name__ == "__main__":
    sys.modules.update(dict.fromkeys(["pygame", "PIL", "typer"]))

import huntbox
from huntbox.core.replay import Replay
from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.painter import Painter, Transform
from huntbox.drawing.replay_screen import ReplayScreen
from huntbox.drawing.sprite_factory import SpriteFactory
from huntbox.garden.screens.stage import GardenStage
from huntbox.storage.recordings import read_recording
from huntbox.tomb.screens.pictures import Pictures
from huntbox.tomb.screens.stages import new_stage

CALLS = Counter()
STAGES = {"garden": GardenStage, "tomb": lambda match: new_stage(match, Pictures({}), 20)}


def counted(name, result=lambda self: None):
    def method(self, *arguments, **options):
        CALLS[name] += 1
        return result(self)

    return method


class CountingPainter(Painter):
    transform = Transform(0j, 1 + 0j, 1j)
    fill_shapes, glow = counted("fill_shapes"), counted("glow")


class CountingSprite:
    image, anchor, size = None, 0j, (1, 1)
    resized = trimmed = within_circle = counted("sprite", lambda self: self)
    silhouette = outlined = shadowed = counted("sprite", lambda self: self)


class CountingSpriteMaker:
    join = counted("join", lambda self: CountingSprite())

    def paint(self, draw, *sizes):
        draw(CountingPainter())
        return CountingSprite()


class CountingCanvas(Canvas):
    sprites, box = SpriteFactory(CountingSpriteMaker()), None
    fill, fill_clouds, shade = counted("fill"), counted("fill_clouds"), counted("shade")
    line, dots, blend = counted("line"), counted("dots"), counted("blend")
    stamp, stamp_images = counted("stamp"), counted("stamp_images")
    text = counted("text", lambda self: Box(0, 0, 10, 10))
    text_width = counted("text_width", lambda self: 10)
    clipped = counted("clipped", lambda self: nullcontext())
    as_sprite = counted("as_sprite", lambda self: CountingSprite())
    painter = counted("painter", lambda self: CountingPainter())

    def __init__(self, width, height, density=1.0):
        self.box, self.density = Box(0, 0, width, height), density

    def new_canvas(self, width, height, density=1.0):
        return CountingCanvas(width, height, density)

    def part(self, box):
        return CountingCanvas(box.width, box.height, self.density)

    def with_density(self, density):
        return CountingCanvas(self.box.width, self.box.height, density)


def import_art_and_screens():
    """Import every module that a back end shares, and return how many there are."""
    packages = ["drawing"] + [f"{game}.{part}" for game in STAGES for part in ("art", "screens")]
    folders = {f"huntbox.{p}.": Path(huntbox.__path__[0], *p.split(".")) for p in packages}
    names = [m.name for prefix, at in folders.items() for m in walk_packages([str(at)], prefix)]
    for name in names:
        try:
            import_module(name)
        except ModuleNotFoundError as error:
            if error.name != "numpy":  # The modules for large crowds need it, and it is optional.
                raise
    return len(names)


def draw_replay(path):
    recording = read_recording(Path(path))
    replay = Replay(import_module(f"huntbox.{recording.game}.game").GAME, recording)
    screen = ReplayScreen(STAGES[recording.game](replay.match), replay)
    CALLS.clear()
    for _ in range(10):
        screen.update(0.1)
        screen.draw(CountingCanvas(*screen.size))
    return dict(CALLS)


if __name__ == "__main__":
    print(json.dumps([import_art_and_screens(), *map(draw_replay, sys.argv[1:])]))
