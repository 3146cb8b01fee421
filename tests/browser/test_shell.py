"""What every page shares: loading, addresses, the keyboard and the size of the site."""

import gzip
import re
import shlex
import signal
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support.command import command_line, wait_for
from tests.support.processes import restore_signals


def test_the_home_page_appears_while_python_is_still_loading(new_tab):
    tab, held = new_tab(), []
    tab.page.context.route("**/files.bin", lambda route: held.append(route))
    page = tab.open()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Start the hunt")
    page.get_by_role("link", name="Campaign").click()
    bar = page.get_by_role("main").get_by_role("progressbar")
    expect(bar).to_have_attribute("value", re.compile(r"^0\.[1-9]"))

    held[0].continue_()
    expect(page.get_by_role("link", name="The Antechamber")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_have_count(0)
    assert not tab.problems


@pytest.mark.parametrize("file", ["pyodide.asm.wasm", "library.bin", "worker.js"])
def test_a_file_that_does_not_arrive_is_reported(new_tab, file):
    tab = new_tab()
    tab.page.context.route(f"**/{file}", lambda route: route.fulfill(status=404))
    expect(tab.open("tomb").get_by_role("main")).to_contain_text("Python could not start")


def test_back_and_forward_follow_the_links(tab):
    page = tab.page
    page.get_by_role("link", name="Campaign").click()
    page.get_by_role("link", name="Packed Lunch").click()
    expect(page).to_have_title(re.compile("^2. Packed Lunch"))
    page.go_back()
    expect(page.get_by_role("link", name="Packed Lunch")).to_be_visible()
    page.go_back()
    expect(page).to_have_title("Huntbox")
    page.go_forward()
    expect(page.get_by_role("link", name="Tomb")).to_have_attribute("aria-current", "page")


def test_leaving_pages_before_they_have_opened_does_no_harm(tab):
    tab.page.evaluate("""async () => {
      for (let wait = 0; wait < 60; wait += 4) {
        location.hash = wait % 8 ? "#/tomb" : "#/tomb?level=ring";
        await new Promise(done => setTimeout(done, wait));
      }
    }""")
    expect(tab.open("tomb").get_by_role("listitem")).to_have_count(12)
    expect(tab.page.get_by_role("alert")).to_have_count(0)


def test_an_unknown_address_says_so(tab):
    expect(tab.open("nowhere").get_by_role("alert")).to_contain_text("no page at this address")


def test_the_keyboard_reaches_a_game_and_can_leave_its_canvas(tab):
    page = tab.page
    for link in "Campaign", "Play level 1":
        expect(page.get_by_role("link", name=link)).to_be_visible()
        page.keyboard.press("Tab")
        while link not in page.evaluate("document.activeElement.textContent"):
            assert page.evaluate("document.activeElement.closest('main') !== null")
            page.keyboard.press("Tab")
        page.keyboard.press("Enter")
    expect(page.get_by_role("application", name="The Antechamber")).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Go")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Pause")).to_be_focused()


def test_every_listed_page_fits_a_phone_and_has_one_heading_and_its_pictures(phone):
    links = phone.page.get_by_role("main").get_by_role("link").all()
    paths = [link.get_attribute("href").removeprefix("#/") for link in links]
    assert paths
    for path in "", *paths:
        page = phone.open(path)
        expect(page.get_by_role("heading", level=1)).to_have_count(1)
        expect(page.locator(".failure")).to_have_count(0)
        page.evaluate("Promise.all([...document.images].map(image => image.decode()))")
        assert not phone.is_too_wide(), path


def test_the_command_opens_a_browser_on_the_site_and_ends_on_ctrl_c(new_tab, tmp_path, monkeypatch):
    opened = tmp_path / "opened"
    note_address = f"open({str(opened)!r}, 'w').write(__import__('sys').argv[1])"
    monkeypatch.setenv("BROWSER", f"{shlex.join([sys.executable, '-c', note_address])} %s")
    command = command_line("web", "--port", 0)
    with subprocess.Popen(command, stdout=subprocess.PIPE, preexec_fn=restore_signals) as server:
        try:
            url = wait_for(lambda: opened.exists() and opened.read_text(), "the browser")
            assert url.startswith("http://127.0.0.1:")
            assert url in server.stdout.readline().decode()
            expect(new_tab(url).open().get_by_role("link", name="Campaign")).to_be_visible()
        finally:
            server.send_signal(signal.SIGINT)
    assert server.returncode == 0


def test_the_site_is_at_most_12_megabytes_gzipped(site):
    files = [file for file in site.rglob("*") if file.is_file()]
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) <= 12_000_000
