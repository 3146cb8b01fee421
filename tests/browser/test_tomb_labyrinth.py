"""The labyrinth's campaign by keys, mouse and touch, and watching a bot in it."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.test_tomb_campaign import WON, advice, figure

PROOFS = Path(__file__).parents[1] / "tomb" / "proofs"
_SAVE_NEAR_THE_TREASURE = """
from huntbox.storage.saves import Autosaver
from huntbox.core.recording import PERSON, Opening
from huntbox.core.session import Session
from huntbox.tomb.game import GAME
session = Session(GAME, Opening("labyrinth", 0, start, (PERSON,), {"chamber": key}))
match, treasure = session.match, session.match.level.treasure
for step in steps:
    scene = match.scene()
    if scene.treasure and not scene.is_guarded and abs(treasure - scene.position) < 80:
        break
    session.step(step)
Autosaver(session, automatic=True).save()
way = treasure - match.position
result = [way.real / abs(way), way.imag / abs(way)]
"""


def save_near_the_treasure(tab, key):
    """Leave a saved game that is a few steps from a win, and return the direction to walk."""
    proof = json.loads((PROOFS / f"{key}.json").read_text())
    steps = [actions for times, actions in proof["actions"] for _ in range(times)]
    tab.open("tomb")
    return tab.python(_SAVE_NEAR_THE_TREASURE, key=key, start=proof["start"], steps=steps)


def win_by_keys(page, x, y):
    keys = ["ArrowRight" if x > 0 else "ArrowLeft"] * (abs(x) > 0.38)
    keys += ["ArrowDown" if y > 0 else "ArrowUp"] * (abs(y) > 0.38)
    page.keyboard.down(keys[0])
    page.keyboard.down(keys[-1])
    expect(advice(page)).to_contain_text(WON)
    for key in keys:
        page.keyboard.up(key)


def test_a_labyrinth_is_resumed_and_won_by_keys_and_only_then_shows_its_map(each_browser):
    tab, page = each_browser, each_browser.page
    way = save_near_the_treasure(tab, "threshold")
    tab.open("tomb?campaign=chambers")
    page.get_by_role("link", name="The Labyrinth").click()
    card = page.get_by_role("link", name="The Threshold")
    expect(card).to_contain_text("saved")
    assert "-map" not in card.locator("img").get_attribute("src")
    card.click()
    # `to_be_focused` also needs an active window, which Firefox's may no longer be.
    page.wait_for_function("() => document.activeElement.matches('canvas')")
    win_by_keys(page, *way)
    page.keyboard.press("Escape")
    expect(page.get_by_role("link", name="The Labyrinth")).to_contain_text("3 of 36 stars")
    expect(page.get_by_role("link", name="The Chambers")).to_contain_text("0 of 36 stars")
    assert "-map" in card.locator("img").get_attribute("src")
    expect(page.get_by_role("link", name="Play level 2")).to_be_visible()


def test_the_mouse_walks_and_fires_in_a_labyrinth(tab):
    page = tab.open("tomb?level=threshold")
    page.mouse.click(*tab.point(0.7, 0.6), button="right")
    expect(figure(page, "Time")).not_to_have_text("0.00 s")
    page.mouse.click(*tab.point(0.7, 0.6))
    expect(figure(page, "Energy")).to_have_text("5")


def test_a_labyrinth_is_won_with_the_pad_on_a_phone(phone):
    x, y = save_near_the_treasure(phone, "threshold")
    page = phone.open("tomb?campaign=labyrinth")
    assert not phone.is_too_wide()
    page.get_by_role("link", name="Carry on with level 1").tap()
    expect(page.locator("canvas")).to_be_focused()
    with phone.fingers(phone.point(0.5 + 0.4 * x, 0.5 + 0.4 * y, ".arrow-pad")):
        expect(advice(page)).to_contain_text(WON)


def test_the_last_labyrinth_leads_to_the_ending_and_then_to_its_list(tab):
    way = save_near_the_treasure(tab, "throne")
    page = tab.open("tomb?level=throne")
    win_by_keys(page, *way)
    page.keyboard.press("Enter")  # It shows the card, unless the card is already there.
    page.wait_for_timeout(500)
    if WON in advice(page).inner_text():
        page.keyboard.press("Enter")
    expect(advice(page)).to_contain_text("3 of 36 stars, and 11 levels still to win")
    page.mouse.click(*tab.point(0.5, 0.5))
    expect(page.get_by_role("link", name="The Throne")).to_contain_text("best")


def test_the_scout_is_watched_in_a_labyrinth(tab):
    page = tab.open("tomb/watch?bot=scout")
    page.get_by_label("Level").select_option(label="1. The Threshold")
    expect(page.get_by_label("Rules")).to_have_value("labyrinth")
    expect(page.locator("canvas")).to_have_attribute(
        "aria-label", "The scout bot in 1. The Threshold. The question mark lists the keys."
    )
    expect(figure(page, "Tick")).not_to_have_text("0")
    page.get_by_label("Speed").select_option("flat out")
    expect(advice(page)).to_contain_text(WON, timeout=120_000)
