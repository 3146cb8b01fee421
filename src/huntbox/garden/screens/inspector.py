"""Looking closely: finding what was clicked, following one animal, and labelling them all."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import GOLD, MUTED, PAPER, faded, mixed
from huntbox.garden.art.palette import APHID, CREAM, LADYBIRD, NIGHT, SLATE
from huntbox.garden.art.shapes import arc
from huntbox.garden.events import Event
from huntbox.garden.rules.kinds import Kind
from huntbox.garden.scene import Animals, Aphids, Scene
from huntbox.garden.screens.effects import CAUSES
from huntbox.garden.screens.poses import facing_of, place_of
from huntbox.garden.screens.stage import GardenStage
from huntbox.garden.screens.words import NAMES, clock, draw_tag

_FINGERTIP = 5  # points within which a click finds even the tiniest thing
_MOST_LABELS = 150  # of each kind
_SQUARE = 16  # points; a label is about one high and four wide
_CARD_WIDTH, _LINE = 232, 21  # points


class Found(NamedTuple):
    """One living thing."""

    kind: Kind
    id: int


class Inspector:
    """Follows at most one animal, and shows what it is, sees and wants."""

    def __init__(self, stage: GardenStage) -> None:
        self._stage = stage
        self._fate = ""  # of the animal followed, once it has died
        self._followed: Found | None = None
        self._is_tracking = False
        self.shows_labels = False

    def thing_at(
        self, scene: Scene, pixel: Vector, density: float, kinds: Sequence[Kind]
    ) -> Found | None:
        """Find a thing of these kinds at a pixel: of several, the nearest for its size."""
        camera = self._stage.camera
        place, least = camera.to_world(pixel), _FINGERTIP * density / camera.scale
        near = Box(place.real, place.imag, 0, 0).inset(-least)
        hits = [
            (abs(place_of(things, row, 0) - place) / max(things.radius[row], least), kind, row)
            for kind, things in _kinds(scene).items()
            if kind in kinds
            for row in self._stage.cast.rows_in(things, near)
        ]
        miss, kind, row = min(hits, default=(2.0, Kind.FOOD, 0))
        return Found(kind, _kinds(scene)[kind].id[row]) if miss <= 1 else None

    def follow(self, animal: Found | None) -> None:
        """Keep the camera and the card on this animal, or on none."""
        self._followed, self._is_tracking, self._fate = animal, animal is not None, ""

    def free_camera(self) -> None:
        """Keep the card, but let the camera go where it is dragged."""
        self._is_tracking = False

    def track(self, scene: Scene, lag: float) -> None:
        """Move the camera to the animal followed."""
        if self._is_tracking and (located := self._locate(scene)):
            self._stage.pan_zoom.look_at(place_of(*located, lag))

    def note_deaths(self, events: Sequence[Event]) -> None:
        """Learn from a tick's events whether the animal followed has died, and how."""
        if self._followed and not self._fate:
            for event in events:
                if event.id == self._followed.id and event.what in CAUSES:
                    self._fate = CAUSES[event.what][0]

    def draw(self, canvas: Canvas, scene: Scene, lag: float) -> None:
        """Draw the labels, and the field of view and card of the animal followed."""
        with canvas.clipped(self._stage.camera.viewport):
            if self.shows_labels:
                self._draw_labels(canvas, scene, lag)
            if self._followed is None:
                return
            kind, id = self._followed
            title = f"{NAMES[kind].capitalize()} {id}"
            if located := self._locate(scene):
                view = scene.ladybird_view if kind == Kind.PREY else scene.bird_view
                self._draw_senses(canvas, *located, view, lag)
                animals, row = located
                facts = list(_facts(animals, row, kind, view))
                self._draw_card(canvas, title, facts, animals.fullness[row])
            else:
                self._draw_card(canvas, title, [("Died", self._fate)], 0.0)

    def _locate(self, scene: Scene) -> tuple[Animals, int] | None:
        """Find the columns and the row of the animal followed, if it lives."""
        if self._followed is None:
            return None
        animals = scene.ladybirds if self._followed.kind == Kind.PREY else scene.birds
        row = self._stage.cast.row_of(animals, self._followed.id)
        return None if row is None else (animals, row)

    def _draw_labels(self, canvas: Canvas, scene: Scene, lag: float) -> None:
        """Label the things in view, the animals first, leaving out any label that would overlap."""
        camera, point = self._stage.camera, canvas.density
        taken: set[tuple[int, int]] = set()  # squares of the view that labels cover
        for things in scene.birds, scene.ladybirds, scene.aphids:
            rows = self._stage.cast.rows_in(things, camera.seen)
            for row in rows[:: len(rows) // _MOST_LABELS + 1]:
                drop = things.radius[row] * camera.scale * 0.8 + 8 * point
                at = camera.to_pixels(place_of(things, row, lag)) + 1j * drop
                x, y = int(at.real / point) // _SQUARE, int(at.imag / point) // _SQUARE
                if (x, y) not in taken:
                    taken.update(product(range(x - 4, x + 5), range(y - 1, y + 2)))
                    draw_tag(canvas, _label(things, row), at, 11, PAPER)

    def _draw_senses(
        self, canvas: Canvas, animals: Animals, row: int, view: float, lag: float
    ) -> None:
        """Light the field of view, ring the animal, and draw a line to its target."""
        camera = self._stage.camera
        at, facing = camera.to_pixels(place_of(animals, row, lag)), facing_of(animals, row, lag)
        sight = animals.sight[row] * camera.scale
        rim = arc(at, sight, sight, facing - view / 2, facing)
        rim += arc(at, sight, sight, facing, facing + view / 2)
        field = rim if view >= 360 else [at, *rim, at]
        if view < 360 or sight < camera.viewport.width:  # To light everything would show nothing.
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
        window = self._stage.camera.viewport
        point, corner = min(canvas.density, max(window.height / 500, 0.6)), window.corner
        canvas = canvas.with_density(point)  # It shrinks in a small window, to hide less.
        height = (68 + _LINE * len(facts)) * point
        card = Box(corner.real + 12 * point, corner.imag + 12 * point, _CARD_WIDTH * point, height)
        canvas.fill(faded(NIGHT, 0.88), card, rounding=10 * point)
        inner = card.inset(12 * point)
        canvas.text(title, inner.corner - 2j * point, 16, PAPER, bold=True)
        bar = Box(inner.left, inner.top + 28 * point, inner.width, 7 * point)
        canvas.fill(mixed(SLATE, PAPER, 0.15), bar)
        share = min(max(fullness, 0.0), 1.0)
        canvas.fill(mixed(LADYBIRD, APHID, 2 * share), bar._replace(width=bar.width * share))
        for index, (name, value) in enumerate(facts):
            at = inner.corner + 1j * (44 + _LINE * index) * point
            canvas.text(name, at, 13, MUTED)
            canvas.text(value, at + inner.width, 13, PAPER, anchor="topright")


def _kinds(scene: Scene) -> dict[Kind, Animals | Aphids]:
    """Return the columns of each kind of thing."""
    return {Kind.FOOD: scene.aphids, Kind.PREY: scene.ladybirds, Kind.PREDATOR: scene.birds}


def _label(things: Animals | Aphids, row: int) -> str:
    """Give an aphid's size, or an animal's id and how full of energy it is."""
    if isinstance(things, Aphids):
        return f"size {things.radius[row]:.0f}"
    return f"{things.id[row]} · {things.fullness[row]:.0%}"


def _facts(animals: Animals, row: int, kind: Kind, view: float) -> Iterator[tuple[str, str]]:
    """Yield the lines of an animal's card."""
    lifespan, target = animals.lifespan[row], animals.target[row]
    states = {
        "starving": animals.sick[row],
        "hiding": animals.hidden[row],
        "fleeing": animals.fleeing[row],
        "hunting": target,
    }
    quarry = NAMES[Kind.FOOD if kind == Kind.PREY else Kind.PREY]
    yield "Energy", f"{animals.energy[row]:.1f} ({animals.fullness[row]:.0%})"
    yield "Age", clock(animals.age[row]) + (f" of {clock(lifespan)}" if lifespan else "")
    yield "Doing", next((state for state, is_so in states.items() if is_so), "roaming")
    yield "Target", f"{quarry} {target}" if target else "none"
    yield "Speed", f"{animals.speed[row]:.2f} units a tick"
    yield "Size", f"{animals.size[row]:.1f} ({animals.radius[row] / animals.size[row]:.0%} grown)"
    yield "Sight", f"{animals.sight[row]:.0f} units, {view:.0f}°"


def _draw_ring(canvas: Canvas, at: Vector, radius: float) -> None:
    """Draw a thin gold circle."""
    canvas.line(arc(at, radius, radius, 0, 180) + arc(at, radius, radius, 180, 360), GOLD, 1.5)
