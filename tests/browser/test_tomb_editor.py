"""The tomb's editor, watching a bot and sharing a level, by mouse, keys and touch."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.tab import CATCH_DOWNLOAD
from tests.browser.test_replays import DROP, button, expect_verified
from tests.browser.test_tomb_campaign import WON, advice, figure, win_the_first_level

SHARED = (Path(__file__).parents[1] / "storage" / "links" / "level-1.txt").read_text().strip()
LEVEL = "Player,180,400,3\nZombie,500.5,400\nTreasure,840,400\nSandwich,300,400\n"


def expect_rows(page, pattern):
    expect(page.get_by_label("The level's CSV")).to_have_value(re.compile(pattern))


def downloaded(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return download.value


def test_a_level_is_made_by_mouse_and_keys_and_saved_as_the_courses_csv(each_browser, huntbox):
    tab = each_browser
    page = tab.open("tomb/editor")
    page.mouse.click(*tab.point(0.3, 0.3))
    page.mouse.down()
    page.mouse.move(*tab.point(0.75, 0.75), steps=3)
    page.mouse.up()
    expect_rows(page, r"Zombie,7[67]\d,57\d\n")
    page.mouse.click(*tab.point(0.75, 0.75), button="right")
    expect(page.get_by_text("0 zombies, 0 sandwiches")).to_be_visible()
    for key in "z", "2", "ArrowRight", " ", " ", "ArrowDown", " ":
        page.keyboard.press(key)
    expect_rows(page, r"Zombie.*\n.*\nSandwich,52[78],(399|400)\n")
    page.get_by_label("Name").fill("<b>Mine")
    page.get_by_label("Energy").fill("12")
    page.get_by_label("Energy").press("Enter")
    expect(advice(page)).to_contain_text("Can be won. Par")
    page.evaluate(CATCH_DOWNLOAD)
    page.get_by_role("application").press("Control+s")
    (huntbox.folder / "level.csv").write_text(page.evaluate("offered"))
    assert huntbox("tomb", "run", "level.csv").stdout.endswith(",success!\n")


def test_a_finger_places_moves_and_erases(phone):
    page = phone.open("tomb/editor?new")
    button(page, "Sandwich").tap()
    page.touchscreen.tap(*phone.point(0.5, 0.5))
    with phone.fingers(phone.point(0.54, 0.5)) as move:
        move(phone.point(0.54, 0.8))
    expect_rows(page, r"Treasure.*\nSandwich,51\d,61\d\n$")
    button(page, "Eraser").tap()
    page.touchscreen.tap(*phone.point(0.5, 0.8))
    expect(page.get_by_text("0 sandwiches")).to_be_visible()
    button(page, "Undo").tap()
    expect(page.get_by_text("1 sandwich")).to_be_visible()
    assert not phone.is_too_wide()
    button(page, "Watch a bot").tap()
    expect(advice(page)).to_contain_text(WON)
    assert not phone.is_too_wide()


def test_a_spreadsheets_file_is_opened_played_and_kept_through_a_reload(tab):
    page = tab.open("tomb/editor")
    page.evaluate(DROP, ["bad.csv", "Player,1,2,3\nZombie,x,4\n"])
    expect(page.locator(".notice")).to_contain_text("bad.csv, line 2")
    saved = LEVEL.replace(",", ";").replace("\n", "\r\n").encode("utf-16")
    file = {"name": "crypt.csv", "mimeType": "text/csv", "buffer": saved}
    page.locator("input[type=file]").set_input_files(file)
    text = page.get_by_label("The level's CSV")
    expect(text).to_have_value(LEVEL)
    text.fill(f"{LEVEL}Zombie,1\n")
    button(page, "Apply").click()
    expect(page.locator(".problem")).to_contain_text("line 5")
    text.fill(f"{LEVEL}Sandwich,700,400\n")
    button(page, "Apply").click()
    button(page, "Play it").click()
    expect(figure(page, "Par")).to_contain_text(" s")
    page.keyboard.down("ArrowRight")
    expect(advice(page)).to_contain_text(WON)
    page.keyboard.up("ArrowRight")
    assert tab.sounds()
    page.go_back()
    expect(button(page, "Undo")).to_have_attribute("aria-disabled", "false")
    expect(tab.reload().get_by_label("Name")).to_have_value("crypt")
    expect_rows(page, "Sandwich,700,400")


def test_a_link_holds_the_level_and_a_damaged_one_is_explained(tab):
    page = tab.open(f"tomb/editor?shared={SHARED}")
    expect(page.get_by_label("The level's CSV")).to_have_value(LEVEL)
    page.get_by_label("Name").fill("<i>Ours</i>")
    page.get_by_label("Rules").select_option("restless")
    assert downloaded(page, "Download CSV").suggested_filename == "_i_Ours__i_.csv"
    button(page, "Share").click()
    link = page.get_by_label("The link").input_value()
    assert link.startswith(f"{tab.url}#/tomb?shared=1.")
    tab.reset()
    expect(tab.open(link.partition("#/")[2]).get_by_role("heading")).to_have_text("<i>Ours</i>")
    expect(page.locator(".fire")).to_be_attached()
    page.get_by_role("link", name="Edit this level").click()
    expect(page.get_by_label("The level's CSV")).to_have_value(LEVEL)
    tab.open(link.partition("#/")[2][:-9])
    expect(page.get_by_role("alert")).to_contain_text("This link is cut short or damaged")


def test_a_watched_bot_plays_as_on_the_command_line(tab, huntbox):
    page = tab.open(f"tomb/watch?shared={SHARED}")
    page.get_by_label("Bot", exact=True).select_option("planner")
    button(page, "Route").click()
    expect(button(page, "Route")).to_have_attribute("aria-pressed", "true")
    page.keyboard.press(" ")
    expect(button(page, "Go")).to_be_visible()
    tick = int(figure(page, "Tick").inner_text())
    button(page, "Step").click()
    expect(figure(page, "Tick")).to_have_text(str(tick + 1))
    page.get_by_label("Speed").select_option("flat out")
    button(page, "Go").click()
    expect(advice(page)).to_contain_text(WON)
    assert tab.sounds()
    (huntbox.folder / "level.csv").write_text(LEVEL)
    huntbox("tomb", "run", "level.csv", "--bot", "planner", "--trace", "output.csv")
    trace = downloaded(page, "Get output.csv").path().read_text()
    assert trace and trace == (huntbox.folder / "output.csv").read_text()
    tab.open("tomb/watch?bot=cmd:me.py")
    expect(page.get_by_role("alert")).to_contain_text("'cmd:me.py' is not a built-in bot")


def test_a_campaign_game_is_kept_replayed_and_verified_on_the_command_line(tab, huntbox):
    win_the_first_level(tab)
    page = tab.open("replays")
    page.get_by_role("link", name="The Antechamber").click()
    expect_verified(page)
    result = huntbox("replay", downloaded(page, "Download The Antechamber").path(), "--verify")
    assert "70 steps of tomb (finished)" in result.stdout
