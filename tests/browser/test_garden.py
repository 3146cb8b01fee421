"""The garden's pages: watching, playing a contest and editing, by keys, mouse and touch."""

import json
import re
from urllib.parse import parse_qs

import pytest
from playwright.sync_api import expect

from huntbox.garden.files.scenarios import BUNDLED
from huntbox.storage.share_links import link_code
from tests.browser.tab import CATCH_DOWNLOAD
from tests.support.command import wait_for

SMALL = """[garden]
width = 900
height = 600
patches = 4
shrubs = 0
[ladybirds]
count = 6
[birds]
count = 0
"""
SHORT_CONTEST = """base = "contest"
[garden]
width = 600
height = 500
patches = 12
[birds]
count = 0
[contest]
length = 3
"""
# The page's screen, as the last frame left it.
SCREEN = """import gc
from huntbox.garden.screens.controller import GardenController
(controller,) = [one for one in gc.get_objects() if isinstance(one, GardenController)]
match, stage, panel = controller._match, controller._stage, controller._panel
"""


def shared(text, seed=1, name="mine"):
    return "shared=" + link_code("garden", {"name": name, "text": text, "seed": seed})


def figure(page, name):
    return page.locator(f".figures dt:text-is('{name}') + dd")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def download(page, name, path):
    page.evaluate(CATCH_DOWNLOAD)
    button(page, name).click()
    path.write_text(page.evaluate("offered"))
    return path


def open_paused(tab, query):
    page = tab.open(f"garden?{query}")
    page.keyboard.press("Space")
    expect(figure(page, "Speed")).to_have_text("paused")
    return page


def place_of(tab, pixel):
    """Return where on the page a pixel of the canvas is, which a Python expression gives."""
    x, y = tab.python(f"{SCREEN}at = {pixel}\nresult = at.real, at.imag")
    left, top = tab.point(0, 0)
    density = tab.page.evaluate("devicePixelRatio")
    return left + x / density, top + y / density


def a_ladybird(tab):
    herd = "match.scene().ladybirds"
    return place_of(tab, f"stage.camera.to_pixels(complex({herd}.x[0], {herd}.y[0]))")


def stop_the_hatching(tab, press):
    """Open the panel's last tab, and press the left end of its first slider."""
    press(*place_of(tab, "panel._buttons._areas[-1][0].centre"))
    wait_for(lambda: tab.python(f"{SCREEN}result = bool(panel._sliders)"), "the sliders")
    press(*place_of(tab, "next(iter(panel._sliders._boxes.values())).corner + 2 + 4j"))


def test_every_bundled_garden_is_offered_or_says_why_it_cannot_run(tab):
    page = tab.open("garden")
    cards, large = page.locator(".garden-card h2"), page.locator(".garden-rows strong")
    assert sorted(cards.all_inner_texts() + large.all_inner_texts()) == sorted(BUNDLED)
    expect(page.locator(".garden-rows")).to_contain_text("huntbox garden watch wilds")
    page.get_by_role("link", name="chase").click()
    expect(page).to_have_url(re.compile(r"scenario=chase&seed=\d+$"))
    page.keyboard.press("1")
    expect(page).to_have_url(re.compile(r"scenario=solo&seed=\d+$"))
    page.go_back()
    expect(cards.first).to_be_visible()


def test_a_changed_garden_survives_a_reload_and_its_recording_verifies(tab, huntbox):
    page = open_paused(tab, shared(SMALL))
    page.mouse.click(*a_ladybird(tab))
    expect(button(page, "Cull")).to_be_enabled()
    page.keyboard.press("k")
    page.keyboard.press("b")
    expect(figure(page, "Birds")).to_have_text("1")
    stop_the_hatching(tab, page.mouse.click)
    page.mouse.move(*tab.point(0.3, 0.5))
    page.mouse.wheel(0, -600)
    page.keyboard.press(".")
    game = download(page, "Download recording", huntbox.folder / "game.json").read_text()
    assert tab.python(f"{SCREEN}result = stage.camera.seen.width") < 450
    for change in '"do":"cull"', '"do":"release"', '"key":"aphids.hatching"':
        assert change in game.replace(" ", "")
    assert huntbox("replay", "game.json", "--verify").returncode == 0
    expect(figure(tab.reload(), "Birds")).to_have_text("1")
    button(page, "Start again").click()
    expect(figure(page, "Birds")).to_have_text("0")


