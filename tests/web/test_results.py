"""A tournament's part of the site."""

import re
import shutil
from urllib.parse import unquote

import pytest

from huntbox.arena import report
from huntbox.arena.finished_tournament import read_tournament
from huntbox.cli.catalogue import game_named
from huntbox.core.errors import BadInput
from huntbox.web.building.export import export_site
from huntbox.web.building.results import write_results
from tests.support.command import Command, assert_refused
from tests.support.submissions import lay_out
from tests.web.test_command import site_of

pytestmark = pytest.mark.xdist_group("results")


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tournament")
    words = "arena pirate random expert --rounds 3 --seed 1 --jobs 1 --out results"
    assert Command(folder)(*words.split()).returncode == 0
    return folder / "results"


@pytest.fixture
def results(played, tmp_path):
    return shutil.copytree(played, tmp_path / "results")


def test_the_report_has_the_same_standings_and_links_to_every_recording(
    results, tmp_path, monkeypatch
):
    monkeypatch.setattr(report, "_PAGE_LENGTH", 4)
    (results / "recordings" / "000002.json").unlink()
    lay_out(results, {"recordings/private.txt": "no", "report-bots/extra.html": "<script>"})
    write_results(read_tournament(results, game_named), out := tmp_path / "out")

    def standings(folder):
        return (folder / "report.html").read_text("utf-8").split("<body>")[1].split("</table>")[:2]

    assert standings(out) == standings(results)
    linked = {
        (page.parent / unquote(link)).resolve()
        for page in out.rglob("*.html")
        for link in re.findall('href="(.*?)"', page.read_text("utf-8"))
    }
    assert linked == {path.resolve() for path in out.rglob("*.*")}
    assert sorted(int(path.stem) for path in out.glob("recordings/*")) == [1, 3, 4, 5, 6]


@pytest.mark.parametrize("lost", [1, 3, 6])
def test_a_tournament_that_lacks_a_match_is_refused(results, lost):
    lines = (results / "ledger.jsonl").read_bytes().splitlines(keepends=True)
    (results / "ledger.jsonl").write_bytes(b"".join(lines[:lost] + lines[lost + 1 :]))
    with pytest.raises(BadInput, match="not finished"):
        read_tournament(results, game_named)


def test_another_folder_is_refused_before_anything_is_built_or_written(huntbox):
    assert_refused(huntbox("web", ".", "--export", "site"), "not a tournament's folder", "--out")
    assert not (huntbox.folder / "site").exists()


def test_each_export_replaces_the_last_tournament(tmp_path):
    site, out = site_of(tmp_path, "1"), tmp_path / "out"
    (site / "index.html").write_text('<meta name="results" content="">')
    for text in "one", "two":
        export_site(site, out, lay_out(tmp_path / text, {"report.html": text}))
        (folder,) = out.glob("results-*")
        assert (folder / "report.html").read_text() == text
        assert folder.name in (out / "index.html").read_text()
    export_site(site, out)
    assert not list(out.glob("results-*"))
