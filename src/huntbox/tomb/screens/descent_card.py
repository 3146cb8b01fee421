"""The card that follows each floor of a descent."""

from collections.abc import Sequence

from huntbox.core.wording import counted, minutes_and_seconds
from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import INK, MUTED, PAPER, Colour, faded
from huntbox.drawing.widgets.buttons import Button
from huntbox.tomb.art.explorer import Emotion, ExplorerFigure
from huntbox.tomb.art.palette import BAD, GOLD, TURQUOISE
from huntbox.tomb.files.descent import Descent
from huntbox.tomb.files.floor_recipes import floor_recipe
from huntbox.tomb.rules.outcome import Outcome
from huntbox.tomb.screens.messages import outcome_explanation, play_time
from huntbox.tomb.screens.result_card import ResultCard
from huntbox.tomb.screens.stage import PLAYING_PACE
from huntbox.tomb.screens.window_context import WindowContext
from huntbox.tomb.view import View

_STAIRS_HEIGHT = 124  # points
_STEP_WIDTH, _STEP_HEIGHT, _STEP_DROP = 52, 26, 4


class DescentCard(ResultCard):
    """After a win it says what she carries down, and after a loss how deep she came."""

    def __init__(
        self,
        context: WindowContext,
        descent: Descent,
        scene: View,
        ghost_note: str,
        buttons: Sequence[Button],
    ) -> None:
        super().__init__(context, scene, None, "", buttons)
        self.inset_height = _STAIRS_HEIGHT
        self._has_won = scene.outcome is Outcome.WON
        self._reached = descent.one_deeper(scene.tick) if self._has_won else descent
        if self._has_won:
            self.title = f"She carries {scene.energy:,} energy down"
            news = " The next is your deepest yet!" * (descent.depth == descent.depth_to_beat)
            time = play_time(scene.tick, scene.rules)
            self.words = f"Floor {descent.depth} took {time}.{news}\n{ghost_note}"
        else:
            time = minutes_and_seconds(round((descent.ticks_above + scene.tick) / PLAYING_PACE))
            lines = (
                outcome_explanation(scene),
                depth_in_words(descent),
                f"{descent.name} · {time} in all",
            )
            self.words = "\n".join(lines)

    def draw_inset(self, canvas: Canvas, box: Box) -> None:
        """Draw her on the step of the deepest floor that she has reached."""
        emotion, colour = (Emotion.HAPPY, PAPER) if self._has_won else (Emotion.EXHAUSTED, BAD)
        _draw_stairs(canvas, box, self._reached, emotion, colour)


def depth_in_words(descent: Descent) -> str:
    """Say where a descent has ended, and compare that with the best before it."""
    ending, best = f"The descent ends on floor {descent.depth}", descent.depth_to_beat
    if descent.depth < best:
        return f"{ending}. Your best is floor {best}."
    if descent.depth == best:
        return f"{ending}, which equals your best."
    margin = counted(descent.depth - best, "floor")
    return f"{ending}: a new best, by {margin}!" if best else f"{ending}."


def _draw_stairs(
    canvas: Canvas, box: Box, descent: Descent, emotion: Emotion, colour_of_hers: Colour
) -> None:
    """Draw a step for each floor near hers. Those that she has won are gold."""
    point = canvas.density
    count = max(int(box.width / point / _STEP_WIDTH), 1)
    first = max(descent.depth - count * 2 // 3, 1)
    for number, depth in enumerate(range(first, first + count)):
        across = (number - (count - 1) / 2) * _STEP_WIDTH
        centre = (
            complex(box.centre.real, box.top) + (across + 1j * (58 + number * _STEP_DROP)) * point
        )
        face, ink = (GOLD, INK) if depth < descent.depth else (faded(PAPER, 0.12), MUTED)
        if depth == descent.depth:
            face, ink = colour_of_hers, INK
            canvas.stamp_figure(ExplorerFigure(emotion=emotion), centre - 36j * point, 0.8 * point)
        step = Box.around(centre, (_STEP_WIDTH - 4) * point, _STEP_HEIGHT * point)
        canvas.fill(face, step, 5 * point)
        canvas.text(str(depth), centre, 15, ink, anchor="center", bold=True)
        if depth == descent.depth_to_beat:
            best = "old best" if depth < descent.depth else "best"
            canvas.text(best, centre + 22j * point, 12, TURQUOISE, anchor="center", bold=True)
        elif floor_recipe(depth).has_pharaoh:
            canvas.text("pharaoh", centre + 22j * point, 11, MUTED, anchor="center")
