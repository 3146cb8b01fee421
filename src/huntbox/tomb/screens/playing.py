"""The `play` window: one challenge, tried as often as the player likes."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from huntbox.core.vectors import Vector, distance
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import PAPER, faded
from huntbox.drawing.input import Click, Key
from huntbox.drawing.pace import Pace
from huntbox.drawing.screen import Screen
from huntbox.drawing.widgets.buttons import Button
from huntbox.drawing.widgets.keybar import above_keybar, draw_keybar
from huntbox.tomb.art.palette import BULLET_GREEN, TURQUOISE
from huntbox.tomb.art.sparks import RingFigure, SightFigure
from huntbox.tomb.events import Event, Fired
from huntbox.tomb.match import TombMatch
from huntbox.tomb.rules.constants import SHOOTING_RANGE, SHOT_COST
from huntbox.tomb.rules.outcome import Outcome
from huntbox.tomb.screens.cast import common_poses
from huntbox.tomb.screens.challenge import Challenge, Sitting
from huntbox.tomb.screens.controls import WALKING_KEYS, Controls
from huntbox.tomb.screens.effects import Caption, Effect
from huntbox.tomb.screens.frame import Frame
from huntbox.tomb.screens.pictures import Role
from huntbox.tomb.screens.result import ResultCard
from huntbox.tomb.screens.scoreboard import STRIP_HEIGHT, below, draw_scoreboard, strip_of
from huntbox.tomb.screens.stage import PLAYING_PACE, TombStage
from huntbox.tomb.screens.tunes import DRY_CLICK, tune_of
from huntbox.tomb.screens.wording import draw_banner, play_time

_CARD_DELAY = 1.0  # seconds for the ending to be seen before the card covers it


class Ways(NamedTuple):
    """Where the player can go from a challenge."""

    back: Button | None = None
    """Leads to the screen beneath. Without it there is only quitting."""
    onward: Callable[[], object] | None = None
    """Opens the next level, after a win."""


class PlayScreen(Screen):
    """The clock waits for the player's first move, and again after every pause."""

    def __init__(
        self, sitting: Sitting, challenge: Challenge, ways: Ways, resumed: TombMatch | None = None
    ) -> None:
        super().__init__()
        self._sitting, self._challenge, self._ways = sitting, challenge, ways
        self._speaker = sitting.speaker
        self._point_under: Callable[[Vector], Vector] = lambda pixel: pixel
        self._unpainted = common_poses(challenge.rules)
        self._start(resumed)

    def update(self, seconds: float) -> None:
        """Play the ticks that are due, and after the end bring up the card."""
        match = self._match
        self._pace.run(seconds, self._step, lambda: not match.is_over)
        if self._pace.is_paused and not match.is_over:
            self._stage.idle(seconds)
        if match.is_over and not self._has_card and self._pace.blend > _CARD_DELAY * PLAYING_PACE:
            self._show_card()

    def draw(self, canvas: Canvas) -> None:
        """Draw the scoreboard, the tomb, any advice and the keys."""
        match, challenge, blend = self._match, self._challenge, self._pace.blend
        free = canvas.part(above_keybar(canvas))
        strip = strip_of(free, STRIP_HEIGHT)
        box = below(free, strip)
        self._stage.draw(free.part(box), blend, self._mark_aim)
        draw_scoreboard(strip, challenge.name, match.scene(), self._par())
        frame = self._stage.frame(free.part(box), blend)
        self._point_under = lambda pixel: frame.point_under(pixel - box.corner)
        if self._pace.is_paused and not match.is_over:
            if pose := next(self._unpainted, None):
                frame.rehearse(pose)
            title, words = challenge.name, f"{challenge.advice}\nThe clock starts when she moves."
            if match.ticks:
                title, words = "Paused", "Move, or press P, to carry on."
            draw_banner(frame.canvas, title, words, match.scene())
        draw_keybar(canvas, self._keys(), "" if self._speaker.has_device else "no sound device")

    def on_key(self, key: Key) -> None:
        """Obey a fresh key. Walking reads the held ones."""
        back = self._ways.back
        if key.repeat:
            return
        if key.name == "r":
            self._start()
        elif key.name == "m":
            self._speaker.toggle()
        elif back and key.name == back.key.lower():
            self._leave(back.action)
        elif self._match.is_over:
            if key.name == "return":
                self._show_card()
        elif key.name == "p":
            self._set_paused(not self._pace.is_paused)
        elif key.name in WALKING_KEYS or key.name in ("space", "return"):
            if key.name in WALKING_KEYS or not self._pace.is_paused:  # Starting wastes no shot.
                self._controls.tap(key.name, self._match.scene())
            self._set_paused(False)

    def on_press(self, click: Click) -> None:
        """Walk or fire. A click that ends a pause wastes no shot."""
        if not (self._pace.is_paused and self._controls.aims_herself and click.button == "left"):
            self._controls.click(click.button, self._point_under(click.at), self._match.scene())
        self._set_paused(False)

    def on_blur(self) -> None:
        """Pause while the player is in another window."""
        self._set_paused(True)

    def on_escape(self) -> None:
        """Quit, unless Esc is the way back."""
        if self._ways.back and self._ways.back.key == "Esc":
            self._leave(self._ways.back.action)
        else:
            self._sitting.screens.on_close()

    def _start(self, resumed: TombMatch | None = None) -> None:
        """Set the level up afresh, or as it was left."""
        challenge, pictures = self._challenge, self._sitting.pictures
        level, rules = challenge.level, challenge.rules
        self._match = resumed or self._sitting.logbook.begin(level, rules, challenge.notes)
        has_our_walls = Role.BACKGROUND not in pictures
        self._stage = TombStage(self._match, pictures, PLAYING_PACE, keep_off_walls=has_our_walls)
        self._controls = Controls(rules)
        self._pace = Pace(PLAYING_PACE)
        self._pace.is_paused = True
        self._has_card = False
        self._news = ""

    def _par(self) -> int | None:
        """Return the challenge's par, once it is known."""
        return self._challenge.par(self._sitting.start_task)

    def _set_paused(self, is_paused: bool) -> None:
        """Stop or start the clock. A pause saves, as no tick is coming to do so."""
        if is_paused and not self._pace.is_paused and not self._match.is_over:
            self._sitting.logbook.save()
        self._pace.is_paused = is_paused

    def _step(self) -> None:
        """Play one tick, and let it be seen and heard."""
        match = self._match
        action = self._controls.action(match.scene(), self.held, self._point_under(self.pointer))
        is_short = match.energy < SHOT_COST
        events = self._sitting.logbook.step(action)
        self._stage.advance(events)
        self._sound(events)
        if action.fire_at is not None and not any(isinstance(event, Fired) for event in events):
            self._speaker.play(DRY_CLICK)
            if is_short:
                self._stage.show(Effect(Caption("no energy", PAPER, 17), match.position, 0.8))
        if match.outcome is Outcome.WON:
            self._keep_time()

    def _sound(self, events: Sequence[Event]) -> None:
        """Play each tune once, however many zombies woke together."""
        for tune in {tune_of(event) for event in events}:
            if tune:
                self._speaker.play(tune)

    def _keep_time(self) -> None:
        """Keep a win in the campaign at once, in case the player leaves before the card."""
        if chamber := self._challenge.chamber:
            progress = self._sitting.progress
            before = progress.best(chamber.key)
            if not progress.record(chamber.key, self._match.ticks):
                self._news = f"Your best is {play_time(progress.best(chamber.key) or 0)}."
            elif before is not None:
                self._news = f"A new best, by {play_time(before - self._match.ticks)}!"

    def _show_card(self) -> None:
        """Say how it went, and offer the ways on."""
        (back, onward), screens = self._ways, self._sitting.screens
        buttons = [Button("Retry", self._start, "R")]
        if onward and self._match.outcome is Outcome.WON:
            buttons.insert(0, Button("Next level", partial(self._leave, onward), "Enter"))
        if back:
            buttons.append(back._replace(action=partial(self._leave, back.action)))
        else:
            buttons.append(Button("Quit", screens.on_close, "Esc"))
        scene, par = self._match.scene(), self._par()
        screens.push(ResultCard(self._sitting, scene, par, self._news, buttons))
        self._has_card = True

    def _leave(self, then: Callable[[], object]) -> None:
        """Close this screen, and go on."""
        self._sitting.logbook.save()
        self.is_done = True
        then()

    def _mark_aim(self, frame: Frame, explorer: Vector) -> None:
        """Show her range, the zombie in her sights, and where a click is taking her."""
        scene = self._match.scene()
        if scene.outcome:
            return
        if self._controls.destination is not None:
            frame.put(SightFigure(TURQUOISE), self._controls.destination, 0.3)
        if scene.nearest_zombie and scene.energy >= SHOT_COST:
            frame.put(RingFigure(faded(BULLET_GREEN, 0.55)), explorer)
            target = scene.nearest_zombie.position
            if self._controls.aims_herself and distance(scene.position, target) < SHOOTING_RANGE:
                frame.put(SightFigure(BULLET_GREEN), target)

    def _keys(self) -> list[tuple[str, str]]:
        """List the keys that work here."""
        keys = [("Arrows WASD Click", "walk")]
        if self._controls.aims_herself:
            keys = [("Arrows WASD Right-click", "walk"), ("Click Space", "fire")]
        keys += [
            ("R", "retry"),
            ("P", "pause"),
            ("M", "unmute" if self._speaker.is_muted else "mute"),
        ]
        if back := self._ways.back:
            keys.append((back.key, back.label.lower()))
        return keys if back and back.key == "Esc" else [*keys, ("Esc", "quit")]
