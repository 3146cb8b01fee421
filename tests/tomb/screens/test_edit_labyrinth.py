"""The desktop's editor under labyrinth rules."""

import random
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest
from PIL import ImageChops

from huntbox.core.errors import BadInput
from huntbox.drawing.input import Click
from huntbox.tomb.art.palette import BAD
from huntbox.tomb.bots.par import check_level
from huntbox.tomb.commands import show_screens
from huntbox.tomb.files.level_file import read_level, write_level
from huntbox.tomb.level import MAX_COORDINATE, MAX_LABYRINTH_THINGS, Level
from huntbox.tomb.rules.labyrinth.layout import DoorRow, KeyColour, KeyRow, Layout, Look
from huntbox.tomb.rules.labyrinth.rectangle import Rectangle
from huntbox.tomb.rules.rulesets import Rules
from huntbox.tomb.screens.editor.backdrop import Backdrop
from huntbox.tomb.screens.editor.screen import TOOLBAR_HEIGHT, EditScreen
from huntbox.tomb.screens.editor.walls import with_door, with_hole, with_wall
from tests.tomb.screens.screen_driver import ScreenDriver

FILE = Path("level.csv")
EMPTY = Level(112 + 400j, 9, 912 + 400j)
WALL = Rectangle(480, 0, 544, 768)
DIVIDED = replace(EMPTY, layout=Layout(walls=(WALL,)))
RED, GREEN = KeyColour.RED, KeyColour.GREEN


class Author(ScreenDriver):
    """Drives the editor by points of the level."""

    def __init__(self, context, level, monkeypatch):
        self.editor = EditScreen(context, level, Rules.LABYRINTH, FILE)
        context.screens.push(self.editor)
        super().__init__(context.screens, TOOLBAR_HEIGHT, monkeypatch)

    @property
    def level(self):
        return self.editor.editable.level

    @property
    def camera(self):
        return self.editor.labyrinth.view.camera

    def use(self, keys, start, end=None, button="left"):
        self.press(*keys)
        self.drag(self.camera.to_pixels(start), self.camera.to_pixels(end or start), button)

    def begin_drag(self, start, pixel):
        self.screen.on_press(Click(self.camera.to_pixels(start)))
        self.screen.on_move(pixel)


@pytest.fixture
def edit(context, monkeypatch):
    return lambda level=EMPTY: Author(context, level, monkeypatch)


def test_every_kind_of_row_is_built_undone_redone_and_saved(edit):
    author = edit()
    levels = [author.level]
    for change in (
        lambda: author.use("w", 490 + 10j, 530 + 760j),
        lambda: author.use("od", 500 + 400j),
        lambda: author.use("k", 200 + 100j),
        lambda: author.use("x", 300 + 100j),
        lambda: author.use("m", 600 + 100j),
        lambda: author.use("j", 700 + 100j),
        lambda: author.use("p", 800 + 100j),
        lambda: author.use("p", 800 + 600j),
        lambda: author.use("1", 300 + 600j),
        lambda: author.use("v", 208 + 112j, 208 + 210j),
        lambda: author.press("l"),
    ):
        change()
        levels.append(author.level)
    layout = Layout(
        walls=(WALL._replace(bottom=352), WALL._replace(top=448)),
        doors=(DoorRow(Rectangle(480, 352, 544, 448), GREEN),),
        keys=(KeyRow(208 + 208j, GREEN),),
        traps=(304 + 112j,),
        mummies=(592 + 112j,),
        jackals=(688 + 112j,),
        pharaoh=816 + 592j,
        look=Look.CRYPT,
    )
    author.press("s")
    assert read_level(FILE, "labyrinth") == replace(EMPTY, zombies=(304 + 592j,), layout=layout)
    for level in levels[-2::-1]:
        author.press("z")
        assert author.level == level
    author.press(*"y" * len(levels))
    assert author.level == levels[-1]
    author.use("5", 816 + 592j)
    assert author.level.layout == replace(layout, pharaoh=None)
    author.press("c")
    assert author.level == replace(EMPTY, layout=Layout(look=Look.CRYPT))


