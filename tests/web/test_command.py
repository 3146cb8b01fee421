"""`huntbox web`, as far as it can be tried without building. `tests/browser` does the rest."""

import re
import tomllib
from pathlib import Path

import pytest

from huntbox.core.errors import BadInput, HuntboxError
from huntbox.web.building import tools
from huntbox.web.building.cache import cached
from huntbox.web.building.export import check_export_folder, export_site
from huntbox.web.building.server import open_server
from tests.support.command import assert_refused
from tests.support.submissions import lay_out


def site_of(folder, digit):
    release = f"release-{digit * 16}"
    files = {"index.html": release, "service-worker.js": release, f"{release}/main.js": digit}
    return lay_out(folder / digit, files)


def test_without_node_it_says_what_to_install(huntbox, tmp_path):
    environment = {"PATH": "", "HUNTBOX_WEB_CACHE": str(tmp_path / "cache")}
    assert_refused(huntbox("web", env=environment), "needs Node.js", "Install Node.js 20")


def test_an_old_node_is_refused(monkeypatch):
    monkeypatch.setattr(tools, "node_program", lambda: "node")
    monkeypatch.setattr(tools, "run", lambda *_: "v18.19.0\n")
    with pytest.raises(BadInput, match=r"this is v18\.19\.0"):
        tools.check_node()


def test_an_export_replaces_the_last_release_and_leaves_other_files(tmp_path):
    out = lay_out(tmp_path / "out", {"CNAME": "mine", "release-notes/a.txt": "mine"})
    for digit in "12":
        check_export_folder(out)
        export_site(site_of(tmp_path, digit), out)
    new = "release-" + "2" * 16
    expected = {"CNAME", "release-notes", new, "index.html", "service-worker.js"}
    assert {path.name for path in out.iterdir()} == expected
    assert (out / "index.html").read_text() == new


def test_someone_elses_site_is_not_overwritten(tmp_path):
    lay_out(tmp_path, {"index.html": b"my own page \xff"})
    with pytest.raises(BadInput, match="did not write this file"):
        check_export_folder(tmp_path)


def test_the_server_listens_on_loopback_alone_and_a_taken_port_is_refused(tmp_path):
    with open_server(tmp_path, 0) as server:
        assert server.server_address[0] == "127.0.0.1"
        with pytest.raises(BadInput, match="--port"):
            open_server(tmp_path, server.port)


def test_a_step_that_fails_leaves_nothing_in_the_cache_and_one_that_works_runs_once(
    tmp_path, monkeypatch
):
    def fail(folder):
        (folder / "half").touch()
        raise HuntboxError

    monkeypatch.setenv("HUNTBOX_WEB_CACHE", str(tmp_path))
    with pytest.raises(HuntboxError):
        cached("step", "ab", fail)
    assert not list(tmp_path.iterdir())
    made = cached("step", "ab", lambda folder: (folder / "whole").touch())
    assert cached("step", "ab", fail) == made
    assert [path.name for path in made.iterdir()] == ["whole"]


def test_the_browser_gets_the_wheels_that_the_desktop_is_tested_with():
    lock = tomllib.loads((Path(__file__).parents[2] / "uv.lock").read_text("utf-8"))
    locked = {
        (package["name"], package["version"], wheel["hash"])
        for package in lock["package"]
        for wheel in package.get("wheels", ())
    }
    pinned = set(re.findall(r"(\S+)==(\S+) --hash=(\S+)", tools.WHEEL_LOCK.read_text("utf-8")))
    assert pinned and pinned <= locked


def test_the_npm_lock_names_no_registry():
    assert '"resolved"' not in tools.NPM_LOCK[1].read_text("utf-8")
