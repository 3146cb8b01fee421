"""The watch screen, tested with no window."""

import re
from threading import Event

import pytest

from huntbox.core.errors import MissingExtra
from huntbox.core.replay import Replay
from huntbox.drawing.input import Click, Key
from huntbox.garden.files.scenarios import load_scenario
from huntbox.garden.game import GAME
from huntbox.garden.screens.panel import Page
from huntbox.garden.screens.stage import GardenStage
from huntbox.garden.sessions import open_garden
from huntbox.storage.saves import automatic_saves
from huntbox.terminal.progress import progress
from tests.garden.screens.scenes import changed, picture
from tests.support.command import wait_for

SMALL_MEADOW = ["garden.width=1200", "garden.height=800", "ladybirds.count=20", "birds.count=2"]


def test_it_pauses_steps_and_changes_speed(driver):
    driver.open("solo").frame(0.2)
    assert driver.scene.tick == 0
    driver.press(".")
    driver.frame(0.2)
    assert driver.scene.tick == 1
    driver.press("space", "+")
    driver.frame(0.04)
    assert driver.scene.tick > 2
    driver.press(*"++++++")
    assert "seed 1 · flat out" in driver.frame()


def test_dropping_enlarging_and_removing_food_are_recorded(driver):
    driver.open("solo").click(200 + 300j)
    assert (driver.scene.aphids.x[0], driver.scene.aphids.y[0]) == pytest.approx((200, 300))
    small = driver.scene.aphids.radius[0]
    driver.click(200 + 300j)
    assert driver.scene.aphids.radius[0] > small
    driver.click(900 + 300j, ctrl=True)
    assert len(driver.scene.aphids) == 1
    driver.click(200 + 300j, ctrl=True)
    assert len(driver.scene.aphids) == 0
    assert [change["do"] for change in driver.changes()] == ["drop", "enlarge", "remove"]
    assert Replay(GAME, driver.session.recording()).match.state() == driver.session.match.state()


def test_a_replay_says_what_was_done_and_where_for_two_seconds(driver, drawn_text):
    driver.open("solo").click(200 + 300j)
    driver.click(200 + 300j, ctrl=True)
    driver.session.intervene({"do": "set", "key": "aphids.growth", "value": 0.25})
    for _ in range(60):
        driver.session.step()
    replay = Replay(GAME, driver.session.recording())
    stage = GardenStage(replay.match)
    stage.advance(replay.advance())
    drawn_text.clear()
    marked = picture(stage)
    assert {"Dropped an aphid", "Removed an aphid"} <= set(drawn_text)
    assert any(re.fullmatch(r"Aphid growth: from .+ to 0.25 a second", line) for line in drawn_text)
    at = stage.camera.to_pixels(200 + 300j)
    around = [round(v) for v in (at.real - 16, at.imag - 16, at.real + 16, at.imag + 16)]
    while not replay.is_at_end:
        stage.advance(replay.advance())
    drawn_text.clear()
    assert changed(marked, picture(stage)).crop(around).histogram()[255] > 50
    assert not any("phid" in line for line in drawn_text if "next" not in line)


def test_animals_are_released_under_the_pointer(driver):
    driver.open("solo")
    driver.screen.pointer = driver.camera.to_pixels(300 + 500j)
    driver.press("a", "b")
    driver.screen.on_key(Key("b", repeat=True))
    assert (len(driver.scene.ladybirds), len(driver.scene.birds)) == (2, 1)
    assert driver.scene.birds.x[0] == pytest.approx(300)


def test_a_drag_pans_and_drops_nothing(driver):
    driver.open("solo").press("z", "z")
    before, middle = driver.camera.seen.left, driver.camera.viewport.centre
    driver.screen.on_press(Click(middle))
    driver.screen.on_move(middle + 40)
    driver.screen.on_release(Click(middle + 40))
    assert driver.camera.seen.left == pytest.approx(before - 40 / driver.camera.scale, abs=2)
    assert not driver.changes()
    driver.screen.held.add("right")
    driver.frame(0.1)
    assert driver.camera.seen.left > before - 10


def test_a_clicked_animal_is_followed_and_described_until_it_is_let_go(driver):
    driver.open("solo").click(600 + 400j)
    driver.press(*"zzz", *"." * 20)
    lines = set(driver.frame(0.1))
    assert {"Ladybird 1", "Energy", "Age", "Target", "Speed", "Size", "Sight"} <= lines
    assert "4.00 units a tick" in lines, "as in the settings and the census"
    position = complex(driver.scene.ladybirds.x[0], driver.scene.ladybirds.y[0])
    assert abs(position - (600 + 400j)) > 30
    assert abs(driver.camera.to_pixels(position) - driver.camera.viewport.centre) < 2
    driver.click(position, "right")
    assert "Energy" not in driver.frame()


