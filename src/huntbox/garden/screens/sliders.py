"""The settings that are worth changing while a garden runs, and a column of sliders for them."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import GOLD, MUTED, PAPER, WHITE
from huntbox.drawing.input import Click
from huntbox.drawing.widgets.labels import fitted
from huntbox.garden.chart_data import title_of
from huntbox.garden.files.food_web import is_eaten
from huntbox.garden.files.scenario import Scenario
from huntbox.garden.files.settings import Setting
from huntbox.garden.rules.kinds import APHIDS

ROW_HEIGHT = 38  # points
_HANDLE = 14  # points
STEPS = 200  # places along a slider
_TRACK = (70, 84, 84)

# Each setting's name, what its slider calls it, and the highest value worth sliding to.
_APHID_SLIDERS = (("hatching", "hatching", 3.0), ("growth", "growth", 0.5))
_ANIMAL_SLIDERS = (
    ("meal_energy", "energy from a meal", 8.0),
    ("move_cost", "cost of moving", 0.01),
    ("birth_cost", "cost of a birth", 100.0),
    ("lifespan", "lifespan", 300.0),
    ("mutation", "mutation", 0.3),
    ("wariness", "wariness", 1.0),
    ("patience", "patience in a chase", 6.0),
)
_HEADROOM = 2.5  # A slider reaches at least this many times its scenario's value.


def sliders_for(scenario: Scenario, species: int) -> list[Setting]:
    """List the aphids' sliders, and then those that would affect one species of animal."""
    rows = [("aphids", "aphid", *row) for row in _APHID_SLIDERS]
    if species != APHIDS:
        plan = scenario.web[species - 1]
        idle = set(plan.trait_names)  # Each animal has its own value of a heritable setting.
        idle |= set() if is_eaten(plan.name, scenario.web) else {"wariness"}
        idle |= {"patience"} if plan.eats == ("aphids",) else set()
        rows += [(plan.name, plan.singular, *row) for row in _ANIMAL_SLIDERS if row[0] not in idle]
    sliders = []
    for table, singular, name, label, high in rows:
        setting = scenario.known_settings[f"{table}.{name}"]
        high = min(max(high, _HEADROOM * scenario.settings[setting.key]), setting.high)
        sliders.append(replace(setting, label=f"{title_of(singular)} {label}", high=high))
    return sliders


class Sliders:
    """Shows each slider's value, and reports a new one when the slider is let go."""

    def __init__(
        self,
        settings: Sequence[Setting],
        value_of: Callable[[str], float],
        on_change: Callable[[str, float], None] | None,
    ) -> None:
        """With no `on_change`, the sliders only show their values."""
        self._settings, self._value_of, self._on_change = settings, value_of, on_change
        self._boxes: dict[Setting, Box] = {}  # where each slider was last drawn
        self._held: Setting | None = None
        self._pointer = 0j

    def __len__(self) -> int:
        return len(self._settings)

    def press(self, click: Click) -> bool:
        """Take hold of the slider under a left click, and tell whether there was one."""
        self._pointer = click.at
        for setting, box in self._boxes.items():
            near = box._replace(top=box.top - box.height // 2, height=2 * box.height)
            if self._on_change and click.button == "left" and near.contains(click.at):
                self._held = setting
                return True
        return False

    def move(self, at: Vector) -> None:
        """Follow the pointer."""
        self._pointer = at

    def release(self, click: Click) -> None:
        """Let go of any slider that is held, and report its new value."""
        if self._on_change and self._held and click.button == "left":
            setting, self._held, self._pointer = self._held, None, click.at
            self._on_change(setting.key, value_at(setting, self._share_at_pointer(setting)))

    def draw(self, canvas: Canvas, column: Box) -> None:
        """Draw the sliders down from the top of `column`."""
        side = max(round(_HANDLE * canvas.density), 6)
        for row, setting in enumerate(self._settings):
            top = column.top + (row * ROW_HEIGHT + 19) * canvas.density
            box = self._boxes[setting] = Box(int(column.left), int(top), int(column.width), side)
            value = self._value_of(setting.key)
            share = share_of(setting, value)
            if setting == self._held:
                share = self._share_at_pointer(setting)
                value = value_at(setting, share)
            grip = side if self._on_change else 0
            handle = box._replace(left=box.left + (box.width - grip) * share, width=grip)
            colour = WHITE if handle.contains(self._pointer) else PAPER
            _draw_track(canvas, box, setting, value, handle)
            if self._on_change:
                canvas.fill(GOLD if setting == self._held else colour, handle, rounding=side)

    def _share_at_pointer(self, setting: Setting) -> float:
        """Return how far along a slider the pointer is, from 0 to 1."""
        left, _, width, handle = self._boxes[setting]
        return min(max((self._pointer.real - left - handle / 2) / max(width - handle, 1), 0.0), 1.0)


def share_of(setting: Setting, value: float) -> float:
    """Return how far along a setting's range a value lies, from 0 to 1."""
    return min(max((value - setting.low) / (setting.high - setting.low), 0.0), 1.0)


def value_at(setting: Setting, share: float) -> float:
    """Return the value that lies so far along a setting's range, in round figures."""
    value = setting.low + (setting.high - setting.low) * round(share * STEPS) / STEPS
    return min(max(float(f"{value:.3g}"), setting.low), setting.high)


def _draw_track(canvas: Canvas, box: Box, setting: Setting, value: float, handle: Box) -> None:
    """Draw a slider's label, its value, and its track, which is gold up to the handle."""
    point, above = canvas.density, box.corner - 1j * canvas.density
    words = setting.value_in_words(value)
    room = box.width - canvas.text_width(words, 11) - 6 * point
    canvas.text(fitted(canvas, setting.label, room, 12), above, 12, PAPER, anchor="bottomleft")
    canvas.text(words, above + box.width, 11, MUTED, anchor="bottomright")
    track = Box(box.left, box.centre.imag - 2 * point, box.width, 4 * point)
    canvas.fill(_TRACK, track)
    canvas.fill(GOLD, track._replace(width=handle.left - box.left + 2))
