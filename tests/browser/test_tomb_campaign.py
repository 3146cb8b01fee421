"""The tomb's campaign, by keys, mouse and touch."""

import re

from playwright.sync_api import expect

from tests.support.command import wait_for

WON = "The treasure is hers"
SAVES = "from huntbox.storage.saves import automatic_saves as saves\n"


def figure(page, name):
    return page.locator(".figures div").filter(has_text=name).locator("dd")


def advice(page):
    return page.get_by_role("main").get_by_role("status")


def win_the_first_level(tab):
    page = tab.open("tomb?level=antechamber")
    page.keyboard.down("ArrowRight")
    expect(advice(page)).to_contain_text(WON)
    page.keyboard.up("ArrowRight")


def start_and_pause(tab, level):
    """Let a few ticks pass, and return the time on the clock."""
    page = tab.open(f"tomb?level={level}")
    page.keyboard.press("p")
    expect(figure(page, "Time")).not_to_have_text("0.00 s")
    page.keyboard.press("p")
    expect(page.get_by_role("button", name="Go")).to_be_visible()
    return figure(page, "Time").inner_text()


def test_a_level_is_won_by_keys_and_earns_its_stars(each_browser):
    win_the_first_level(each_browser)
    page = each_browser.page
    page.keyboard.press("Escape")
    card = page.get_by_role("link", name="The Antechamber")
    expect(card).to_contain_text("best 3.50 s")
    expect(card.get_by_role("img", name="3 of 3 stars")).to_be_visible()
    expect(page.get_by_role("link", name="Play level 2")).to_be_visible()
    assert len(each_browser.sounds()) >= 3  # a shot, a hit and the win
    assert all(0.05 < loudest <= 1 for loudest in each_browser.sounds())


def test_a_level_is_won_by_a_finger_on_the_field_and_leads_to_the_next(phone):
    page = phone.open("tomb?level=antechamber")
    page.touchscreen.tap(*phone.point(0.9, 0.56))
    expect(advice(page)).to_contain_text(WON)
    next_level = phone.point(0.2, 0.82)
    for _ in range(200):  # The card comes a moment after the win.
        page.touchscreen.tap(*next_level)
        if page.url.endswith("packed-lunch"):
            break
        page.wait_for_timeout(100)
    expect(page.get_by_role("heading", level=1)).to_have_text("2. Packed Lunch")
    assert not phone.is_too_wide()


def test_two_thumbs_walk_and_fire_at_once(phone):
    page = phone.open("tomb?level=light-sleepers")
    energy = figure(page, "Energy").inner_text()
    pad, fire = phone.point(0.9, 0.5, ".arrow-pad"), phone.point(0.5, 0.5, ".fire")
    with phone.fingers(pad):
        expect(figure(page, "Time")).not_to_have_text("0.00 s")
    with phone.fingers(pad, fire):
        expect(figure(page, "Energy")).to_have_text(str(int(energy) - 3))


def test_a_click_fires_where_the_player_aims_and_mute_silences_it(each_browser):
    tab = each_browser
    page = tab.open("tomb?level=light-sleepers")
    energy = int(figure(page, "Energy").inner_text())
    page.get_by_role("button", name="Mute").click()
    page.get_by_role("button", name="Go").click()
    page.mouse.click(*tab.point(0.1, 0.2))
    expect(figure(page, "Energy")).to_have_text(str(energy - 3))
    assert tab.sounds() == []
    page.get_by_role("button", name="Unmute").click()
    expect(page.get_by_role("button", name="Mute", exact=True)).to_be_visible()


def test_an_unfinished_game_carries_on_until_it_is_retried(tab):
    time = start_and_pause(tab, "colonnade")
    page = tab.open("tomb")
    page.get_by_role("link", name="Carry on with level 3").click()
    expect(figure(page, "Time")).to_have_text(time)
    page.get_by_role("button", name="Retry").click()
    expect(figure(page, "Time")).to_have_text("0.00 s")
    expect(tab.open("tomb").get_by_role("link", name="Play level 1")).to_be_visible()


def test_a_running_game_is_saved_without_waiting_for_the_desktops_gap(tab):
    page = tab.open("tomb?level=antechamber")
    tab.python("import huntbox.storage.saves as store; gap, store.SAVE_GAP = store.SAVE_GAP, 1e9")
    page.keyboard.press("p")
    steps = f"{SAVES}result = [json.loads(save.read_text())['digests'][-1][0] for save in saves()]"
    try:
        wait_for(lambda: max(tab.python(steps), default=0) >= 10, "a save")
    finally:
        tab.python("store.SAVE_GAP = gap")


def test_a_game_saved_in_the_browser_verifies_on_the_command_line(tab, huntbox):
    start_and_pause(tab, "echoes")
    (huntbox.folder / "game.json").write_text(tab.python(f"{SAVES}result = saves()[0].read_text()"))
    result = huntbox("replay", "game.json", "--verify")
    assert result.returncode == 0, result.stderr


def test_a_damaged_save_is_left_alone_and_the_level_starts_afresh(tab):
    start_and_pause(tab, "echoes")
    tab.open("tomb")
    name = tab.python(f"{SAVES}saves()[0].write_text('{{'); result = saves()[0].name")
    expect(figure(tab.open("tomb?level=echoes"), "Time")).to_have_text("0.00 s")
    assert name in tab.python(f"{SAVES}result = [save.name for save in saves()]")


def test_an_unknown_level_is_refused_and_its_name_stays_text(tab):
    page = tab.open("tomb?level=<b>crypt")
    expect(page.get_by_role("alert")).to_contain_text("no level called '<b>crypt'")
    page.get_by_role("link", name="Go to Shadow Treasure").click()
    expect(page).to_have_url(re.compile("#/tomb$"))
