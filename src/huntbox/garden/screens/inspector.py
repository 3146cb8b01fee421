"""The inspector, which finds what was clicked, follows one animal, and draws labels."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import GOLD, MUTED, PAPER, faded, mixed
from huntbox.garden.art.palette import APHID, CREAM, LADYBIRD, NIGHT, SLATE
from huntbox.garden.art.shapes import long_arc
from huntbox.garden.events import Event
from huntbox.garden.names import KIND_NAMES
from huntbox.garden.rules.kinds import Kind
from huntbox.garden.scene import Animals, Aphids, Scene
from huntbox.garden.screens.captions import draw_tag, format_time
from huntbox.garden.screens.effects import DEATH_CAUSES
from huntbox.garden.screens.poses import facing_of, position_of
from huntbox.garden.screens.stage import GardenStage

_CLICK_RADIUS = 5  # points within which a click finds even the smallest entity
_MAX_LABELS = 150  # of each kind
_LABEL_CELL = 16  # points. A label is about one cell high and four wide.
_CARD_WIDTH, _LINE_HEIGHT = 232, 21  # points


class Selection(NamedTuple):
    """The kind and id of one living thing."""

    kind: Kind
    id: int


class Inspector:
    """Follows at most one animal, and shows its details, field of view and target."""

    def __init__(self, stage: GardenStage) -> None:
        self._stage = stage
        self._death_cause = ""  # of the animal followed, once it has died
        self._followed: Selection | None = None
        self._is_tracking = False
        self.shows_labels = False

    def entity_at(
        self, scene: Scene, pixel: Vector, density: float, kinds: Sequence[Kind]
    ) -> Selection | None:
        """Find an entity of these kinds at a pixel. Of several, choose the nearest for its size."""
        camera = self._stage.camera
        place, min_radius = camera.to_world(pixel), _CLICK_RADIUS * density / camera.scale
        near = Box.around(place, 2 * min_radius, 2 * min_radius)
        hits = []
        for kind in kinds:
            entities = scene.aphids if kind == Kind.FOOD else _animals(scene, kind)
            for row in self._stage.renderer.rows_in(entities, near):
                radius = max(entities.radius[row], min_radius)
                distance = abs(position_of(entities, row, 0) - place) / radius
                if distance <= 1:
                    hits.append((distance, kind, row, Selection(kind, entities.id[row])))
        return min(hits)[-1] if hits else None

    def follow(self, animal: Selection | None) -> None:
        """Keep the camera and the card on this animal, or on none."""
        self._followed, self._is_tracking, self._death_cause = animal, animal is not None, ""

    def free_camera(self) -> None:
        """Keep the card, but let the camera go where it is dragged."""
        self._is_tracking = False

    def track(self, scene: Scene, lag: float) -> None:
        """Move the camera to the animal followed."""
        if self._is_tracking and (located := self._locate(scene)):
            self._stage.pan_zoom.look_at(position_of(*located, lag))

    def note_deaths(self, events: Sequence[Event]) -> None:
        """Note the cause if the animal followed died in these events."""
        if self._followed and not self._death_cause:
            for event in events:
                if event.id == self._followed.id and event.what in DEATH_CAUSES:
                    self._death_cause = DEATH_CAUSES[event.what][0]

    def draw(self, canvas: Canvas, scene: Scene, lag: float) -> None:
        """Draw the labels, and the field of view and card of the animal followed."""
        with canvas.clipped(self._stage.camera.viewport):
            if self.shows_labels:
                self._draw_labels(canvas, scene, lag)
            if self._followed is None:
                return
            kind, id = self._followed
            title = f"{KIND_NAMES[kind].capitalize()} {id}"
            if located := self._locate(scene):
                view = _animals(scene, kind).species.view
                animals, row = located
                self._draw_field_of_view(canvas, animals, row, view, lag)
                facts = list(_facts(animals, row, kind, view))
                self._draw_card(canvas, title, facts, animals.fullness[row])
            else:
                self._draw_card(canvas, title, [("Died", self._death_cause)], 0.0)

    def _locate(self, scene: Scene) -> tuple[Animals, int] | None:
        """Find the columns and the row of the animal followed, if it lives."""
        if self._followed is None:
            return None
        animals = _animals(scene, self._followed.kind)
        row = self._stage.renderer.row_of(animals, self._followed.id)
        return None if row is None else (animals, row)

    def _draw_labels(self, canvas: Canvas, scene: Scene, lag: float) -> None:
        """Label the entities in view, animals first, leaving out any label that would overlap."""
        camera, point = self._stage.camera, canvas.density
        taken: set[tuple[int, int]] = set()  # the cells of the view that labels cover
        seated = {seat.id for seat in scene.seats}
        for entities in scene.birds, scene.ladybirds, scene.aphids:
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

    def _draw_field_of_view(
        self, canvas: Canvas, animals: Animals, row: int, view: float, lag: float
    ) -> None:
        """Draw the field of view, a ring round the animal, and a line to its target."""
        camera = self._stage.camera
        at, facing = camera.to_pixels(position_of(animals, row, lag)), facing_of(animals, row, lag)
        sight = animals.sight[row] * camera.scale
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

    def _draw_card(
        self, canvas: Canvas, title: str, facts: list[tuple[str, str]], fullness: float
    ) -> None:
        """Draw the card in the garden's top-left corner: a title, an energy bar and the facts."""
        viewport = self._stage.camera.viewport
        point, corner = min(canvas.density, max(viewport.height / 500, 0.6)), viewport.corner
        canvas = canvas.with_density(point)  # It shrinks in a small window, to hide less.
        height = (68 + _LINE_HEIGHT * len(facts)) * point
        card = Box(corner.real + 12 * point, corner.imag + 12 * point, _CARD_WIDTH * point, height)
        canvas.fill(faded(NIGHT, 0.88), card, rounding=10 * point)
        inner = card.inset(12 * point)
        canvas.text(title, inner.corner - 2j * point, 16, PAPER, bold=True)
        bar = Box(inner.left, inner.top + 28 * point, inner.width, 7 * point)
        canvas.fill(mixed(SLATE, PAPER, 0.15), bar)
        share = min(max(fullness, 0.0), 1.0)
        canvas.fill(mixed(LADYBIRD, APHID, 2 * share), bar._replace(width=bar.width * share))
        for index, (name, value) in enumerate(facts):
            at = inner.corner + 1j * (44 + _LINE_HEIGHT * index) * point
            canvas.text(name, at, 13, MUTED)
            canvas.text(value, at + inner.width, 13, PAPER, anchor="topright")


