"""The line above the garden: its name and time, and a tally, the populations or the scores."""

from collections.abc import Iterator, Sequence

from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import MUTED, PAPER
from huntbox.drawing.figure import Figure
from huntbox.drawing.sprite_factory import stepped
from huntbox.garden.art.aphid import AphidFigure
from huntbox.garden.art.bodies import icon_of
from huntbox.garden.art.marks import RingFigure
from huntbox.garden.art.palette import MOSS, seat_colour
from huntbox.garden.rules.constants import TICKS_PER_SECOND
from huntbox.garden.scene import Scene
from huntbox.garden.screens.captions import format_time
from huntbox.garden.screens.effects import DEATH_CAUSES

HEADER_HEIGHT = 38  # points
_LONGEST_NAME = 20  # characters
_MOST_NAMES = 4  # More names would need tiny letters. Each is also under its ladybird.
_NARROWEST_WITH_TITLE = 600  # points, on a touch screen, whose page names the garden
_ICON_HEADING = 300  # degrees
_COUNT_WIDTH, _CAUSES_WIDTH = 86, 260  # points, roughly: an icon and its count; the causes of death

_Entry = tuple[Figure | None, float, str]  # an icon, its radius in points, and its text


def draw_header(canvas: Canvas, box: Box, scene: Scene, players: Sequence[str]) -> None:
    """Fill the box, in smaller letters if the entries would not fit."""
    ticks_left = scene.ticks_left
    time = format_time(scene.tick) if ticks_left is None else f"{format_time(ticks_left)} left"
    is_brief = canvas.is_touch and box.width < _NARROWEST_WITH_TITLE * canvas.density
    title = "" if is_brief else scene.scenario[:24]
    start = canvas.text_width(title, 18, bold=True) + (60 if is_brief else 110) * canvas.density
    entries = list(_entries(scene, players, (box.width - start) / canvas.density, is_brief))
    needed = (
        start + sum(len(text) * 8 + 2 * size + 22 for _, size, text in entries) * canvas.density
    )
    canvas = canvas.with_density(canvas.density * min(round(box.width / needed - 0.05, 1), 1))
    point, middle = canvas.density, box.centre.imag
    name = canvas.text(title, complex(box.left, middle), 18, PAPER, anchor="midleft", bold=True)
    after = complex(name.left + name.width + 14 * point * bool(title), middle + point)
    canvas.text(time, after, 15, MUTED, anchor="midleft")
    right = box.left + box.width
    for icon, size, text in reversed(entries):
        right = canvas.text(text, complex(right, middle), 15, PAPER, anchor="midright").left
        if icon:
            at = complex(right - (size + 6) * point, middle)
            degrees = 0 if isinstance(icon, RingFigure) else _ICON_HEADING
            if degrees:  # An animal needs ground behind it, for its dark legs to show.
                canvas.fill(MOSS[3], Box.around(at, 28 * point, 28 * point), 14 * point)
            canvas.stamp(canvas.sprites.turned(icon, stepped(size * point), degrees), at)
        right -= (2 * size + 22) * point


def seat_name(players: Sequence[str], seat: int) -> str:
    """Name a seat by its number, and its player if that is known."""
    if seat >= len(players):
        return f"seat {seat + 1}"
    name = players[seat]
    if len(name) > _LONGEST_NAME:  # A person is known by how a name begins, and a path by its end.
        name = f"{name[: _LONGEST_NAME // 2 - 1]}…{name[-_LONGEST_NAME // 2 :]}"
    return f"{seat + 1} {name}"


def seat_score(scene: Scene, players: Sequence[str], seat: int) -> str:
    """Write a seat's name and score."""
    return f"{seat_name(players, seat)}: {scene.seats[seat].score:.1f}"


def _entries(scene: Scene, players: Sequence[str], room: float, is_brief: bool) -> Iterator[_Entry]:
    """Yield the scores of a contest, the populations of an ecosystem, or else the tally."""
    if scene.seats:
        for index, seat in enumerate(scene.seats):
            ring, text = RingFigure(seat_colour(index), 0.3), seat_score(scene, players, index)
            if len(scene.seats) > _MOST_NAMES or is_brief:
                text = f"{seat.score:.1f}"
            yield ring, 10, text if seat.is_alive else f"{text} (dead)"
    elif scene.patches or any(map(len, scene.animals[1:])):
        yield from _populations(scene, room, is_brief)
    else:
        if scene.next_aphid is not None:
            wait = format_time(scene.next_aphid + TICKS_PER_SECOND - 1)
            yield None, 0, f"aphid in {wait}" if is_brief else f"next aphid in {wait}"
        yield AphidFigure(), 14, f"{scene.aphids_eaten} eaten"
        if scene.aphids_can_escape:
            yield AphidFigure(), 14, f"{scene.aphids_escaped} escaped"


def _populations(scene: Scene, room: float, is_brief: bool) -> Iterator[_Entry]:
    """Yield the colours of deaths, and the counts. Added species are named if there is `room`.

    The choice does not depend on the counts, so the line never flickers as they change.
    """
    needed = _COUNT_WIDTH + sum(_COUNT_WIDTH + 8 * len(a.species.name) for a in scene.animals)
    has_names = len(scene.animals) > 2 and needed <= room
    if not is_brief and (not has_names or needed + _CAUSES_WIDTH <= room):
        for word, colour in DEATH_CAUSES.values():
            yield RingFigure(colour, 0.3), 7, word
    yield AphidFigure(), 14, f"{len(scene.aphids):,}"
    for animals in scene.animals:
        species, count = animals.species, len(animals)
        name = species.singular if count == 1 else species.name
        yield (
            icon_of(species, _ICON_HEADING),
            16,
            f"{count:,} {name}" if has_names else f"{count:,}",
        )
