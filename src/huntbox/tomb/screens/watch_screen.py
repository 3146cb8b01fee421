"""The screen of `tomb watch`: a bot plays, and the user sets the speed."""

from huntbox.core.encoding import Json
from huntbox.core.vectors import Vector
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.input import Click, Key, KeyGroups
from huntbox.drawing.pace import PACE_HELP, PACE_KEYS, Pace
from huntbox.drawing.screen import Screen
from huntbox.drawing.stage import MAP_HELP, MAP_HINT, MAP_KEYS
from huntbox.drawing.tasks import BackgroundTask, StartTask
from huntbox.drawing.widgets.keybar import ALL_KEYS, QUIT, above_keybar, draw_keybar
from huntbox.tomb.art.palette import TURQUOISE
from huntbox.tomb.bot_run import BotRun
from huntbox.tomb.bots.planner import Planner, route_of
from huntbox.tomb.screens.messages import HEADLINES, draw_banner, outcome_explanation
from huntbox.tomb.screens.pictures import Pictures
from huntbox.tomb.screens.renderer import TombRenderer
from huntbox.tomb.screens.stage import PLAYING_PACE, WATCHING_PACE
from huntbox.tomb.screens.stages import new_stage

ROUTE_HELP = "R", "show or hide the planner’s route"
_WAIT_PER_FRAME = 0.008  # seconds that a frame waits for the bot's move
_BANNER_DELAY = 0.4  # seconds of waiting before a banner says that the bot is thinking


class WatchScreen(Screen):
    """The bot chooses its next move in a background task, so a slow bot freezes nothing."""

    _close_delay = 4.0  # seconds for which the end is shown before the window closes

    def __init__(
        self, bot_run: BotRun, pictures: Pictures, start_task: StartTask, *, paused: bool = False
    ) -> None:
        super().__init__()
        self._bot_run, self._match = bot_run, bot_run.match
        self._start_task = start_task
        has_walls = self._match.rules.properties.has_walls
        self._pace = Pace(PLAYING_PACE if has_walls else WATCHING_PACE)  # A labyrinth is long.
        self._stage = new_stage(self._match, pictures, self._pace.steps_per_second)
        self._map_help = [MAP_HELP] if has_walls else []
        self._pace.is_paused = paused
        self._shows_route = False
        self._route: tuple[Vector, ...] = ()
        self._move: BackgroundTask[Json] | None = None
        self._waited = self._since_end = 0.0

    def update(self, seconds: float) -> None:
        """Take the steps that are due. Close a few seconds after the end, unless paused."""
        self._pace.run(seconds, self._step, self._has_move)
        if not self._match.is_over and not self._has_move():
            self._waited += seconds
            self._stage.idle(seconds)
        elif self._match.is_over and not self._pace.is_paused:
            self._since_end += seconds
            self.is_done |= self._since_end > self._close_delay

    def draw(self, canvas: Canvas) -> None:
        """Draw the tomb and the keys."""
        self._draw_tomb(canvas.part(above_keybar(canvas)))
        status = f"tick {self._match.ticks:,}   {self._pace.label}"
        if self._shows_route and not isinstance(self._bot_run.bot, Planner):
            status = f"only --bot planner has a route   {status}"
        maps = [MAP_HINT] if self._map_help else []
        draw_keybar(canvas, (*PACE_KEYS, *maps, ALL_KEYS, QUIT), status)

    def key_groups(self) -> KeyGroups:
        """List the keys."""
        return {"Watch": (*PACE_HELP, ROUTE_HELP, *self._map_help, QUIT)}

    def on_key(self, key: Key) -> None:
        """Show or hide the route or the map, or change the pace."""
        if key.name == "r":
            self._shows_route = not self._shows_route
        elif key.name in MAP_KEYS and self._map_help:
            self._stage.shows_large_map = not self._stage.shows_large_map
        else:
            self._pace.on_key(key.name)

    def on_press(self, click: Click) -> None:
        """Open or close the large map."""
        self._stage.shows_large_map ^= self._stage.is_on_map(click.at)

    def _draw_tomb(self, area: Canvas) -> None:
        """Draw the tomb and any banner."""
        match = self._match
        blend = self._pace.blend if match.is_over else min(self._pace.blend, 1.0)
        self._stage.draw(area, blend, self._draw_route)
        renderer = self._stage.renderer(area, blend)
        if match.outcome and blend >= 1:
            reason = outcome_explanation(match.scene())
            draw_banner(renderer.text_canvas, HEADLINES[match.outcome], reason, match.scene())
        elif self._waited > _BANNER_DELAY and not self._has_move():
            words = "She will set off as soon as it has chosen."
            draw_banner(renderer.text_canvas, "The bot is thinking…", words, match.scene())
        if self._move is None:  # Starting the bot earlier would slow the first frame.
            self._request_move()

    def _request_move(self) -> None:
        """Ask the bot for its next move, unless the game is over."""
        self._waited = 0.0
        self._move = None
        if not self._match.is_over:
            self._move = self._start_task(self._bot_run.choose)

    def _has_move(self) -> bool:
        """Tell whether the bot has chosen. Wait briefly, unless the move is already late."""
        return self._move is not None and self._move.is_done(0 if self._waited else _WAIT_PER_FRAME)

    def _step(self) -> None:
        """Play the move that the bot chose."""
        assert self._move is not None
        action = self._move.result()
        self._route = route_of(self._bot_run.bot)
        self._stage.advance(self._bot_run.take(action))
        self._request_move()

    def _draw_route(self, renderer: TombRenderer, explorer: Vector) -> None:
        """Draw the planner's route. The route is read only while the planner is not running."""
        if self._shows_route and not self._match.is_over:
            if self._pace.is_paused and self._has_move():
                self._route = route_of(self._bot_run.bot)
            renderer.draw_route((explorer, *self._route), TURQUOISE)
