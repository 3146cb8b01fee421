"""The best scores, and which games they compare."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from huntbox.garden.best_scores import FILE_NAME, BestScores, Score
from huntbox.garden.commands.play import version_of_bot
from huntbox.garden.files.scenarios import load_scenario
from huntbox.garden.sessions import open_garden
from huntbox.storage.entry_log import EntryFile

STORED = Path(__file__).with_name("garden-scores-1.jsonl")
GOOD = '{"version": 1, "contest": "a", "score": 7.5, "seed": 3, "date": "2026-01-02"}\n'


def window():
    return BestScores(EntryFile(FILE_NAME, "best scores"), version_of_bot)


def opening(*rivals, changes=(), seed=1, name="contest"):
    scenario = replace(load_scenario("contest", changes), name=name)
    return window().entered(open_garden(scenario, seed, players=("person", *rivals))).opening


def key(*rivals, **options):
    return window().key_of(opening(*rivals, **options))


def test_a_version_1_file_gives_the_bundled_contest_its_table(data_folder):
    shutil.copy(STORED, data_folder / FILE_NAME)
    scores = window()
    assert scores.table(key()) == [Score(312.5, 41, "2026-12-26"), Score(188.0, 7, "2026-12-25")]
    assert [row.score for row in scores.table(key("random"))] == [240.3]
    assert not scores.problem


def test_the_five_highest_are_kept_and_a_tie_goes_to_the_earlier(data_folder):
    games = enumerate((10, 30, 20, 30, 5, 4, 11, 0))
    assert [window().record("a", n, seed) for seed, n in games] == [0, 0, 1, 1, 4, None, 3, None]
    assert [row.seed for row in window().table("a")] == [1, 3, 2, 6, 0]
    assert len((data_folder / FILE_NAME).read_text().splitlines()) == 6


def test_two_windows_lose_nothing_and_see_each_others_scores():
    one, other = window(), window()
    assert (one.table("a"), other.table("a")) == ([], [])
    assert (one.record("a", 9, 1), other.record("a", 8, 2), one.record("a", 7, 3)) == (0, 1, 2)
    assert [row.score for row in other.table("a")] == [9, 8, 7]


def test_only_the_same_settings_and_opponents_share_a_table():
    assert key() == key("forager") == key(seed=2) == key(name="renamed")
    assert key("forager", "random") == key("random", "forager")
    others = key("random"), key("forager", "forager"), key(changes=["birds.count=0"])
    assert len({key(), *others}) == 4


@pytest.mark.parametrize("spec", ["{}", 'cmd:python "{}"'])
def test_an_edited_bot_is_another_opponent_and_a_moved_one_is_not(tmp_path, spec):
    first, moved = tmp_path / "a.py", tmp_path / "b.py"
    first.write_text("one")
    moved.write_text("one")
    begun = opening(spec.format(first))
    assert window().key_of(begun) == key(spec.format(moved))
    first.write_text("two")
    assert key(spec.format(first)) != key(spec.format(moved))
    assert window().key_of(begun) is None


@pytest.mark.parametrize(
    "line",
    [
        GOOD.replace('"version": 1', '"version": 2'),
        GOOD[:40],
        *(GOOD.replace("7.5", score) for score in ("NaN", "true", "-1", '"9"', "1e999")),
        GOOD.replace('"seed": 3', '"seed": 3.5'),
    ],
)
def test_a_damaged_or_newer_line_is_named_and_kept(data_folder, capsys, line):
    before = ("\ufeff" + GOOD.replace("\n", "\r\n") + line).encode()
    (data_folder / FILE_NAME).write_bytes(before)
    scores = window()
    assert scores.record("a", 9, 1) == 0
    assert scores.problem.startswith(f"{FILE_NAME}: line 2 is damaged")
    assert capsys.readouterr().err.count("line 2 is damaged") == 1
    assert (data_folder / FILE_NAME).read_bytes().startswith(before)
    assert [row.score for row in window().table("a")] == [9, 7.5]
