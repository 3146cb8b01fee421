"""Drawings that both back ends make. The tests also run this file's text in the browser."""

from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from huntbox.core.replay import Replay
from huntbox.drawing.box import Box
from huntbox.garden.screens.stage import GardenStage
from huntbox.storage.recordings import read_recording
from huntbox.tomb.files.labyrinth_generator import Recipe, generate_labyrinth
from huntbox.tomb.labyrinth_match import new_match
from huntbox.tomb.screens.pictures import Pictures
from huntbox.tomb.screens.stages import new_stage

SIZE = 640, 480
RED, BLUE, HAZE = (230, 60, 40), (40, 90, 230), (255, 255, 255, 110)
STAGES = {"garden": GardenStage, "tomb": lambda match: new_stage(match, Pictures({}), 20)}


def replay_of(text):
    with TemporaryDirectory() as folder:
        (path := Path(folder, "recording.json")).write_text(text)
        recording = read_recording(path)
    return Replay(import_module(f"huntbox.{recording.game}.game").GAME, recording)


def draw_recording(canvas, text):
    replay = replay_of(text)
    stage = STAGES[replay.recording.game](replay.match)
    for _ in range(20):
        stage.advance(replay.advance())
    stage.draw(canvas, 1.0)


def draw_labyrinth(canvas, text):
    match = new_match(generate_labyrinth(1, Recipe()), "labyrinth")
    stage = STAGES["tomb"](match)
    for way in [1, 0], [0, 1], [-1, 0], [0, -1]:
        for _ in range(25):
            stage.advance(match.step([{"walk": way}]))
        stage.draw(canvas, 1.0)


def draw_edge_cases(canvas, text):
    """Use the parts of the protocols that are easiest to get wrong."""
    part = canvas.part(Box(20, 20, 200, 150))
    part.fill(BLUE)
    part.fill(RED, Box(150, 100, 400, 400), 900)
    part.fill(RED, Box(60, 60, -40, 30))
    with part.clipped(Box(10, 10, 60, 60)):
        part.fill(HAZE)
    canvas.part(Box(900, 900, 50, 50)).fill(RED)
    (copy := canvas.new_canvas(220, 170)).stamp(part.as_sprite(), 10 + 10j)
    sprite = copy.part(Box(100, 50, 100, 100)).as_sprite()
    canvas.stamp(sprite, 240 + 20j, 0.5)
    canvas.stamp_all([(sprite.resized(1.5), 360 + 20j), (sprite, 590 - 30j)])
    square = [20 + 200j, 160 + 200j, 160 + 340j, 20 + 340j]
    canvas.painter().fill_shapes([square, [p + (60 + 60j) for p in reversed(square)]], HAZE)
    canvas.painter().stroke([260 + 220j, 400 + 300j, 260 + 300j, 400 + 220j], 40, HAZE)
    canvas.painter().stroke([450 + 250j], 60, RED)
    canvas.line([20 + 470j, 600 + 440j], RED, 3)
    canvas.line([5j], RED)
    for anchor, colour in ("topleft", RED), ("bottomright", BLUE), ("midright", HAZE):
        canvas.fill(colour, canvas.text("Añejo\x07 Ж", 440 + 380j, 30, anchor=anchor, bold=True))
