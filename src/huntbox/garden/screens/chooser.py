"""The list from which the user chooses another of the bundled gardens."""

from collections.abc import Callable
from functools import partial

from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import GOLD, MUTED, PAPER, WHITE, faded
from huntbox.drawing.input import Click, Key
from huntbox.drawing.screen import Screen
from huntbox.drawing.widgets.buttons import Buttons
from huntbox.drawing.widgets.dialogs import draw_card
from huntbox.drawing.widgets.keybar import draw_caps
from huntbox.garden.files.scenarios import BUNDLED, bundled_summary
from huntbox.garden.screens.hints import CHOOSER_KEY, SCENARIO_KEYS

_MARGIN, _HEADER, _ROW, _NAME_LEFT, _SUMMARY_LEFT = 22, 46, 36, 42, 140  # points
_MOVES = {"up": -1, "down": 1}


class GardenChooser(Screen):
    """A card with a row for each garden. It is done once one is chosen, or on Esc."""

    def __init__(self, current: str, on_choice: Callable[[str], None]) -> None:
        super().__init__()
        self._on_choice, self._rows = on_choice, Buttons()
        self._summaries = {name: bundled_summary(name) for name in BUNDLED}
        self._marked = BUNDLED.index(current) if current in BUNDLED else 0

    def update(self, seconds: float) -> None:
        """Do nothing: the list does not move."""

    def draw(self, canvas: Canvas) -> None:
        """Draw the card, which shrinks to fit a small window."""
        longest = max(canvas.text_width(summary, 14) for summary in self._summaries.values())
        width = _SUMMARY_LEFT + longest / canvas.density + 3 * _MARGIN
        height = _HEADER + _ROW * len(BUNDLED) + 2 * _MARGIN
        _, _, across, down = canvas.box
        point = min(canvas.density, across / (width + 20), down / (height + 20))
        canvas = canvas.with_density(point)
        inner = draw_card(canvas, width, height).inset(_MARGIN * point)
        at = inner.corner + 14j * point
        canvas.text("Gardens", at + 10 * point, 24, GOLD, anchor="midleft", bold=True)
        canvas.text("Esc goes back", at + inner.width, 13, MUTED, anchor="midright")
        self._rows.begin(self.pointer)
        for index, name in enumerate(BUNDLED):
            top = inner.top + (_HEADER + _ROW * index) * point
            self._draw_row(canvas, Box(inner.left, top, inner.width, _ROW * point), name)

    def on_key(self, key: Key) -> None:
        """Move the mark with the arrows, and choose with Enter or a number."""
        if key.name in _MOVES:
            self._marked = (self._marked + _MOVES[key.name]) % len(BUNDLED)
        elif key.name == "return" or key.name in SCENARIO_KEYS:
            self._choose(SCENARIO_KEYS.get(key.name, BUNDLED[self._marked]))
        elif key.name == CHOOSER_KEY and not key.repeat:
            self.is_done = True

    def on_press(self, click: Click) -> None:
        """Choose the row that is clicked. A click anywhere else goes back."""
        self._rows.press(click)
        self.is_done = True

    def _draw_row(self, canvas: Canvas, row: Box, name: str) -> None:
        """Draw a garden's key, its name and what it shows."""
        point, at = canvas.density, complex(row.left, row.centre.imag)
        is_marked = name == BUNDLED[self._marked]
        if self._rows.add_area(row, partial(self._choose, name)) or is_marked:
            canvas.fill(faded(WHITE, 0.12 if is_marked else 0.06), row, 7 * point)
        keys = " ".join(key for key, garden in SCENARIO_KEYS.items() if garden == name)
        draw_caps(canvas, keys, at + 10 * point, 13)
        colour = GOLD if is_marked else PAPER
        canvas.text(name, at + _NAME_LEFT * point, 15, colour, anchor="midleft", bold=True)
        canvas.text(self._summaries[name], at + _SUMMARY_LEFT * point, 14, MUTED, anchor="midleft")

    def _choose(self, name: str) -> None:
        """Begin a garden, and close."""
        self.is_done = True
        self._on_choice(name)
