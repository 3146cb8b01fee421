"""`huntbox web RESULTS`: the report, and each match's replay."""

import re

from playwright.sync_api import expect

from tests.browser.conftest import serving
from tests.browser.test_replays import button, expect_verified
from tests.support.submissions import lay_out

CRASHER = "print('<img src=x onerror=alert(1)>')\nraise ValueError('<b>oops</b>')\n"


def test_each_match_is_a_click_from_its_replay_under_any_path_and_offline(site, huntbox, new_tab):
    lay_out(huntbox.folder, {"Zoë #1 &amp; co.py": CRASHER})
    bots = "expert", "random", "Zoë #1 &amp; co.py"
    huntbox("arena", "pirate", *bots, "--rounds", "1", "--seed", "1", "--out", "results")
    result = huntbox("web", "results", "--export", "class-2", timeout=600)
    assert result.returncode == 0, result.stderr
    with serving(huntbox.folder / "class-2") as url:
        tab = new_tab(url)
        page, report = tab.open(), tab.page.frame_locator("iframe")
        page.wait_for_function("() => navigator.serviceWorker.controller")
        page.get_by_role("link", name="Tournament", exact=True).click()
        report.get_by_role("link", name="Zoë #1 &amp; co").click()
        expect(report.get_by_role("heading", level=1)).to_contain_text("Zoë #1 &amp; co")
        expect(report.locator("pre")).to_contain_text("<img src=x onerror=alert(1)>")
        expect(report.locator("img, b")).to_have_count(0)
        page.go_back()
        expect(report.get_by_role("link", name=re.compile(r"^Match \d"))).to_have_count(6)
        report.get_by_role("link", name="Match 4", exact=True).press("Enter")
        expect_verified(page)
        button(page, "To the end").click()
        expect(page.get_by_role("list", name="Ship's log")).to_contain_text("dug at")
        assert not tab.problems
    page.go_back()  # The server has stopped.
    report.get_by_role("link", name="Match 4", exact=True).click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Match 4")
    tab.open("tournament?page=../index.html")
    expect(page.get_by_role("alert")).to_contain_text("has nothing at this address")
