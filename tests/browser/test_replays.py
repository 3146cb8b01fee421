"""The Replays page and its player, by mouse, keys and touch."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

RECORDINGS = Path(__file__).parents[1] / "recordings"
CLASSIC = RECORDINGS / "tomb-classic-1.json"
DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""


def steps_of(path):
    return sum(times for times, _ in json.loads(path.read_text())["actions"])


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def expect_step(page, step):
    expect(page.locator(".counter")).to_have_text(re.compile(f"^Step {step:,} of"))


def expect_verified(page):
    expect(page.locator(".verdict")).to_have_text("Verified")


def drop(tab, name, text):
    tab.open("replays").evaluate(DROP, [name, text])
    return tab.page


def test_every_checked_in_recording_verifies_and_plays_to_its_end(each_browser):
    for path in sorted(RECORDINGS.glob("*.json")):
        page = each_browser.open("replays")
        page.locator("input[type=file]").set_input_files(path)
        button(page, "To the end").click()
        expect_verified(page)
        expect_step(page, steps_of(path))


def test_the_controls_step_seek_and_play_and_the_file_comes_back_the_same(tab):
    page = tab.open("replays")
    with page.expect_file_chooser() as chooser:
        button(page, "Open a recording").click()
    chooser.value.set_files(CLASSIC)
    page.get_by_role("slider").fill("20")
    expect_step(page, 20)
    middle = tab.picture()
    button(page, "Step on").click()
    expect_step(page, 21)
    page.get_by_role("application").press(",")
    expect_step(page, 20)
    page.get_by_role("slider").press("Home")
    expect_step(page, 0)
    assert tab.picture() != middle
    page.get_by_label("Speed").select_option("flat out")
    button(page, "Play").click()
    expect_step(page, steps_of(CLASSIC))
    page.go_back()
    with page.expect_download() as download:
        button(page, "Download tomb-classic-1").click()
    assert json.loads(download.value.path().read_text()) == json.loads(CLASSIC.read_text())
    button(page, "Delete tomb-classic-1").click()
    expect(page.get_by_text("will be here")).to_be_visible()
    page.go_forward()
    expect(page.get_by_role("alert")).to_contain_text("does not have that recording")


def test_a_dropped_garden_is_sought_by_touch(phone):
    path = RECORDINGS / "garden-contest-1.json"
    page = drop(phone, "contest.json", path.read_text())
    button(page, "Pause").tap()
    page.touchscreen.tap(*phone.point(0.5, 0.5, "input[type=range]"))
    expect(page.locator(".counter")).to_have_text(re.compile(r"^Step \d{3}"))
    assert 0.4 < int(page.get_by_role("slider").input_value()) / steps_of(path) < 0.6
    button(page, "Charts").tap()
    expect(button(page, "Charts")).to_have_attribute("aria-pressed", "true")
    assert not phone.is_too_wide()


def test_bad_files_are_explained_and_a_named_bot_is_only_text(tab):
    recording = json.loads(CLASSIC.read_text())
    page = drop(tab, "notes.json", "hello")
    expect(page.get_by_role("alert")).to_contain_text("notes.json: this is not a Huntbox recording")
    recording["digests"][-1][1] = "0" * 16
    drop(tab, "changed.json", json.dumps(recording))
    expect(page.locator(".verdict")).to_contain_text(f"differs at step {steps_of(CLASSIC)}")
    expect(page.locator(".notice")).to_have_count(0)

    tab.python("open('/tmp/bot.py', 'w').write('open(\"/tmp/started\", \"w\")')")
    for player in "/tmp/bot.py", "cmd:<img src=x>":
        drop(tab, "bot.json", json.dumps(json.loads(CLASSIC.read_text()) | {"players": [player]}))
        expect(page.get_by_text(f"played by {player}")).to_be_visible()
        expect_verified(page)
    assert not tab.python("import os; result = os.path.exists('/tmp/started')")
