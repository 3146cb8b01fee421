"""The `watch` window: a bot plays, and the watcher sets the pace."""

from huntbox.core.encoding import Json
from huntbox.core.vectors import Vector
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.input import Key
from huntbox.drawing.pace import PACE_KEYS, Pace
from huntbox.drawing.screen import Screen
from huntbox.drawing.tasks import BackgroundTask, StartTask
from huntbox.drawing.widgets.keybar import above_keybar, draw_keybar
from huntbox.tomb.art.palette import TURQUOISE
from huntbox.tomb.bots.bot_run import BotRun
from huntbox.tomb.bots.planner import Planner, route_of
from huntbox.tomb.screens.frame import Frame
from huntbox.tomb.screens.pictures import Pictures
from huntbox.tomb.screens.stage import WATCHING_PACE, TombStage
from huntbox.tomb.screens.wording import HEADLINES, draw_banner, why_it_ended

_KEYS = (*PACE_KEYS, ("R", "route"), ("Esc", "quit"))
_PATIENCE = 0.008  # seconds of a frame to wait for a move
_LONG_THOUGHT = 0.4  # seconds, after which the wait is explained
_ENDING = 4.0  # seconds for which the end is shown before the window closes


class WatchScreen(Screen):
    """The bot thinks one move ahead, as a background task."""

    def __init__(
        self, bot_run: BotRun, pictures: Pictures, start_task: StartTask, *, paused: bool = False
    ) -> None:
        super().__init__()
        self._bot_run, self._match = bot_run, bot_run.match
        self._start_task = start_task
        self._stage = TombStage(self._match, pictures, WATCHING_PACE)
        self._pace = Pace(WATCHING_PACE)
        self._pace.is_paused = paused
        self._shows_route = False
        self._route: tuple[Vector, ...] = ()
        self._move: BackgroundTask[Json] | None = None
        self._waited = self._since_end = 0.0

    def update(self, seconds: float) -> None:
        """Take the steps that are due. After the end, linger and then close, unless paused."""
        self._pace.run(seconds, self._step, self._has_move)
        if not self._match.is_over and not self._has_move():
            self._waited += seconds
            self._stage.idle(seconds)
        elif self._match.is_over and not self._pace.is_paused:
            self._since_end += seconds
            self.is_done |= self._since_end > _ENDING

    def draw(self, canvas: Canvas) -> None:
        """Draw the tomb, whatever needs saying, and the keys."""
        match, area = self._match, canvas.part(above_keybar(canvas))
        blend = self._pace.blend if match.is_over else min(self._pace.blend, 1.0)
        self._stage.draw(area, blend, self._mark_route)
        frame = self._stage.frame(area, blend)
        if match.outcome and blend >= 1:
            reason = why_it_ended(match.scene())
            draw_banner(frame.canvas, HEADLINES[match.outcome], reason, match.scene())
        elif self._waited > _LONG_THOUGHT and not self._has_move():
            words = "She will set off as soon as it has chosen."
            draw_banner(frame.canvas, "The bot is thinking…", words, match.scene())
        status = f"tick {match.ticks:,}   {self._pace.label}"
        if self._shows_route and not isinstance(self._bot_run.bot, Planner):
            status = f"only --bot planner has a route   {status}"
        draw_keybar(canvas, _KEYS, status)
        if self._move is None:  # Thought begins after the first picture, which it would slow.
            self._think()

    def on_key(self, key: Key) -> None:
        """Show or hide the route, or change the pace."""
        if key.name == "r":
            self._shows_route = not self._shows_route
        else:
            self._pace.on_key(key.name)

    def _think(self) -> None:
        """Set the bot thinking about its next move, if there is to be one."""
        self._waited = 0.0
        self._move = None
        if not self._match.is_over:
            self._move = self._start_task(self._bot_run.choose)

    def _has_move(self) -> bool:
        """Tell whether the bot has chosen. Only a fresh thought is worth waiting for."""
        return self._move is not None and self._move.is_done(0 if self._waited else _PATIENCE)

    def _step(self) -> None:
        """Play the move that the bot chose."""
        assert self._move is not None
        action = self._move.result()
        self._route = route_of(self._bot_run.bot)
        self._stage.advance(self._bot_run.take(action))
        self._think()

    def _mark_route(self, frame: Frame, explorer: Vector) -> None:
        """Draw the way that the planner means to go. Its route is read only while it rests."""
        if self._shows_route and not self._match.is_over:
            if self._pace.is_paused and self._has_move():
                self._route = route_of(self._bot_run.bot)
            frame.draw_route((explorer, *self._route), TURQUOISE)
