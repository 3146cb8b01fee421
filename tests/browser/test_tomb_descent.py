"""The descent, and ghosts, in a browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_tomb_campaign import advice, figure, win_the_first_level

HALLS = """
from huntbox.tomb.files import descent
from huntbox.tomb.level import Level
from huntbox.tomb.rules.labyrinth.layout import Layout
hall = Level(200 + 200j, 0, 400 + 200j, (), (300 + 200j,), Layout(traps=(140 + 200j,)))
descent.generate_labyrinth = lambda seed, recipe: hall
"""
"""Until a reload, each floor has a trap on her left, and food and the treasure on her right."""


@pytest.fixture
def phone(phone):
    yield phone
    phone.open()
    phone.reload()  # Other tests share this tab, and need the real floors.


def push_pad(phone, across, until):
    with phone.fingers(phone.point(across, 0.5, ".arrow-pad")):
        expect(advice(phone.page)).to_contain_text(until)


def test_a_floor_is_won_by_touch_and_the_next_survives_a_reload(phone):
    phone.python(HALLS)
    phone.open("tomb/descend").get_by_role("link", name="Play today's").tap()
    page = phone.settled()
    expect(figure(page, "Energy")).to_have_text("0")
    push_pad(phone, 0.9, "She carries 5 energy down")
    assert not phone.is_too_wide()
    phone.reload()
    expect(figure(page, "Floor").first).to_have_text("2")
    expect(figure(page, "Energy")).to_have_text("5")
    page.get_by_role("link", name="Descents").tap()
    expect(page.get_by_role("main")).to_contain_text("Your best today: floor 2")
    expect(page.get_by_role("listitem")).to_contain_text("Floor 2 · Daily")
    page.once("dialog", lambda question: question.accept())
    page.get_by_role("button", name="Give up").tap()
    expect(page.get_by_role("listitem")).to_have_count(0)

    phone.python(HALLS)
    phone.open("tomb/descend?daily=2001-01-01")
    expect(page).not_to_have_url(re.compile("2001"))
    expect(page.get_by_role("button", name="Ghost")).to_be_visible()
    push_pad(phone, 0.1, "The descent ends on floor 1. Your best is floor 2.")
    expect(phone.open("tomb/descend").get_by_role("listitem")).to_have_count(0)


def test_a_drawn_seed_goes_into_the_address_and_its_game_carries_on(each_browser):
    page = each_browser.open("tomb/descend")
    page.get_by_role("button", name="Descend").click()
    expect(page).to_have_url(re.compile(r"seed=\d+$"))
    page.get_by_role("button", name="Go").click()
    expect(figure(page, "Time")).not_to_have_text("0.00 s")
    page.get_by_role("button", name="Pause").click()
    expect(page.get_by_role("button", name="Go")).to_be_visible()
    time = figure(page, "Time").inner_text()
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Carry on").click()
    expect(figure(page, "Time")).to_have_text(time)


def test_a_bad_seed_is_refused(tab):
    expect(tab.open("tomb/descend?seed=<b>").get_by_role("alert")).to_contain_text("'<b>' is not")


def test_a_ghost_survives_a_reload_and_can_be_hidden(tab):
    win_the_first_level(tab)
    tab.open("tomb")
    tab.reload()
    ghost = tab.open("tomb?level=antechamber").get_by_role("button", name="Ghost")
    expect(ghost).to_have_attribute("aria-pressed", "true")
    ghost.click()
    expect(ghost).to_have_attribute("aria-pressed", "false")
