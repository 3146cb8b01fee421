"""The card at the end of a game, which shows the outcome and the reason for it."""

from collections.abc import Sequence

from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.input import Key
from huntbox.drawing.widgets.buttons import Button
from huntbox.drawing.widgets.dialogs import Dialog
from huntbox.tomb.art.palette import BAD
from huntbox.tomb.files.best_times import MOST_STARS, stars_for
from huntbox.tomb.rules.outcome import Outcome
from huntbox.tomb.screens.messages import HEADLINES, outcome_explanation, play_time
from huntbox.tomb.screens.scoreboard import draw_stars
from huntbox.tomb.screens.sounds import STAR_TUNES
from huntbox.tomb.screens.window_context import WindowContext
from huntbox.tomb.view import View

_STAR_GAP = 0.25  # seconds


class ResultCard(Dialog):
    """After a win, the stars light up one by one, and a `note` tells about the best time."""

    def __init__(
        self,
        context: WindowContext,
        scene: View,
        par: int | None,
        note: str,
        buttons: Sequence[Button],
    ) -> None:
        assert scene.outcome is not None
        super().__init__(HEADLINES[scene.outcome], outcome_explanation(scene), buttons)
        self._context = context
        self.stars = self._lit = 0
        self._age = 0.0
        if scene.outcome is not Outcome.WON:
            self.title_colour = BAD
            return
        feat = "She found her way" if scene.rules.properties.has_walls else "Every zombie is down,"
        self.words = f"{feat} in {play_time(scene.tick, scene.rules)}."
        if par is not None:
            self.stars, self.inset_height = stars_for(scene.tick, par), 76
            comparison = "She made the par of" if self.stars == MOST_STARS else "Three stars need"
            self.words += f" {comparison} {play_time(par, scene.rules)}."
        self.words += f"\n{note}" if note else ""

    def update(self, seconds: float) -> None:
        """Light the next star when it is due."""
        self._age += seconds
        if self._lit < min(self.stars, int(self._age / _STAR_GAP)):
            self._context.speaker.play(STAR_TUNES[self._lit])
            self._lit += 1

    def draw_inset(self, canvas: Canvas, box: Box) -> None:
        """Draw the stars."""
        if self.stars:
            draw_stars(canvas, box.centre - 2j * canvas.density, self._lit, 1.6)

    def on_key(self, key: Key) -> None:
        """Mute, or press a button."""
        if key.name == "m" and not key.repeat:
            self._context.speaker.toggle()
        super().on_key(key)

    def on_escape(self) -> None:
        """Close the card, and pass Esc to the screen below."""
        self.is_done = True
        self._context.screens.on_escape()