def test_a_drag_cuts_a_doorway_a_wall_mends_it_and_a_click_removes_the_whole_wall(edit):
    author = edit(DIVIDED)
    author.use("", 470 + 330j, 550 + 400j, "right")
    assert author.level.layout.walls == (WALL._replace(bottom=320), WALL._replace(top=416))
    author.use("w", 490 + 330j, 530 + 400j)
    assert author.level == DIVIDED
    author.use("5", 500 + 100j)
    assert author.level == EMPTY


def test_a_wall_moves_by_its_middle_and_stretches_by_an_edge_but_never_inside_out(edit):
    author = edit(DIVIDED)
    author.use("v", 512 + 200j, 580 + 205j)
    assert author.level.layout.walls == (Rectangle(544, 0, 608, 768),)
    author.use("v", 576 + 765j, 600 + 250j)
    assert author.level.layout.walls == (Rectangle(544, 0, 608, 256),)
    author.use("v", 605 + 100j, 200 + 100j)
    assert author.level.layout.walls == (Rectangle(544, 0, 576, 256),)


@pytest.mark.parametrize(("keys", "held"), [("g", set()), ("", {"left shift"})])
def test_snapping_can_be_turned_off(edit, keys, held):
    author = edit()
    author.screen.held.update(held)
    author.use(f"{keys}w", 300.5 + 100.5j, 309.5 + 249.5j)
    author.use("x", 401.5 + 205.5j)
    assert author.level.layout == Layout((Rectangle(300, 100, 310, 250),), traps=(401 + 205j,))


def test_escape_gives_up_a_drag_and_keeps_the_editor_open(edit):
    author = edit()
    author.begin_drag(300 + 100j, author.camera.to_pixels(600 + 200j))
    assert "320 × 128 at 288, 96" in author.text()
    author.screen.on_escape()
    assert author.level == EMPTY and not author.editor.editable.can_undo
    assert not author.editor.is_done


def test_no_thing_is_placed_or_dragged_into_a_wall(edit):
    author = edit(DIVIDED)
    author.use("m", 500 + 100j)
    assert "no room" in author.text() and author.level == DIVIDED
    author.use("", EMPTY.start, 496 + 400j)
    assert author.level.start == 304 + 400j


def test_a_buried_thing_is_marked_and_stops_a_try_but_the_level_saves_and_opens(edit, monkeypatch):
    author = edit()
    author.use("w", 70 + 300j, 150 + 500j)
    author.press("t", "s")
    assert "the thing at 112, 400 is in a wall" in author.text()
    assert author.screen.child() is author.editor
    ring = author.camera.to_pixels(EMPTY.start + 34)
    assert author.canvas.image().getpixel((round(ring.real), round(ring.imag)))[:3] == BAD
    with pytest.raises(BadInput, match="line 1: the Player starts in a wall"):
        read_level(FILE, "labyrinth")
    opened = []
    monkeypatch.setattr(show_screens, "require_display", lambda instead: None)
    monkeypatch.setattr(show_screens, "show_editor", lambda _, level, *rest: opened.append(level))
    show_screens.edit(FILE, Rules.LABYRINTH, None, None)
    assert opened == [author.level]


def test_a_crowded_level_says_so_and_opens_again(edit):
    level = replace(EMPTY, layout=Layout(traps=(16 + 16j,) * (MAX_LABYRINTH_THINGS - 1)))
    write_level(FILE, level)
    assert "more than 500 rows" in edit(read_level(FILE, "labyrinth", is_draft=True)).text()


def test_other_rules_are_refused_and_undo_brings_the_labyrinths_back(edit):
    author = edit(DIVIDED)
    author.press("tab")
    assert "only a labyrinth" in author.text() and author.level == DIVIDED
    author.press("c", "tab", "w")
    assert (author.editor.rules, author.editor.tool) == ("classic", "Zombie")
    author.press("z")
    assert (author.editor.rules, author.level) == ("labyrinth", DIVIDED)


