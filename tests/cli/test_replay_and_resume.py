import json
from dataclasses import replace

import pytest
from PIL import Image

from huntbox.storage.recordings import read_recording, write_recording
from tests.support.command import assert_refused, wait_for
from tests.support.playing import dealt, played


@pytest.fixture
def record(tmp_path):
    def write(name, rules, steps, **opening):
        recording = played(dealt(name, rules, 1), steps).recording()
        path = tmp_path / "game.json"
        write_recording(path, replace(recording, opening=replace(recording.opening, **opening)))
        return path

    return write


def edit(path, **change):
    path.write_text(json.dumps(json.loads(path.read_text()) | change))


def test_verify_passes_a_valid_recording_and_names_a_difference(huntbox, record):
    path = record("tomb", "classic", 30)
    result = huntbox("replay", path, "--verify")
    assert (result.returncode, "30 steps" in result.stdout) == (0, True)
    edit(path, seed=2)
    assert_refused(huntbox("replay", path, "--verify"), "differs at step 0", status=1)


@pytest.mark.parametrize(
    ("command", "change", "cause"),
    [
        ("replay", {"version": 2}, "newer"),
        ("resume", {"rules_version": 99}, "version 99"),
        ("replay", {"game": "chess"}, "unknown game"),
        ("resume", {"rules": "turbo"}, "unknown rules"),
        ("resume", {"start": 5}, "malformed"),
        ("resume", {"players": []}, "seat"),
        ("resume", {"finished": True}, "is over"),
    ],
)
def test_a_bad_file_is_refused_and_never_altered(huntbox, record, command, change, cause):
    path = record("pirate", "classic", 3)
    edit(path, **change)
    before = path.read_bytes()
    assert_refused(huntbox(command, path), path.name, cause)
    assert path.read_bytes() == before


def test_there_may_be_nothing_to_resume(huntbox):
    assert_refused(huntbox("resume"), "no unfinished game")


def test_a_recording_cannot_start_a_program_by_itself(huntbox, record, tmp_path):
    (tmp_path / "untrusted.py").write_text("open('ran', 'w')\n")
    path = record("pirate", "classic", 3, players=("random", "untrusted.py"))
    assert_refused(huntbox("resume", path), "untrusted.py", "--bot")
    assert huntbox("resume", path, "--bot", "random").returncode == 0
    assert read_recording(path).finished
    assert not (tmp_path / "ran").exists()


def test_an_export_of_an_unfinished_pirate_game_gives_no_treasure_away(huntbox, record, tmp_path):
    path = record("pirate", "classic", 3)
    assert huntbox("replay", path, "--export", "states.jsonl").returncode == 0
    text = (tmp_path / "states.jsonl").read_text()
    assert [json.loads(line)["step"] for line in text.splitlines()] == [0, 1, 2, 3]
    recording = read_recording(path)
    dug = {run.actions[0] for run in recording.runs}
    buried = {treasure["square"] for treasure in recording.opening.start["treasures"]} - dug
    assert buried
    assert not [square for square in buried if f'"{square}"' in text]
    assert_refused(huntbox("replay", path, "--export", "a.gif"), ".jsonl")


@pytest.mark.parametrize(("name", "rules"), [("tomb", "restless"), ("garden", "contest")])
def test_pictures_need_no_display(huntbox, record, tmp_path, name, rules):
    path = record(name, rules, 20)
    for picture in "a.gif", "a.png":
        result = huntbox("replay", path, "--export", picture, "--from", 12, "--width", 200)
        assert (result.returncode, result.stderr) == (0, "")
        with Image.open(tmp_path / picture) as image:
            assert image.width == 200
            assert image.convert("RGB").getcolors(50) is None
            assert (image.n_frames > 4) == (picture == "a.gif")


def test_a_window_with_no_display_points_to_export(huntbox, record):
    path = record("tomb", "classic", 5)
    assert_refused(huntbox("replay", path), "no display", "--export")
    assert_refused(huntbox("replay", path, "--export", "a.png", "--to", 6), "step 5")


def test_the_timeline_is_dragged_in_a_real_window(desktop, record):
    desktop.open("replay", record("tomb", "classic", 1500))
    _, _, width, height = desktop.box()
    track = height - 52

    def is_played(share):
        red, _, blue = desktop.screenshot().getpixel((round(width * share), track))
        return red > blue + 100

    desktop.press("space")
    assert not is_played(0.5)
    desktop.drag((40, track), (width * 0.6, track))
    wait_for(lambda: is_played(0.5) and not is_played(0.7), "the timeline to follow the drag")
    desktop.press("Home")
    wait_for(lambda: not is_played(0.1), "a jump to the start")
    result = desktop.finish()
    assert (result.returncode, result.stderr) == (0, "")
