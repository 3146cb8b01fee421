"""The screen of `huntbox garden watch`, which shows one garden at a time."""

from collections.abc import Callable, Mapping
from typing import Protocol

from huntbox.core.errors import BadInput
from huntbox.core.game import Bot
from huntbox.core.session import Session
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.input import Click, Key, KeyGroups
from huntbox.drawing.screen import Screen
from huntbox.drawing.tasks import BackgroundTask, StartTask
from huntbox.drawing.waiting import draw_wait
from huntbox.drawing.widgets.keybar import above_keybar, draw_keybar
from huntbox.garden.art.palette import NIGHT
from huntbox.garden.files.scenario import Scenario
from huntbox.garden.files.scenarios import load_scenario
from huntbox.garden.match import GardenMatch
from huntbox.garden.screens.chooser import GardenChooser
from huntbox.garden.screens.controller import GardenController
from huntbox.garden.screens.hints import CHOOSER_KEY, MAIN_KEYS, SCENARIO_KEYS, key_groups

_REPEATING_KEYS = ("z", "x", ".")  # Any other key acts once, however long it is held.
_BRIEF_WAIT = 0.15  # seconds before a wait is mentioned


class SessionProvider(Protocol):
    """What the screen needs to begin and save gardens. `SessionManager` implements it."""

    def new_session(self, scenario: Scenario) -> Session[GardenMatch]:
        """Begin another garden, with a new seed."""

    def switch_to(self, session: Session[GardenMatch]) -> Mapping[int, Bot]:
        """Make this session the current one, which is saved, and return its bots."""

    def save_if_due(self) -> None:
        """Save the current garden, every few seconds."""


class WatchScreen(Screen):
    """Shows the current garden, and opens the next in the background."""

    def __init__(
        self, sessions: SessionProvider, start_task: StartTask, *, is_compact: bool = False
    ) -> None:
        """If it `is_compact`, as on a phone, it has no bar of keys and the charts fill it."""
        super().__init__()
        self._is_compact = is_compact
        self._sessions, self._start_task = sessions, start_task
        self.controller: GardenController | None = None
        self._chooser: GardenChooser | None = None
        self._loading: BackgroundTask[Session[GardenMatch]] | None = None
        self._loading_name, self._waited = "", 0.0

    def open(self, name: str, begin: Callable[[], Session[GardenMatch]]) -> None:
        """Show the session that `begin` gives, once its rules are ready to run."""

        def prepared() -> Session[GardenMatch]:
            session = begin()
            session.match.prepare()
            return session

        self._loading, self._loading_name, self._waited = self._start_task(prepared), name, 0.0

    def child(self) -> GardenChooser | GardenController | None:
        """Return what takes the input: the list of gardens if it is open, or else the garden."""
        return self._chooser if self._chooser and not self._chooser.is_done else self.controller

    def update(self, seconds: float) -> None:
        """Play and save the current garden, or wait for the next."""
        self._waited += seconds
        if self._loading is not None:
            # A window that can open on its garden should not flash a notice first.
            patience = 0.0 if self.controller else max(_BRIEF_WAIT - self._waited, 0.0)
            if self._loading.is_done(patience):
                self._finish_loading(self._loading)
        elif self.controller and self.child() is self.controller:
            self.controller.update(seconds)
            self._sessions.save_if_due()

    def draw(self, canvas: Canvas) -> None:
        """Draw the garden above the keys, and say what any wait is for."""
        room = canvas.box
        if not self._is_compact:
            draw_keybar(canvas, MAIN_KEYS, self.controller.status if self.controller else "")
            room = above_keybar(canvas)
        if self.controller:
            self.controller.draw(canvas, room)
        else:
            canvas.fill(NIGHT, room)
        if self._chooser and not self._chooser.is_done:
            self._chooser.draw(canvas)
        # With no garden to show, this frame stays up while the first one's ground is painted.
        if self._loading and (self._waited > _BRIEF_WAIT or not self.controller):
            headline = f"Opening {self._loading_name}…"
            draw_wait(canvas, room.centre, headline, self._loading.progress, self._waited)

    def key_groups(self) -> KeyGroups:
        """List the keys of the current garden."""
        return self.controller.key_groups() if self.controller else key_groups((), is_contest=False)

    def on_key(self, key: Key) -> None:
        """Begin another garden, or pass the key on to this one or to the list of gardens."""
        if self.controller is None or self._loading or key.ctrl:
            return
        if self.child() is not self.controller:
            super().on_key(key)
        elif key.repeat and key.name not in _REPEATING_KEYS:
            return
        elif key.name == CHOOSER_KEY:
            self._chooser = GardenChooser(self.controller.scenario.name, self._begin_bundled)
        elif key.name in SCENARIO_KEYS:
            self._begin_bundled(SCENARIO_KEYS[key.name])
        elif key.name == "n":
            self._begin(self.controller.scenario)
        else:
            super().on_key(key)

    def on_release(self, click: Click) -> None:
        """Always pass a release on to the garden, to end a drag that began before the list."""
        if self.controller:
            self.controller.on_release(click)

    def on_escape(self) -> None:
        """Close the list of gardens if it is open, or else quit."""
        if self._chooser and not self._chooser.is_done:
            self._chooser = None
        else:
            super().on_escape()

    def _begin_bundled(self, name: str) -> None:
        """Begin one of the bundled gardens."""
        self._begin(load_scenario(name))

    def _begin(self, scenario: Scenario) -> None:
        """Begin a garden with a new seed."""
        self.open(scenario.name, lambda: self._sessions.new_session(scenario))

    def _finish_loading(self, task: BackgroundTask[Session[GardenMatch]]) -> None:
        """Show the garden that has opened. If it failed, keep the last one and show why."""
        self._loading = None
        try:
            session = task.result()
        except BadInput as error:
            if self.controller is None:
                raise
            self.controller.show_message(str(error))
        else:
            bots = self._sessions.switch_to(session)
            self.controller = GardenController(session, bots, is_compact=self._is_compact)
            self.controller.held = self.held
