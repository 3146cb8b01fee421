"""What follows a win in a campaign: the next level, or after the last, the ending."""

import math
from collections.abc import Callable
from functools import partial

from huntbox.core.wording import counted
from huntbox.drawing.box import Box
from huntbox.drawing.camera import Camera
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import PAPER, faded
from huntbox.drawing.input import Click, Key
from huntbox.drawing.screen import Screen
from huntbox.drawing.widgets.buttons import Button
from huntbox.drawing.widgets.dialogs import CARD, wrapped
from huntbox.drawing.widgets.keybar import above_keybar, draw_keybar
from huntbox.tomb.art.effect_figures import GlowFigure
from huntbox.tomb.art.explorer import Emotion, ExplorerFigure
from huntbox.tomb.art.items import LID_POSES, ChestFigure
from huntbox.tomb.art.palette import PALE_GOLD
from huntbox.tomb.files.best_times import BestTimes
from huntbox.tomb.files.campaign import Campaign, CampaignLevel
from huntbox.tomb.screens.cameras import FIELD
from huntbox.tomb.screens.messages import play_time
from huntbox.tomb.screens.play_screen import Navigation
from huntbox.tomb.screens.renderer import TombRenderer
from huntbox.tomb.screens.scoreboard import draw_stars
from huntbox.tomb.screens.sounds import STAR_TUNES
from huntbox.tomb.screens.window_context import WindowContext

_LEVEL_GAP = 0.2  # seconds between the showing of one level's stars and the next
_COLUMNS = 6


def campaign_navigation(
    context: WindowContext,
    entry: CampaignLevel,
    back: Button,
    play: Callable[[CampaignLevel], object],
) -> Navigation:
    """Lead from a level to the next, which `play` opens, or from the last to the ending."""
    if entry.next_level:
        return Navigation(back, partial(play, entry.next_level))
    return Navigation(
        back, lambda: context.screens.push(EndingScreen(context, entry.campaign)), "The end"
    )


class EndingScreen(Screen):
    """Tells how the story ends, and shows each level's stars. Enter, Esc or a click closes it."""

    def __init__(self, context: WindowContext, campaign: Campaign) -> None:
        super().__init__()
        self._context, self._campaign = context, campaign
        self.words = f"{campaign.ending}\n{_score(campaign, context.best_times)}"
        self._seconds = 0.0
        self._levels_shown = 0

    def update(self, seconds: float) -> None:
        """Show the next level's stars when they are due, with a note for how many they are."""
        self._seconds += seconds
        levels = self._campaign.levels
        if self._levels_shown < min(len(levels), int(self._seconds / _LEVEL_GAP)):
            if stars := levels[self._levels_shown].stars(self._context.best_times):
                self._context.speaker.play(STAR_TUNES[stars - 1])
            self._levels_shown += 1

    def draw(self, canvas: Canvas) -> None:
        """Draw the explorer and her treasure, above the words and the stars."""
        area = canvas.part(above_keybar(canvas))
        renderer = TombRenderer(area, Camera(FIELD), self._context.pictures)
        renderer.draw_backdrop(self._seconds)
        renderer.draw_figure(GlowFigure(faded(PALE_GOLD, 0.8)), 512 + 280j, 7)
        renderer.draw_text("The End", 512 + 134j, 60, PALE_GOLD)
        hop = 22j * abs(math.sin(4 * self._seconds))
        renderer.draw_figure(ExplorerFigure(emotion=Emotion.HAPPY), 424 + 300j - hop, 2.4)
        renderer.draw_figure(ChestFigure(LID_POSES - 1), 590 + 312j, 2.2)
        page, point = renderer.canvas, renderer.canvas.density
        page.fill(
            faded(CARD, 0.9), Box(92 * point, 410 * point, 840 * point, 280 * point), 16 * point
        )
        for number, line in enumerate(wrapped(page, self.words, 790 * point, 19)):
            page.text(line, (512 + 1j * (446 + 30 * number)) * point, 19, PAPER, anchor="center")
        for index, entry in enumerate(self._campaign.levels):
            row, column = divmod(index, _COLUMNS)
            at = complex(175 + 135 * column, 552 + 76 * row) * point
            stars = entry.stars(self._context.best_times) if index < self._levels_shown else 0
            draw_stars(page, at, stars, 0.6)
            page.text(entry.name, at + 28j * point, 13, PAPER, anchor="center")
        draw_keybar(canvas, [("Enter Click", "levels")])

    def on_key(self, key: Key) -> None:
        """Close on a new press of Enter or Space."""
        if key.name in ("return", "space") and not key.repeat:
            self.on_close()

    def on_press(self, click: Click) -> None:
        """Close."""
        self.on_close()


def _score(campaign: Campaign, best_times: BestTimes) -> str:
    """Sum up a campaign: its stars, and its total time or the levels that are left."""
    stars = sum(entry.stars(best_times) for entry in campaign.levels)
    times = [ticks for entry in campaign.levels if (ticks := best_times.best(entry.key))]
    total = f"You have {stars} of {campaign.most_stars} stars"
    if left := len(campaign.levels) - len(times):
        return f"{total}, and {counted(left, 'level')} still to win."
    return f"{total}. Your best times add up to {play_time(sum(times), campaign.levels[-1].rules)}."
