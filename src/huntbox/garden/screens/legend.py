"""The legend of a colouring, in the garden's bottom-left corner."""

from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import MUTED, PAPER, faded
from huntbox.garden.art.palette import NIGHT
from huntbox.garden.scene import Scene
from huntbox.garden.screens.captions import CARD_MARGIN, for_cards
from huntbox.garden.screens.colouring import FAMILY, Colouring, Tints

_OTHERS = "The rest"  # the one row for all the species that do not inherit the trait
# In points:
_TITLE_HEIGHT, _ROW_HEIGHT = 30, 22
_BAR_WIDTH, _BAR_HEIGHT, _END_WIDTH = 120, 11, 44


def draw_legend(canvas: Canvas, viewport: Box, scene: Scene, colouring: Colouring) -> None:
    """Draw a title, and a bar for each living species. With no colouring, draw nothing."""
    if colouring.name is None:
        return
    canvas, is_family = for_cards(canvas, viewport), colouring.name == FAMILY
    point, margin = canvas.density, CARD_MARGIN * canvas.density
    rows = {
        animals.species.name.capitalize() if any(tints.ends) else _OTHERS: tints
        for animals in scene.animals
        if len(animals) and (tints := colouring.tints(animals))
    }
    rows = dict(sorted(rows.items(), key=lambda row: row[0] == _OTHERS))
    title = f"Coloured by {colouring.name.replace('_', ' ')}"
    names = max((canvas.text_width(name, 13) for name in rows), default=0)
    scale = (_BAR_WIDTH + _END_WIDTH + (16 if is_family else _END_WIDTH)) * point
    width = max(names + scale, canvas.text_width(title, 14, bold=True)) + 2 * margin
    height = (_TITLE_HEIGHT + _ROW_HEIGHT * len(rows)) * point + margin
    card = Box(
        viewport.left + margin, viewport.top + viewport.height - margin - height, width, height
    )
    canvas.fill(faded(NIGHT, 0.88), card, rounding=10 * point)
    at = card.corner + complex(margin, 19 * point)
    canvas.text(title, at, 14, PAPER, anchor="midleft", bold=True)
    if is_family:
        canvas.text("families", at + width - 2 * margin, 12, MUTED, anchor="midright")
    for name, tints in rows.items():
        at += 1j * _ROW_HEIGHT * point
        canvas.text(name, at, 13, MUTED, anchor="midleft")
        middle = at + width - 2 * margin - (_END_WIDTH + _BAR_WIDTH / 2) * point
        _draw_bar(canvas, Box.around(middle, _BAR_WIDTH * point, _BAR_HEIGHT * point), tints)


def _draw_bar(canvas: Canvas, bar: Box, tints: Tints) -> None:
    """Draw the colours side by side, between the words for the two ends."""
    left, reach = bar.left, bar.width / 2 + 6 * canvas.density
    for colour, share in tints.bar:
        right = left + share * bar.width
        canvas.fill(colour, bar._replace(left=int(left), width=int(right) - int(left)))
        left = right
    canvas.text(tints.ends[0], bar.centre - reach, 12, PAPER, anchor="midright")
    canvas.text(tints.ends[1], bar.centre + reach, 12, PAPER, anchor="midleft")
