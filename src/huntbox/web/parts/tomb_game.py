"""What the pages on which a person plays the tomb share: saves, status and pictures."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from huntbox.core.errors import BadInput
from huntbox.core.recording import Opening, Recording
from huntbox.core.session import Session
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.screen import Screen
from huntbox.storage.recordings import read_recording
from huntbox.storage.saves import Autosaver, automatic_saves, game_of
from huntbox.tomb.actions import Action
from huntbox.tomb.files.start import start_of
from huntbox.tomb.game import GAME
from huntbox.tomb.level import Level
from huntbox.tomb.match import TombMatch
from huntbox.tomb.rules.events import Ended, Event
from huntbox.tomb.rules.rulesets import Rules
from huntbox.tomb.screens.game_recorder import GameRecorder
from huntbox.tomb.screens.messages import ending_in_words, play_time
from huntbox.tomb.screens.pictures import Pictures
from huntbox.tomb.screens.play_screen import PlayScreen
from huntbox.tomb.screens.stage import PLAYING_PACE
from huntbox.tomb.screens.stages import new_stage
from huntbox.tomb.screens.window_context import WindowContext
from huntbox.web.backend.sound import SPEAKER
from huntbox.web.backend.tasks import DeferredTask
from huntbox.web.page import Page
from huntbox.web.parts.kept_recordings import keep_recording


@dataclass
class GameStatus:
    """The game in words, for small displays and screen readers."""

    energy: int
    zombies: int
    time: str
    is_paused: bool
    is_muted: bool
    has_ghost: bool
    is_ghost_hidden: bool
    advice: str
    """The advice, or how the game has ended."""


class _KeepingRecorder(GameRecorder):
    """Puts each game that ends on the Replays page."""

    title: Callable[[], str]
    ended: Path | None = None
    """The latest game that has ended."""

    def step(self, action: Action) -> Sequence[Event]:
        """Play one step, and keep the game if that ended it."""
        events = super().step(action)
        if any(isinstance(event, Ended) for event in events):
            self.ended = keep_recording(self.recording(), self.title())
        return events


class TombGamePage(Page):
    """A page with a game of the tomb on it."""

    _context: WindowContext
    _recorder: _KeepingRecorder

    def save(self) -> None:
        """Save the game now."""
        self._recorder.save()

    def keep(self) -> Path:
        """Keep the game so far as a recording. Before its first move, give the last that ended."""
        recording, ended = self._recorder.recording(), self._recorder.ended
        if ended and ended.exists() and not recording.steps:
            return ended
        return keep_recording(recording, self._recorder.title())

    def _open_context(
        self, resumed: Autosaver[TombMatch] | None, title: Callable[[], str], *, is_saved: bool
    ) -> WindowContext:
        """Make what the screens share. `title` names the game of the moment, for its recording."""
        if resumed:
            self.exits.enter_context(resumed)
        recorder = _KeepingRecorder(resumed=resumed, automatic=is_saved)
        recorder.title = title
        self._recorder = self.exits.enter_context(recorder)
        self._context = WindowContext(recorder, Pictures({}), SPEAKER, DeferredTask)
        return self._context

    def _top_screen(self) -> Screen | None:
        """Return the screen or card that is on top, unless all have closed."""
        return None if self._context.screens.is_done else self._context.screens.child()

    def _game_status(self, screen: PlayScreen) -> GameStatus:
        """Describe the game on a screen."""
        scene = screen.scene
        return GameStatus(
            energy=scene.energy,
            zombies=len(scene.zombies),
            time=play_time(scene.tick, scene.rules),
            is_paused=screen.is_paused,
            is_muted=SPEAKER.is_muted,
            has_ghost=screen.has_ghost,
            is_ghost_hidden=self._context.is_ghost_hidden,
            advice=ending_in_words(scene) or screen.advice,
        )


def saved_games() -> Iterator[tuple[Path, Recording]]:
    """Yield the tomb's unfinished games, the oldest first. A damaged save is left alone."""
    for path in reversed(automatic_saves()):
        if game_of(path) == GAME.name:
            with suppress(BadInput):
                yield path, read_recording(path)


def draw_bot_game(level: Level, rules: Rules, bot: str, ticks: int, canvas: Canvas) -> None:
    """Draw a level after a built-in bot has played it for some ticks, as a page's picture."""
    session = Session(GAME, Opening(str(rules), 0, start_of(level)))
    stage = new_stage(session.match, Pictures({}), PLAYING_PACE, keep_off_walls=True)
    bots = {0: GAME.bots[bot](0)}
    while session.steps < ticks and not session.match.is_over:
        stage.advance(session.step_bots(bots))
    stage.draw(canvas, 1.0)
