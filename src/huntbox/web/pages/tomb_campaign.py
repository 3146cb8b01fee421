"""The tomb's campaigns: the lists of levels, and playing one of them or a level of one's own."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import product
from pathlib import Path

from huntbox.core import replay
from huntbox.core.errors import HuntboxError
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.screen import Screen
from huntbox.drawing.widgets.buttons import Button
from huntbox.storage.recordings import read_recording
from huntbox.storage.saves import Autosaver
from huntbox.tomb.files.best_times import MOST_STARS, BestTimes
from huntbox.tomb.files.campaign import CAMPAIGN, CAMPAIGNS, LABYRINTHS, CampaignLevel
from huntbox.tomb.game import GAME
from huntbox.tomb.match import TombMatch
from huntbox.tomb.screens.campaign_ending import EndingScreen, campaign_navigation
from huntbox.tomb.screens.level_preview import LevelPreview
from huntbox.tomb.screens.messages import play_time
from huntbox.tomb.screens.play_screen import Navigation, PlayScreen
from huntbox.tomb.screens.playable_level import CAMPAIGN_NOTE, campaign_level_of
from huntbox.web.page import Picture
from huntbox.web.parts.tomb_game import GameStatus, TombGamePage, draw_bot_game, saved_games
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
    picture: str


@dataclass
class CampaignSummary:
    """A campaign and its levels."""

    key: str
    name: str
    aim: str
    levels: list[LevelSummary]


@dataclass
class GameIntroduction:
    """What the page says about the level that is played."""

    title: str
    player_aims: bool
    is_dark: bool
    """Whether only the enemies in her torchlight are counted."""
    campaign: str | None
    """The key of the campaign that the level is in."""


@dataclass
class LevelStatus:
    """The level that is being played."""

    game: GameStatus
    par: str
    next_level: str | None
    """The key of the next level, once the player has asked for it."""


class Campaign(TombGamePage):
    """Lists the levels, or plays one."""

    _screen: PlayScreen
    _next_level: str | None = None

    @classmethod
    def pictures(cls) -> Mapping[str, Picture]:
        """Draw each chamber's start, each labyrinth's two previews, and a game for the cover."""
        levels = {f"tomb-{e.key}": Picture(560, 420, partial(_draw_level, e, 0)) for e in CAMPAIGN}
        for entry, is_won in product(LABYRINTHS, (False, True)):
            draw = partial(_draw_preview, entry, is_won)
            levels[_picture_name(entry, is_won)] = Picture(560, 420, draw)
        return levels | {"tomb": Picture(1280, 960, partial(_draw_level, CAMPAIGN[-1], 52))}

    def campaigns(self) -> list[CampaignSummary]:
        """List the campaigns."""
        times, saves = BestTimes(), _saves()
        return [
            CampaignSummary(
                each.key,
                each.name,
                each.aim,
                [_summary(e, times, e.key in saves) for e in each.levels],
            )
            for each in CAMPAIGNS
        ]

    def introduction(self, query: Query) -> GameIntroduction:
        """Describe the level that an address names."""
        playable = playable_level(query)
        properties, entry = playable.rules.properties, playable.campaign_level
        return GameIntroduction(
            title=playable.name,
            player_aims=properties.player_aims,
            is_dark=properties.has_walls,
            campaign=entry.campaign.key if entry else None,
        )

    def play(self, query: Query) -> Screen:
        """Play a level. In the campaign, an unfinished game of it carries on, paused."""
        playable = playable_level(query)
        entry = playable.campaign_level
        autosaver = _resumed(entry) if entry else None
        title = entry.name if entry else playable.name
        # Saves of a level that is being tried would soon push out those of the campaign.
        context = self._open_context(autosaver, lambda: title, is_saved=entry is not None)
        back = Button("Levels" if entry else "Editor", lambda: None, "Esc")
        navigation = Navigation(back)
        if entry:
            navigation = campaign_navigation(context, entry, back, self._go_on_to)
        match = autosaver.session.match if autosaver else None
        self._screen = PlayScreen(context, playable, navigation, match)
        context.screens.push(self._screen)
        return context.screens

    def status(self) -> LevelStatus:
        """Describe the game that is being played."""
        game, par = self._game_status(self._screen), self._screen.par
        if isinstance(shown := self._top_screen(), EndingScreen):
            game.advice = shown.words
        return LevelStatus(
            game, "…" if par is None else play_time(par, self._screen.scene.rules), self._next_level
        )

    def _go_on_to(self, entry: CampaignLevel) -> None:
        """Ask the page to open a level."""
        self._next_level = entry.key


PAGE = Campaign


def _summary(entry: CampaignLevel, best_times: BestTimes, is_saved: bool) -> LevelSummary:
    """Describe a level."""
    best = best_times.best(entry.key)
    return LevelSummary(
        key=entry.key,
        number=entry.number,
        name=entry.name,
        rules=str(entry.rules),
        par=play_time(entry.par, entry.rules),
        best=None if best is None else play_time(best, entry.rules),
        stars=entry.stars(best_times),
        most_stars=MOST_STARS,
        is_saved=is_saved,
        picture=_picture_name(entry, is_won=best is not None),
    )


def _picture_name(entry: CampaignLevel, is_won: bool) -> str:
    """Name a level's picture. A labyrinth has another once it is won."""
    return f"tomb-{entry.key}" + ("-map" if is_won and entry.rules.properties.has_walls else "")


def _draw_preview(entry: CampaignLevel, is_won: bool, canvas: Canvas) -> None:
    """Draw a level as the window's menu does."""
    LevelPreview(entry).draw(canvas, is_won=is_won)


def _saves() -> dict[str, Path]:
    """Find the latest unfinished game of each level, by its key."""
    started = ((path, recording) for path, recording in saved_games() if recording.steps)
    return {str(recording.opening.notes.get(CAMPAIGN_NOTE)): path for path, recording in started}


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
    draw_bot_game(entry.level(), entry.rules, "autopilot", ticks, canvas)
