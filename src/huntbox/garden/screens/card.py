"""The card of the animal that is followed, in the garden's top-left corner."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import MUTED, PAPER, Colour, faded, mixed
from huntbox.garden.art.palette import APHID, LADYBIRD, NIGHT, SLATE
from huntbox.garden.scene import Animals
from huntbox.garden.screens.captions import CARD_MARGIN, for_cards, format_time

_WIDTH, _HEAD_HEIGHT, _LINE_HEIGHT, _GAP = 232, 44, 21, 11  # points
_LEAST_VIEW = 500  # points of height in which a touch screen shows a whole card


class Fact(NamedTuple):
    """One line of a card."""

    name: str
    value: str
    colour: Colour = PAPER


class Card(NamedTuple):
    """What a card says: whose it is, its share of a full store of energy, and groups of facts."""

    title: str
    fullness: float
    groups: Sequence[Sequence[Fact]]


def state_facts(animals: Animals, row: int, target: str) -> Iterator[Fact]:
    """Yield an animal's energy, its age, what it is doing, and its target."""
    states = {
        "starving": animals.sick[row],
        "hiding": animals.hidden[row],
        "fleeing": animals.fleeing[row],
        "hunting": animals.target[row],
    }
    age, lifespan = format_time(animals.age[row]), animals.lifespan[row]
    yield Fact("Energy", f"{animals.energy[row]:.1f} ({animals.fullness[row]:.0%})")
    yield Fact("Age", f"{age} of {format_time(lifespan)}" if lifespan else age)
    yield Fact("Doing", next((state for state, applies in states.items() if applies), "roaming"))
    yield Fact("Target", target)


def trait_facts(animals: Animals, row: int) -> Iterator[Fact]:
    """Yield each trait that an animal has inherited."""
    size, grown = animals.size[row], animals.radius[row] / animals.size[row]
    with_units = {
        "speed": f"{animals.speed[row]:.2f} units a tick",
        "size": f"{size:.1f} ({grown:.0%} grown)",
        "sight": f"{animals.sight[row]:.0f} units",
    }
    if "view" not in animals.traits:
        with_units["sight"] += f", {animals.species.view:.0f}°"
    for trait in animals.species.traits:
        value = with_units.get(trait) or f"{float(f'{animals.traits[trait][row]:.3g}'):g}"
        yield Fact(trait.replace("_", " ").capitalize(), value)


def draw_card(canvas: Canvas, viewport: Box, contents: Card) -> None:
    """Draw a title, an energy bar, and the groups of facts with a line between them."""
    title, fullness, groups = contents
    width = _WIDTH
    if canvas.is_touch and viewport.height < _LEAST_VIEW * canvas.density:
        groups, width = [groups[0][:1]], 0  # The rest would hide the animal. The page lists it.
    height = _HEAD_HEIGHT + 2 * CARD_MARGIN - _GAP
    height += sum(_LINE_HEIGHT * len(facts) + _GAP for facts in groups)
    canvas = for_cards(canvas, viewport, height)
    point, track = canvas.density, mixed(SLATE, PAPER, 0.15)
    corner = viewport.corner + CARD_MARGIN * complex(point, point)
    names = max(canvas.text_width(f"{f.name}   {f.value}", 13) for facts in groups for f in facts)
    needed = max(names, canvas.text_width(title, 16, bold=True)) + 2 * CARD_MARGIN * point
    card = Box(corner.real, corner.imag, max(width * point, needed), height * point)
    canvas.fill(faded(NIGHT, 0.88), card, rounding=10 * point)
    inner = card.inset(CARD_MARGIN * point)
    canvas.text(title, inner.corner - 2j * point, 16, PAPER, bold=True)
    bar = Box(inner.left, inner.top + 28 * point, inner.width, 7 * point)
    canvas.fill(track, bar)
    share = min(max(fullness, 0.0), 1.0)
    canvas.fill(mixed(LADYBIRD, APHID, 2 * share), bar._replace(width=bar.width * share))
    at = inner.corner + 1j * _HEAD_HEIGHT * point
    for index, facts in enumerate(groups):
        if index:
            canvas.fill(track, Box(at.real, at.imag - (_GAP / 2 + 1) * point, inner.width, 1))
        for name, value, colour in facts:
            canvas.text(name, at, 13, MUTED)
            canvas.text(value, at + inner.width, 13, colour, anchor="topright")
            at += 1j * _LINE_HEIGHT * point
        at += 1j * _GAP * point
