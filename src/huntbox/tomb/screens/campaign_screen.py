"""The campaigns' menu: twelve levels at a time, with the stars and best times won so far."""

from collections.abc import Callable, Sequence
from functools import partial

from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.camera import Camera
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import MUTED, PAPER, Colour
from huntbox.drawing.input import Click, Key, KeyGroups, direction_of
from huntbox.drawing.screen import Screen
from huntbox.drawing.widgets.buttons import Button, Buttons
from huntbox.drawing.widgets.dialogs import CARD, wrapped
from huntbox.drawing.widgets.keybar import ALL_KEYS, QUIT, above_keybar, draw_keybar
from huntbox.tomb.art.effect_figures import StarFigure
from huntbox.tomb.art.explorer import Emotion, ExplorerFigure
from huntbox.tomb.art.palette import BAD, GOLD, NIGHT, PALE_GOLD, TURQUOISE
from huntbox.tomb.art.zombie import SWAY_POSES, ZombieFigure
from huntbox.tomb.files.campaign import CAMPAIGN_LEVELS, CAMPAIGNS, CampaignLevel
from huntbox.tomb.match import TombMatch
from huntbox.tomb.rules.rulesets import Rules
from huntbox.tomb.screens.cameras import FIELD
from huntbox.tomb.screens.campaign_ending import campaign_navigation
from huntbox.tomb.screens.level_preview import LevelPreview
from huntbox.tomb.screens.messages import play_time
from huntbox.tomb.screens.play_screen import PlayScreen
from huntbox.tomb.screens.playable_level import PlayableLevel
from huntbox.tomb.screens.renderer import TombRenderer
from huntbox.tomb.screens.scoreboard import draw_stars
from huntbox.tomb.screens.window_context import WindowContext

_COLUMNS = 4
_FIRST_CARD = Box(62, 206, 216, 154)
_FIRST_TAB = Box(262, 158, 244, 36)
_CARD_GAP = 11
_KEYS = (("Arrows", "choose"), ("Enter Click", "play"), ("Tab", "other campaign"), ALL_KEYS, QUIT)
_HELP = (
    ("Arrows", "choose a level"),
    ("W A S D", "the same (or the keys in their places)"),
    ("Enter Space Click", "play it"),
    ("Tab", "show the other campaign"),
    QUIT,
)


