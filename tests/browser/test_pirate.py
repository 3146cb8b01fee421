"""Pirate Pete, by mouse, keys and touch."""

import re

from playwright.sync_api import expect

from huntbox.pirate.rules import spoken_lines
from tests.browser.tab import CATCH_DOWNLOAD

ANN, BO = ("Ann Lee", "30"), ("Bo Chan", "12")


def fill_in(tab, *seats, rules="Captain's rules", journal=None):
    """Fill in the form. A seat is a bot's name, or a person's name and age."""
    page = tab.open("pirate")
    page.get_by_label(rules).check()
    page.locator("[name=count]").select_option(str(len(seats)))
    for number, seat in enumerate(seats):
        is_bot = isinstance(seat, str)
        page.locator(".seat select").nth(number).select_option(seat if is_bot else "")
        if not is_bot:
            page.locator(f"[name=name-{number}]").fill(seat[0])
            page.locator(f"[name=age-{number}]").fill(seat[1])
    if journal:
        page.get_by_label("Write a journal").check()
        page.locator("textarea").fill(journal)
    page.locator("summary").click()
    page.locator("[name=seed]").fill("5")
    return page


def start(page):
    page.get_by_text("Start the hunt").click()
    expect(page.locator("[role=gridcell]")).to_have_count(100)
    return page


def square(page, name):
    return page.locator(f"[role=gridcell][aria-label^='{name}:']")


def news(page):
    return page.locator(".news")


def dig(page, name, press=lambda cell: cell.click()):
    press(square(page, name))
    expect(square(page, name)).to_have_attribute("aria-label", re.compile("dug by"))


def test_a_classic_game_is_won_by_mouse_and_its_recording_verifies(each_browser, huntbox):
    namesakes = ("Ann <b>Lee", "30"), ("ann <b>lee", "12")
    page = start(
        fill_in(each_browser, *namesakes, rules="Classic rules", journal="B7\nrow 2 col C")
    )
    expect(news(page)).to_contain_text(spoken_lines.call_to_dig("Ann"))
    expect(page.get_by_text("Hint", exact=True)).to_have_count(0)
    dig(page, "B7")
    expect(news(page)).to_contain_text(spoken_lines.FIND)
    square(page, "B7").click()
    expect(page.locator(".reply")).to_have_text("B7 has already been dug; choose another square.")
    dig(page, "A1")
    expect(news(page)).to_contain_text(spoken_lines.MISS)
    dig(page, "C2")
    expect(news(page)).to_contain_text(spoken_lines.game_over(["Ann <b>Lee"]))
    expect(page.locator("tbody th").first).to_have_text("1st Ann <b>Lee #1")
    page.evaluate(CATCH_DOWNLOAD)
    page.get_by_text("Download recording").click()
    (huntbox.folder / "game.json").write_text(page.evaluate("offered"))
    assert huntbox("replay", "game.json", "--verify").returncode == 0
    page.get_by_text("Play again").click()
    expect(page.locator("caption")).to_have_text("Treasures still buried: 4 of 4")


def test_the_form_names_each_broken_rule_and_loses_nothing(tab):
    page = fill_in(tab, ("Ann", "11"), BO, "random")
    page.get_by_label("Open a journal").check()
    journal = {"name": "Pete.txt", "mimeType": "text/plain", "buffer": b"A1\r\nA1\r\n"}
    page.get_by_label("Journal file").set_input_files(journal)
    page.get_by_text("Start the hunt").click()
    problems = [
        "The surname is missing",
        "too young",
        re.compile(r"^Pete.txt, line 2: a square rep"),
    ]
    expect(page.get_by_role("alert")).to_contain_text(problems)
    expect(page.get_by_label("Full name").first).to_be_focused()
    page.keyboard.press("End")
    page.keyboard.type(" Lee")
    page.keyboard.press("Tab")
    page.keyboard.type("12")
    journal["buffer"] = "Row;Column\r\n1;A\r\n2;B\r\n".encode("utf-16")
    page.get_by_label("Journal file").set_input_files(journal)
    expect(start(page).locator("caption")).to_have_text("Treasures still buried: 2 of 2")
    expect(page.locator("tbody th")).to_have_text(["Ann Lee", "Bo Chan", "Bonny Barnacle (random)"])


def test_keys_dig_against_a_bot_and_the_game_survives_a_reload(tab, huntbox):
    page = start(fill_in(tab, ANN, "expert", journal="C2=35 J10 A10 J1"))
    page.get_by_role("link", name="Your games").focus()
    for key in "Tab", "ArrowUp", "ArrowRight", "ArrowRight", "ArrowDown", "Enter":
        page.keyboard.press(key)
    expect(page.get_by_role("gridcell", name="worth 35, dug by Ann Lee")).to_be_focused()
    expect(news(page)).to_contain_text("Bonny Barnacle (expert) dug at")
    page.keyboard.press("Tab")
    for typed, reply in ("K3", "Column K is off"), ("3", "And which column (A to J)?"):
        page.get_by_label("Square to dig").fill(typed)
        page.keyboard.press("Enter")
        expect(page.locator(".reply")).to_contain_text(reply)
    page.keyboard.type("j\n")
    expect(square(page, "J3")).to_have_accessible_name("J3: 2 paces from treasure, dug by Ann Lee")
    tab.reload()
    expect(page.locator("[role=gridcell] i")).to_have_count(4)  # The bot has moved again.
    with page.expect_download() as download:
        page.get_by_text("Download recording").click()
    download.value.save_as(huntbox.folder / "game.json")
    assert "Back aboard" in huntbox("resume", "game.json", input="quit\n").stdout
    expect(tab.open("pirate").get_by_role("link", name="Ann Lee and")).to_contain_text("4 moves")


def test_a_finger_asks_for_a_hint_and_buys_a_shovel(phone):
    page = start(fill_in(phone, ANN, BO, journal="J10"))
    expect(page.locator(".outline li").last).to_have_text("Tap a square to dig it.")
    dig(page, "A1", lambda cell: cell.tap())
    page.get_by_role("button", name="Hint").tap()
    expect(square(page, "J10")).to_have_accessible_name("J10: likeliest, 100%")
    misses = (f"{column}{row}" for row in (2, 3) for column in "ABCDEFGHIJ")
    while not page.locator(".shop").is_visible():
        dig(page, next(misses), lambda cell: cell.tap())
    expect(news(page)).to_contain_text(spoken_lines.BROKEN_SHOVEL)
    square(page, "J10").tap()
    expect(page.locator(".reply")).to_contain_text("answer the shop first")
    assert not phone.is_too_wide()
    page.get_by_role("button", name="Iron").tap()
    expect(news(page)).to_contain_text("buys the iron shovel: 5 digs for 22.")
    dig(page, "J10", lambda cell: cell.tap())
    expect(news(page)).to_contain_text("Every treasure was found.")


def test_a_deleted_game_has_no_page(tab):
    address = start(fill_in(tab, ANN, BO)).url.partition("#/")[2]
    page = tab.open("pirate")
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Delete").click()
    expect(page.get_by_role("link", name="Ann Lee and")).to_have_count(0)
    expect(tab.open(address).get_by_role("alert")).to_contain_text("no such game")
