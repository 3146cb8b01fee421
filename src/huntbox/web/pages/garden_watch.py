"""The list of gardens, and watching one."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from huntbox.core.recording import PERSON
from huntbox.core.wording import counted
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.screen import Screen
from huntbox.garden.art.border import border_width
from huntbox.garden.chart_data import title_of
from huntbox.garden.engine.choice import EngineName
from huntbox.garden.files.limits import animals_at_start
from huntbox.garden.files.scenarios import BUNDLED, bundled_summary, load_scenario
from huntbox.garden.files.settings import Setting
from huntbox.garden.rules.kinds import APHIDS
from huntbox.garden.scene import Animals
from huntbox.garden.screens.captions import format_time
from huntbox.garden.screens.controller import GardenController
from huntbox.garden.screens.hints import RELEASE_KEYS
from huntbox.garden.screens.sliders import STEPS, share_of, sliders_for, value_at
from huntbox.garden.screens.stage import GardenStage
from huntbox.garden.screens.watch import WatchScreen
from huntbox.garden.sessions import open_garden
from huntbox.web.backend.tasks import DeferredTask
from huntbox.web.page import Picture
from huntbox.web.parts.garden.page import GardenPage
from huntbox.web.parts.garden.sessions import garden_saves
from huntbox.web.parts.garden.sources import SeededSource, why_too_large

_PICTURE_TICKS = 20
_PICTURE_WIDTH = 620  # units of a garden, roughly, in its picture


@dataclass
class GardenSummary:
    """A bundled garden."""

    name: str
    summary: str
    animals: str
    is_contest: bool
    too_large: str
    """Why it cannot run here, if it cannot."""
    saved_at: str | None
    """The time on the clock of its latest save."""


@dataclass
class SpeciesCount:
    """How many of a species live."""

    number: int
    title: str
    singular: str
    count: int
    release_key: str | None


@dataclass
class Slider:
    """A setting that may be changed, and its value: as a step of its slider, and in words."""

    key: str
    label: str
    steps: int
    step: int
    words: str


@dataclass
class FollowedAnimal:
    """The card of the animal that is followed."""

    title: str
    facts: list[tuple[str, str]]


@dataclass
class WatchStatus:
    """The garden in words, for the page's buttons and for screen readers."""

    name: str
    is_bundled: bool
    is_contest: bool
    seed: str
    time: str
    speed: str
    is_paused: bool
    shows_charts: bool
    followed: FollowedAnimal | None
    species: list[SpeciesCount]
    changes: int
    latest_change: str
    """The latest intervention, after which the sliders may stand elsewhere."""


