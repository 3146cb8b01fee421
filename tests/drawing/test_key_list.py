"""The key bar, and the list of all keys that `?` opens."""

import pytest

from huntbox.display.canvas import PygameCanvas, blank_canvas
from huntbox.drawing.input import Click, InputRouter, Key
from huntbox.drawing.screen import Screen
from huntbox.drawing.screen_stack import ScreenStack
from huntbox.drawing.widgets.dialogs import Question
from huntbox.drawing.widgets.key_list import WithKeyList
from huntbox.drawing.widgets.keybar import draw_keybar
from huntbox.garden.screens import hints
from huntbox.tomb.screens.editor import hints as edit_hints
from tests.garden.screens.scenes import animals

EIGHT_SPECIES = [animals().species] * 8


class Game(Screen):
    def __init__(self):
        super().__init__()
        self.received, self.seconds, self.groups = [], 0, {"Play": [("J", "jump")]}
        self.on_key = self.on_press = self.received.append

    def key_groups(self):
        return self.groups

    def update(self, seconds):
        self.seconds += seconds

    def draw(self, canvas):
        pass


@pytest.fixture
def text_boxes(monkeypatch):
    """A function that calls `draw`, and returns each line that it wrote with its box."""
    write, lines = PygameCanvas.text, []

    def record(canvas, words, *arguments, **options):
        lines.append((words, write(canvas, words, *arguments, **options)))
        return lines[-1][1]

    def drawn_by(draw, size=(800, 600)):
        lines.clear()
        draw(blank_canvas(*size))
        return [line for line in lines if line[0]]

    monkeypatch.setattr(PygameCanvas, "text", record)
    return drawn_by


@pytest.mark.parametrize("opener", ["?", "f1"])
@pytest.mark.parametrize(
    ("close", "received"),
    [
        (lambda window: window.on_escape(), []),
        (lambda window: window.on_key(Key("?")), []),
        (lambda window: window.on_press(Click(0j)), []),
        (lambda window: window.on_key(Key("j")), [Key("j")]),
    ],
)
def test_the_game_waits_under_the_list_until_it_is_closed(text_boxes, opener, close, received):
    window = WithKeyList(game := Game())
    for key in Key(opener), Key(opener, repeat=True), Key("left shift"):
        window.on_key(key)
    window.update(1)
    assert "jump" in dict(text_boxes(window.draw)) and game.seconds == 0
    close(window)
    window.update(1)
    assert not text_boxes(window.draw)
    assert (game.seconds, game.received, game.is_done) == (1, received, False)


def test_the_close_button_works_while_the_list_is_open():
    window = WithKeyList(Game())
    window.on_key(Key("?"))
    window.on_close()
    window.update(0)
    assert window.is_done


def test_a_question_mark_is_typed_into_a_question():
    stack, answers = ScreenStack(), []
    stack.push(Game())
    stack.push(Question("Name", "", "", answers.append))
    router = InputRouter(WithKeyList(stack))
    router.key_down("/", "/", "?", ctrl=False, shift=True)
    router.key_down("return", "return", "\r", ctrl=False, shift=False)
    assert answers == ["?"]


@pytest.mark.parametrize("size", [(480, 360), (800, 600)])
@pytest.mark.parametrize(
    ("module", "groups"),
    [
        (hints, hints.key_groups(EIGHT_SPECIES, is_contest=False)),
        (edit_hints, edit_hints.KEY_GROUPS),
    ],
)
def test_the_list_and_the_bar_fit_a_small_window(text_boxes, module, groups, size):
    window = WithKeyList(game := Game())
    game.groups = groups
    window.on_key(Key("?"))
    listed = text_boxes(window.draw, size)
    assert {words for group in game.groups.values() for _, words in group} <= set(dict(listed))
    for _, box in listed:
        assert 0 < box.left < size[0] - box.width and 0 < box.top < size[1] - box.height
    status = "seed 123456789 · flat out"
    bar = dict(text_boxes(lambda canvas: draw_keybar(canvas, module.MAIN_KEYS, status), size))
    assert "all keys" in bar and bar["quit"].left + bar["quit"].width < bar[status].left
    assert size[0] < 800 or all(words in bar for _, words in module.MAIN_KEYS)
