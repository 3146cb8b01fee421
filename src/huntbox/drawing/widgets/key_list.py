"""The list of all of a screen's keys, which `?` shows in any window."""

from collections.abc import Collection

from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import GOLD, MUTED, PAPER
from huntbox.drawing.input import Click, InputHandler, Key, KeyGroups
from huntbox.drawing.screen import Screen
from huntbox.drawing.widgets.dialogs import draw_card
from huntbox.drawing.widgets.keybar import caps_width, draw_caps

_OPENING_KEYS = "?", "f1"
_MODIFIERS = "shift", "ctrl", "alt", "meta"
_TEXT = 14  # points, like the next line
_ROW, _HEADER, _MARGIN, _GAP = 28, 44, 26, 12
_MOST_ROWS = 14  # A longer list is shown in two columns.


class WithKeyList(Screen):
    """Shows a screen and, on `?`, its `key_groups` over it. The screen waits meanwhile."""

    def __init__(self, screen: Screen, reserved: Collection[str] = ()) -> None:
        """The list leaves out the `reserved` keys, which the back end never passes on."""
        super().__init__()
        self._reserved = reserved
        self._screen, self.held = screen, screen.held
        self._shown: KeyGroups = {}

    def child(self) -> Screen | None:
        """Return the screen, unless the list covers it."""
        return None if self._shown else self._screen

    def update(self, seconds: float) -> None:
        """Let time pass, unless the list is open."""
        if not self._shown:
            self._screen.update(seconds)
        self.is_done = self._screen.is_done

    def draw(self, canvas: Canvas) -> None:
        """Draw the screen, and the list if it is open."""
        self._screen.draw(canvas)
        if self._shown:
            _draw_list(canvas, self._shown)

    def on_key(self, key: Key) -> None:
        """Open or close the list. Any other key closes it, and then does its own job."""
        if key.name in _OPENING_KEYS and (groups := self._screen.key_groups()):
            if not key.repeat:
                self._shown = {} if self._shown else _without(groups, self._reserved)
                self._screen.on_blur()  # This pauses a game that a person is playing.
            return
        if not key.repeat and not key.name.endswith(_MODIFIERS):
            self._shown = {}
        super().on_key(key)

    def on_press(self, click: Click) -> None:
        """Pass on a click, unless it closes the list."""
        super().on_press(click)
        if self._shown:
            self.held.discard(f"mouse {click.button}")
        self._shown = {}

    def on_release(self, click: Click) -> None:
        """Always pass on a release, which may end a drag that began before the list opened."""
        self._screen.on_release(click)

    def on_escape(self) -> None:
        """Close the list, or else leave Esc to the screen."""
        InputHandler.on_escape(self)
        self._shown = {}

    def on_close(self) -> None:
        """Leave closing to the screen, which may ask a question first."""
        self._shown = {}
        self._screen.on_close()


def _without(groups: KeyGroups, reserved: Collection[str]) -> KeyGroups:
    """Take some keys out of every hint, and drop a hint that then has none."""
    return {
        title: [
            (others, meaning)
            for keys, meaning in hints
            if (others := " ".join(key for key in keys.split() if key not in reserved))
        ]
        for title, hints in groups.items()
    }


def _draw_list(canvas: Canvas, groups: KeyGroups) -> None:
    """Draw the groups on a card, which shrinks to fit a small window."""
    columns = _in_columns(groups)
    widths = [sum(_widths(canvas, column)) / canvas.density for column in columns]
    width = sum(widths) + _MARGIN * (len(columns) + 1)
    height = _HEADER + _ROW * max(map(_rows, columns)) + 1.5 * _MARGIN
    point = min(canvas.density, canvas.box.width / (width + 20), canvas.box.height / (height + 20))
    canvas = canvas.with_density(point)
    inner = draw_card(canvas, width, height).inset(_MARGIN * point)
    at = inner.corner + 10j * point
    canvas.text("Keys", at, 24, GOLD, anchor="midleft", bold=True)
    canvas.text("Esc goes back", at + inner.width, 13, MUTED, anchor="midright")
    left = inner.left
    for column, column_width in zip(columns, widths, strict=True):
        _draw_column(canvas, inner._replace(left=left, top=inner.top + _HEADER * point), column)
        left += (column_width + _MARGIN) * point


def _draw_column(canvas: Canvas, box: Box, groups: KeyGroups) -> None:
    """Draw each group's title, and under it each key beside what it does."""
    at, row = box.corner, 1j * _ROW * canvas.density
    indent, _ = _widths(canvas, groups)
    for title, hints in groups.items():
        canvas.text(title, at + row / 6, _TEXT, GOLD, anchor="midleft", bold=True)
        for key, meaning in hints:
            at += row
            draw_caps(canvas, key, at, _TEXT - 1)
            canvas.text(meaning, at + indent, _TEXT, PAPER, anchor="midleft")
        at += row


def _in_columns(groups: KeyGroups) -> list[KeyGroups]:
    """Keep a short list whole, and cut a long one between two groups, as evenly as can be."""
    if _rows(groups) <= _MOST_ROWS:
        return [groups]
    items = list(groups.items())
    cuts: list[list[KeyGroups]] = [[dict(items[:n]), dict(items[n:])] for n in range(len(items))]
    return min(cuts, key=lambda columns: max(map(_rows, columns)))


def _rows(groups: KeyGroups) -> int:
    """Count the titles and the keys."""
    return sum(len(hints) + 1 for hints in groups.values())


def _widths(canvas: Canvas, groups: KeyGroups) -> tuple[float, float]:
    """Return the pixels that a column needs for its keys, and for their meanings."""
    hints = [hint for group in groups.values() for hint in group]
    keys = max((caps_width(canvas, key, _TEXT - 1) for key, _ in hints), default=0)
    meanings = max((canvas.text_width(meaning, _TEXT) for _, meaning in hints), default=0)
    return keys + _GAP * canvas.density, meanings
