"""The Python half of the replay player, `web/src/replay/player.ts`."""

from dataclasses import dataclass

from huntbox.core.game import AnyGame, AnyMatch
from huntbox.core.recording import Recording
from huntbox.core.replay import Divergence, Replay
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.input import KeyGroups
from huntbox.drawing.pace import PACE_HELP, SPEEDS, speed_label
from huntbox.drawing.playback import JUMP_HELP, Playback
from huntbox.drawing.replay_screen import ReplayScreen
from huntbox.drawing.screen import Screen
from huntbox.drawing.stage import Zoomable
from huntbox.web.page import Page
from huntbox.web.parts.pirate_board import Board, board_at
from huntbox.web.parts.stages import STAGES, check_fits_browser

_BOARD_PACE = 1.0  # moves a second


@dataclass
class PlayerSetup:
    """What stays the same while one recording plays."""

    title: str
    steps: int
    speeds: list[str]
    proportion: float | None
    """The canvas's width divided by its height, or None for a game that has a board."""
    can_zoom: bool
    has_charts: bool


@dataclass
class PlayerStatus:
    """Where the player is."""

    step: int
    is_seeking: bool
    is_playing: bool
    speed: int
    """An index into `PlayerSetup.speeds`."""
    is_verified: bool
    shows_charts: bool
    problem: str
    """How the game differed from its recording, which stops the player."""


class _BareReplayScreen(ReplayScreen):
    """The replay window without its timeline and keys, which the page has in HTML."""

    problem = ""

    @property
    def shows_panel(self) -> bool:
        """Whether the charts are on show."""
        return self._shown_panel is not None

    def update(self, seconds: float) -> None:
        """Play on, until the game differs from its recording."""
        self.problem = self.problem or _problem_in_update(self.playback, seconds)

    def draw(self, canvas: Canvas) -> None:
        """Draw the stage and any panel."""
        self._draw_stage(canvas, canvas.box)

    def key_groups(self) -> KeyGroups:
        """List the keys that work in a page."""
        look = {"Look": self._zoomable.key_help} if self._zoomable else {}
        return {"Play": PACE_HELP, "Jump": JUMP_HELP, **look}

    def on_escape(self) -> None:
        """Stay open: the page has a Back button."""


class PlayerPage(Page):
    """A page that plays recordings. A subclass calls `_play`, and TypeScript calls the rest."""

    _playback: Playback
    _setup: PlayerSetup
    _screen: _BareReplayScreen | None
    _problem: str

    def player_setup(self) -> PlayerSetup:
        """Describe the recording that is loaded."""
        return self._setup

    def player_screen(self) -> Screen:
        """Return the screen of a game that has a stage. Its frames make time pass."""
        assert self._screen is not None
        return self._screen

    def player_wait(self, seconds: float) -> PlayerStatus:
        """Let time pass, for a game that has no screen."""
        self._problem = self._problem or _problem_in_update(self._playback, seconds)
        return self.status()

    def player_board(self) -> Board:
        """Return the position that is on show, for the game that has a board."""
        return board_at(self._replay.recording, self._replay.position)

    def player_key(self, key: str) -> None:
        """Do what one of the replay window's keys does."""
        self._playback.on_key(key)

    def player_seek(self, step: int, is_paused: bool) -> None:
        """Jump to a step."""
        self._playback.timeline.seek(step)
        self._playback.pace.is_paused = is_paused

    def player_speed(self, index: int) -> None:
        """Choose one of the speeds."""
        self._playback.pace.speed = SPEEDS[index]

    def status(self) -> PlayerStatus:
        """Say where the player is."""
        timeline, pace = self._playback.timeline, self._playback.pace
        problem = self._screen.problem if self._screen else self._problem
        return PlayerStatus(
            step=timeline.position,
            is_seeking=timeline.is_seeking,
            is_playing=not (pace.is_paused or timeline.position == self._setup.steps or problem),
            speed=SPEEDS.index(pace.speed),
            is_verified=timeline.prepared == self._setup.steps and not problem,
            shows_charts=bool(self._screen and self._screen.shows_panel),
            problem=problem,
        )

    @property
    def _replay(self) -> Replay[AnyMatch]:
        """The replay, at the step that is on show."""
        return self._playback.timeline.replay

    def _play(self, game: AnyGame, recording: Recording) -> None:
        """Load a recording, in place of any other. Its moves are data, so no bot is started."""
        check_fits_browser(recording)
        replay = Replay(game, recording)
        self._screen, self._problem = None, ""
        self._setup = setup = PlayerSetup(
            game.title, replay.steps, [*map(speed_label, SPEEDS)], None, False, False
        )
        if game.name in STAGES:
            stage, panel = STAGES[game.name](replay.match, recording.opening.names)
            self._screen = _BareReplayScreen(stage, replay, panel)
            self._playback = self._screen.playback
            setup.proportion = stage.size[0] / stage.size[1]
            setup.can_zoom, setup.has_charts = isinstance(stage, Zoomable), panel is not None
        else:
            self._playback = Playback(replay, _BOARD_PACE, lambda events: None, lambda match: None)


def _problem_in_update(playback: Playback, seconds: float) -> str:
    """Let time pass. If the game differs from its recording, say how."""
    try:
        playback.update(seconds)
    except Divergence as error:
        return f"This recording is damaged: it differs at step {error.step:,}. ({error.cause})"
    return ""