class Watch(GardenPage):
    """Lists the gardens, or shows one."""

    _screen: WatchScreen

    @classmethod
    def pictures(cls) -> Mapping[str, Picture]:
        """Draw each garden that runs here, and the meadow again for the cover."""
        names = [name for name in BUNDLED if not why_too_large(load_scenario(name))]
        gardens = {f"garden-{n}": Picture(560, 360, partial(_draw_garden, n)) for n in names}
        return gardens | {"garden": Picture(1280, 960, partial(_draw_garden, "meadow"))}

    def gardens(self) -> list[GardenSummary]:
        """List the bundled gardens."""
        saved: dict[object, str] = {}
        for _, recording in garden_saves():
            start, players = recording.opening.start, recording.opening.players
            if isinstance(start, dict) and PERSON not in players:
                saved.setdefault(str(start.get("name")), format_time(recording.steps))
        return [_summary(name, saved.get(name)) for name in BUNDLED]

    def open(self, garden: SeededSource) -> None:
        """Get ready to show a garden."""
        self._open(garden)

    def watch(self, is_compact: bool) -> Screen:
        """Show the garden."""
        session = self._sessions.current
        self._screen = WatchScreen(self._sessions, DeferredTask, is_compact=is_compact)
        self._screen.open(session.match.scenario.name, lambda: session)
        return self._screen

    def restart(self) -> None:
        """Begin the garden on show again, with the same seed."""
        session = self._sessions.current
        scenario, seed = session.match.scenario, session.opening.seed
        self._screen.open(scenario.name, partial(self._sessions.new_session, scenario, seed))

    def sliders(self, species: int) -> list[Slider]:
        """List the sliders of the aphids and of one species of animal."""
        match, found = self._sessions.current.match, []
        for setting in sliders_for(match.scenario, species):
            value = match.setting(setting.key)
            step, words = round(STEPS * share_of(setting, value)), setting.value_in_words(value)
            found.append(Slider(setting.key, setting.label, STEPS, step, words))
        return found

    def slider_words(self, key: str, step: int) -> str:
        """Write the value that a slider has at a step."""
        setting = self._slider(key)
        return setting.value_in_words(value_at(setting, step / STEPS))

    def move_slider(self, key: str, step: int) -> None:
        """Change a setting to the value that its slider has at a step."""
        self._controller().change_setting(key, value_at(self._slider(key), step / STEPS))

    def status(self) -> WatchStatus:
        """Describe the garden on show."""
        session, controller = self._sessions.current, self._controller()
        scene, card, changes = session.match.scene(), controller.card, session.match.interventions
        facts = [(f.name, f.value) for group in card.groups for f in group] if card else []
        animals = map(_count, scene.animals, RELEASE_KEYS)
        return WatchStatus(
            name=scene.scenario,
            is_bundled=self._current_source().text is None,
            is_contest=bool(scene.seats),
            seed=str(session.opening.seed),
            time=format_time(scene.tick),
            speed=controller.speed,
            is_paused=controller.is_paused,
            shows_charts=controller.shows_charts,
            followed=FollowedAnimal(card.title, facts) if card else None,
            species=[SpeciesCount(APHIDS, "Aphids", "aphid", len(scene.aphids), None), *animals],
            changes=len(changes),
            latest_change=f"{format_time(changes[-1].tick)} {changes[-1].words}" if changes else "",
        )

    def _controller(self) -> GardenController:
        """Return the controller of the garden on show."""
        assert self._screen.controller, "the first frame opens the garden"
        return self._screen.controller

    def _slider(self, key: str) -> Setting:
        """Return the range of the slider for a setting."""
        scenario = self._controller().scenario
        species = range(1, len(scenario.web) + 1)
        return next(one for n in species for one in sliders_for(scenario, n) if one.key == key)


PAGE = Watch


def _count(animals: Animals, release_key: str) -> SpeciesCount:
    """Count one species of animal."""
    kind = animals.species
    return SpeciesCount(kind.number, title_of(kind.name), kind.singular, len(animals), release_key)


def _summary(name: str, saved_at: str | None) -> GardenSummary:
    """Describe a bundled garden."""
    scenario = load_scenario(name)
    animals = counted(animals_at_start(scenario.settings), "animal")
    return GardenSummary(
        name, bundled_summary(name), animals, scenario.is_contest, why_too_large(scenario), saved_at
    )


def _draw_garden(name: str, canvas: Canvas) -> None:
    """Draw a close view of a garden, where most animals are."""
    match = open_garden(load_scenario(name), BUNDLED.index(name), EngineName.PLAIN).match
    if not match.scenario.is_contest:
        match.skip(_PICTURE_TICKS)
    stage, scene = GardenStage(match), match.scene()
    stage.has_header = stage.minimap.is_shown = False
    stage.pan_zoom.fit(canvas.box.inset(border_width(canvas)), canvas.density)
    for _ in range(20):
        if stage.camera.seen.width > _PICTURE_WIDTH:
            stage.pan_zoom.zoom(1, canvas.box.centre)
    places = [complex(x, y) for kind in scene.animals for x, y in zip(kind.x, kind.y, strict=True)]
    reach = _PICTURE_WIDTH / 3
    stage.pan_zoom.look_at(
        max(places[-60:], key=lambda at: sum(abs(at - o) < reach for o in places))
    )
    stage.draw(canvas, 1.0)
