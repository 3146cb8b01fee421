"""The campaign's front screen: twelve levels, with the stars and best times won so far."""

from functools import partial

from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.camera import Camera
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import MUTED, PAPER, Colour, faded
from huntbox.drawing.input import Click, Key
from huntbox.drawing.screen import Screen
from huntbox.drawing.widgets.buttons import Button, Buttons
from huntbox.drawing.widgets.dialogs import CARD, wrapped
from huntbox.drawing.widgets.keybar import above_keybar, draw_keybar
from huntbox.tomb.art.explorer import ExplorerFigure, Feeling
from huntbox.tomb.art.palette import BAD, GOLD, MORTAR, NIGHT, PALE_GOLD, TURQUOISE
from huntbox.tomb.art.sparks import StarFigure
from huntbox.tomb.art.zombie import SWAYS, ZombieFigure
from huntbox.tomb.files.campaign import CAMPAIGN, CampaignLevel
from huntbox.tomb.match import TombMatch
from huntbox.tomb.rules.rulesets import Rules
from huntbox.tomb.screens.cast import actors_of
from huntbox.tomb.screens.challenge import Challenge, Sitting
from huntbox.tomb.screens.frame import Frame
from huntbox.tomb.screens.framing import (
    FIELD,
)
from huntbox.tomb.screens.playing import PlayScreen, Ways
from huntbox.tomb.screens.progress import MOST_STARS, stars_for
from huntbox.tomb.screens.scoreboard import draw_stars
from huntbox.tomb.screens.wording import play_time

_COLUMNS = 4
_FIRST_CARD = Box(62, 206, 216, 154)
_CARD_GAP = 11
_MOVES = {"left": -1, "a": -1, "right": 1, "d": 1}
_MOVES |= {"up": -_COLUMNS, "w": -_COLUMNS, "down": _COLUMNS, "s": _COLUMNS}
_KEYS = (("Arrows", "choose"), ("Enter Click", "play"), ("Esc", "quit"))


