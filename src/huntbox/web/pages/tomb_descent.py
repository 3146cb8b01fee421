"""The tomb's descent: choosing one, and playing it."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from huntbox.core import replay
from huntbox.core.errors import HuntboxError
from huntbox.core.recording import Recording
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.screen import Screen
from huntbox.drawing.widgets.buttons import Button
from huntbox.storage.saves import Autosaver
from huntbox.storage.seeds import seed_in, short_seed, today
from huntbox.tomb.files.best_depths import BestDepths
from huntbox.tomb.files.descent import DESCENT_RULES, Descent, descent_in
from huntbox.tomb.game import GAME
from huntbox.tomb.match import TombMatch
from huntbox.tomb.screens.descent_card import DescentCard
from huntbox.tomb.screens.descent_screen import DescentFlow
from huntbox.web.page import Picture
from huntbox.web.parts.tomb_game import GameStatus, TombGamePage, draw_bot_game, saved_games
from huntbox.web.parts.tomb_levels import Query


@dataclass
class SavedDescent:
    """A descent that can be carried on."""

    name: str
    depth: int
    query: dict[str, str]


@dataclass
class Overview:
    """The best depths, which are 0 if there are none, and the unfinished descents."""

    best: int
    today: str
    best_today: int
    saved: list[SavedDescent]


@dataclass
class DescentStatus:
    """The descent that is being played."""

    game: GameStatus
    name: str
    depth: int
    best: int
    query: dict[str, str]
    """The query that carries it on after a reload."""


class _Save(NamedTuple):
    """The file of a descent's latest floor."""

    descent: Descent
    path: Path
    recording: Recording


class DescentPage(TombGamePage):
    """An address names a descent by `seed=N` or by `daily=DATE`."""

    _flow: DescentFlow

    @classmethod
    def pictures(cls) -> Mapping[str, Picture]:
        """Draw a floor for each kind of descent."""
        return {
            "tomb-descent": Picture(960, 720, partial(_draw_floor, Descent(1, depth=6), 110)),
            "tomb-daily": Picture(960, 720, partial(_draw_floor, Descent(2, depth=5), 35)),
        }

    def overview(self) -> Overview:
        """Describe what there is to play. A descent in which she has not moved is left out."""
        depths, day = BestDepths(), today()
        saved = [
            SavedDescent(descent.name, descent.depth, _query_of(descent))
            for descent, _, recording in _saves()
            if recording.steps or descent.depth > 1
        ]
        return Overview(depths.best(), day.isoformat(), depths.best(day), saved)

    def give_up(self, query: Query) -> None:
        """Delete the saves of a descent, so that it begins again from its first floor."""
        for save in _saves(query):
            save.path.unlink()

    def play(self, query: Query) -> Screen:
        """Carry on a descent, or else begin it. A day that is over gives way to today."""
        descent = Descent.daily(today()) if "daily" in query else _with_seed(query.get("seed"))
        resumed = _resumed(query) or _resumed(_query_of(descent))
        context = self._open_context(resumed[1] if resumed else None, self._title, is_saved=True)
        self._flow = DescentFlow(context, Button("Leave", lambda: None, "Esc"))
        if resumed:
            self._flow.open(resumed[0], resumed[1].session.match)
        else:
            self._flow.begin(descent)
        return context.screens

    def status(self) -> DescentStatus:
        """Describe the floor, or the card that covers it."""
        screen = self._flow.screen
        game, descent = self._game_status(screen), screen.descent
        if isinstance(card := self._top_screen(), DescentCard):
            game.advice = f"{card.title.rstrip('!')}. {card.words}"
        best = max(descent.depth_to_beat, descent.depth)
        return DescentStatus(game, descent.name, descent.depth, best, _query_of(descent))

    def _title(self) -> str:
        """Name the floor that is open."""
        descent = self._flow.screen.descent
        return f"{descent.name} floor {descent.depth}"


PAGE = DescentPage


def _with_seed(text: str | None) -> Descent:
    """Return the descent with a typed seed, or with a new one."""
    seed = seed_in(text and text.strip())
    return Descent(short_seed() if seed is None else seed)


def _query_of(descent: Descent) -> dict[str, str]:
    """Return the query that names a descent."""
    return {"daily": descent.day.isoformat()} if descent.day else {"seed": str(descent.seed)}


def _saves(query: Query | None = None) -> list[_Save]:
    """List the saves of the descent that a query names, or else of all, the latest first."""
    saves = []
    for path, recording in saved_games():
        descent = descent_in(recording.opening.rules, recording.opening.notes)
        if descent and query in (None, _query_of(descent)):
            saves.append(_Save(descent, path, recording))
    return saves[::-1]


def _resumed(query: Query) -> tuple[Descent, Autosaver[TombMatch]] | None:
    """Open the latest save of a descent that still plays as it did."""
    for descent, path, recording in _saves(query):
        with suppress(HuntboxError):
            return descent, Autosaver(replay.resume(GAME, recording), resumed=path)
    return None


def _draw_floor(descent: Descent, ticks: int, canvas: Canvas) -> None:
    """Draw a floor after the planner has played it for some ticks."""
    draw_bot_game(descent.floor(), DESCENT_RULES, "planner", ticks, canvas)
