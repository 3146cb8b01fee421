"""The screen of `huntbox garden play`: a card, a countdown, the contest and its result."""

import math

from huntbox.core.session import Session
from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import GOLD, faded
from huntbox.drawing.input import Click, Key, KeyGroups, direction_of
from huntbox.drawing.screen import Screen
from huntbox.drawing.sound import Speaker
from huntbox.drawing.widgets.buttons import Button
from huntbox.drawing.widgets.dialogs import Dialog
from huntbox.drawing.widgets.keybar import ALL_KEYS, QUIT, above_keybar, draw_keybar
from huntbox.garden.art.palette import NIGHT
from huntbox.garden.best_scores import BestScores
from huntbox.garden.match import GardenMatch
from huntbox.garden.screens.captions import draw_notice
from huntbox.garden.screens.play import sounds
from huntbox.garden.screens.play.cards import ReadyCard, ResultCard
from huntbox.garden.screens.play.contest import PlayedContest
from huntbox.garden.screens.play.field import draw_field
from huntbox.garden.screens.play.scoreboard import Scoreboard
from huntbox.garden.screens.watch import SessionProvider

_COUNTS, _COUNT_TIME = 3, 0.7  # seconds for each count
_CARD_DELAY = 1.0  # seconds for the ending to be seen before the card covers it
_LONGEST_FRAME = 0.1  # seconds; a stall must not use up the countdown
_UNRANKED = "This score is not kept, because the opponents changed during the game."
_KEYS = (("Arrows", "steer"), ("Space", "sprint"), ("P", "pause"), ALL_KEYS, QUIT)
_KEY_GROUPS: KeyGroups = {
    "Your ladybird": (
        ("Arrows", "steer"),
        ("W A S D", "steer (or the keys in their places)"),
        ("Space Shift", "sprint"),
        ("Click", "go to a spot"),
        ("Hold", "follow the pointer, and sprint if it is far"),
        ("Right-click", "hold to follow it at a sprint"),
    ),
    "The game": (
        ("P", "pause, or go on"),
        ("R", "begin this garden again"),
        ("N", "begin a new garden"),
        ("M", "mute, or unmute"),
        ("Esc", "save and quit"),
    ),
}


