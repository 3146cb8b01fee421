"""Dialogs: a card over the screen beneath, which tells or asks something and has buttons."""

from collections.abc import Callable, Sequence
from functools import partial

from huntbox.core.errors import BadInput
from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import GOLD, INK, PAPER, Colour
from huntbox.drawing.input import Click, Key
from huntbox.drawing.screen_stack import Overlay
from huntbox.drawing.widgets.buttons import Button, Buttons

CARD: Colour = (32, 26, 44)

_DIMMING: Colour = (10, 8, 16, 110)
_ERROR: Colour = (255, 122, 104)
_WIDTH, _MARGIN, _LINE, _BUTTON_HEIGHT = 580, 28, 25, 42  # points
_TOUCH_MARGIN, _NARROWEST = 16, 370  # points
_LONGEST_ANSWER = 300


class Dialog(Overlay):
    """Any button closes it. Enter presses the first, and Esc closes it with nothing done."""

    title_colour: Colour = GOLD
    inset_height: float = 0  # points kept under the words for `draw_inset`

    def __init__(self, title: str, words: str, buttons: Sequence[Button]) -> None:
        super().__init__()
        self.title, self.words = title, words
        self._choices = buttons
        self._buttons = Buttons()

    def update(self, seconds: float) -> None:
        """Do nothing: a dialog does not move."""

    def draw(self, canvas: Canvas) -> None:
        """Dim the screen, and draw the card as large as fits."""
        _, _, across, down = canvas.box
        width, margin = float(_WIDTH), _MARGIN
        if canvas.is_touch:  # A phone gets a narrower card, so that its text need not shrink.
            width = min(max(across / canvas.density - 20, _NARROWEST), _WIDTH)
            margin = _TOUCH_MARGIN
        lines = wrapped(canvas, self.words, (width - 2 * margin) * canvas.density, 16)[:8]
        height = 2 * margin + 70 + _LINE * len(lines) + self.inset_height + _BUTTON_HEIGHT
        tallest = height + 16 if canvas.is_touch else max(440, 280 + self.inset_height)
        point = min(canvas.density, across / (width + 20), down / tallest)
        canvas = canvas.with_density(point)
        inner = draw_card(canvas, width, height, self.title_colour).inset(margin * point)
        at = complex(inner.centre.real, inner.top)
        size = int(
            30 * inner.width / max(canvas.text_width(self.title, 30, bold=True), inner.width)
        )
        canvas.text(
            self.title, at - 4j * point, size, self.title_colour, anchor="midtop", bold=True
        )
        for number, line in enumerate(lines):
            canvas.text(line, at + 1j * (50 + _LINE * number) * point, 16, PAPER, anchor="midtop")
        top = inner.top + (58 + _LINE * len(lines)) * point
        self.draw_inset(canvas, inner._replace(top=top, height=self.inset_height * point))
        self._draw_buttons(canvas, inner)

    def draw_inset(self, canvas: Canvas, box: Box) -> None:
        """Draw whatever a subclass shows between the words and the buttons."""

    def on_key(self, key: Key) -> None:
        """Press the button that a key stands for. A key still held from before does nothing."""
        for index, button in enumerate(self._choices):
            is_its_key = key.name == button.key.lower() or (key.name == "return" and index == 0)
            if is_its_key and not key.repeat:
                self.choose(button)
                return

    def on_press(self, click: Click) -> None:
        """Press the button under the pointer."""
        self._buttons.press(click)

    def choose(self, button: Button) -> None:
        """Close, and do what the button says."""
        self.is_done = True
        button.action()

    def _draw_buttons(self, canvas: Canvas, inner: Box) -> None:
        """Draw the buttons in a row along the bottom, the first one highlighted."""
        self._buttons.begin(self.pointer)
        gap, height = 10 * canvas.density, _BUTTON_HEIGHT * canvas.density
        top, pitch = inner.top + inner.height - height, (inner.width + gap) / len(self._choices)
        for index, button in enumerate(self._choices):
            box = Box(inner.left + index * pitch, top, pitch - gap, height)
            shown = button._replace(action=partial(self.choose, button), is_highlighted=index == 0)
            self._buttons.draw(canvas, box, shown, 14 if canvas.is_touch else 15)


class Question(Dialog):
    """Asks for a line of text. If `accept` raises `BadInput`, it shows why and stays open."""

    inset_height = 84

    def __init__(
        self, title: str, words: str, answer: str, accept: Callable[[str], object]
    ) -> None:
        done = Button("OK", lambda: accept(self._answer.strip()), "Enter")
        super().__init__(title, words, [done, Button("Cancel", lambda: None, "Esc")])
        self._answer = answer
        self._is_untouched = True  # The first thing typed replaces the suggestion.
        self._error = ""

    def draw_inset(self, canvas: Canvas, box: Box) -> None:
        """Draw the answer so far, as much of its end as fits, and any error in it."""
        point = canvas.density
        field = box._replace(height=38 * point)
        canvas.fill(INK, field, 6 * point)
        width = canvas.text_width(self._answer, 17)
        left = field.left + min(10 * point, field.width - 14 * point - width)
        with canvas.clipped(field):
            if self._is_untouched:
                canvas.fill((70, 84, 140), Box(left, field.top + 6 * point, width, 26 * point))
            canvas.text(self._answer, complex(left, field.centre.imag), 17, anchor="midleft")
            cursor = Box(left + width + point, field.top + 8 * point, 2 * point, 22 * point)
            canvas.fill(GOLD, cursor)
        for number, line in enumerate(wrapped(canvas, self._error, box.width, 13)[:2]):
            canvas.text(line, box.corner + 1j * (44 + 18 * number) * point, 13, _ERROR)

    def on_key(self, key: Key) -> None:
        """Type, delete, or accept."""
        if key.name == "backspace":
            self._answer = "" if key.ctrl else self._answer[:-1]
        elif key.text and not (self._is_untouched and key.repeat):
            kept = "" if self._is_untouched else self._answer
            self._answer = (kept + key.text)[:_LONGEST_ANSWER]
        else:
            super().on_key(key)
            return
        self._is_untouched, self._error = False, ""

    def choose(self, button: Button) -> None:
        """Close, unless the answer is refused."""
        try:
            super().choose(button)
        except BadInput as error:
            self.is_done, self._error = False, str(error)


def draw_card(canvas: Canvas, width: float, height: float, border: Colour = GOLD) -> Box:
    """Dim the canvas, and draw a blank card of so many points in its middle. Return the card."""
    point = canvas.density
    card = Box.around(canvas.box.centre, width * point, height * point)
    canvas.fill(_DIMMING)
    canvas.fill(border, card.inset(-2 * point), 18 * point)
    canvas.fill(CARD, card, 16 * point)
    return card


def wrapped(canvas: Canvas, words: str, width: float, size: float) -> list[str]:
    """Break text into lines no wider than `width` pixels, and at its own line ends."""
    lines: list[str] = []
    for paragraph in words.splitlines():
        lines.append("")
        for word in paragraph.split():
            longer = f"{lines[-1]} {word}".lstrip()
            if lines[-1] and canvas.text_width(longer, size) > width:
                lines.append(word)
            else:
                lines[-1] = longer
    return lines