def test_the_keyboard_alone_follows_an_animal_and_moves_a_slider(tab):
    page = open_paused(tab, shared(SMALL))
    following = page.get_by_role("group", name="Follow an animal")
    button(page, "Next animal").press("Enter")
    expect(following.get_by_role("status")).to_have_text(re.compile(r"Ladybird \d+"))
    expect(following.locator("dt").first).to_have_text("Energy")
    slider = page.get_by_role("slider", name="Aphid hatching")
    slider.press("Home")
    expect(page.get_by_role("group", name="Change")).to_contain_text("to 0 a second")
    expect(slider).to_have_attribute("aria-valuetext", "0 a second")
    expect(slider).to_be_focused()
    button(page, "Start again").press("Enter")
    expect(slider).not_to_have_value("0")
    page.locator("canvas").press("?")
    wait_for(lambda: "show or hide charts" in tab.drawn_text(), "the list of keys")
    assert {"V", "Tab"} & set(tab.drawn_text()) == {"V"}


def test_a_garden_shows_a_sign_while_it_opens(tab):
    sign = "() => getComputedStyle(document.querySelector('.page'), '::after').animationName"
    tab.in_worker("""() => {
      const { FS } = python, { readdir } = FS, end = Date.now() + 1000;
      FS.readdir = (path) => { while (Date.now() < end); return (FS.readdir = readdir)(path) };
    }""")
    later = f"new Promise(done => setTimeout(() => done(({sign})()), 100))"
    assert "turn" in tab.page.evaluate(f"location.hash = '#/garden?scenario=solo'; {later}")
    assert tab.settled().evaluate(sign) == "none"


def test_the_census_is_that_of_the_command_line(each_browser, huntbox):
    page = each_browser.open(f"garden?{shared(SMALL, 2**60 + 1)}")
    for _ in range(3):
        button(page, "Faster").click()
    expect(figure(page, "Time")).not_to_have_text(re.compile("0:0[012]"))
    census = download(page, "Download census", huntbox.folder / "web.csv").read_text()
    (huntbox.folder / "small.toml").write_text(SMALL)
    ticks = census.splitlines()[-1].partition(",")[0]
    options = "--seed", str(2**60 + 1), "--ticks", ticks, "--census", "desktop.csv"
    assert huntbox("garden", "run", "small.toml", *options).returncode == 0
    assert census == (huntbox.folder / "desktop.csv").read_text()


def test_a_phone_follows_removes_zooms_and_moves_a_slider(phone):
    page = phone.open(f"garden?{shared(SMALL)}")
    button(page, "Pause").tap()
    expect(figure(page, "Speed")).to_have_text("paused")
    page.touchscreen.tap(*a_ladybird(phone))
    expect(button(page, "Parent")).to_be_enabled()
    count = int(figure(page, "Ladybirds").inner_text())
    button(page, "Remove by tap").tap()
    page.evaluate("scrollTo(0, 0)")
    page.touchscreen.tap(*a_ladybird(phone))
    expect(figure(page, "Ladybirds")).to_have_text(str(count - 1))
    with phone.fingers(phone.point(0.45, 0.5), phone.point(0.55, 0.5)) as move:
        move(phone.point(0.2, 0.5), phone.point(0.8, 0.5))
    button(page, "Charts").tap()
    expect(button(page, "Charts")).to_have_attribute("aria-pressed", "true")
    wait_for(lambda: phone.python(f"{SCREEN}result = panel._picture_key[0].height") > 900, "room")
    stop_the_hatching(phone, page.touchscreen.tap)
    button(page, "Charts").tap()
    expect(button(page, "Charts")).to_have_attribute("aria-pressed", "false")
    seen, hatching = phone.python(
        f"{SCREEN}result = stage.camera.seen.width, match.setting('aphids.hatching')"
    )
    assert seen < 450
    assert hatching == 0
    assert not phone.is_too_wide()


def moves_in(page, huntbox):
    """Wait for the end of a contest, and return the text of its recording, which must verify."""
    expect(page.locator(".ending")).to_contain_text("You lived to the end")
    game = download(page, "Download recording", huntbox.folder / "game.json").read_text()
    assert huntbox("replay", "game.json", "--verify").returncode == 0
    return game


def own_moves(game):
    return [actions[0] for _, actions in json.loads(game)["actions"] if actions]


def test_a_contest_is_played_by_keys_and_mouse_and_its_score_is_kept(each_browser, huntbox):
    tab, contest = each_browser, f"garden-contest?{shared(SHORT_CONTEST)}&rivals=random"
    page = tab.open(contest)
    page.keyboard.press("Enter")
    page.keyboard.down("ArrowLeft")
    expect(figure(page, "Time left")).not_to_have_text("0:03")
    page.keyboard.up("ArrowLeft")
    page.mouse.move(*tab.point(0.6, 0.5))
    page.mouse.down(button="right")
    moves = own_moves(moves_in(page, huntbox))
    page.mouse.up(button="right")
    assert any(move["turn"] != "straight" and not move["sprint"] for move in moves)
    assert any(move["sprint"] for move in moves)
    score = figure(page, "Score").inner_text()
    assert tab.sounds()
    tab.open()
    expect(tab.open(contest).locator(".best-scores td").first).to_have_text(score)
    page.get_by_label("How many rivals").select_option("3")
    button(page, "Change rivals").click()
    expect(figure(page, "Place")).to_have_text("1st of 4")
    expect(page.locator(".best-scores")).to_contain_text("None yet")