class CampaignScreen(Screen):
    """Any level can be played. At the start, the first that has not been won is chosen."""

    def __init__(self, context: WindowContext, rules: Rules | None = None) -> None:
        """Start on a level with these `rules`, if they are given."""
        super().__init__()
        self._context = context
        self._buttons = Buttons()
        self._previews: dict[str, LevelPreview] = {}
        self._cards: list[Box] = []
        self._seconds = 0.0
        self._choose_from([e for e in CAMPAIGN_LEVELS.values() if rules in (None, e.rules)])

    def play(self, entry: CampaignLevel, resumed: TombMatch | None = None) -> None:
        """Open a level over this screen."""
        self.chosen = entry
        back = Button("Levels", lambda: None, "L")
        navigation = campaign_navigation(self._context, entry, back, self.play)
        playable = PlayableLevel.in_campaign(entry)
        self._context.screens.push(PlayScreen(self._context, playable, navigation, resumed))

    def update(self, seconds: float) -> None:
        """Keep the flames moving."""
        self._seconds += seconds

    def draw(self, canvas: Canvas) -> None:
        """Draw the backdrop, the title, a card for each level and the chosen level's lesson."""
        area = canvas.part(above_keybar(canvas))
        renderer = TombRenderer(area, Camera(FIELD), self._context.pictures)
        renderer.draw_backdrop(self._seconds)
        self._draw_title(renderer)
        self._buttons.begin(self.pointer)
        self._draw_tabs(renderer)
        page, point, self._cards = renderer.canvas, renderer.canvas.density, []
        for index, entry in enumerate(self.chosen.campaign.levels):
            row, column = divmod(index, _COLUMNS)
            left, top, width, height = _FIRST_CARD
            left, top = left + column * (width + _CARD_GAP), top + row * (height + _CARD_GAP)
            card = Box(left * point, top * point, width * point, height * point)
            self._draw_card(page, card, entry)
            self._cards.append(self._add_area(renderer, card, partial(self.play, entry)))
        lines = wrapped(page, self.chosen.lesson, 820 * point, 17)
        for number, line in enumerate(lines):
            renderer.draw_text(line, 512 + 1j * (741 - 12 * len(lines) + 24 * number), 17, PAPER)
        draw_keybar(canvas, _KEYS)

    def key_groups(self) -> KeyGroups:
        """List the keys."""
        return {"The campaign": _HELP}

    def on_key(self, key: Key) -> None:
        """Choose a level or a campaign, or play."""
        if direction := direction_of(key):
            move = round(direction.real + _COLUMNS * direction.imag)
            levels = self.chosen.campaign.levels
            self.chosen = levels[(self.chosen.number - 1 + move) % len(levels)]
        elif key.name == "tab" and not key.repeat:
            self._choose_from(CAMPAIGNS[CAMPAIGNS.index(self.chosen.campaign) - 1].levels)
        elif key.name in ("return", "space") and not key.repeat:
            self.play(self.chosen)

    def on_move(self, at: Vector) -> None:
        """Choose the level under the pointer."""
        for entry, card in zip(self.chosen.campaign.levels, self._cards, strict=False):
            if card.contains(at):
                self.chosen = entry

    def on_press(self, click: Click) -> None:
        """Play the level, or show the campaign, that is under the pointer."""
        self._buttons.press(click)

    def _choose_from(self, levels: Sequence[CampaignLevel]) -> None:
        """Choose the first of these levels that has not been won, or else the first."""
        self.chosen = next((entry for entry in levels if not self._stars(entry)), levels[0])

    def _stars(self, entry: CampaignLevel) -> int:
        """Count the stars won on one level."""
        return entry.stars(self._context.best_times)

    def _draw_title(self, renderer: TombRenderer) -> None:
        """Draw the game's name between the explorer and a zombie."""
        is_cleared = all(map(self._stars, self.chosen.campaign.levels))
        emotion = Emotion.HAPPY if is_cleared else Emotion.ALERT
        renderer.draw_figure(ExplorerFigure(emotion=emotion), 200 + 142j, 1.5)
        zombie = ZombieFigure(looks_left=True, sway=int(7 * self._seconds) % SWAY_POSES)
        renderer.draw_figure(zombie, 824 + 142j, 1.5)
        renderer.draw_text("Shadow Treasure", 512 + 118j, 48, PALE_GOLD)

    def _draw_tabs(self, renderer: TombRenderer) -> None:
        """Draw a tab for each campaign, with its total of stars."""
        page, point = renderer.canvas, renderer.canvas.density
        for index, campaign in enumerate(CAMPAIGNS):
            left, top, width, height = _FIRST_TAB
            left += index * (width + _CARD_GAP)
            tab = Box(left * point, top * point, width * point, height * point)
            is_shown = campaign == self.chosen.campaign
            _draw_frame(page, tab, is_shown)
            at, colour = tab.corner + 18j * point, GOLD if is_shown else PAPER
            page.text(campaign.name, at + 13 * point, 16, colour, anchor="midleft", bold=True)
            page.stamp_figure(StarFigure(GOLD), at + 159 * point, 0.45 * point)
            total = f"{sum(map(self._stars, campaign.levels))} of {campaign.most_stars}"
            page.text(total, at + 174 * point, 14, PAPER, anchor="midleft")
            self._add_area(renderer, tab, partial(self._choose_from, campaign.levels))

    def _add_area(self, renderer: TombRenderer, box: Box, action: Callable[[], object]) -> Box:
        """Make a box of the renderer's canvas clickable, and return where it is in the window."""
        corner = box.corner + renderer.corner
        area = box._replace(left=corner.real, top=corner.imag)
        self._buttons.add_area(area, action)
        return area

    def _draw_card(self, page: Canvas, card: Box, entry: CampaignLevel) -> None:
        """Draw a level's name, preview, rules, stars and times."""
        point, is_chosen = page.density, entry == self.chosen
        _draw_frame(page, card, is_chosen)

        def write(words: str, at: Vector, size: float, colour: Colour, bold: bool = False) -> None:
            """Write centred on a point of the card."""
            page.text(words, card.corner + at * point, size, colour, anchor="center", bold=bold)

        write(entry.title, 108 + 21j, 16, GOLD if is_chosen else PAPER, True)
        preview = Box(card.left + 10 * point, card.top + 42 * point, 124 * point, 102 * point)
        if entry.key not in self._previews:
            self._previews[entry.key] = LevelPreview(entry)
        self._previews[entry.key].draw(page.part(preview), is_won=self._stars(entry) > 0)
        zombies_move = entry.rules.properties.zombies_move
        write(entry.rules, 175 + 52j, 12, BAD if zombies_move else TURQUOISE, True)
        draw_stars(page, card.corner + (175 + 81j) * point, self._stars(entry), 0.52)
        if best := self._context.best_times.best(entry.key):
            write(play_time(best, entry.rules), 175 + 112j, 15, PAPER, True)
        write(f"par {play_time(entry.par, entry.rules)}", 175 + 134j, 12, MUTED)


def _draw_frame(page: Canvas, box: Box, is_chosen: bool) -> None:
    """Draw a blank card or tab. The chosen one has a gold border."""
    border, thickness = (GOLD, 3) if is_chosen else (NIGHT, 1)
    page.fill(border, box.inset(-thickness * page.density), 13 * page.density)
    page.fill(CARD, box, 11 * page.density)