def test_the_card_tells_how_the_animal_followed_died(driver):
    driver.open("solo", "ladybirds.lifespan=1").click(600 + 400j)
    driver.press(*"." * 45)
    assert {"Died", "old age"} <= set(driver.frame(0.1))


def test_l_shows_and_hides_the_labels(driver):
    driver.open("solo").press("l")
    assert any(line.startswith("1 · ") for line in driver.frame())
    driver.press("l")
    assert not any(line.startswith("1 · ") for line in driver.frame())


def test_an_ecosystem_has_charts_that_tab_hides(driver):
    assert "Phase plot" in driver.open("meadow", *SMALL_MEADOW).frame()
    driver.press("tab")
    assert "Phase plot" not in driver.frame()


def test_keys_go_round_the_animals_and_the_species(driver):
    driver.open("meadow", *SMALL_MEADOW)
    ladybirds, birds = (sorted(kind.id) for kind in driver.scene.animals)
    titles = []
    for key in "i" * (len(ladybirds) + 1) + "uu":
        driver.press(key)
        titles.append(driver.screen.controller.card.title)
    wanted = [f"Ladybird {id}" for id in ladybirds]
    assert titles == [*wanted, wanted[0], f"Bird {birds[0]}", wanted[0]]


def test_j_turns_the_charts_through_every_page_of_every_animal(driver):
    driver.open("meadow", *SMALL_MEADOW)
    sliders = []
    for _ in range(8):
        driver.press("j")
        sliders += [line for line in driver.frame() if line.endswith(" lifespan")]
    assert sliders == ["Ladybird lifespan", "Bird lifespan", "Ladybird lifespan"]


@pytest.mark.parametrize("tabs", [0, 1, 2])
def test_a_slider_dragged_past_its_end_sets_its_highest_value_unless_tab_hid_it(driver, tabs):
    driver.open("meadow", *SMALL_MEADOW)
    panel = driver.screen.controller._panel
    panel._show(Page.SETTINGS, 1)
    driver.frame()
    slider, track = next(iter(panel._sliders._boxes.items()))
    driver.screen.on_press(Click(track.centre))
    driver.screen.on_move(5000 + 0j)
    driver.press(*["tab"] * tabs)
    assert driver.changes() == []
    driver.screen.on_release(Click(5000 + 0j))
    change = {"do": "set", "key": slider.key, "value": slider.high}
    assert driver.changes() == ([] if tabs else [change])


def test_a_new_garden_has_a_new_seed_and_a_number_switches_scenario(driver):
    driver.open("solo").press(".")
    driver.frame()
    driver.press("n")
    wait_for(lambda: not any(line.startswith("seed 1 ") for line in driver.frame()), "a new seed")
    assert "solo" in driver.drawn_text
    driver.press("2")
    driver.wait_for_text("0 escaped")
    assert not automatic_saves(), "a garden that is left at once keeps no save"


def test_a_contest_plays_itself_and_refuses_interventions(driver):
    driver.open("contest", "contest.length=1").press("b", *"." * 40)
    assert "Nobody may intervene in a contest" in driver.frame(0.1)
    assert "seed 1 · the end" in driver.drawn_text
    assert "Change the garden" not in driver.screen.key_groups()


def test_a_window_with_no_garden_yet_says_so_from_its_first_frame(driver):
    may_end = Event()
    session = open_garden(load_scenario("solo"), 1)
    driver.screen.open("solo", lambda: may_end.wait(60) and session)
    assert "Opening solo…" in driver.frame()
    may_end.set()
    driver.wait_for_text("seed 1")
    assert "Opening solo…" not in driver.drawn_text


def test_a_long_wait_shows_its_progress_and_a_refusal_keeps_the_last_garden(driver):
    may_end = Event()

    def begin():
        with progress("Compiling the rules", 4) as advance:
            advance()
            may_end.wait(60)
        raise MissingExtra.named("fast", "wilds")

    driver.open("solo").screen.open("wilds", begin)
    assert "Opening wilds…" in driver.frame(5)
    driver.wait_for_text("Compiling the rules: 25%")
    may_end.set()
    driver.wait_for_text('pip install ".[fast]"')
    assert "solo" in driver.drawn_text
