"""Drafts, shared levels and kept recordings, without a browser."""

from dataclasses import replace
from pathlib import Path

import pytest

from huntbox.core.errors import BadInput
from huntbox.garden.files.scenarios import load_scenario, start_of
from huntbox.storage.folders import data_folder
from huntbox.storage.recordings import read_recording, write_recording
from huntbox.storage.share_links import link_code, read_link
from huntbox.tomb.files.level_file import BUNDLED
from huntbox.web.pages.replays import Replays
from huntbox.web.pages.tomb_editor import Editor
from huntbox.web.parts.kept_recordings import MOST_KEPT, keep_recording, kept_recordings
from huntbox.web.parts.tomb_levels import add_level_file, drafts, level_named, playable_level
from tests.support.submissions import lay_out

TESTS = Path(__file__).parents[1]
CODE = (TESTS / "storage" / "links" / "level-1.txt").read_text().strip()
FIRST_DRAFT = (
    '{"format":"huntbox-level-draft","version":1,"level":{"name":"Old","rules":"restless",'
    '"player":[1.0,2.0],"energy":3,"treasure":[4.0,5.0],"zombies":[],"sandwiches":[[6.0,7.0]]}}'
)


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HUNTBOX_DATA", str(tmp_path / "data"))


def editor_of(query):
    editor = Editor()
    editor.load(query)
    return editor


def test_a_draft_from_the_first_release_opens_and_a_damaged_one_is_left_alone():
    lay_out(data_folder(), {"levels/old.json": FIRST_DRAFT, "levels/bad.json": "{"})
    assert editor_of({}).text() == "Player,1,2,3\nTreasure,4,5\nSandwich,6,7\n"
    assert (data_folder() / "levels" / "bad.json").exists()


def test_two_tabs_that_change_one_draft_both_keep_their_work():
    key = editor_of({"shared": CODE}).save()
    tabs = editor_of({"draft": key}), editor_of({"draft": key})
    for name in "first", "second":
        for number, tab in enumerate(tabs):
            tab.rename(f"{name} {number}")
    assert sorted(draft.name for _, draft in drafts()) == ["second 0", "second 1"]


def test_a_level_that_is_only_looked_at_makes_no_draft_and_shares_as_it_came():
    editor = editor_of({"shared": CODE})
    assert level_named({"shared": editor.share()}) == level_named({"shared": CODE})
    editor.exits.close()
    assert not list(drafts())


@pytest.mark.parametrize(
    "change",
    [
        {"name": "x" * 61},
        {"name": "a\nb"},
        {"name": "\ud800"},
        {"rules": "os.system"},
        {"energy": -1},
        {"treasure": None},
        {"player": [1e6, 0]},
        {"zombies": [[0, 0]] * 10_000},
        {"bot": "cmd:anything"},
    ],
    ids=lambda change: next(iter(change)),
)
def test_a_shared_level_is_held_to_the_limits_of_a_file(change):
    with pytest.raises(BadInput, match="Ask for the link again"):
        level_named({"shared": link_code("level", read_link(CODE, "level") | change)})


def test_an_encounter_can_be_watched_but_not_played():
    query = {"draft": add_level_file(BUNDLED / "encounter.csv")}
    assert level_named(query).rules == "encounter"
    with pytest.raises(BadInput, match="only watch"):
        playable_level(query)


def test_a_garden_that_is_too_large_for_a_browser_is_refused_and_not_kept(tmp_path):
    recording = read_recording(TESTS / "recordings" / "garden-nature-1-meadow.json")
    start = start_of(load_scenario("valley"))
    opening = replace(recording.opening, start=start)
    write_recording(tmp_path / "large.json", replace(recording, opening=opening))
    with pytest.raises(BadInput, match=r"large\.json: .*a browser holds"):
        Replays().add(tmp_path / "large.json")
    assert not kept_recordings()


def test_only_so_many_recordings_are_kept_and_opening_one_again_adds_none():
    recording = read_recording(TESTS / "recordings" / "pirate-classic-1.json")
    for number in range(MOST_KEPT + 2):
        last = keep_recording(replace(recording, digests={0: "0"}), f"../game {number}")
    good = keep_recording(recording, "good")
    assert Replays().add(good) == good.name
    assert len(kept_recordings()) == MOST_KEPT
    assert {last, good} <= set(kept_recordings())
