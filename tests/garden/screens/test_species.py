"""The window on a garden with added species: drawing, releasing, culling and following them."""

from itertools import pairwise

import pytest

from huntbox.core.replay import Replay
from huntbox.drawing.input import Click
from huntbox.garden.art.bodies import BODIES
from huntbox.garden.events import Event
from huntbox.garden.files import food_web
from huntbox.garden.files.scenarios import BUNDLED
from huntbox.garden.game import GAME
from huntbox.garden.rules.kinds import EventKind
from huntbox.garden.scene import Circle
from huntbox.garden.screens.inspector import Selection
from huntbox.garden.screens.stage import GardenStage
from tests.garden.screens.scenes import FakeMatch, animals, aphids, picture

WEB = """
version = 2
garden = { width = 900, height = 600, patches = 4, shrubs = 0 }
ladybirds = { count = 0 }
birds = { count = 0 }
[species.spiders]
like = "ladybirds"
count = 1
maturity = 1
birth_cost = 5
heritable = ["wariness"]
traits.boldness = { start = 0.5 }
[species.voles]
like = "birds"
body = "shrew"
eats = ["spiders"]
count = 0
"""
MAGENTA = ((255, 0, 255),)


@pytest.fixture
def web(driver, tmp_path):
    (tmp_path / "mine.toml").write_text(WEB)
    return driver.open(str(tmp_path / "mine.toml"))


def card_of(driver):
    return dict(pairwise(driver.frame()))


def magenta_in(stage):
    colours = picture(stage, size=(340, 260), density=0.25).crop((0, 40, 340, 260)).getcolors(99999)
    return sum(count for count, (red, green, blue) in colours if min(red, blue) > green + 70)


def test_every_body_that_a_scenario_may_choose_is_drawn():
    assert set(BODIES) == set(food_web.BODIES)


@pytest.mark.parametrize("body", BODIES)
@pytest.mark.parametrize(("size", "crowd"), [(50, 0), (14, 0), (14, 301), (3, 301)])
def test_a_species_has_its_colour_at_any_distance_and_shows_over_a_shrub(body, size, crowd):
    row = {"x": 150, "y": 100, "size": size / 2, "radius": size / 2}
    scene = {"width": 300, "height": 200, "shrubs": (Circle(150 + 100j, 60),)}
    scene |= {"aphids": aphids(*[{"x": 20, "y": 20}] * crowd)}
    added = animals(row, body=body, colours=MAGENTA, hides=False)
    assert magenta_in(GardenStage(FakeMatch(**scene, added=[added]))) > 0


@pytest.mark.parametrize("what", [EventKind.EATEN, EventKind.STARVED])
def test_what_is_left_of_an_animal_has_the_colour_of_its_species(what, drawn_text):
    def after_death(colours):
        stage = GardenStage(FakeMatch(added=[animals(body="frog", colours=colours)]))
        stage.advance([Event(what, 3, 5, 0, 600 + 400j, 1 + 0j, 40, 0.5)])
        return picture(stage, size=(340, 260), density=0.25).crop((0, 40, 340, 260))

    assert after_death(MAGENTA) != after_death(())
    assert what.value in drawn_text


def test_each_species_is_counted_and_has_a_key_that_releases_it(web):
    web.press("d", "d", "e")
    assert [len(species) for species in web.scene.animals] == [0, 0, 1, 2]
    assert {"1 spider", "2 voles"} <= set(web.frame())
    assert ("D", "release one vole") in web.screen.key_groups()["Change the garden"]
    assert len(web.changes()) == 2


def test_an_animal_is_culled_by_a_click_or_by_a_key_and_the_replay_agrees(web):
    web.press("k")
    assert "First click an animal, to follow it" in web.frame()
    for place in 100 + 500j, 800 + 500j:
        web.screen.pointer = web.camera.to_pixels(place)
        web.press("d")
    web.click(100 + 500j, ctrl=True)
    web.click(800 + 500j)
    web.press("k")
    assert card_of(web)["Died"] == "culled"
    assert len(web.scene.animals[3]) == 0
    assert Replay(GAME, web.session.recording()).match.state() == web.session.match.state()


def test_the_card_says_when_the_schedule_has_culled_the_animal_followed(driver, tmp_path):
    (tmp_path / "cull.toml").write_text(WEB + "[[schedule]]\nat = 1\ncull = { spiders = 1.0 }")
    spiders = driver.open(str(tmp_path / "cull.toml")).scene.animals[2]
    driver.click(complex(spiders.x[0], spiders.y[0]))
    driver.press(*"." * 31)
    assert card_of(driver)["Died"] == "culled"


def test_the_card_gives_every_trait_and_the_family_and_keys_go_up_and_down_it(web):
    while len(spiders := web.scene.animals[2]) < 2:
        web.session.step()
    founder, young = sorted(spiders.id)
    web.screen.controller._inspector.follow(Selection(3, founder))
    card = card_of(web)
    assert (card["Generation"], card["Parent"], card["Young"]) == ("0", "none", "1 (1 alive)")
    assert float(card["Boldness"]) == pytest.approx(spiders.traits["boldness"][0], abs=0.001)
    assert {"Wariness", "Speed", "young"} <= card.keys()
    web.press("p")
    assert "It has no living parent" in web.frame()
    web.press("y")
    card = card_of(web)
    assert (card["Generation"], card["Parent"], card["Young"]) == ("1", str(founder), "none")
    assert {f"Spider {young}", "parent"} <= card.keys()
    web.press("p", "k")
    assert card_of(web)["Young"] == "1 (1 alive)", "the dead are still part of a family"
    web.press("y")
    assert card_of(web)["Parent"] == f"{founder} (dead)"
    assert "parent" not in web.drawn_text


def test_the_list_of_gardens_describes_each_and_begins_the_one_chosen(driver):
    driver.open("solo").press("space", "o")
    assert {*BUNDLED, "One ladybird and her food"} <= set(driver.frame(0.1))
    assert driver.scene.tick == 0, "the garden waits"
    driver.screen.on_escape()
    assert "Gardens" not in driver.frame() and not driver.screen.is_done
    driver.press("o")
    driver.frame()
    driver.screen.on_press(Click(driver.camera.to_pixels(20 + 20j)))
    driver.screen.on_release(Click(driver.camera.to_pixels(20 + 20j)))
    assert "Gardens" not in driver.frame() and not driver.changes()
    driver.press("o", "down", "down", "up", "return")
    driver.wait_for_text("0 escaped")
