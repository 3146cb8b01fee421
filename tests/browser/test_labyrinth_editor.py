"""Building a labyrinth in the site's editor, by mouse, keys and touch."""

import re

from playwright.sync_api import expect

from tests.browser.test_replays import button
from tests.browser.test_tomb_campaign import advice
from tests.browser.test_tomb_editor import expect_rows

COUNT_FRAMES = """from huntbox.tomb.screens.level_checker import LevelChecker
frames, advance = [], LevelChecker.advance
def count(checker, level, rules, **options):
    frames.append(checker.result(level, rules) is None)
    advance(checker, level, rules, **options)
LevelChecker.advance = count
"""


def rows(page):
    return page.get_by_label("The level's CSV")


def drag(tab, start, end, mouse_button="left"):
    mouse = tab.page.mouse
    mouse.move(*tab.point(*start))
    mouse.down(button=mouse_button)
    mouse.move(*tab.point(*end), steps=3)
    mouse.up(button=mouse_button)


def test_a_labyrinth_is_built_by_mouse_and_keys_and_kept_whole(each_browser):
    tab = each_browser
    page = tab.open("tomb/editor?new=labyrinth")
    drag(tab, (0.48, 0.08), (0.52, 0.92))
    expect_rows(page, r"\nWall,480,0,64,768\n$")
    expect(advice(page)).to_contain_text("treasure")
    drag(tab, (0.45, 0.15), (0.55, 0.2), "right")
    expect_rows(page, r"\nWall,480,0,64,64\nWall,480,128,64,640\n$")
    button(page, "blue").click()
    for key in "z", "d", " ", " ", "k", *["ArrowLeft"] * 4, " ":
        page.keyboard.press(key)
    page.get_by_label("Look").select_option("jade")
    expect_rows(page, r"\nKey,\d+,\d+,blue\nDoor,480,3\d\d,64,96,blue\n(Wall.*\n){2}Look,jade\n$")
    expect(advice(page)).to_contain_text("Can be won. Par")
    built = rows(page).input_value()
    page.get_by_label("Rules").select_option("classic")
    expect(page.locator(".notice")).to_contain_text("only a labyrinth")
    expect(page.get_by_label("Rules")).to_have_value("labyrinth")
    button(page, "Share").click()
    link = page.get_by_label("The link").input_value()
    tab.reset()
    tab.open(link.partition("#/")[2]).get_by_role("link", name="Edit this level").click()
    expect(rows(page)).to_have_value(built)


def test_a_finger_draws_and_cuts_and_two_fingers_move_the_view_without_drawing(phone):
    page = phone.open("tomb/editor?new=labyrinth")
    page.locator("canvas").evaluate("canvas => canvas.scrollIntoView()")
    expect(button(page, "Fit")).to_be_in_viewport(ratio=1)
    with phone.fingers(phone.point(0.48, 0.3)) as move:
        move(phone.point(0.52, 0.7))
    expect_rows(page, r"Treasure.*\nWall,480,\d+,64,\d+\n$")
    button(page, "Eraser").tap()
    with phone.fingers(phone.point(0.4, 0.5)) as move:
        move(phone.point(0.6, 0.55))
    expect(page.get_by_text("2 walls")).to_be_visible()
    button(page, "Wall").tap()
    with phone.fingers(phone.point(0.7, 0.5), phone.point(0.9, 0.5)) as move:
        for step in range(1, 13):
            move(phone.point(0.7 - step / 20, 0.5), phone.point(0.9 - step / 20, 0.5))
    button(page, "Mummy").tap()
    page.touchscreen.tap(*phone.point(0.9, 0.5))
    expect_rows(page, r"Treasure.*\nMummy,1[3-7]\d\d,\d+\n(Wall.*\n){2}$")
    assert not phone.is_too_wide()


def test_frames_go_on_while_par_is_found_and_an_unfinished_level_is_kept(tab):
    tab.python(COUNT_FRAMES)
    page = tab.open("tomb/editor?new=labyrinth")
    rows(page).fill("Player,80,80,9\nTreasure,900,80\nWall,480,0,64,640\n")
    button(page, "Apply").click()
    expect(page.get_by_text("1 wall")).to_be_visible()
    expect(advice(page)).to_contain_text("Can be won. Par")
    assert tab.python("LevelChecker.advance = advance; result = sum(frames)") > 3
    rows(page).fill(f"{rows(page).input_value()}Wall,0,0,2000,2000\n")
    button(page, "Apply").click()
    expect(advice(page)).to_contain_text("is in a wall")
    button(page, "Play it").click()
    expect(page.locator(".notice")).to_contain_text("Cannot be played")
    expect(page).to_have_url(re.compile("draft="))
    tab.open("tomb")
    expect_rows(tab.open("tomb/editor"), "Wall,0,0,2000,2000")