def test_the_view_zooms_about_the_pointer_pans_and_fits_a_level_that_has_grown(edit):
    author = edit()
    author.screen.pointer = pixel = author.camera.to_pixels(200 + 200j)
    before = author.camera
    author.screen.on_wheel(-3)
    assert author.camera.scale == pytest.approx(before.scale / 2)
    assert abs(author.camera.to_pixels(200 + 200j) - pixel) < 2
    author.use("v", 500 + 100j, 400 + 100j)
    assert abs(author.camera.to_pixels(300 + 200j) - pixel) < 2 and author.level == EMPTY
    author.press("w")
    author.begin_drag(900 + 700j, 1023 + author.camera.to_pixels(700j).imag * 1j)
    author.run(2)
    author.press("f")
    (wall,) = author.level.layout.walls
    assert wall.right > 3500 and wall.size.imag == 32
    assert all(map(author.camera.seen.contains, (0j, *wall.corners)))


def test_nothing_goes_beyond_what_a_file_can_hold(edit):
    author = edit()
    author.editor.labyrinth.view.pan(-1e9 - 1e9j)
    corner = MAX_COORDINATE * (1 + 1j)
    author.use("w", corner - 200, corner + 200 + 200j)
    author.use("v", corner - 100 - 16j, corner + 100 - 16j)
    author.use("k", corner + 100 - 200j)
    author.press("s")
    layout = read_level(FILE, "labyrinth").layout
    assert layout.walls[0].corners[1] == corner and len(layout.keys) == 1


def test_the_summary_follows_the_walls_and_the_level_is_tried(edit):
    level = replace(DIVIDED, start=400 + 400j, treasure=624 + 400j)
    author = edit(level)
    author.wait_for(check_level(level, "labyrinth").reason)
    author.use("5", 490 + 360j, 530 + 440j)
    author.wait_for(f"({check_level(author.level, 'labyrinth').par} ticks)")
    author.press("t")
    author.hold("right", 3)
    assert "The treasure is hers!" in author.text()


def test_the_tools_beside_the_level_work_by_mouse(edit):
    author = edit()
    author.click(80 + (TOOLBAR_HEIGHT + 8.5 * 48) * 1j)
    author.click(100 + (TOOLBAR_HEIGHT + 14 * 48) * 1j)
    author.use("", 200 + 200j)
    assert author.level.layout.keys == (KeyRow(208 + 208j, KeyColour.BLUE),)


def test_the_picture_after_edits_and_pans_is_the_one_that_is_drawn_afresh(edit):
    author, kept = edit(DIVIDED), Backdrop()
    for keys, start, end in (
        ("w", 300 + 100j, 1060 + 130j),
        ("d", 500 + 400j, None),
        ("v", 200 + 600j, 263 + 571j),
        ("5", 400 + 90j, 600 + 140j),
        ("5", 900 + 110j, None),
    ):
        kept.draw(author.canvas, author.camera, author.level)
        author.use(keys, start, end)
    pictures = []
    for backdrop in kept, Backdrop():
        backdrop.draw(author.canvas, author.camera, author.level)
        pictures.append(author.canvas.image().convert("L"))
    assert ImageChops.difference(*pictures).getbbox() is None


@pytest.mark.parametrize("seed", range(10))
def test_each_square_holds_what_was_last_drawn_on_it(seed):
    chance, layout = random.Random(seed), Layout()
    expected = dict.fromkeys(product(range(8), repeat=2), "")
    for _ in range(25):
        (left, right), (top, bottom) = (sorted(chance.sample(range(9), 2)) for _ in "xy")
        area, kind = Rectangle(left, top, right, bottom), chance.choice(["wall", "door", ""])
        if kind == "door":
            layout = with_door(layout, area, RED)
        else:
            layout = (with_wall if kind else with_hole)(layout, area)
        expected |= dict.fromkeys(product(range(left, right), range(top, bottom)), kind)
        for (x, y), wanted in expected.items():
            covers = Rectangle.at(x, y, 1, 1).overlaps
            found = "wall" * any(map(covers, layout.walls))
            assert found + "door" * sum(covers(door.area) for door in layout.doors) == wanted
