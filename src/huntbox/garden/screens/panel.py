"""The side panel: every population, with one species' traits, phase plots or settings."""

import math
from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import partial
from typing import TypeVar

from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import GOLD, MUTED, PAPER, mixed
from huntbox.drawing.input import Click
from huntbox.drawing.widgets.buttons import Buttons
from huntbox.drawing.widgets.labels import fitted
from huntbox.garden.art.palette import NIGHT, SLATE
from huntbox.garden.chart_data import (
    ChartedSpecies,
    charted_species,
    hunters_and_food,
)
from huntbox.garden.match import GardenMatch
from huntbox.garden.screens.captions import format_time
from huntbox.garden.screens.panel_charts import PanelCharts
from huntbox.garden.screens.panel_layout import PANEL_WIDTH, panel_layout
from huntbox.garden.screens.sliders import ROW_HEIGHT, Sliders, sliders_for

_CHARTS_ON_A_SHEET = 6  # A page with more has several sheets, which its tab turns.

_Chart = TypeVar("_Chart")


class Page(StrEnum):
    """What the lower part of the panel shows."""

    TRAITS = "Traits"
    PHASE = "Phase plot"
    SETTINGS = "Settings"


class SidePanel:
    """The panel at the right of a window or a replay. It shrinks to fit a small window."""

    width = PANEL_WIDTH

    def __init__(
        self, match: GardenMatch, on_change: Callable[[str, float], None] | None = None
    ) -> None:
        """With no `on_change`, and in a contest, the sliders show values and cannot be moved."""
        self._match, self._on_change = match, None if match.scenario.is_contest else on_change
        self._page, self._chosen = Page.TRAITS, 1  # the number of a species
        self._sheet, self._sheets = 0, 1
        self._sliders: Sliders | None = None
        self._buttons, self._pointer = Buttons(), -1 - 1j
        # The charts are painted again only when `_picture_key` changes.
        self._picture: Canvas | None = None
        self._picture_key: object = None
        self._charts = PanelCharts(match.history, ())
        self._cards: list[Box] = []

    @property
    def is_wanted(self) -> bool:
        """Whether to show it before it is asked for: only an ecosystem has much to chart."""
        scene = self._match.scene()
        return bool(scene.patches) and not scene.seats

    def jump(self, match: GardenMatch) -> None:
        """Chart this match from now on. It is the same garden at another time."""
        self._match = match

    def press(self, click: Click) -> bool:
        """Choose a species or a page, or take hold of a slider. Tell whether it was one of them."""
        return self._buttons.press(click) or bool(self._sliders and self._sliders.press(click))

    def show_next(self) -> None:
        """Show the next sheet, or else the next page, or else the next animal's first page."""
        pages, page, chosen = list(Page), self._page, self._chosen
        if self._sheet + 1 >= self._sheets:
            page = pages[(pages.index(page) + 1) % len(pages)]
            if page == pages[0]:
                animals = [kind.number for kind in charted_species(self._match.scene())[1:]] or [1]
                chosen = next((number for number in animals if number > chosen), animals[0])
        self._show(page, chosen)

    def move(self, at: Vector) -> None:
        """Follow the pointer."""
        self._pointer = at
        if self._sliders:
            self._sliders.move(at)

    def release(self, click: Click) -> None:
        """Let go of any slider."""
        if self._sliders:
            self._sliders.release(click)

    def draw(self, canvas: Canvas, room: Box, *, fills_room: bool = False) -> Box:
        """Draw at the right of `room`, which starts at the corner, and return what is left."""
        species = charted_species(self._match.scene())
        chosen = next((kind for kind in species if kind.number == self._chosen), species[:2][-1])
        point, box, top, caption, tabs, below = panel_layout(
            room, canvas.density, len(species), fills_room=fills_room
        )
        canvas = canvas.with_density(point)
        self._buttons.begin(self._pointer)
        self._draw_charts(canvas, box, top, below, species, chosen)
        self._draw_caption(canvas, caption, top)
        self._draw_tabs(canvas, tabs, chosen)
        if self._page == Page.SETTINGS:
            self._draw_sliders(canvas, below, chosen)
        return room._replace(width=box.left)

    def _draw_charts(
        self,
        canvas: Canvas,
        box: Box,
        top: Box,
        below: Box,
        species: list[ChartedSpecies],
        chosen: ChartedSpecies,
    ) -> None:
        """Stamp the picture of the charts, and make each animal's population a button."""
        history, marks = self._match.history, self._match.interventions
        key = (
            box,
            top,
            history[-1].tick,
            len(marks),
            marks[-1:],
            self._page,
            self._sheet,
            chosen.number,
        )
        if self._picture is None or key != self._picture_key:
            self._picture_key, self._charts = key, PanelCharts(history, marks)
            picture = canvas.new_canvas(int(box.width), int(box.height), canvas.density)
            picture.fill(NIGHT)
            top, below = (part._replace(left=part.left - box.left) for part in (top, below))
            cards = self._charts.draw_populations(picture, top, species, chosen.number)
            self._sheets = 1
            if self._page == Page.TRAITS and chosen.traits:
                self._charts.draw_traits(picture, below, chosen, self._on_sheet([*chosen.traits]))
            elif self._page == Page.PHASE:
                pairs = hunters_and_food(species)
                own = [pair for side in (0, 1) for pair in pairs if pair[side] is chosen]
                self._charts.draw_phases(picture, below, self._on_sheet(own))
            self._picture = picture
            self._cards = [card._replace(left=card.left + box.left) for card in cards]
        canvas.stamp(self._picture.as_sprite(), box.corner)
        for card, kind in zip(self._cards[1:], species[1:], strict=False):
            self._buttons.add_area(card, partial(self._show, self._page, kind.number))

    def _on_sheet(self, charts: Sequence[_Chart]) -> Sequence[_Chart]:
        """Share a page's charts evenly among sheets, and return those of the sheet that shows."""
        self._sheets = math.ceil(len(charts) / _CHARTS_ON_A_SHEET) or 1
        each = math.ceil(len(charts) / self._sheets)
        return charts[self._sheet * each :][:each]

    def _draw_caption(self, canvas: Canvas, box: Box, populations: Box) -> None:
        """Describe the intervention whose mark is under the pointer, or else the latest."""
        mark = self._charts.marks[-1] if self._charts.marks else None
        if populations.contains(self._pointer):
            mark = self._charts.mark_at(canvas, populations, self._pointer.real) or mark
        verb = "Tap" if canvas.is_touch else "Click"
        words, colour = f"{verb} an animal’s chart to see more of it.", MUTED
        if mark:
            words, colour = f"{format_time(mark.tick)}  {mark.words}", GOLD
        canvas.text(fitted(canvas, words, box.width, 12), box.corner, 12, colour)

    def _draw_tabs(self, canvas: Canvas, box: Box, chosen: ChartedSpecies) -> None:
        """Draw a tab for each page."""
        point = canvas.density
        pitch = (box.width + 4 * point) / len(Page)
        for index, page in enumerate(Page):
            tab = Box(box.left + index * pitch, box.top + 2 * point, pitch - 4 * point, 28 * point)
            is_under = self._buttons.add_area(tab, partial(self._show, page, chosen.number))
            face = PAPER if page == self._page else mixed(SLATE, PAPER, 0.2 if is_under else 0.06)
            canvas.fill(face, tab, 6 * point)
            ink = NIGHT if page == self._page else PAPER
            has_more = page == self._page and self._sheets > 1
            words = f"{page} {self._sheet + 1}/{self._sheets}" if has_more else page
            canvas.text(words, tab.centre, 12, ink, anchor="center", bold=True)

    def _draw_sliders(self, canvas: Canvas, box: Box, chosen: ChartedSpecies) -> None:
        """Draw the chosen species' sliders, more closely together if they would not fit."""
        if self._sliders is None:
            settings = sliders_for(self._match.scenario, chosen.number)
            self._sliders = Sliders(settings, lambda key: self._match.setting(key), self._on_change)
            self._sliders.move(self._pointer)
        point = min(canvas.density, box.height / (ROW_HEIGHT * len(self._sliders)))
        self._sliders.draw(canvas.with_density(point), box.inset(4 * point))

    def _show(self, page: Page, species: int) -> None:
        """Show a page about a species, or the next sheet if that page shows already."""
        is_shown = (page, species) == (self._page, self._chosen)
        self._sheet = (self._sheet + 1) % self._sheets if is_shown else 0
        self._page, self._chosen, self._sliders = page, species, None
