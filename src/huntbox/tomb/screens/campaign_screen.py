"""The campaign's menu: twelve levels, with the stars and best times won so far."""

from functools import partial

from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.camera import Camera
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import MUTED, PAPER, Colour, faded
from huntbox.drawing.input import Click, Key, KeyGroups, direction_of
from huntbox.drawing.screen import Screen
from huntbox.drawing.widgets.buttons import Button, Buttons
from huntbox.drawing.widgets.dialogs import CARD, wrapped
from huntbox.drawing.widgets.keybar import ALL_KEYS, QUIT, above_keybar, draw_keybar
from huntbox.tomb.art.effect_figures import StarFigure
from huntbox.tomb.art.explorer import Emotion, ExplorerFigure
from huntbox.tomb.art.palette import BAD, GOLD, MORTAR, NIGHT, PALE_GOLD, TURQUOISE
from huntbox.tomb.art.zombie import SWAY_POSES, ZombieFigure
from huntbox.tomb.files.best_times import MOST_STARS, stars_for
from huntbox.tomb.files.campaign import CAMPAIGN, CampaignLevel
from huntbox.tomb.match import TombMatch
from huntbox.tomb.rules.rulesets import Rules
from huntbox.tomb.screens.animator import entities_of
from huntbox.tomb.screens.cameras import FIELD
from huntbox.tomb.screens.messages import play_time
from huntbox.tomb.screens.play_screen import Navigation, PlayScreen
from huntbox.tomb.screens.playable_level import PlayableLevel
from huntbox.tomb.screens.renderer import TombRenderer
from huntbox.tomb.screens.scoreboard import draw_stars
from huntbox.tomb.screens.window_context import WindowContext

_COLUMNS = 4
_FIRST_CARD = Box(62, 206, 216, 154)
_CARD_GAP = 11
_KEYS = (("Arrows", "choose"), ("Enter Click", "play"), ALL_KEYS, QUIT)
_HELP = (
    ("Arrows", "choose a level"),
    ("W A S D", "the same (or the keys in their places)"),
    ("Enter Space Click", "play it"),
    QUIT,
)


