"""What a window shows while it waits for a background task."""

from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import GOLD, INK, MUTED, PAPER, faded
from huntbox.drawing.screen import Screen
from huntbox.drawing.tasks import BackgroundTask, Progress
from huntbox.drawing.widgets.keybar import QUIT, above_keybar, draw_keybar

_CARD_WIDTH = 380  # points
_TRACK = (58, 62, 74)


class WaitingScreen(Screen):
    """Shows a task's progress, and is done when the task is."""

    def __init__(self, headline: str, task: BackgroundTask[object]) -> None:
        super().__init__()
        self._headline, self._task = headline, task
        self._waited = 0.0

    def update(self, seconds: float) -> None:
        """See whether the task has ended."""
        self._waited += seconds
        self.is_done |= self._task.is_done()

    def draw(self, canvas: Canvas) -> None:
        """Draw the progress, above the one key that works."""
        canvas.fill(INK)
        draw_keybar(canvas, [QUIT])
        centre = above_keybar(canvas).centre
        draw_wait(canvas, centre, self._headline, self._task.progress, self._waited)


def draw_wait(
    canvas: Canvas, centre: Vector, headline: str, progress: Progress | None, seconds: float
) -> None:
    """Draw a card that says what is awaited and, if that is known, how far it has got."""
    point = canvas.density
    width = max(canvas.text_width(headline, 20, bold=True) + 48 * point, _CARD_WIDTH * point)
    card = Box.around(centre, width, (108 if progress else 56) * point)
    canvas.fill(faded(INK, 0.92), card, rounding=12 * point)
    top = complex(centre.real, card.top + 28 * point)
    canvas.text(headline, top, 20, PAPER, anchor="center", bold=True)
    if progress is None:
        return
    track = Box.around(top + 30j * point, width - 48 * point, 8 * point)
    canvas.fill(_TRACK, track, rounding=4 * point)
    done = track._replace(width=max(track.width * progress.share, track.height))
    canvas.fill(GOLD, done, rounding=4 * point)
    # The seconds go on counting where the bar pauses, which shows that the work has not hung.
    left = track.corner + 29j * point
    canvas.text(f"{progress.label}: {progress.share:.0%}", left, 14, MUTED, anchor="midleft")
    canvas.text(f"{seconds:.0f} s", left + track.width, 14, MUTED, anchor="midright")