def _animals(scene: Scene, kind: Kind) -> Animals:
    """Return the scene's ladybirds or its birds."""
    return scene.ladybirds if kind == Kind.PREY else scene.birds


def _label(entities: Animals | Aphids, row: int) -> str:
    """Give an aphid's size, or an animal's id and how full of energy it is."""
    if isinstance(entities, Aphids):
        return f"size {entities.radius[row]:.0f}"
    return f"{entities.id[row]} · {entities.fullness[row]:.0%}"


def _facts(animals: Animals, row: int, kind: Kind, view: float) -> Iterator[tuple[str, str]]:
    """Yield the lines of an animal's card."""
    lifespan, target = animals.lifespan[row], animals.target[row]
    states = {
        "starving": animals.sick[row],
        "hiding": animals.hidden[row],
        "fleeing": animals.fleeing[row],
        "hunting": target,
    }
    target_kind = KIND_NAMES[Kind.FOOD if kind == Kind.PREY else Kind.PREY]
    yield "Energy", f"{animals.energy[row]:.1f} ({animals.fullness[row]:.0%})"
    age = format_time(animals.age[row])
    yield "Age", f"{age} of {format_time(lifespan)}" if lifespan else age
    yield "Doing", next((state for state, applies in states.items() if applies), "roaming")
    yield "Target", f"{target_kind} {target}" if target else "none"
    yield "Speed", f"{animals.speed[row]:.2f} units a tick"
    yield "Size", f"{animals.size[row]:.1f} ({animals.radius[row] / animals.size[row]:.0%} grown)"
    yield "Sight", f"{animals.sight[row]:.0f} units, {view:.0f}°"


def _draw_ring(canvas: Canvas, at: Vector, radius: float) -> None:
    """Draw a thin gold circle."""
    canvas.line(long_arc(at, radius), GOLD, 1.5)