class CampaignScreen(Screen):
    """Any level can be played. At the start, the first that has not been won is chosen."""

    def __init__(self, context: WindowContext, rules: Rules | None = None) -> None:
        """Start on a level with these `rules`, if they are given."""
        super().__init__()
        self._context = context
        self._buttons = Buttons()
        self._entities = {entry.key: entities_of(entry.level()) for entry in CAMPAIGN}
        self._cards: list[Box] = []
        self._seconds = 0.0
        matching = [entry for entry in CAMPAIGN if rules in (None, entry.rules)]
        self.chosen = next((c for c in matching if not self._stars(c)), matching[0])

    def play(self, entry: CampaignLevel, resumed: TombMatch | None = None) -> None:
        """Open a level over this screen."""
        self.chosen = entry
        is_last = entry == CAMPAIGN[-1]
        next_level = None if is_last else partial(self.play, CAMPAIGN[entry.number])
        navigation = Navigation(Button("Levels", lambda: None, "L"), next_level)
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
        page, point, self._cards = renderer.canvas, renderer.canvas.density, []
        for index, entry in enumerate(CAMPAIGN):
            row, column = divmod(index, _COLUMNS)
            left, top, width, height = _FIRST_CARD
            left, top = left + column * (width + _CARD_GAP), top + row * (height + _CARD_GAP)
            card = Box(left * point, top * point, width * point, height * point)
            self._draw_card(page, card, entry)
            shifted = card.corner + renderer.corner
            self._cards.append(card._replace(left=shifted.real, top=shifted.imag))
            self._buttons.add_area(self._cards[-1], partial(self.play, entry))
        lines = wrapped(page, self.chosen.lesson, 820 * point, 17)
        for number, line in enumerate(lines):
            renderer.draw_text(line, 512 + 1j * (741 - 12 * len(lines) + 24 * number), 17, PAPER)
        draw_keybar(canvas, _KEYS)

    def key_groups(self) -> KeyGroups:
        """List the keys."""
        return {"The campaign": _HELP}

    def on_key(self, key: Key) -> None:
        """Choose a level, or play it."""
        if direction := direction_of(key):
            move = round(direction.real + _COLUMNS * direction.imag)
            self.chosen = CAMPAIGN[(self.chosen.number - 1 + move) % len(CAMPAIGN)]
        elif key.name in ("return", "space") and not key.repeat:
            self.play(self.chosen)

    def on_move(self, at: Vector) -> None:
        """Choose the level under the pointer."""
        for entry, card in zip(CAMPAIGN, self._cards, strict=False):
            if card.contains(at):
                self.chosen = entry

    def on_press(self, click: Click) -> None:
        """Play the level under the pointer."""
        self._buttons.press(click)

    def _stars(self, entry: CampaignLevel) -> int:
        """Count the stars won on one level."""
        best = self._context.best_times.best(entry.key)
        return 0 if best is None else stars_for(best, entry.par)

    def _draw_title(self, renderer: TombRenderer) -> None:
        """Draw the game's name between the explorer and a zombie, above the total of stars."""
        stars = [self._stars(entry) for entry in CAMPAIGN]
        emotion = Emotion.HAPPY if all(stars) else Emotion.ALERT
        renderer.draw_figure(ExplorerFigure(emotion=emotion), 230 + 142j, 1.5)
        zombie = ZombieFigure(looks_left=True, sway=int(7 * self._seconds) % SWAY_POSES)
        renderer.draw_figure(zombie, 794 + 142j, 1.5)
        renderer.draw_text("Shadow Treasure", 512 + 126j, 52, PALE_GOLD)
        total = f"{sum(stars)} of {MOST_STARS * len(stars)}"
        if all(stars):
            total += ": every chamber is cleared!"
        width = renderer.canvas.text_width(total, 19, bold=True) / renderer.canvas.density
        renderer.draw_figure(StarFigure(GOLD), 507 - width / 2 + 179j, 0.6)
        renderer.draw_text(total, 526 + 179j, 19, PAPER)

    def _draw_card(self, page: Canvas, card: Box, entry: CampaignLevel) -> None:
        """Draw a level's name, preview, rules, stars and times."""
        point, is_chosen = page.density, entry == self.chosen
        border, thickness = (GOLD, 3) if is_chosen else (NIGHT, 1)
        page.fill(border, card.inset(-thickness * point), 13 * point)
        page.fill(CARD, card, 11 * point)

        def write(words: str, at: Vector, size: float, colour: Colour, bold: bool = False) -> None:
            """Write centred on a point of the card."""
            page.text(words, card.corner + at * point, size, colour, anchor="center", bold=bold)

        write(f"{entry.number}. {entry.name}", 108 + 21j, 16, GOLD if is_chosen else PAPER, True)
        preview = Box(card.left + 10 * point, card.top + 42 * point, 124 * point, 102 * point)
        page.fill(faded(MORTAR, 0.7), preview, 6 * point)
        for entity in sorted(self._entities[entry.key], key=lambda entity: entity.position.imag):
            place = preview.corner + (5 + 9j + entity.position * 0.11) * point
            page.stamp_figure(entity.figure, place, 0.27 * point)
        zombies_move = entry.rules.properties.zombies_move
        write(entry.rules, 175 + 52j, 12, BAD if zombies_move else TURQUOISE, True)
        draw_stars(page, card.corner + (175 + 81j) * point, self._stars(entry), 0.52)
        if best := self._context.best_times.best(entry.key):
            write(play_time(best), 175 + 112j, 15, PAPER, True)
        write(f"par {play_time(entry.par)}", 175 + 134j, 12, MUTED)