def test_two_thumbs_steer_and_sprint_in_a_contest_that_was_left_and_resumed(phone, huntbox):
    contest = f"garden-contest?{shared(SHORT_CONTEST)}"
    page = phone.open(contest)
    button(page, "Go").tap()
    with phone.fingers(phone.point(0.5, 0.1, ".arrow-pad"), phone.point(0.5, 0.5, ".fire")):
        expect(figure(page, "Time left")).not_to_have_text("0:03")
        phone.open("garden")
    expect(figure(phone.open(contest), "Time left")).not_to_have_text("0:03")
    button(page, "Go").tap()
    assert not phone.is_too_wide()
    moves = own_moves(moves_in(page, huntbox))
    assert moves[0]["sprint"]
    assert not moves[-1]["sprint"]


def write_over(editor, text):
    """Replace all of an editor's text. `fill` selects it in a way that CodeMirror may undo."""
    editor.click()
    editor.press("Control+a")
    editor.page.keyboard.insert_text(text)


def test_a_mistake_is_shown_at_its_line_and_the_text_is_kept_run_and_shared(tab, huntbox):
    page = tab.open("garden?scenario=solo")
    button(page, "Edit scenario").click()
    editor, verdict = page.get_by_label("The scenario's text"), page.locator(".verdict")
    expect(editor).to_contain_text("One ladybird and her food")
    write_over(editor, SMALL.replace("count = 6", "count = -6"))
    expect(verdict).to_contain_text("Line 7: ladybirds.count cannot be -6")
    expect(page.locator(".cm-lintRange-error")).to_have_count(1)
    button(page, "Watch").click()
    expect(editor).to_be_focused()
    tab.open()
    tab.open("garden-editor")
    expect(editor).to_contain_text("count = -6")
    write_over(editor, SMALL)
    page.get_by_label("Seed").fill("77")
    assert download(page, "Download", huntbox.folder / "mine.toml").read_text() == SMALL
    page.keyboard.press("Escape")
    editor.press("Control+Enter")
    expect(page).to_have_url(re.compile("own=my_solo&seed=77$"))
    button(page, "Share").click()
    link = page.get_by_label("The link").input_value().partition("#/")[2]
    page.evaluate("localStorage.clear()")
    assert set(parse_qs(link.partition("?")[2])) == {"shared"}
    expect(tab.open(link).locator("header").last).to_contain_text("my_soloseed 77")
    expect(figure(page, "Birds")).to_have_text("0")


def test_lines_that_are_dictated_at_the_end_of_a_long_text_change_no_other_line(tab, huntbox):
    page = tab.open("garden-editor")
    before = download(page, "Download", huntbox.folder / "before.toml").read_text()
    page.get_by_label("The scenario's text").press("Control+End")
    page.keyboard.insert_text("\n# one\n# two\n")
    after = download(page, "Download", huntbox.folder / "after.toml").read_text()
    assert after == f"{before}\n# one\n# two\n"


def test_a_phone_opens_a_file_that_windows_saved(phone, tmp_path):
    (file := tmp_path / "<b>pond.toml").write_text(SMALL, "utf-16", newline="\r\n")
    page = phone.open("garden-editor")
    page.locator("input[type=file]").set_input_files(file)
    expect(page.locator(".verdict")).to_have_text("A garden of 900 by 600, with 6 animals.")
    assert not phone.is_too_wide()
    button(page, "Watch").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("_b_pond")


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("garden?scenario=wilds", "animals, and a browser holds 5,000 at most"),
        ("garden?scenario=<b>x.toml", "no garden called '<b>x.toml'"),
        ("garden?scenario=solo&seed=-1", "'-1' is not a seed"),
        ("garden?own=gone", "does not have that scenario"),
        (f"garden?{shared(SMALL)[:-9]}", "cut short or damaged"),
        (f"garden?{shared(['text'])}", "does not hold a whole garden"),
        (f"garden?{shared('[birds]' + chr(10) + 'size = 0')}", "line 2: birds.size cannot be 0"),
        ("garden-contest?scenario=solo", "not a contest"),
        ("garden-contest?rivals=cmd:ls", "no bot called 'cmd:ls'"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_address_is_refused(tab, path, words):
    expect(tab.open(path).get_by_role("alert")).to_contain_text(words)
