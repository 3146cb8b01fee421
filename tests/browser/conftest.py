"""Real browsers on an exported site. `make test-web` runs these tests, and `make test` does not.

Starting Python takes seconds, so `tab`, `phone` and `firefox` are each one tab that all tests
share. Each test gets it on the home page with nothing stored, and fails if it logs an error.
"""

import shutil
from contextlib import contextmanager
from threading import Thread

import pytest
from playwright.sync_api import expect, sync_playwright

from huntbox.web.building.server import open_server
from tests.browser.tab import DESKTOP, PATIENCE, PHONE, WORKER_PROBE, Tab
from tests.support.command import Command

expect.set_options(timeout=PATIENCE)

# A test's browser must reach nothing but the test's own server.
_QUIET_CHROMIUM = ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
_QUIET_FIREFOX = {"network.dns.disabled": True}


def installed(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"no {names[0]}")


@contextmanager
def serving(folder):
    """Serve a site under a path, as GitHub Pages does, and yield its address."""
    with open_server(folder.parent, 0) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield f"http://127.0.0.1:{server.port}/{folder.name}/"
        server.shutdown()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder that the real command exported."""
    installed("node")
    folder = tmp_path_factory.mktemp("host")
    result = Command(folder)("web", "--export", "games", timeout=600)
    assert result.returncode == 0, result.stderr
    (worker,) = folder.glob("games/*/worker.js")
    worker.write_bytes(worker.read_bytes() + WORKER_PROBE.encode())
    return folder / "games"


@pytest.fixture(scope="session")
def site_url(site):
    with serving(site) as url:
        yield url


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def chromium(playwright):
    program = installed("google-chrome", "chromium")
    with playwright.chromium.launch(executable_path=program, args=_QUIET_CHROMIUM) as browser:
        yield browser


@pytest.fixture(scope="session")
def _shared_tab(chromium, site_url):
    return Tab(chromium.new_context(**DESKTOP, service_workers="block"), site_url)


@pytest.fixture(scope="session")
def _shared_phone(chromium, site_url):
    return Tab(chromium.new_context(**PHONE, service_workers="block"), site_url)


@pytest.fixture(scope="session")
def _shared_firefox(playwright, site_url):
    program = installed("firefox-esr", "firefox")
    with playwright.firefox.launch(
        channel="moz-firefox", executable_path=program, firefox_user_prefs=_QUIET_FIREFOX
    ) as browser:
        yield Tab(browser.new_context(**DESKTOP), site_url)


def _lent(tab):
    tab.reset()
    yield tab
    tab.open()  # A screen that was left running would slow the other tabs.
    problems, tab.problems[:] = list(tab.problems), []
    assert not problems


@pytest.fixture
def tab(_shared_tab):
    """Chromium on a laptop."""
    yield from _lent(_shared_tab)


@pytest.fixture
def phone(_shared_phone):
    """Chromium on a HiDPI touch screen, 390 pixels wide."""
    yield from _lent(_shared_phone)


@pytest.fixture
def firefox(_shared_firefox):
    """Firefox on a laptop."""
    yield from _lent(_shared_firefox)


@pytest.fixture(params=["tab", "firefox"])
def each_browser(request):
    """Runs a test once in Chromium and once in Firefox."""
    return request.getfixturevalue(request.param)


@pytest.fixture
def new_tab(chromium, site_url):
    """Makes tabs of one new Chromium profile, which have loaded nothing. Each starts Python."""
    with chromium.new_context(**DESKTOP) as context:
        yield lambda url=site_url: Tab(context, url)
