"""Whole tournaments of the toy game: their results, their files and their interruptions."""

import csv
import re
import subprocess
import sys
from dataclasses import replace
from html.parser import HTMLParser
from urllib.parse import unquote

import pytest

from huntbox.arena import tournament as tournaments
from huntbox.arena.entrants import gather_entrants
from huntbox.arena.output_folder import OutputFolder
from huntbox.arena.ratings import Rating
from huntbox.arena.referee import MatchSettings, play_match
from huntbox.arena.report import write_report
from huntbox.arena.schedule import Schedule
from huntbox.arena.tournament import Tournament
from huntbox.core.errors import BadInput
from huntbox.core.replay import Replay
from huntbox.storage.recordings import read_recording
from tests.arena.test_bot_loader import GENEROUS_LIMITS
from tests.arena.toy import SOLO, TOY
from tests.support.cluster import cluster  # noqa: F401
from tests.support.processes import needs_posix

DICE = "import random\ndef act(view): return random.randrange(10)"


def run_tournament(bots, out=None, *, game=TOY, seats=2, rounds=2, seed=1, drawn=99, **where):
    settings = MatchSettings(game, "plain", GENEROUS_LIMITS, is_recorded=out is not None)
    entrants = gather_entrants(game, bots)
    tournament = Tournament(settings, entrants, seats, rounds, seed, out and OutputFolder(out))
    return tournament.run(lambda: drawn, **where or {"cores": 1})[1]


def rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def contents(folder):
    with_times = {"ledger.jsonl", "report-bots"}
    files = (path for path in folder.rglob("*.*") if not with_times & set(path.parts))
    return {path.relative_to(folder): path.read_bytes() for path in files}


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.text, self.links = [], set(), "", []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes |= dict(attributes).keys()
        self.links += [value for name, value in attributes if name == "href"]

    def handle_data(self, data):
        self.text += data


def test_the_folder_holds_standings_matches_recordings_logs_and_a_report(write_bot, tmp_path):
    crasher = write_bot("def act(view):\n print('turn', view.turn)\n return 1 // (1 - view.turn)")
    run_tournament(["random", crasher, "perfect"], out := tmp_path / "deep" / "out")
    assert (out / "standings.csv").read_text().startswith("rank,bot,rating,low,high,games,faults\n")
    standings = rows(out / "standings.csv")
    assert [(r["rank"], r["bot"], r["games"], r["faults"]) for r in standings] == [
        ("1", "perfect", "8", "0"),
        ("2", "random", "8", "0"),
        ("3", "bot", "8", "8"),
    ]
    assert all(float(r["low"]) < float(r["rating"]) < float(r["high"]) for r in standings)
    matches = rows(out / "matches.csv")
    assert len(matches) == 12
    for match in matches:
        replay = Replay(TOY, read_recording(out / match["recording"]))
        while not replay.is_at_end:
            replay.advance()
        assert replay.match.scores() == [(int(match[f"closeness_{n}"]),) for n in (1, 2)]
    lost = next(match for match in matches if match["bot_2"] == "bot")
    assert (lost["place_1"], lost["place_2"], lost["fault_2"]) == ("1", "2", "crash")
    assert "ZeroDivisionError" in lost["reason_2"]
    (forfeit,) = read_recording(out / lost["recording"]).opening.notes["forfeits"]
    assert (forfeit["seat"], forfeit["step"]) == (1, 1)
    log = (out / lost["recording"].replace(".json", "-seat2.log")).read_text()
    assert log.startswith("turn 0\nturn 1\nTraceback")
    page = Page(out / "report.html")
    assert page.tags.count("circle") == 3
    assert "4–0–0" in page.text
    assert "src" not in page.attributes
    assert page.links == [f"report-bots/{name}.html" for name in ("perfect", "random", "bot")]


def test_results_are_the_same_on_any_cores_or_a_cluster(write_bot, tmp_path, cluster):  # noqa: F811
    write_bot("WORDS = {'one', 'two', 'three', 'four', 'five'}", "words.py")
    setter = write_bot("from words import WORDS\ndef act(view): return list(WORDS).index('one')")
    bots = [write_bot(DICE, "dice.py"), setter, "random"]
    run_tournament(bots, tmp_path / "one", cores=1)
    run_tournament(bots[::-1], tmp_path / "two", cores=2)
    run_tournament(bots, tmp_path / "far", cluster=cluster)
    assert contents(tmp_path / "one") == contents(tmp_path / "two") == contents(tmp_path / "far")
    assert {row["faults"] for row in rows(tmp_path / "far" / "standings.csv")} == {"0"}


def test_a_cluster_s_workers_run_their_own_copy_of_a_bot(write_bot, tmp_path, cluster):  # noqa: F811
    spec = write_bot(f"assert not __file__.startswith({str(tmp_path)!r})\n{DICE}")
    assert not any(s.faults for s in run_tournament([spec, "random"], rounds=1, cluster=cluster))
    assert any(s.faults for s in run_tournament([spec, "random"], rounds=1))


def test_a_traceback_from_a_cluster_names_the_bot_s_own_file(write_bot, cluster):  # noqa: F811
    _, broken = run_tournament([write_bot("1 / 0"), "random"], rounds=1, cluster=cluster)
    assert 'File "bot.py", line 1' in broken.first_faults["start"][1].log


@pytest.mark.parametrize(("game", "seats"), [(SOLO, 1), (TOY, 2)])
def test_two_copies_of_a_bot_tie(write_bot, game, seats):
    bots = [write_bot(DICE, "one.py"), write_bot(DICE, "two.py"), "perfect"]
    best, one, two = run_tournament(bots, game=game, seats=seats, rounds=3)
    assert (best.name, one.rank, two.rank) == ("perfect", 2, 2)
    assert one.rating == pytest.approx(two.rating)


