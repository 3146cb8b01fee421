"""The watch screen, worked with no window."""

import re
from threading import Event

import pytest

from huntbox.core.errors import MissingExtra
from huntbox.core.replay import Replay
from huntbox.display.canvas import blank_canvas
from huntbox.display.tasks import ThreadTask
from huntbox.drawing.input import Click, Key
from huntbox.garden.commands.session_manager import Host
from huntbox.garden.commands.sessions import open_garden
from huntbox.garden.engine.choice import EngineName
from huntbox.garden.files.scenarios import load_scenario
from huntbox.garden.files.settings import SLIDERS
from huntbox.garden.game import GAME
from huntbox.garden.screens.stage import GardenStage
from huntbox.garden.screens.watch import WatchScreen
from huntbox.storage.saves import automatic_saves
from tests.garden.screens.scenes import changed, picture
from tests.support.command import wait_for

SMALL_MEADOW = ["garden.width=1200", "garden.height=800", "ladybirds.count=20", "birds.count=2"]


class Watcher:
    def __init__(self, host, words):
        self.screen, self.words = WatchScreen(host, ThreadTask), words
        self.canvas = blank_canvas(720, 470, 0.5)

    def open(self, name, *changes):
        self.session = open_garden(load_scenario(name, changes), 1, EngineName.PLAIN)
        self.screen.open(name, lambda: self.session)
        self.wait_to_read("seed 1 · 1×")
        self.press("space")
        return self

    def frame(self, seconds=0.0):
        self.words.clear()
        self.screen.update(seconds)
        self.screen.draw(self.canvas)
        return self.words

    def wait_to_read(self, line):
        wait_for(lambda: any(line in found for found in self.frame()), line)

    def press(self, *names):
        for name in names:
            self.screen.on_key(Key(name))

    @property
    def camera(self):
        return self.screen._visit._stage.camera

    @property
    def scene(self):
        return self.session.match.scene()

    def click(self, place, button="left", ctrl=False):
        self.screen.pointer = self.camera.to_pixels(place)
        self.screen.on_press(Click(self.screen.pointer, button, ctrl))
        self.screen.on_release(Click(self.screen.pointer, button, ctrl))

    def changes(self):
        return [c for made in self.session.recording().interventions.values() for c in made]


@pytest.fixture
def watcher(words):
    with Host(EngineName.PLAIN) as host:
        yield Watcher(host, words)


def test_it_pauses_steps_and_changes_speed(watcher):
    watcher.open("solo").frame(0.2)
    assert watcher.scene.tick == 0
    watcher.press(".")
    watcher.frame(0.2)
    assert watcher.scene.tick == 1
    watcher.press("space", "+")
    watcher.frame(0.04)
    assert watcher.scene.tick > 2
    watcher.press(*"++++++")
    assert "seed 1 · flat out" in watcher.frame()


def test_food_is_dropped_enlarged_and_removed_on_the_record(watcher):
    watcher.open("solo").click(200 + 300j)
    assert (watcher.scene.aphids.x[0], watcher.scene.aphids.y[0]) == pytest.approx((200, 300))
    small = watcher.scene.aphids.radius[0]
    watcher.click(200 + 300j)
    assert watcher.scene.aphids.radius[0] > small
    watcher.click(900 + 300j, ctrl=True)
    assert len(watcher.scene.aphids) == 1
    watcher.click(200 + 300j, ctrl=True)
    assert len(watcher.scene.aphids) == 0
    assert [change["do"] for change in watcher.changes()] == ["drop", "enlarge", "remove"]
    assert Replay(GAME, watcher.session.recording()).match.state() == watcher.session.match.state()


def test_a_replay_says_what_was_done_and_where_for_two_seconds(watcher, words):
    watcher.open("solo").click(200 + 300j)
    watcher.click(200 + 300j, ctrl=True)
    watcher.session.intervene({"do": "set", "key": "aphids.growth", "value": 0.25})
    for _ in range(60):
        watcher.session.step()
    replay = Replay(GAME, watcher.session.recording())
    stage = GardenStage(replay.match)
    stage.advance(replay.advance())
    words.clear()
    marked = picture(stage)
    assert {"Dropped an aphid", "Removed an aphid"} <= set(words)
    assert any(re.fullmatch(r"Aphid growth: from [\d.]+ to 0.25", line) for line in words)
    at = stage.camera.to_pixels(200 + 300j)
    around = [round(v) for v in (at.real - 16, at.imag - 16, at.real + 16, at.imag + 16)]
    while not replay.is_at_end:
        stage.advance(replay.advance())
    words.clear()
    assert changed(marked, picture(stage)).crop(around).histogram()[255] > 50
    assert not any("phid" in line for line in words if "next" not in line)


