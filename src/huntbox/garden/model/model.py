"""A garden that a program steps, questions and changes."""

import base64
import copy
import html
import io
from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from types import MappingProxyType
from typing import Any, Self

from huntbox.core.encoding import Json
from huntbox.core.errors import BadInput, IllegalMove, Stopped
from huntbox.garden.files import lives
from huntbox.garden.files.census import Census
from huntbox.garden.files.food_web import FoodWeb
from huntbox.garden.files.schedule import RELEASE_COUNT
from huntbox.garden.files.settings import Setting, Value, one_of, shown
from huntbox.garden.model import arguments
from huntbox.garden.model.interrupts import HeldInterrupt
from huntbox.garden.rules.constants import TICKS_PER_SECOND
from huntbox.garden.scene import living_in_words
from huntbox.garden.sessions import open_garden
from huntbox.storage.output import check_outputs
from huntbox.storage.recordings import STEP_LIMIT, write_recording
from huntbox.storage.seeds import short_seed

_NOTEBOOK_WIDTH = 900  # pixels
_WIDTH = Setting("the width", "pixels", 100, 8000, "")


class Model:
    """One garden. Anything that it cannot use raises `BadInput`, and changes nothing."""

    def __init__(
        self,
        scenario: str | PathLike[str] = "meadow",
        *,
        seed: int | None = None,
        settings: Mapping[str, object] | None = None,
        behaviours: Mapping[str, type | str | PathLike[str]] | None = None,
        engine: str = "auto",
        keep_lives: bool = True,
    ) -> None:
        """Begin a bundled scenario or a file, at tick 0. With no seed, one is drawn."""
        seed = short_seed() if seed is None else arguments.checked_seed(seed)
        chosen = arguments.checked_scenario(scenario, settings, behaviours)
        self._session = open_garden(
            chosen, seed, arguments.checked_engine(engine), keeps_lives=keep_lives
        )
        self._match, self._keeps_lives = self._session.match, keep_lives
        self._census, self._founders = [self._match.history[0]], self._match.scene()
        self._changes = [
            f"{key}={shown(chosen.settings[str(key)])}"
            for key in dict({} if settings is None else settings)
        ]

    def __repr__(self) -> str:
        return f"<Model: {self._summary()}>"

    def _repr_html_(self) -> str:
        """Show it in a notebook: its picture, over a line of its numbers."""
        picture, words = io.BytesIO(), html.escape(self._summary())
        self.picture(width=_NOTEBOOK_WIDTH).save(picture, "JPEG", quality=88)
        source = f"data:image/jpeg;base64,{base64.b64encode(picture.getvalue()).decode()}"
        image = f'<img src="{source}" alt="The garden" style="max-width:100%">'
        return f'<figure style="margin:0">{image}<figcaption>{words}</figcaption></figure>'

    @property
    def tick(self) -> int:
        """How many ticks have run. Thirty make a second."""
        return self._match.tick

    @property
    def seed(self) -> int:
        """The seed that it began from."""
        return self._session.opening.seed

    @property
    def engine(self) -> str:
        """The engine that runs it just now: "plain" or "compiled"."""
        return self._match.engine.value

    @property
    def settings(self) -> Mapping[str, Value]:
        """Every setting, as it stands now. It is read-only: `set` changes one."""
        keys = self._match.scenario.known_settings
        return MappingProxyType({key: self._match.setting(key) for key in keys})

    def step(self, ticks: int = 1) -> None:
        """Run so many ticks. Ctrl-C stops it between two ticks, from where it can go on."""
        match, end = self._match, self._match.tick + arguments.checked_ticks(ticks)
        self._check_whole()
        with HeldInterrupt() as interrupt:
            while (tick := match.tick) < end and not interrupt.has_come:
                batch = min(end - tick, TICKS_PER_SECOND - tick % TICKS_PER_SECOND)
                try:
                    self._session.skip(batch, match.skip)
                except BadInput as error:  # It is a behaviour's, so the rules' frames are no help.
                    raise error.with_traceback(None) from error.__cause__
                if (tick + batch) % TICKS_PER_SECOND == 0:
                    self._census.append(match.history[-1])

    def set(self, key: str, value: Value) -> None:
        """Change a setting, such as "aphids.hatching", from now on."""
        self._intervene(do="set", key=str(key), value=value)

    def release(self, species: str, count: int = 1, at: tuple[float, float] | None = None) -> None:
        """Add adults of a species, or aphids: all at (x, y), or else each at a random place."""
        if at is None:
            self._intervene(do="release", kind=species, count=count)
            return
        place = list(map(arguments.plain, at)) if isinstance(at, Iterable) else at
        for _ in range(int(RELEASE_COUNT.accepted(arguments.plain(count)))):
            self._intervene(do="release", kind=species, at=place)

    def drop(self, x: float, y: float) -> None:
        """Add an aphid, moved inward if nothing could reach it there."""
        self._intervene(do="drop", at=[arguments.plain(x), arguments.plain(y)])

    def enlarge(self, aphid_id: int) -> None:
        """Make an aphid 30% larger, up to four times `aphids.largest`."""
        self._intervene(do="enlarge", id=arguments.whole(aphid_id))

    def remove(self, thing_id: int) -> None:
        """Cull the animal or the aphid that has an id."""
        self._intervene(do="cull", id=arguments.whole(thing_id))

    def cull(self, species: str, *, count: int | None = None, share: float | None = None) -> None:
        """Cull so many of a species, or a share from 0 to 1, chosen at random."""
        if (count is None) == (share is None):
            raise BadInput("a cull needs a count or a share", "Give one, such as share=0.5.")
        amount = {"share": share} if count is None else {"count": count}
        self._intervene(do="cull", kind=species, **amount)

    def copy(self) -> Self:
        """Return an independent garden with the same past. Left alone, it has the same future."""
        twin = copy.copy(self)
        twin._session, twin._census = copy.deepcopy(self._session), self.census()
        twin._match = twin._session.match
        return twin

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self.copy()

    def census(self) -> list[Census]:
        """Return a row for the start, and for each whole second since."""
        return list(self._census)

    def animals(self, species: str | None = None) -> list[Any]:
        """Return a row for each living animal, of all species or one, in the order of the ids."""
        return self._only(species, lives.present_animals(self._web, self._match.scene()))

    def aphids(self) -> list[Any]:
        """Return a row for each aphid, in the order of their ids."""
        return lives.present_aphids(self._match.scene())

    def lives(self, species: str | None = None) -> list[Any]:
        """Return a row for each animal that has ever lived, in the order of their ids."""
        if not self._keeps_lives:
            raise BadInput("this model does not keep lives", "Make it without keep_lives=False.")
        living = lives.present_lives(self._web, self._match.scene())
        return self._only(species, sorted([*self._match.ended_lives(), *living]))

    def picture(self, *, width: int | None = None, colour_by: str | None = None) -> Any:
        """Return the garden as it is now, as a Pillow image. This needs no display.

        `colour_by` is a trait or "family", by which to colour the animals.
        """
        from huntbox.garden.pictures import picture_of

        pixels = None if width is None else int(_WIDTH.accepted(arguments.plain(width)))
        return picture_of(self._match, pixels, colour_by)

    def plot(self, path: str | PathLike[str]) -> None:
        """Write the figure of `--plot`, as a PNG, SVG or PDF. This needs the extra `plot`."""
        from huntbox.garden.experiments.chart_writer import plot_match

        path, match = self._output(path), self._match
        plot_match(
            path, match, self.seed, census=self._census, start=self._founders, changes=self._changes
        )

    def save(self, path: str | PathLike[str]) -> None:
        """Write a recording of the run so far, for `huntbox replay` and `huntbox resume`."""
        if self.tick > STEP_LIMIT:
            raise BadInput(f"a recording has {STEP_LIMIT:,} ticks at most", "Save it sooner.")
        write_recording(self._output(path), self._session.recording())

    @property
    def _web(self) -> FoodWeb:
        """Its species of animal."""
        return self._match.scenario.web

    def _intervene(self, **change: Json) -> None:
        """Make an intervention, and record it."""
        self._check_whole()
        try:
            self._session.intervene({key: arguments.plain(part) for key, part in change.items()})
        except IllegalMove as error:
            raise BadInput(str(error)) from None

    def _check_whole(self) -> None:
        """Refuse to go on from half of a tick."""
        if self._session.was_cut_short:
            raise Stopped(
                "an error stopped this model part of the way through a tick. Make another."
            )

    def _only(self, species: str | None, rows: list[Any]) -> list[Any]:
        """Keep the rows of one species, if one is named."""
        if species is None:
            return rows
        by_column = {plan.column: plan.name for plan in self._web}
        name = one_of(by_column.get(str(species), species), by_column.values(), "species of animal")
        return [row for row in rows if row.species == name]

    def _output(self, path: object) -> Path:
        """Check that a file can be written, and is not the scenario's own."""
        checked = arguments.checked_path(path)
        check_outputs([checked], self._match.scenario.inputs)
        return checked

    def _summary(self) -> str:
        """Say in a line what it is, and what lives in it."""
        scene = self._match.scene()
        return f"{scene.scenario}, seed {self.seed}, tick {self.tick:,}: {living_in_words(scene)}"