class CampaignScreen(Screen):
    """Every level is open. The first that has not been won is chosen to begin with."""

    def __init__(self, sitting: Sitting, rules: Rules | None = None) -> None:
        """Start on a level with these `rules`, if they are given."""
        super().__init__()
        self._sitting = sitting
        self._buttons = Buttons()
        self._casts = {chamber.key: actors_of(chamber.level()) for chamber in CAMPAIGN}
        self._cards: list[Box] = []
        self._seconds = 0.0
        fitting = [chamber for chamber in CAMPAIGN if rules in (None, chamber.rules)]
        self.chosen = next((c for c in fitting if not self._stars(c)), fitting[0])

    def play(self, chamber: CampaignLevel, resumed: TombMatch | None = None) -> None:
        """Open a level over this screen."""
        self.chosen = chamber
        is_last = chamber == CAMPAIGN[-1]
        onward = None if is_last else partial(self.play, CAMPAIGN[chamber.number])
        ways = Ways(Button("Levels", lambda: None, "L"), onward)
        self._sitting.screens.push(PlayScreen(self._sitting, Challenge.of(chamber), ways, resumed))

    def update(self, seconds: float) -> None:
        """Let the fires burn."""
        self._seconds += seconds

    def draw(self, canvas: Canvas) -> None:
        """Draw the title, a card for each level and the chosen one's lesson, in the chamber."""
        area = canvas.part(above_keybar(canvas))
        frame = Frame(area, Camera(FIELD), self._sitting.pictures)
        frame.draw_backdrop(self._seconds)
        self._draw_title(frame)
        self._buttons.begin(self.pointer)
        page, point, self._cards = frame.canvas, frame.canvas.density, []
        for index, chamber in enumerate(CAMPAIGN):
            row, column = divmod(index, _COLUMNS)
            left, top, width, height = _FIRST_CARD
            left, top = left + column * (width + _CARD_GAP), top + row * (height + _CARD_GAP)
            card = Box(left * point, top * point, width * point, height * point)
            self._draw_card(page, card, chamber)
            shifted = card.corner + frame.corner
            self._cards.append(card._replace(left=shifted.real, top=shifted.imag))
            self._buttons.add_area(self._cards[-1], partial(self.play, chamber))
        lines = wrapped(page, self.chosen.lesson, 820 * point, 17)
        for number, line in enumerate(lines):
            frame.say(line, complex(512, 741 - 12 * len(lines) + 24 * number), 17, PAPER, 1)
        draw_keybar(canvas, _KEYS)

    def on_key(self, key: Key) -> None:
        """Choose a level, or play it."""
        if key.name in _MOVES:
            self.chosen = CAMPAIGN[(self.chosen.number - 1 + _MOVES[key.name]) % len(CAMPAIGN)]
        elif key.name in ("return", "space") and not key.repeat:
            self.play(self.chosen)

    def on_move(self, at: Vector) -> None:
        """Choose the level under the pointer."""
        for chamber, card in zip(CAMPAIGN, self._cards, strict=False):
            if card.contains(at):
                self.chosen = chamber

    def on_press(self, click: Click) -> None:
        """Play the level under the pointer."""
        self._buttons.press(click)

    def _stars(self, chamber: CampaignLevel) -> int:
        """Count the stars won on one level."""
        best = self._sitting.progress.best(chamber.key)
        return 0 if best is None else stars_for(best, chamber.par)

    def _draw_title(self, frame: Frame) -> None:
        """Draw the game's name between its two leads, over the stars won."""
        stars = [self._stars(chamber) for chamber in CAMPAIGN]
        feeling = Feeling.JOYFUL if all(stars) else Feeling.KEEN
        frame.put(ExplorerFigure(feeling=feeling), 230 + 142j, 1.5)
        frame.put(ZombieFigure(True, int(7 * self._seconds) % SWAYS), 794 + 142j, 1.5)
        frame.say("Shadow Treasure", 512 + 126j, 52, PALE_GOLD, 1)
        tally = f"{sum(stars)} of {MOST_STARS * len(stars)}"
        if all(stars):
            tally += ": every chamber is cleared!"
        width = frame.canvas.text_width(tally, 19, bold=True) / frame.canvas.density
        frame.put(StarFigure(GOLD), 507 - width / 2 + 179j, 0.6)
        frame.say(tally, 526 + 179j, 19, PAPER, 1)

    def _draw_card(self, page: Canvas, card: Box, chamber: CampaignLevel) -> None:
        """Draw a level's name, its plan, its rules, its stars and its times."""
        point, is_chosen = page.density, chamber == self.chosen
        page.fill(
            GOLD if is_chosen else NIGHT, card.inset((-3 if is_chosen else -1) * point), 13 * point
        )
        page.fill(CARD, card, 11 * point)

        def write(words: str, at: Vector, size: float, colour: Colour, bold: bool = False) -> None:
            """Write centred on a point of the card."""
            page.text(words, card.corner + at * point, size, colour, anchor="center", bold=bold)

        write(
            f"{chamber.number}. {chamber.name}", 108 + 21j, 16, GOLD if is_chosen else PAPER, True
        )
        plan = Box(card.left + 10 * point, card.top + 42 * point, 124 * point, 102 * point)
        page.fill(faded(MORTAR, 0.7), plan, 6 * point)
        for actor in sorted(self._casts[chamber.key], key=lambda actor: actor.position.imag):
            place = plan.corner + (5 + 9j + actor.position * 0.11) * point
            page.stamp_figure(actor.figure, place, 0.27 * point)
        zombies_move = chamber.rules.properties.zombies_move
        write(chamber.rules, 175 + 52j, 12, BAD if zombies_move else TURQUOISE, True)
        draw_stars(page, card.corner + (175 + 81j) * point, self._stars(chamber), 0.52)
        if best := self._sitting.progress.best(chamber.key):
            write(play_time(best), 175 + 112j, 15, PAPER, True)
        write(f"par {play_time(chamber.par)}", 175 + 134j, 12, MUTED)