def test_animals_are_released_under_the_pointer(watcher):
    watcher.open("solo")
    watcher.screen.pointer = watcher.camera.to_pixels(300 + 500j)
    watcher.press("a", "b")
    watcher.screen.on_key(Key("b", repeat=True))
    assert (len(watcher.scene.ladybirds), len(watcher.scene.birds)) == (2, 1)
    assert watcher.scene.birds.x[0] == pytest.approx(300)


def test_a_drag_pans_and_drops_nothing(watcher):
    watcher.open("solo").press("z", "z")
    before, middle = watcher.camera.seen.left, watcher.camera.viewport.centre
    watcher.screen.on_press(Click(middle))
    watcher.screen.on_move(middle + 40)
    watcher.screen.on_release(Click(middle + 40))
    assert watcher.camera.seen.left == pytest.approx(before - 40 / watcher.camera.scale, abs=2)
    assert not watcher.changes()
    watcher.screen.held.add("right")
    watcher.frame(0.1)
    assert watcher.camera.seen.left > before - 10


def test_a_clicked_animal_is_followed_and_described_until_it_is_let_go(watcher):
    watcher.open("solo").click(600 + 400j)
    watcher.press(*"zzz", *"." * 20)
    watcher.frame(0.1)
    assert {"Ladybird 1", "Energy", "Age", "Target", "Speed", "Size", "Sight"} <= set(watcher.words)
    assert "4.00 units a tick" in watcher.words, "as in the settings and the census"
    her = complex(watcher.scene.ladybirds.x[0], watcher.scene.ladybirds.y[0])
    assert abs(her - (600 + 400j)) > 30
    assert abs(watcher.camera.to_pixels(her) - watcher.camera.viewport.centre) < 2
    watcher.click(her, "right")
    assert "Energy" not in watcher.frame()


def test_the_card_tells_how_the_animal_followed_died(watcher):
    watcher.open("solo", "ladybirds.lifespan=1").click(600 + 400j)
    watcher.press(*"." * 45)
    assert {"Died", "old age"} <= set(watcher.frame(0.1))


def test_labels_come_and_go(watcher):
    watcher.open("solo").press("l")
    assert any(line.startswith("1 · ") for line in watcher.frame())
    watcher.press("l")
    assert not any(line.startswith("1 · ") for line in watcher.frame())


def test_an_ecosystem_has_live_charts_and_sliders(watcher):
    watcher.open("meadow", *SMALL_MEADOW).press(*"." * 60)
    watcher.frame(0.1)
    assert {"Aphids", "Ladybirds", "Birds", "Ladybirds’ traits", "sight"} <= set(watcher.words)
    assert "From 0:00, where traits are 100%, to 0:02" in watcher.words
    assert {slider.label for slider in SLIDERS} <= set(watcher.words)
    watcher.press("tab")
    assert SLIDERS[0].label not in watcher.frame()


def test_a_slider_dragged_past_its_end_sets_its_highest_value_when_let_go(watcher):
    watcher.open("meadow", *SMALL_MEADOW)
    track = next(iter(watcher.screen._visit._panel.sliders._boxes.values()))
    watcher.screen.on_press(Click(track.centre))
    watcher.screen.on_move(5000 + 0j)
    assert watcher.changes() == []
    watcher.screen.on_release(Click(5000 + 0j))
    assert watcher.changes() == [{"do": "set", "key": SLIDERS[0].key, "value": SLIDERS[0].high}]


def test_a_new_garden_has_a_new_seed_and_a_number_switches_scenario(watcher):
    watcher.open("solo").press(".")
    watcher.frame()
    watcher.press("n")
    wait_for(lambda: not any(line.startswith("seed 1 ") for line in watcher.frame()), "a new seed")
    assert "solo" in watcher.words
    watcher.press("2")
    watcher.wait_to_read("0 escaped")
    assert not automatic_saves(), "a garden left after a glance keeps no save"


def test_a_contest_plays_itself_and_refuses_meddling(watcher):
    watcher.open("contest", "contest.length=1").press("b", *"." * 40)
    assert "Nobody may intervene in a contest" in watcher.frame(0.1)
    assert "seed 1 · the end" in watcher.words


def test_a_long_wait_is_explained_and_a_refusal_keeps_the_last_garden(watcher):
    may_end = Event()

    def begin():
        may_end.wait(60)
        raise MissingExtra.named("fast", "wilds")

    watcher.open("solo").screen.open("wilds", begin)
    assert any("Compiling" in line for line in watcher.frame(5))
    may_end.set()
    watcher.wait_to_read('pip install ".[fast]"')
    assert "solo" in watcher.words
