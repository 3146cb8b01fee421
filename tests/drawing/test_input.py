"""Raw input on its way to a screen."""

import pygame
import pytest

from huntbox.display.window import Window
from huntbox.drawing.input import Click, InputRouter, Key
from huntbox.drawing.screen import Screen
from huntbox.drawing.screen_stack import ScreenStack


class ListeningScreen(Screen):
    def __init__(self):
        super().__init__()
        self.received = []
        self.on_key = self.on_press = self.on_release = self.received.append

    def update(self, seconds):
        pass

    def draw(self, canvas):
        self.density = canvas.density

    def on_escape(self):
        self.received.append("escape")


@pytest.fixture
def screen():
    return ListeningScreen()


def test_a_key_repeats_until_it_comes_up_but_escape_acts_once(screen):
    router = InputRouter(screen)
    for name in "a", "a", "escape", "escape":
        router.key_down(name, name, "", ctrl=False, shift=False)
    router.key_up("a")
    router.key_down("a", "a", "", ctrl=False, shift=False)
    key = Key("a", position="a")
    assert screen.received == [key, key._replace(repeat=True), "escape", key]


@pytest.mark.parametrize(
    ("position", "label", "text", "name"),
    [
        ("=", "=", "+", "+"),  # US, with Shift
        ("1", "1", "!", "1"),
        (".", ".", ">", ">"),
        ("space", "space", " ", "space"),
        ("q", "a", "A", "a"),  # French
        ("2", "é", "é", "2"),
        ("6", "6", "-", "-"),
        ("6", "6", "6", "6"),
        ("m", ",", "?", "?"),
        ("z", "à", "à", "à"),  # Bépo, which has a Z of its own
        ("z", "y", "y", "y"),  # German
        ("1", "+", "+", "+"),  # Czech
        ("r", "к", "к", "r"),  # Russian
        (".", "ю", "ю", "."),
        ("7", "7", "?", "?"),
        ("3", "۳", "۳", "3"),  # Persian
    ],
)
def test_a_key_has_a_name_for_shortcuts_beside_its_text_and_position(
    screen, position, label, text, name
):
    InputRouter(screen).key_down(position, label, text, ctrl=False, shift=False)
    assert screen.received == [Key(name, text=text, position=position)]
    assert screen.held == {position}


def test_a_key_with_ctrl_types_nothing(screen):
    InputRouter(screen).key_down("z", "я", "я", ctrl=True, shift=False)
    assert screen.received == [Key("z", ctrl=True, position="z")]


def test_a_click_carries_the_held_keys_until_the_window_loses_the_keyboard(screen):
    router = InputRouter(screen)
    router.key_down("left ctrl", "left ctrl", "", ctrl=True, shift=False)
    router.button("left", 3 + 4j, is_down=True)
    assert screen.held == {"left ctrl", "mouse left"}
    router.blur()
    router.button("left", 5 + 6j, is_down=False)
    assert screen.received[1:] == [Click(3 + 4j, ctrl=True), Click(5 + 6j)]
    assert screen.pointer == 5 + 6j


def test_a_stack_passes_input_and_the_pointer_to_its_top_screen_only(screen):
    stack, beneath = ScreenStack(), ListeningScreen()
    stack.push(beneath)
    stack.push(screen)
    router = InputRouter(stack)
    router.button("left", 3 + 4j, is_down=True)
    router.key_down("escape", "escape", "", ctrl=False, shift=False)
    assert (screen.received, screen.pointer) == ([Click(3 + 4j), "escape"], 3 + 4j)
    assert not beneath.received and not beneath.is_done


def test_a_window_with_two_pixels_to_a_unit_reports_clicks_in_pixels(screen, monkeypatch):
    class DenseWindow:
        def __init__(self, title, size, **options):
            self.size = size
            self.get_surface = lambda: pygame.Surface((2 * size[0], 2 * size[1]))
            self.flip = self.show = lambda: None

    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(pygame, "Window", DenseWindow)
    window = Window(screen, "dense", (400, 300), "")
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=(30, 40)))
    window.frame()
    pygame.display.quit()
    assert (screen.received, screen.density) == ([Click(60 + 80j)], 2)