def test_a_forfeit_ranks_last_and_leaves_the_others_their_game(write_bot, tmp_path):
    almost = write_bot("def act(view): return view.target if view.turn < 2 else 'oops'")
    standings = run_tournament([almost, "random", "perfect"], tmp_path / "out", seats=4)
    assert [standing.name for standing in standings] == ["perfect", "random", "bot"]
    for match in rows(tmp_path / "out" / "matches.csv"):
        places = {match[f"bot_{seat}"]: match[f"place_{seat}"] for seat in range(1, 5)}
        assert places == {"perfect": "1", "random": "2", "bot": "3", "": ""}
        assert match["steps"] == "3"


def test_bots_that_all_forfeit_draw(write_bot):
    standings = run_tournament([write_bot("", "empty.py"), write_bot("def act(view): pass")])
    assert [(s.rank, s.faults.total()) for s in standings] == [(1, 4), (1, 4)]


@pytest.mark.parametrize("has_folder", [True, False])
def test_an_interrupted_tournament_carries_on(tmp_path, monkeypatch, data_folder, has_folder):
    played = []

    def interrupted(settings, scheduled):
        played.append(scheduled)
        if len(played) == 4:
            raise KeyboardInterrupt
        return play_match(settings, scheduled)

    bots, out = ["random", "random", "perfect"], tmp_path / "out" if has_folder else None
    whole = run_tournament(bots, out and tmp_path / "whole", seed=5)
    monkeypatch.setattr(tournaments, "play_match", interrupted)
    with pytest.raises(KeyboardInterrupt, match="3 of 12"):
        run_tournament(bots, out, seed=None, drawn=5)
    assert run_tournament(bots, out, seed=None, drawn=6) == whole
    assert len(played) == 12 + 1
    assert not list(data_folder.rglob("*.jsonl"))
    if has_folder:
        assert contents(out) == contents(tmp_path / "whole")


def test_more_rounds_may_be_added_but_nothing_else_changed(write_bot, tmp_path):
    bots, out = [write_bot(DICE), "random"], tmp_path / "out"
    run_tournament(bots, out, rounds=1)
    assert run_tournament(bots, out, rounds=2) == run_tournament(bots, rounds=2)
    before = contents(out)
    with pytest.raises(BadInput, match="seed was 1"):
        run_tournament(bots, out, seed=2)
    with pytest.raises(BadInput, match="longer tournament"):
        run_tournament(bots, out, rounds=1)
    write_bot("def act(view): return 3")
    with pytest.raises(BadInput, match="bots: bot was") as refusal:
        run_tournament(bots, out)
    assert "delete" not in str(refusal.value)  # With no ledger, the folder would be refused too.
    assert contents(out) == before


@pytest.mark.parametrize(
    "name", ["report.html", "ledger.jsonl", "recordings/000001.json", "report-bots/random.html"]
)
def test_somebody_else_s_files_are_never_replaced(write_bot, tmp_path, name):
    write_bot("precious", f"out/{name}")
    with pytest.raises(BadInput):
        run_tournament(["random", "perfect"], tmp_path / "out")
    assert (tmp_path / "out" / name).read_text() == "precious"


def test_an_unwritable_data_folder_only_warns(write_bot, monkeypatch, capsys):
    monkeypatch.setenv("HUNTBOX_DATA", write_bot("a file, not a folder"))
    assert run_tournament(["random", "perfect"])[0].name == "perfect"
    assert "cannot carry on" in capsys.readouterr().err


@needs_posix
def test_names_and_logs_stay_text(write_bot, tmp_path):
    markup = '"><img src=x onerror=alert(1)>'
    source = "print('</pre><script>\\x1b[2J\\udc80'); raise ValueError('<script>\\n=1+1\\udc80')"
    run_tournament([write_bot(source, f"={markup}.py"), "random"], out := tmp_path / "out")
    report = Page(out / "report.html")
    for page in report, Page(out / unquote(report.links[1])):
        assert not {"script", "img"} & set(page.tags)
        assert markup in page.text
        assert "</pre><script>\\x1b[2J" in page.text
    assert rows(out / "standings.csv")[1]["bot"] == f"'={markup}"
    assert len((out / "matches.csv").read_text().splitlines()) == 1 + 4


def test_only_a_report_loads_jinja2():
    source = "import sys, huntbox.arena.tournament; print('jinja2' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", source], text=True) == "False\n"


def test_every_label_on_the_report_s_axis_has_room(tmp_path):
    first, second = run_tournament(["random", "perfect"], rounds=1)
    path = tmp_path / "page.html"
    for reach in 3, 47, 96, 235, 468, 940:
        rating = Rating(1500, 1500 - reach, 1500 + reach)
        standings = [replace(first, rating=rating), replace(second, rating=rating)]
        write_report(path, MatchSettings(TOY, "plain"), Schedule(2, 2, 1, 1), standings, [])
        places = re.findall(r'<text x="([\d.]+)%"', path.read_text(encoding="utf-8"))
        assert len(places) >= 2
        assert all(7 <= float(place) <= 93 for place in places)


def test_a_large_field_is_sampled_evenly_and_reported(tmp_path):
    standings = run_tournament(["random"] * 19 + ["perfect"], rounds=1)
    assert {standing.games for standing in standings} == {24}
    assert standings[0].name == "perfect"
    path = tmp_path / "page.html"
    write_report(path, MatchSettings(TOY, "plain"), Schedule(20, 2, 1, 1), standings, [])
    page = Page(path)
    assert page.tags.count("circle") == 20
    assert "1 sampled round" in page.text
