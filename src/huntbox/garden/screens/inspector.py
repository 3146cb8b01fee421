"""The inspector, which finds what was clicked, follows one animal, and draws labels."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import GOLD, PAPER, faded, mixed
from huntbox.garden.art.palette import APHID, CREAM
from huntbox.garden.art.shapes import long_arc
from huntbox.garden.events import Event
from huntbox.garden.scene import Animals, Aphids, Scene
from huntbox.garden.screens.captions import draw_tag
from huntbox.garden.screens.card import Card, Fact, draw_card, state_facts, trait_facts
from huntbox.garden.screens.effects import DEATH_CAUSES
from huntbox.garden.screens.poses import facing_of, position_of
from huntbox.garden.screens.relatives import Descent, Relatives
from huntbox.garden.screens.stage import GardenStage

_CLICK_RADIUS = 5  # points within which a click finds even the smallest entity
_MAX_LABELS = 150  # of each species
_LABEL_CELL = 16  # points. A label is about one cell high and four wide.


class Selection(NamedTuple):
    """The species' number and the id of one living thing."""

    species: int
    id: int


class Inspector:
    """Follows at most one animal, and shows its details, field of view, target and relatives."""

    def __init__(self, stage: GardenStage) -> None:
        self._stage = stage
        self._death_cause = ""  # of the animal followed, once it has died
        self.followed: Selection | None = None
        self._descent: Descent | None = None  # of the animal followed, as last seen
        self._is_tracking = False
        self.shows_labels = False

    def entity_at(self, scene: Scene, pixel: Vector, density: float) -> Selection | None:
        """Find the entity at a pixel. Of several, choose the nearest for its size."""
        camera = self._stage.camera
        place, min_radius = camera.to_world(pixel), _CLICK_RADIUS * density / camera.scale
        near = Box.around(place, 2 * min_radius, 2 * min_radius)
        hits = []
        for species, entities in enumerate(_everything(scene)):
            for row in self._stage.renderer.rows_in(entities, near):
                radius = max(entities.radius[row], min_radius)
                distance = abs(position_of(entities, row, 0) - place) / radius
                if distance <= 1:
                    hits.append((distance, Selection(species, entities.id[row])))
        return min(hits)[-1] if hits else None

    def follow(self, animal: Selection | None) -> None:
        """Keep the camera and the card on this animal, or on none."""
        self.followed, self._is_tracking = animal, animal is not None
        self._death_cause, self._descent = "", None

    def follow_next(self, scene: Scene, *, of_next_species: bool) -> bool:
        """Follow the animal with the next id, or one of the next species. Tell if any lives."""
        species, id = self.followed or (0, 0)
        living = [
            Selection(animals.species.number, int(one))
            for animals in scene.animals
            for one in animals.id
        ]
        own = [one for one in living if one.species == species]
        others = [one for one in living if one.species != species]
        choices = (others or own) if of_next_species else (own or others)
        if choices:
            later = [one for one in choices if one > (species, id)]
            self.follow(min(later or choices))
        return bool(choices)

    def follow_relative(self, scene: Scene, *, is_parent: bool) -> bool:
        """Follow instead the animal's parent or its eldest young, and tell whether one lives."""
        self._locate(scene)
        if self.followed is None or self._descent is None:
            return False
        animals = _animals(scene, self.followed)
        relatives = Relatives(self._descent, animals, self._stage.renderer)
        ids = [animals.id[row] for row in (relatives.parent if is_parent else relatives.young)]
        if ids:
            self.follow(self.followed._replace(id=min(ids)))
            self._locate(scene)
        return bool(ids)

    def free_camera(self) -> None:
        """Keep the card, but let the camera go where it is dragged."""
        self._is_tracking = False

    def track(self, scene: Scene, lag: float) -> None:
        """Move the camera to the animal followed."""
        if self._is_tracking and (located := self._locate(scene)):
            self._stage.pan_zoom.look_at(position_of(*located, lag))

    def note_deaths(self, events: Sequence[Event]) -> None:
        """Note the cause if the animal followed died in these events."""
        if self.followed and not self._death_cause:
            for event in events:
                if event.id == self.followed.id and event.what in DEATH_CAUSES:
                    self._death_cause = DEATH_CAUSES[event.what][0]

    def draw_marks(self, canvas: Canvas, scene: Scene, lag: float) -> None:
        """Draw the labels, and the field of view and the relatives of the animal followed."""
        if self.shows_labels:
            self._draw_labels(canvas, scene, lag)
        if located := self._locate(scene):
            self._draw_field_of_view(canvas, *located, lag)
        if relatives := self._relatives(scene):
            relatives.draw(canvas, self._stage.camera, lag)

    def draw_card(self, canvas: Canvas, scene: Scene) -> None:
        """Draw the card of the animal followed."""
        if card := self.card(scene):
            draw_card(canvas, self._stage.camera.viewport, card)

    def card(self, scene: Scene) -> Card | None:
        """Describe the animal followed. After its death, this still gives its family."""
        if self.followed is None:
            return None
        # A cull comes between two ticks, so it is the one death that has no event.
        groups, fullness = [[Fact("Died", self._death_cause or "culled")]], 0.0
        if located := self._locate(scene):
            animals, row = located
            state = state_facts(animals, row, self._target_name(scene, animals.target[row]))
            groups, fullness = [list(state), list(trait_facts(animals, row))], animals.fullness[row]
        if relatives := self._relatives(scene):
            groups.append(list(relatives.facts()))
        title = f"{_animals(scene, self.followed).species.singular.capitalize()} {self.followed.id}"
        return Card(title, fullness, groups)

    def _locate(self, scene: Scene) -> tuple[Animals, int] | None:
        """Find the species and row of the animal followed, if it lives, and note its descent."""
        if self.followed is None:
            return None
        animals = _animals(scene, self.followed)
        row = self._stage.renderer.row_of(animals, self.followed.id)
        if row is None:
            return None
        self._descent = Descent.of(animals, row)
        return animals, row

    def _relatives(self, scene: Scene) -> Relatives | None:
        """Find the living relatives of the animal followed."""
        if self.followed is None or self._descent is None:
            return None
        return Relatives(self._descent, _animals(scene, self.followed), self._stage.renderer)

    def _target_name(self, scene: Scene, id: int) -> str:
        """Name a target by its species and its id."""
        if not id:
            return "none"
        row_of = self._stage.renderer.row_of
        names = (one.species.singular for one in scene.animals if row_of(one, id) is not None)
        return f"{next(names, 'aphid')} {id}"

    def _draw_labels(self, canvas: Canvas, scene: Scene, lag: float) -> None:
        """Label the entities in view, animals first, leaving out any label that would overlap."""
        camera, point = self._stage.camera, canvas.density
        taken: set[tuple[int, int]] = set()  # the cells of the view that labels cover
        seated = {seat.id for seat in scene.seats}
        for entities in reversed(_everything(scene)):
            rows = self._stage.renderer.rows_in(entities, camera.seen)
            for row in rows[:: len(rows) // _MAX_LABELS + 1]:
                offset = 1j * (entities.radius[row] * camera.scale * 0.8 + 8 * point)
                middle = camera.to_pixels(position_of(entities, row, lag))
                has_score = entities.id[row] in seated  # It is shown below her.
                at = middle - offset - 6j * point if has_score else middle + offset
                x, y = int(at.real / point) // _LABEL_CELL, int(at.imag / point) // _LABEL_CELL
                if (x, y) not in taken:
                    draw_tag(canvas, _label(entities, row), at, 11, PAPER)
                    taken.update(product(range(x - 4, x + 5), range(y - 1, y + 2)))
                if has_score:
                    taken.update(product(range(x - 5, x + 6), range(y + 1, y + 5)))

    def _draw_field_of_view(self, canvas: Canvas, animals: Animals, row: int, lag: float) -> None:
        """Draw the field of view, a ring round the animal, and a line to its target."""
        camera = self._stage.camera
        at, facing = camera.to_pixels(position_of(animals, row, lag)), facing_of(animals, row, lag)
        sight = animals.sight[row] * camera.scale
        view = animals.traits["view"][row] if "view" in animals.traits else animals.species.view
        rim = long_arc(at, sight, facing, view)
        field = rim if view >= 360 else [at, *rim, at]
        if view < 360 or sight < camera.viewport.width:  # Never tint the whole viewport.
            canvas.painter().polygon(field, faded(CREAM, 0.12))
        canvas.line(field, mixed(CREAM, APHID, 0.3))
        _draw_ring(canvas, at, animals.radius[row] * camera.scale + 3 * canvas.density)
        if animals.target[row]:
            target = camera.to_pixels(complex(animals.target_x[row], animals.target_y[row]))
            canvas.line([at, target], GOLD)
            _draw_ring(canvas, target, 5 * canvas.density)


def _everything(scene: Scene) -> Sequence[Animals | Aphids]:
    """Return the aphids and each species of animal, in the order of their numbers."""
    return scene.aphids, *scene.animals


def _animals(scene: Scene, animal: Selection) -> Animals:
    """Return the species of an animal."""
    return scene.animals[animal.species - 1]


def _label(entities: Animals | Aphids, row: int) -> str:
    """Give an aphid's size, or an animal's id and how full of energy it is."""
    if isinstance(entities, Aphids):
        return f"size {entities.radius[row]:.0f}"
    return f"{entities.id[row]} · {entities.fullness[row]:.0%}"


def _draw_ring(canvas: Canvas, at: Vector, radius: float) -> None:
    """Draw a thin gold circle."""
    canvas.line(long_arc(at, radius), GOLD, 1.5)
