"""The screen of `tomb play`: one level, which the player can retry at any time."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from huntbox.core.vectors import Vector
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import PAPER
from huntbox.drawing.input import Click, Hint, Key, KeyGroups, direction_of
from huntbox.drawing.pace import Pace
from huntbox.drawing.screen import Screen
from huntbox.drawing.stage import MAP_HELP, MAP_HINT, MAP_KEYS
from huntbox.drawing.widgets.buttons import Button
from huntbox.drawing.widgets.keybar import ALL_KEYS, QUIT, draw_keybar
from huntbox.tomb.files.ghosts import ghost_key
from huntbox.tomb.match import TombMatch
from huntbox.tomb.rules.constants import SHOT_COST
from huntbox.tomb.rules.events import Fired
from huntbox.tomb.rules.outcome import Outcome
from huntbox.tomb.screens.aim_marks import draw_aim
from huntbox.tomb.screens.controls import Controls, target_of
from huntbox.tomb.screens.effects import Caption, Effect
from huntbox.tomb.screens.ghost_race import GhostRace
from huntbox.tomb.screens.level_checker import LevelChecker
from huntbox.tomb.screens.messages import draw_banner
from huntbox.tomb.screens.pictures import EntityKind
from huntbox.tomb.screens.playable_level import PlayableLevel
from huntbox.tomb.screens.result_card import ResultCard
from huntbox.tomb.screens.scoreboard import STRIP_HEIGHT, draw_scoreboard, strip_and_level_box
from huntbox.tomb.screens.sounds import EMPTY_CLICK, tunes_of
from huntbox.tomb.screens.stage import PLAYING_PACE
from huntbox.tomb.screens.stages import new_stage
from huntbox.tomb.screens.win_note import keep_win
from huntbox.tomb.screens.window_context import WindowContext
from huntbox.tomb.view import View

_CARD_DELAY = 1.0  # seconds for the ending to be seen before the card covers it
_TRIUMPH_DELAY = 2.5  # the same, when the pharaoh may still be falling


class Navigation(NamedTuple):
    """Where the player can go from the play screen."""

    back: Button | None = None
    """Returns to the screen below. If it is None, the player can only quit."""
    next_level: Callable[[], object] | None = None
    """Opens the next level, after a win."""
    next_label: str = "Next level"


class PlayScreen(Screen):
    """The clock waits for the player's first move, and again after every pause."""

    can_retry = True

    def __init__(
        self,
        context: WindowContext,
        playable: PlayableLevel,
        navigation: Navigation,
        resumed: TombMatch | None = None,
    ) -> None:
        super().__init__()
        self._context, self._playable, self._navigation = context, playable, navigation
        self._speaker, self._checker = context.speaker, LevelChecker(context.start_task)
        self._point_under: Callable[[Vector], Vector] = lambda pixel: pixel
        self._has_walls = playable.rules.properties.has_walls
        self._is_on_map: Callable[[Vector], bool] = lambda pixel: False
        self._ghost_key = self._new_ghost_key()
        self._start(resumed)
        self._poses_to_preload = self._stage.common_poses()

    @property
    def scene(self) -> View:
        """The game as it stands."""
        return self._match.scene()

    @property
    def is_paused(self) -> bool:
        """Whether the clock is waiting for the player."""
        return self._pace.is_paused

    @property
    def has_ghost(self) -> bool:
        """Whether there is a ghost to race, even a hidden one."""
        return self._race.ghost is not None

    @property
    def advice(self) -> str:
        """What the player is told before the first move."""
        return self._playable.advice

    @property
    def par(self) -> int | None:
        """The par. Outside the campaign it is None until the planner has won the level."""
        level, rules, _, campaign_level = self._playable
        if campaign_level:
            return campaign_level.par
        self._checker.advance(level, rules, is_playing=not self.is_paused)
        check = self._checker.result(level, rules)
        return check.par if check else None

    def update(self, seconds: float) -> None:
        """Play the ticks that are due. After the end, show the result card."""
        match = self._match
        self._pace.run(seconds, self._step, lambda: not match.is_over)
        if self._pace.is_paused and not match.is_over:
            self._stage.idle(seconds)
        is_triumph = match.outcome is Outcome.WON and match.level.pharaoh_id is not None
        delay = _TRIUMPH_DELAY if is_triumph else _CARD_DELAY
        if match.is_over and not self._has_card and self._pace.blend > delay * PLAYING_PACE:
            self._show_card()

    def draw(self, canvas: Canvas) -> None:
        """Draw the scoreboard, the tomb, any advice and the keys."""
        match, playable, blend = self._match, self._playable, self._pace.blend
        box = canvas.box
        if not canvas.is_touch:  # A phone's page shows the scoreboard and the advice itself.
            strip, box = strip_and_level_box(canvas, STRIP_HEIGHT)
            draw_scoreboard(strip, playable.name, match.scene(), self.par)
        has_ghost = not (match.is_over or self._context.is_ghost_hidden)
        self._stage.ghost = self._race.position(blend) if has_ghost else None
        self._stage.draw(canvas.part(box), blend, partial(draw_aim, match.scene(), self._controls))
        renderer = self._stage.renderer(canvas.part(box), blend)
        self._point_under = lambda pixel: renderer.point_under(pixel - box.corner)
        self._is_on_map = lambda pixel: self._stage.is_on_map(pixel - box.corner)
        if self._pace.is_paused and not match.is_over and not self._stage.shows_large_map:
            if pose := next(self._poses_to_preload, None):
                renderer.preload(pose)
            draw_banner(renderer.text_canvas, *self._banner(canvas.is_touch), match.scene())
        draw_keybar(canvas, self._keys(), "" if self._speaker.has_device else "no sound device")

    def key_groups(self) -> KeyGroups:
        """List the keys that work under these rules."""
        aims = self._controls.player_aims
        walk = (
            ("Arrows", "walk"),
            ("W A S D", "walk (or the keys in their places)"),
            ("Right-click" if aims else "Click", "walk to a spot; hold to follow the pointer"),
        )
        target = "the marked enemy" if self._has_walls else "the nearest zombie"
        fire = ("Click", "fire at the pointer"), ("Space", f"fire at {target}")
        mute = "unmute" if self._speaker.is_muted else "mute"
        maps = [MAP_HELP] if self._has_walls else []
        game = *maps, *self._race_keys(), ("P", "pause"), ("M", mute), *self._ways_out()
        return {"The explorer": (*walk, *fire) if aims else walk, "The game": game}

    def on_key(self, key: Key) -> None:
        """Handle a new key press. Keys that stay down are read in `_step`."""
        back = self._navigation.back
        if key.repeat:
            return
        if direction_of(key):  # First, since on some layouts it has the letter of a shortcut.
            self._controls.tap(key, self._match.scene())
            self._set_paused(self._pace.is_paused and self._match.is_over)
        elif key.name == "r" and self.can_retry:
            self._start()
        elif key.name == "g" and self.has_ghost:
            self._context.is_ghost_hidden = not self._context.is_ghost_hidden
        elif key.name == "m":
            self._speaker.toggle()
        elif back and key.name == back.key.lower():
            self._leave(back.action)
        elif self._match.is_over:
            if key.name == "return":
                self._show_card()
        elif key.name in MAP_KEYS and self._has_walls:
            self._toggle_map()
        elif key.name == "p":
            self._set_paused(not self._pace.is_paused)
        elif key.name in ("space", "return"):
            if not self._pace.is_paused:  # Resuming does not fire.
                self._controls.tap(key, self._match.scene())
                if self._has_walls and key.name == "space" and not target_of(self.scene):
                    self._refuse_shot("no target")
            self._set_paused(False)

    def on_press(self, click: Click) -> None:
        """Walk, fire, or open or close the map. A click that ends a pause does not fire."""
        if self._is_on_map(click.at):
            self._toggle_map()
            return
        point, scene = self._point_under(click.at), self._match.scene()
        self._controls.click(click, point, scene, may_fire=not self._pace.is_paused)
        self._set_paused(False)

    def on_blur(self) -> None:
        """Pause while the player is in another window."""
        self._set_paused(True)

    def on_escape(self) -> None:
        """Close the map, or go back if Esc is the key for that, or else quit."""
        if self._stage.shows_large_map:
            self._toggle_map()
        elif self._navigation.back and self._navigation.back.key == "Esc":
            self._leave(self._navigation.back.action)
        else:
            self._context.screens.on_close()

    def _start(self, resumed: TombMatch | None = None) -> None:
        """Start the level from the beginning, or continue the `resumed` match."""
        playable, pictures = self._playable, self._context.pictures
        level, rules = playable.level, playable.rules
        self._match = resumed or self._context.recorder.begin(level, rules, playable.notes)
        has_our_walls = EntityKind.BACKGROUND not in pictures
        self._stage = new_stage(self._match, pictures, PLAYING_PACE, keep_off_walls=has_our_walls)
        self._controls = Controls(rules)
        self._pace = Pace(PLAYING_PACE)
        self._pace.is_paused = True
        self._has_card = False
        self._win_note = ""
        so_far = self._context.recorder.recording() if self._match.ticks else None
        self._race = GhostRace(self._context.ghosts, self._ghost_key, self._match, so_far)

    def _new_ghost_key(self) -> str:
        """Return the key under which this level's ghost is kept."""
        return ghost_key(self._playable.level, self._playable.rules)

    def _set_paused(self, is_paused: bool) -> None:
        """Stop or start the clock. Pausing saves the game, since autosaves need ticks."""
        if is_paused and not self._pace.is_paused and not self._match.is_over:
            self._context.recorder.save()
        self._pace.is_paused = is_paused
        self._stage.shows_large_map &= is_paused

    def _step(self) -> None:
        """Play one tick, with its effects and sounds."""
        match = self._match
        action = self._controls.action(match.scene(), self.held, self._point_under(self.pointer))
        lacks_energy = match.energy < SHOT_COST
        events = self._context.recorder.step(action)
        self._stage.advance(events)
        self._race.follow()
        for tune in tunes_of(match.witnessed(events), match.level.pharaoh_id):
            self._speaker.play(tune)
        if action.fire_at is not None and not any(isinstance(event, Fired) for event in events):
            self._refuse_shot("no energy" if lacks_energy else "")
        if match.is_over:
            self._keep_result()

    def _keep_result(self) -> None:
        """Save a win's time and ghost at once, in case the player leaves before the card."""
        if self._match.outcome is Outcome.WON:
            entry = self._playable.campaign_level
            self._win_note = keep_win(self._match.ticks, self._race, entry, self._context)

    def _show_card(self) -> None:
        """Cover the game with its result."""
        self._context.screens.push(self._new_card())
        self._has_card = True

    def _new_card(self) -> Screen:
        """Make the result card, with buttons for what the player can do next."""
        _, next_level, next_label = self._navigation
        buttons = [Button("Retry", self._start, "R"), self._way_out()]
        if next_level and self._match.outcome is Outcome.WON:
            buttons.insert(0, Button(next_label, partial(self._leave, next_level), "Enter"))
        return ResultCard(self._context, self._match.scene(), self.par, self._win_note, buttons)

    def _way_out(self) -> Button:
        """Make the card's last button, which goes back or quits."""
        if back := self._navigation.back:
            return back._replace(action=partial(self._leave, back.action))
        return Button("Quit", self._context.screens.on_close, "Esc")

    def _leave(self, then: Callable[[], object]) -> None:
        """Save the game, close this screen and call `then`."""
        self._context.recorder.save()
        self.is_done = True
        then()

    def _banner(self, is_touch: bool) -> tuple[str, str]:
        """Return the title and the words that show while the clock waits."""
        if self._match.ticks:
            return "Paused", "Move to carry on." if is_touch else "Move, or press P, to carry on."
        advice = "" if is_touch else f"{self.advice}\n"
        return self._playable.name, f"{advice}{self._race.introduction}"

    def _toggle_map(self) -> None:
        """Open the large map, which pauses the game, or close it."""
        self._stage.shows_large_map = not self._stage.shows_large_map
        self._set_paused(True)

    def _refuse_shot(self, reason: str) -> None:
        """Click, and say why she did not fire."""
        self._speaker.play(EMPTY_CLICK)
        if reason:
            self._stage.add_effect(Effect(Caption(reason, PAPER, 17), self._match.position, 0.8))

    def _race_keys(self) -> list[Hint]:
        """List the keys for retrying and for the ghost, where they apply."""
        keys = [("R", "retry")] if self.can_retry else []
        if self.has_ghost:
            keys.append(("G", "show ghost" if self._context.is_ghost_hidden else "hide ghost"))
        return keys

    def _keys(self) -> list[Hint]:
        """List the keys for the bar."""
        fire = [("Click Space", "fire")] if self._controls.player_aims else []
        maps = [MAP_HINT] if self._has_walls else []
        unmute = [("M", "unmute")] if self._speaker.is_muted else []
        *back, escape = self._ways_out()
        game = *maps, *self._race_keys(), *unmute, *back
        return [("Arrows", "walk"), *fire, *game, ALL_KEYS, escape]

    def _ways_out(self) -> list[Hint]:
        """List the keys that leave this screen. The last is Esc."""
        back = self._navigation.back
        keys = [(back.key, back.label.lower())] if back else []
        return keys if back and back.key == "Esc" else [*keys, QUIT]
