"""Saves and best times across reloads and tabs, with storage that fails, and offline."""

import shutil

from playwright.sync_api import expect

from tests.browser.conftest import serving
from tests.browser.test_tomb_campaign import figure, start_and_pause, win_the_first_level
from tests.support.command import wait_for

RECORD = "from huntbox.tomb.files.best_times import BestTimes\nBestTimes().record(level, ticks)"


def test_two_tabs_keep_each_others_times_and_saves_through_a_reload(new_tab):
    first, second = new_tab(), new_tab()
    first.open("tomb"), second.open("tomb")
    # Each adds a line to the same file before either has stored it.
    first.python(RECORD, level="ring", ticks=200)
    second.python(RECORD, level="ankh", ticks=400)
    first.open("tomb")
    time = start_and_pause(second, "echoes")
    second.open("tomb")

    for page in first.open("tomb"), second.reload():
        expect(page.get_by_role("link", name="The Ring")).to_contain_text("best 10.00 s")
        expect(page.get_by_role("link", name="The Ankh")).to_contain_text("best 20.00 s")
        expect(page.get_by_role("link", name="Echoes")).to_contain_text("saved")
    expect(figure(first.open("tomb?level=echoes"), "Time")).to_have_text(time)
    assert not first.problems + second.problems


def test_blocked_storage_warns_once_and_play_goes_on(new_tab):
    tab = new_tab()
    refusal = "indexedDB.open = () => { throw new DOMException('no', 'SecurityError') };"

    def block(route):
        response = route.fetch()
        route.fulfill(response=response, body=refusal + response.text())

    tab.page.context.route("**/worker.js", block)
    page = tab.open("tomb")
    expect(page.get_by_role("alert")).to_contain_text("storage is blocked or full")
    page.get_by_role("button", name="Dismiss").click()
    win_the_first_level(tab)
    expect(tab.open("tomb").get_by_role("link", name="The Antechamber")).to_contain_text("best")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_full_storage_warns_and_loses_nothing_once_there_is_room(new_tab):
    tab = new_tab()
    page = tab.open("tomb")
    tab.in_worker("""() => {
      self.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => { throw new DOMException("no", "QuotaExceededError") };
    }""")
    start_and_pause(tab, "echoes")
    expect(page.get_by_role("alert")).to_contain_text("storage is blocked or full")
    tab.in_worker("() => { IDBObjectStore.prototype.put = self.put }")
    tab.open("tomb")
    expect(tab.reload().get_by_role("link", name="Echoes")).to_contain_text("saved")


def test_it_works_offline_and_a_new_release_replaces_the_old_one(new_tab, site, tmp_path):
    folder = shutil.copytree(site, tmp_path / "games")
    (old,) = folder.glob("release-*")
    new = old.with_name("release-" + "0" * 16)
    kept = "navigator.serviceWorker.ready.then(() => caches.keys())"
    waiting = "navigator.serviceWorker.ready.then(found => found.waiting !== null)"
    with serving(folder) as url:
        tab = new_tab(url)
        assert tab.open("tomb").evaluate(kept) == [f"huntbox {url} {old.name}"]

        old.rename(new)
        for file in folder / "index.html", folder / "service-worker.js":
            file.write_text(file.read_text().replace(old.name, new.name))
        expect(tab.open("tomb?level=ring").locator("canvas")).to_be_visible()  # from the old copy
        tab.open()
        assert new.name in tab.reload().content()
        wait_for(lambda: tab.page.evaluate(waiting), "the new release to be kept")
        assert not tab.problems

    def only_the_new_one_is_left():
        tab.page.goto("about:blank")
        return tab.open().evaluate(kept) == [f"huntbox {url} {new.name}"]

    wait_for(only_the_new_one_is_left, "the old release to go")
    assert new.name in tab.reload().content()
    start_and_pause(tab, "ring")