class PlayScreen(Screen):
    """Plays one contest after another. The clock waits while a card or the countdown shows."""

    is_compact = False  # True leaves out the scoreboard and the keys, for a phone's page to show.

    def __init__(
        self,
        sessions: SessionProvider,
        scores: BestScores,
        speaker: Speaker,
        session: Session[GardenMatch],
    ) -> None:
        """Show a new or a resumed contest, in which one of the players is `PERSON`."""
        super().__init__()
        self._sessions, self._scores, self._speaker = sessions, scores, speaker
        self._scoreboard = Scoreboard()
        self._field = Box(0, 0, 1, 1)
        self._is_pointing = False
        self._card: Dialog | None = None
        self.result: ResultCard | None = None  # made at the end, and shown a moment later
        self._countdown = 0.0  # counts
        self._time_since_end = 0.0  # seconds
        self._begin(session)
        self._pause()

    def child(self) -> Dialog | None:
        """Return the card that shows, which takes the input."""
        return self._card if self._card and not self._card.is_done else None

    def update(self, seconds: float) -> None:
        """Count down, or play, or show the result."""
        contest = self.contest
        self._sessions.save_if_due()
        if self.child():
            return
        self._is_pointing &= not self.held.isdisjoint(("mouse left", "mouse right"))
        self._steer()
        if self._countdown > 0:
            self._count(min(seconds, _LONGEST_FRAME))
            return
        contest.update(seconds)
        if contest.match.is_over:
            # The score is kept at once, in case the player leaves before the card shows.
            self.result = self.result or self._finish()
            self._time_since_end += seconds
            if self._time_since_end > _CARD_DELAY:
                self._card = self.result
                self._speaker.play(sounds.WIN if contest.own_standing.place == 1 else sounds.END)

    def draw(self, canvas: Canvas) -> None:
        """Draw the garden, the scoreboard and the keys, and any card over them."""
        contest, card, point = self.contest, self.child(), canvas.density
        self._field = canvas.box
        if not self.is_compact:
            draw_keybar(canvas, _KEYS, f"seed {contest.session.opening.seed}")
            self._scoreboard.buttons.begin(-1 - 1j if card else self.pointer)
            self._field = self._scoreboard.draw(
                canvas, above_keybar(canvas), contest, self._best, self._buttons()
            )
        field, counts = canvas.part(self._field), 0.0 if card else self._countdown
        draw_field(field, contest, counts % 1)
        viewport = contest.stage.camera.viewport
        if card:
            card.pointer = self.pointer
            card.draw(canvas)
        elif counts:
            self._draw_count(field, math.ceil(counts))
        elif contest.row is None and not contest.match.is_over:
            at = complex(viewport.centre.real, viewport.top + 60 * point)
            field = field.with_density(min(point, viewport.width / 480))
            skip = "A tap" if canvas.is_touch else "Enter or a click"
            draw_notice(field, at, contest.death, f"Your score stands. {skip} skips to the end.")

    def key_groups(self) -> KeyGroups:
        """List the keys."""
        return _KEY_GROUPS

    def on_key(self, key: Key) -> None:
        """Handle a new key press. Keys that stay down are read in `update`."""
        if key.repeat or key.ctrl:
            return
        is_waiting = isinstance(self.child(), ReadyCard)
        if direction_of(key):  # First, since on some layouts it has the letter of a shortcut.
            if is_waiting:
                self._count_down()
            elif not self._countdown:
                self.contest.steering.tap(key)
        elif is_waiting and key.name in ("p", "space"):
            self._count_down()
        elif key.name == "m":
            self._speaker.toggle()
        elif key.name == "r":
            self._begin_same()
        elif key.name == "n":
            self._begin_new()
        elif self.child():
            super().on_key(key)
        elif key.name == "p":
            self._pause()
        elif key.name == "return":
            self.contest.skip_to_end()

    def on_press(self, click: Click) -> None:
        """Press a button, or begin to steer with the pointer."""
        if self.child():
            super().on_press(click)
        elif not self._scoreboard.buttons.press(click) and self._field.contains(click.at):
            self._is_pointing = True
            self._steer()
            self.contest.skip_to_end()

    def on_blur(self) -> None:
        """Pause while the player is in another window."""
        self._pause()

    def _begin(self, session: Session[GardenMatch]) -> None:
        """Make a session the one that is played and saved, and start the countdown."""
        session.match.prepare()
        self.contest = PlayedContest(session, self._sessions.switch_to(session), self._speaker)
        self._key = self._scores.key_of(session.opening)
        table = self._scores.table(self._key) if self._key else []
        self._best = table[0].score if table else None
        self.result, self._time_since_end = None, 0.0
        self._count_down()

    def _begin_new(self) -> None:
        """Begin the contest again, with a new seed."""
        self._begin(self._scores.entered(self._sessions.new_session(self.contest.match.scenario)))

    def _begin_same(self) -> None:
        """Begin the contest again, with the same seed."""
        session = self.contest.session
        self._begin(self._scores.entered(Session(session.game, session.opening)))

    def _count_down(self) -> None:
        """Put any card away, and give the player time to find her, if she lives."""
        self._card, self._count_heard = None, 0
        self._countdown = 0.0 if self.contest.row is None else _COUNTS

    def _count(self, seconds: float) -> None:
        """Count down, and sound each new count."""
        self._countdown = max(self._countdown - seconds / _COUNT_TIME, 0.0)
        count = math.ceil(self._countdown)
        if count != self._count_heard:
            self._speaker.play(sounds.COUNT if count else sounds.GO)
        self._count_heard = count

    def _draw_count(self, canvas: Canvas, count: int) -> None:
        """Draw a number of the countdown, in the half of the garden where she is not."""
        contest, point = self.contest, canvas.density
        camera, viewport = contest.stage.camera, contest.stage.camera.viewport
        her = camera.to_pixels(1j * contest.match.scene().ladybirds.y[contest.row or 0])
        side = 1j if her.imag < viewport.centre.imag else -1j
        disc = Box.around(viewport.centre + side * viewport.height / 5, 120 * point, 120 * point)
        canvas.fill(faded(NIGHT, 0.85), disc, disc.width)
        canvas.text(str(count), disc.centre, 76, GOLD, anchor="center", bold=True)

    def _steer(self) -> None:
        """Tell the steering what is held down, and where the pointer is in the garden."""
        camera = self.contest.stage.camera
        place = camera.to_world(camera.viewport.nearest_to(self.pointer))
        self.contest.steering.hold(self.held, place if self._is_pointing else None)

    def _pause(self) -> None:
        """Stop the clock and show the controls, unless the contest is over."""
        match = self.contest.match
        if not match.is_over:
            go = Button("Carry on" if match.tick else "Start", self._count_down, "Enter")
            again = [Button("New garden", self._begin_new, "N")] if match.tick else []
            quits = Button("Save and quit" if match.tick else "Quit", self.on_close, "Esc")
            self._card = ReadyCard(self.contest, [go, *again, quits])

    def _finish(self) -> ResultCard:
        """Keep her score if it is among the best, and make the card that tells the result."""
        contest, key, scores = self.contest, self._key, self._scores
        seed = contest.session.opening.seed
        row = scores.record(key, contest.own_standing.score, seed) if key else None
        buttons = [
            Button("Play again", self._begin_new, "Enter"),
            Button("Same garden", self._begin_same, "R"),
            Button("Quit", self.on_close, "Esc"),
        ]
        table = scores.table(key) if key else []
        return ResultCard(contest, table, row, scores.problem if key else _UNRANKED, buttons)

    def _buttons(self) -> list[Button]:
        """List the scoreboard's buttons, for a player who has no keyboard."""
        speaker = self._speaker
        mute = Button("Unmute" if speaker.is_muted else "Mute", speaker.toggle, "M")
        return [Button("Pause", self._pause, "P"), mute._replace(is_enabled=speaker.has_device)]
