"""Watching a built-in bot play a level of the tomb."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import mkdtemp

from huntbox.core.errors import BadInput
from huntbox.core.recording import Opening
from huntbox.core.session import Session, bot_seed
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.input import Key, KeyGroups
from huntbox.drawing.pace import PACE_HELP, SPEEDS, speed_label
from huntbox.drawing.screen import Screen
from huntbox.storage.saves import Autosaver
from huntbox.storage.seeds import seed_in
from huntbox.tomb.bot_run import BotRun
from huntbox.tomb.bots.planner import Planner
from huntbox.tomb.files.campaign import CAMPAIGNS
from huntbox.tomb.files.course_output import CourseOutput
from huntbox.tomb.files.start import start_of
from huntbox.tomb.game import GAME
from huntbox.tomb.level import Level
from huntbox.tomb.rules.rulesets import DEFAULT_RULES, Rules
from huntbox.tomb.screens.messages import ending_in_words
from huntbox.tomb.screens.pictures import Pictures
from huntbox.tomb.screens.sounds import tunes_of
from huntbox.tomb.screens.watch_screen import ROUTE_HELP, WatchScreen
from huntbox.web.backend.sound import SPEAKER
from huntbox.web.backend.tasks import DeferredTask
from huntbox.web.page import Page
from huntbox.web.parts.kept_recordings import keep_recording
from huntbox.web.parts.tomb_levels import Query, add_level_file, drafts, example_name, level_named

_FASTEST_WITH_SOUND = 4  # Any faster, the tunes would be one noise.


@dataclass
class LevelOption:
    """A level to choose, and the query that names it."""

    name: str
    query: Query


@dataclass
class WatchChoices:
    """What is being watched, and what else could be."""

    title: str
    levels: dict[str, list[LevelOption]]
    """Under the titles of their groups."""
    level: Query
    bots: list[str]
    bot: str
    rulesets: list[str]
    rules: str
    seed: str
    speeds: list[str]
    has_route: bool
    is_dark: bool
    """Whether only the enemies in her torchlight are counted."""


@dataclass
class WatchStatus:
    """The game in words."""

    tick: int
    energy: int
    zombies: int
    is_paused: bool
    is_muted: bool
    is_thinking: bool
    shows_route: bool
    speed: int
    ending: str
    has_trace: bool


class _Watching(WatchScreen):
    """The window's screen with sound and without its keys, which the page has in HTML."""

    _close_delay = math.inf

    def draw(self, canvas: Canvas) -> None:
        """Draw the tomb."""
        self._draw_tomb(canvas)

    def key_groups(self) -> KeyGroups:
        """List the keys."""
        return {"Watch": (*PACE_HELP, ROUTE_HELP, *self._map_help, ("M", "mute, or unmute"))}

    def on_key(self, key: Key) -> None:
        """Mute, or do what the window does."""
        if key.name == "m" and not key.repeat:
            SPEAKER.toggle()
        super().on_key(key)

    def on_escape(self) -> None:
        """Stay open: the page has a Back button."""

    def set_speed(self, index: int) -> None:
        """Choose one of the speeds."""
        self._pace.speed = SPEEDS[index]

    def status(self, has_trace: bool) -> WatchStatus:
        """Describe the game."""
        scene = self._match.scene()
        return WatchStatus(
            tick=scene.tick,
            energy=scene.energy,
            zombies=len(scene.zombies),
            is_paused=self._pace.is_paused,
            is_muted=SPEAKER.is_muted,
            is_thinking=not scene.tick and self._move is not None and not self._move.is_done(),
            shows_route=self._shows_route,
            speed=SPEEDS.index(self._pace.speed),
            ending=ending_in_words(scene),
            has_trace=has_trace,
        )

    def _step(self) -> None:
        """Play the bot's move, with its sounds."""
        super()._step()
        if self._pace.speed <= _FASTEST_WITH_SOUND or self._match.is_over:
            seen = self._match.witnessed(self._match.events)
            for tune in tunes_of(seen, self._match.level.pharaoh_id):
                SPEAKER.play(tune)


class Watch(Page):
    """Runs one bot in one level."""

    def load(self, query: Query) -> WatchChoices:
        """Begin the game that an address names by its level, `bot`, `rules` and `seed`."""
        named: Query = {key: query[key] for key in ("shared", "draft", "level") if key in query}
        named = named or {"level": DEFAULT_RULES}
        level, own_rules, name, entry = level_named(named)
        rulesets = _rules_that_fit(level)
        rules = _chosen(query.get("rules", own_rules), rulesets, "ruleset for this level")
        bot_name = _chosen(query.get("bot", "autopilot"), [*GAME.bots], "built-in bot")
        seed = seed_in(query.get("seed")) or 0
        self._title = f"{entry.name if entry else name} ({bot_name})"
        self._session = Session(GAME, Opening(rules, seed, start_of(level), (bot_name,)))
        self._trace = Path(mkdtemp(), "output.csv")
        bot = GAME.bots[bot_name](bot_seed(seed, 0))
        run = BotRun(Autosaver(self._session), bot, CourseOutput(self._trace))
        self._screen = _Watching(run, Pictures({}), DeferredTask)
        shared = {"Shared": [LevelOption(name, named)]} if "shared" in named else {}
        return WatchChoices(
            title=name,
            levels=shared | _level_options(),
            level=named,
            bots=[*GAME.bots],
            bot=bot_name,
            rulesets=rulesets,
            rules=rules,
            seed=str(seed),
            speeds=[*map(speed_label, SPEEDS)],
            has_route=isinstance(bot, Planner),
            is_dark=Rules(rules).properties.has_walls,
        )

    def screen(self) -> Screen:
        """Return the game's screen."""
        return self._screen

    def set_speed(self, index: int) -> None:
        """Choose one of the speeds."""
        self._screen.set_speed(index)

    def add(self, file: Path) -> str:
        """Keep a visitor's CSV as a draft, and return its key."""
        return add_level_file(file)

    def keep(self) -> Path:
        """Keep the game so far as a recording."""
        return keep_recording(self._session.recording(), self._title)

    def trace(self) -> Path:
        """Return the bullet's trace, which is written when the game ends."""
        return self._trace

    def status(self) -> WatchStatus:
        """Describe the game."""
        match = self._session.match
        has_shots = not match.rules.properties.prints_every_tick
        return self._screen.status(has_trace=match.is_over and has_shots and self._trace.exists())


PAGE = Watch


def _level_options() -> dict[str, list[LevelOption]]:
    """List the levels in groups."""
    groups = {
        "Your levels": [LevelOption(draft.name, {"draft": key}) for key, draft in drafts()],
        "Examples": [LevelOption(example_name(rules), {"level": rules}) for rules in Rules],
    }
    for campaign in CAMPAIGNS:
        groups[campaign.name] = [LevelOption(e.title, {"level": e.key}) for e in campaign.levels]
    return {title: options for title, options in groups.items() if options}


def _rules_that_fit(level: Level) -> list[str]:
    """List the rulesets under which a level can be played."""
    fitting = []
    for rules in Rules:
        with suppress(BadInput):
            level.check_fits(rules)
            fitting.append(str(rules))
    return fitting


def _chosen(word: str, choices: Sequence[str], what: str) -> str:
    """Refuse a word from an address unless it is one of the choices."""
    if word not in choices:
        raise BadInput(f"{word[:40]!r} is not a {what}", f"Choose {', '.join(choices)}.")
    return str(word)
