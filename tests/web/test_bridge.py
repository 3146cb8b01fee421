"""The Python side of the browser's back end, with a stand-in that notes what it is told."""

import json
import marshal
from dataclasses import dataclass
from typing import Literal
from unittest.mock import Mock

import pytest

from huntbox.core.errors import BadInput
from huntbox.drawing.screen import Screen
from huntbox.web import bridge
from huntbox.web.backend.browser import connect
from huntbox.web.backend.tasks import DeferredTask, run_waiting_tasks
from huntbox.web.building.page_types import typescript_of
from huntbox.web.page import Page


@dataclass
class Row:
    cells: dict[str, float]
    side: Literal["left", "right"] | None
    place: tuple[int, bool]


class Notes(Screen):
    def __init__(self):
        super().__init__()
        self.keys = []

    def update(self, seconds):
        pass

    def draw(self, canvas):
        canvas.stamp(canvas.new_canvas(3, 3).as_sprite(), 0j)

    def on_key(self, key):
        self.keys.append(key.name)


class Toy(Page):
    def delete(self, count: int, word: str = "a") -> list[Row]:
        if count < 0:
            raise BadInput("too few", "Ask for more.")
        return [Row({word: 0.5}, None, (count, True))]

    def show(self) -> Screen:
        self._notes = Notes()
        return self._notes

    def status(self) -> tuple[list[str], list[str]]:
        return self._notes.keys, sorted(self._notes.held)


@pytest.fixture
def operations():
    seen = []
    connect(Mock(draw=lambda data: seen.extend(marshal.loads(data))))
    return seen


@pytest.fixture
def page(monkeypatch, operations):
    monkeypatch.setattr(bridge, "page_named", lambda name: Toy)
    page = bridge.OpenPage("toy")
    page.mount("show", "{}", 7)
    return page


def frame(page, *inputs, seconds=0.1):
    values = {"seconds": seconds, "width": 40, "height": 30, "density": 1, "inputs": inputs}
    return json.loads(page.frame(7, json.dumps(values)))["value"]


def test_a_call_returns_data_or_a_refusal(page):
    row = {"cells": {"a": 0.5}, "side": None, "place": [2, True]}
    assert json.loads(page.call("delete", '{"count": 2}')) == {"value": [row]}
    assert json.loads(page.call("delete", '{"count": -1}')) == {"refusal": "too few. Ask for more."}


def test_the_types_for_typescript_follow_the_annotations():
    types = typescript_of({"toy": Toy})
    fields = (
        'cells: Record<string, number>; side: "left" | "right" | null; place: [number, boolean]'
    )
    assert f"type Row = {{ {fields} }}" in types
    assert "type delete_arguments = { count: number; word?: string }" in types
    assert "delete: { arguments: delete_arguments; result: Array<Row> }" in types
    assert "show: { arguments: show_arguments; screen: true }" in types


@pytest.mark.parametrize(
    ("code", "key", "name", "position"),
    [
        ("KeyW", "z", "z", "w"),  # French
        ("Digit1", "&", "1", "1"),
        ("KeyR", "к", "r", "r"),  # Russian
        ("Minus", "?", "?", "-"),  # German, with Shift
        ("NumpadEnter", "Enter", "return", "return"),
        ("Space", " ", "space", "space"),
        ("ControlLeft", "Control", "left ctrl", "left ctrl"),
    ],
)
def test_keys_have_the_names_that_they_have_on_the_desktop(page, code, key, name, position):
    assert frame(page, ["keydown", code, key, False, False])["status"] == [[name], [position]]
    assert frame(page, ["keyup", code])["status"] == [[name], []]


def test_the_status_comes_every_few_frames_and_at_once_after_input_or_a_call(page):
    def has_status(*inputs):
        return "status" in frame(page, *inputs, seconds=1 / 60)

    assert [has_status() for _ in range(5)] == [True, False, False, False, True]
    assert has_status(["blur"])
    page.call("delete", '{"count": 2}')
    assert has_status()


def test_escape_ends_a_screen(page):
    assert not frame(page)["isDone"]
    assert frame(page, ["keydown", "Escape", "Escape", False, False])["isDone"]


def test_every_bitmap_is_freed_after_its_last_use(page, operations):
    frame(page), frame(page), page.close()
    made, alive = [], set()
    for name, first, *_ in operations:
        if name == "make":
            made.append(first), alive.add(first)
        elif name == "free":
            alive.discard(first)
        elif name == "stamp":
            assert first in alive
    assert (len(made), alive) == (3, set())


def test_a_task_runs_once_after_a_frame_or_when_it_is_waited_for():
    work = Mock(side_effect=[5, BadInput("no")])
    later, failing = DeferredTask(work), DeferredTask(work)
    assert not later.is_done() and not work.called
    assert later.is_done(wait=0.01) and not failing.is_done()
    run_waiting_tasks()
    assert later.result() == 5 and failing.is_done()
    with pytest.raises(BadInput):
        failing.result()
