"""The tomb's campaign: the list of levels, and playing one of them or a level of one's own."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from huntbox.core import replay
from huntbox.core.errors import BadInput, HuntboxError
from huntbox.core.recording import Opening
from huntbox.core.session import Session
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.screen import Screen
from huntbox.drawing.widgets.buttons import Button
from huntbox.storage.recordings import read_recording
from huntbox.storage.saves import Autosaver, automatic_saves, game_of
from huntbox.tomb.actions import Action
from huntbox.tomb.files.best_times import MOST_STARS, BestTimes, stars_for
from huntbox.tomb.files.campaign import CAMPAIGN, CampaignLevel
from huntbox.tomb.files.start import start_of
from huntbox.tomb.game import GAME
from huntbox.tomb.match import TombMatch
from huntbox.tomb.rules.events import Ended, Event
from huntbox.tomb.screens.game_recorder import GameRecorder
from huntbox.tomb.screens.messages import ending_in_words, play_time
from huntbox.tomb.screens.pictures import Pictures
from huntbox.tomb.screens.play_screen import Navigation, PlayScreen
from huntbox.tomb.screens.playable_level import CAMPAIGN_NOTE, campaign_level_of
from huntbox.tomb.screens.stage import PLAYING_PACE, TombStage
from huntbox.tomb.screens.window_context import WindowContext
from huntbox.web.backend.sound import SPEAKER
from huntbox.web.backend.tasks import DeferredTask
from huntbox.web.page import Page, Picture
from huntbox.web.parts.kept_recordings import keep_recording
from huntbox.web.parts.tomb_levels import Query, playable_level


@dataclass
class LevelSummary:
    """A level, and how the player has done on it."""

    key: str
    number: int
    name: str
    rules: str
    par: str
    best: str | None
    stars: int
    most_stars: int
    is_saved: bool


@dataclass
class GameIntroduction:
    """What the page says about the level that is played."""

    title: str
    advice: str
    player_aims: bool
    is_in_campaign: bool


@dataclass
class GameStatus:
    """The game in words, for small displays and screen readers."""

    energy: int
    zombies: int
    time: str
    par: str
    is_paused: bool
    is_muted: bool
    ending: str
    next_level: str | None
    """The key of the next level, once the player has asked for it."""


class _KeepingRecorder(GameRecorder):
    """Puts each game that ends on the Replays page."""

    title = ""

    def step(self, action: Action) -> Sequence[Event]:
        """Play one step, and keep the game if that ended it."""
        events = super().step(action)
        if any(isinstance(event, Ended) for event in events):
            self.keep()
        return events

    def keep(self) -> Path:
        """Keep the current game as it stands."""
        return keep_recording(self.recording(), self.title)


class Campaign(Page):
    """Lists the levels, or plays one."""

    _screen: PlayScreen
    _recorder: _KeepingRecorder
    _next_level: str | None = None

    @classmethod
    def pictures(cls) -> Mapping[str, Picture]:
        """Draw each level as it starts, and one in mid-game for the cover."""
        levels = {f"tomb-{e.key}": Picture(560, 420, partial(_draw_level, e, 0)) for e in CAMPAIGN}
        return levels | {"tomb": Picture(1280, 960, partial(_draw_level, CAMPAIGN[-1], 52))}

    def levels(self) -> list[LevelSummary]:
        """List the campaign."""
        best_times, saves = BestTimes(), _saves()
        return [_summary(e, best_times.best(e.key), e.key in saves) for e in CAMPAIGN]

    def introduction(self, query: Query) -> GameIntroduction:
        """Describe the level that an address names."""
        playable = playable_level(query)
        aims = playable.rules.properties.player_aims
        return GameIntroduction(playable.name, playable.advice, aims, bool(playable.campaign_level))

    def play(self, query: Query) -> Screen:
        """Play a level. In the campaign, an unfinished game of it carries on, paused."""
        playable = playable_level(query)
        entry = playable.campaign_level
        autosaver = _resumed(entry) if entry else None
        if autosaver:
            self.exits.enter_context(autosaver)
        # Saves of a level that is being tried would soon push out those of the campaign.
        recorder = _KeepingRecorder(resumed=autosaver, automatic=entry is not None)
        recorder.title = entry.name if entry else playable.name
        self._recorder = self.exits.enter_context(recorder)
        context = WindowContext(recorder, Pictures({}), SPEAKER, DeferredTask)
        next_level = partial(self._go_on_from, entry) if entry and entry != CAMPAIGN[-1] else None
        back = Button("Levels" if entry else "Editor", lambda: None, "Esc")
        match = autosaver.session.match if autosaver else None
        self._screen = PlayScreen(context, playable, Navigation(back, next_level), match)
        context.screens.push(self._screen)
        return context.screens

    def keep(self) -> Path:
        """Keep the game so far as a recording."""
        return self._recorder.keep()

    def status(self) -> GameStatus:
        """Describe the game that is being played."""
        scene, par = self._screen.scene, self._screen.par
        return GameStatus(
            energy=scene.energy,
            zombies=len(scene.zombies),
            time=play_time(scene.tick),
            par="…" if par is None else play_time(par),
            is_paused=self._screen.is_paused,
            is_muted=SPEAKER.is_muted,
            ending=ending_in_words(scene),
            next_level=self._next_level,
        )

    def _go_on_from(self, entry: CampaignLevel) -> None:
        """Ask the page to open the level after this one."""
        self._next_level = CAMPAIGN[entry.number].key


PAGE = Campaign


def _summary(entry: CampaignLevel, best: int | None, is_saved: bool) -> LevelSummary:
    """Describe a level whose best time is `best` ticks."""
    return LevelSummary(
        key=entry.key,
        number=entry.number,
        name=entry.name,
        rules=str(entry.rules),
        par=play_time(entry.par),
        best=None if best is None else play_time(best),
        stars=0 if best is None else stars_for(best, entry.par),
        most_stars=MOST_STARS,
        is_saved=is_saved,
    )


def _saves() -> dict[str, Path]:
    """Find the latest unfinished game of each level, by its key. A damaged save is left alone."""
    latest = {}
    for path in reversed(automatic_saves()):
        if game_of(path) == GAME.name:
            with suppress(BadInput):
                recording = read_recording(path)
                if recording.steps:
                    latest[str(recording.opening.notes.get(CAMPAIGN_NOTE))] = path
    return latest


def _resumed(entry: CampaignLevel) -> Autosaver[TombMatch] | None:
    """Open the unfinished game of a level, if there is one that still plays as it did."""
    if path := _saves().get(entry.key):
        with suppress(HuntboxError):
            session = replay.resume(GAME, read_recording(path), {})
            if campaign_level_of(session.match, session.opening.notes):
                return Autosaver(session, resumed=path)
    return None


def _draw_level(entry: CampaignLevel, ticks: int, canvas: Canvas) -> None:
    """Draw a level after the autopilot has played it for some ticks."""
    session = Session(GAME, Opening(str(entry.rules), 0, start_of(entry.level())))
    stage = TombStage(session.match, Pictures({}), PLAYING_PACE, keep_off_walls=True)
    bots = {0: GAME.bots["autopilot"](0)}
    while session.steps < ticks and not session.match.is_over:
        stage.advance(session.step_bots(bots))
    stage.draw(canvas, 1.0)
