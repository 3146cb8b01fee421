"""Pictures of a replay, drawn with no display: a PNG, or an animated GIF."""

import math
from pathlib import Path

from huntbox.core.game import AnyMatch
from huntbox.core.replay import Replay
from huntbox.display.canvas import PygameCanvas, blank_canvas
from huntbox.display.gif import GifWriter
from huntbox.drawing.stage import AnyStage
from huntbox.storage.output import binary_output
from huntbox.terminal.progress import progress

LEAD_IN = 60  # steps that a stage is told of before a PNG, so that their effects show

_GIF_WIDTH = 640
_FRAMES_PER_SECOND = 20
_ENDING = 1.5  # seconds for the end of a finished game to play out


def write_png(
    stage: AnyStage, replay: Replay[AnyMatch], last: int, path: Path, width: int | None
) -> None:
    """Play on to step `last` and write it as a PNG."""
    _play_to(stage, replay, last)
    canvas = _canvas_for(stage, width or stage.size[0])
    stage.draw(canvas, 1 + _ending_steps(stage, replay, last))
    with binary_output(path) as file:
        canvas.image().save(file, "PNG", optimize=True)


def write_gif(
    stage: AnyStage,
    replay: Replay[AnyMatch],
    last: int,
    path: Path,
    width: int | None,
    speed: float,
) -> None:
    """Write from where the replay stands to step `last` as an animated GIF."""
    canvas = _canvas_for(stage, width or _GIF_WIDTH)
    first, stride = replay.position, speed * stage.steps_per_second / _FRAMES_PER_SECOND
    frames = math.ceil((last - first + _ending_steps(stage, replay, last)) / stride) + 1
    with binary_output(path) as file, progress("Exporting", frames) as advance:
        gif = GifWriter(file, 1000 // _FRAMES_PER_SECOND)
        for frame in range(frames):
            moment = first + frame * stride
            _play_to(stage, replay, min(math.ceil(moment), last))
            blend = 1 + moment - replay.position
            stage.draw(canvas, blend if replay.match.is_over else min(blend, 1.0))
            gif.add(canvas.image())
            advance()
        gif.finish()


def _play_to(stage: AnyStage, replay: Replay[AnyMatch], step: int) -> None:
    """Advance the replay and tell the stage of each step."""
    while replay.position < step:
        stage.advance(replay.advance())


def _ending_steps(stage: AnyStage, replay: Replay[AnyMatch], last: int) -> float:
    """Return how long to show the ending, in steps, if the export reaches the end of the game."""
    is_ending = replay.recording.finished and last == replay.steps
    return _ENDING * stage.steps_per_second if is_ending else 0.0


def _canvas_for(stage: AnyStage, width: int) -> PygameCanvas:
    """Make a canvas of the stage's proportions."""
    scale = width / stage.size[0]
    return blank_canvas(width, round(stage.size[1] * scale), scale)
