import os
from pathlib import Path

import pytest

from huntbox.core.recording import Opening
from huntbox.core.session import Session
from huntbox.storage import saves
from huntbox.storage.recordings import read_recording, write_recording
from huntbox.storage.saves import Autosaver, automatic_saves
from tests.support.counting import COUNTING, session_after


def saved_steps():
    return sorted(read_recording(path).steps for path in automatic_saves())


def test_a_game_is_saved_however_it_is_left():
    with pytest.raises(KeyboardInterrupt), Autosaver(session_after(1, 1), automatic=True):
        raise KeyboardInterrupt
    assert saved_steps() == [2]


def test_a_window_saves_only_when_a_save_is_due(monkeypatch):
    autosaver = Autosaver(session_after(1), automatic=True)
    monkeypatch.setattr(saves, "SAVE_GAP", 1e9)
    autosaver.save_if_due()
    assert saved_steps() == []
    monkeypatch.setattr(saves, "SAVE_GAP", 0)
    autosaver.save_if_due()
    assert saved_steps() == [1]


def test_a_finished_game_leaves_its_recording_but_no_save(tmp_path):
    with Autosaver(session_after(2, goal=4), tmp_path / "game.json", automatic=True) as autosaver:
        autosaver.save()
        assert saved_steps() == [1]
        autosaver.session.step([2])
    assert saved_steps() == []
    assert read_recording(tmp_path / "game.json").finished


def test_two_games_resumed_from_one_save_keep_both():
    Autosaver(session_after(1), automatic=True).save()
    [save] = automatic_saves()
    first, second = (
        Autosaver(session_after(1, 1), resumed=save),
        Autosaver(session_after(1, 2, 2), resumed=save),
    )
    for autosaver in first, second, first, second:
        autosaver.save()
    assert saved_steps() == [2, 3]


def test_the_oldest_saves_are_pruned(monkeypatch):
    monkeypatch.setattr(saves, "KEPT_SAVES", 3)
    for steps in range(1, 6):
        Autosaver(session_after(*[1] * steps), automatic=True).save()
        os.utime(automatic_saves()[0], (steps, steps))
    assert saved_steps() == [3, 4, 5]


def test_an_unwritable_data_folder_warns_once(data_folder, capsys):
    (data_folder / "saves").touch()
    with Autosaver(session_after(1), automatic=True) as autosaver:
        autosaver.save()
        autosaver.save()
    assert capsys.readouterr().err.count("Warning") == 1
    assert not autosaver.is_saved


def test_a_new_game_in_the_window_overwrites_no_file(tmp_path):
    own, record = tmp_path / "own.json", tmp_path / "game.json"
    write_recording(own, session_after(1).recording())
    with Autosaver(session_after(1, 1), record, resumed=own) as autosaver:
        autosaver.switch(session_after(1, 1, 1), abandon=True)
    files = own, record, tmp_path / "game-2.json"
    assert [read_recording(path).steps for path in files] == [2, 2, 3]
    assert saved_steps() == [3]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="Windows has no named pipes as files")
def test_a_stream_gets_the_recording_of_every_game(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)) as reader:
        with Autosaver(session_after(1), pipe) as autosaver:
            autosaver.switch(session_after(1, 1))
        assert reader.read().count("huntbox-recording") == 2
    assert not (tmp_path / "pipe-2").exists()


def test_a_retry_drops_the_abandoned_save():
    with Autosaver(session_after(1), automatic=True) as autosaver:
        autosaver.save()
        autosaver.switch(session_after(1, 1), abandon=True)
    assert saved_steps() == [2]


def test_the_command_that_resumes_a_file_names_its_bots():
    session = Session(COUNTING, Opening("plain", 7, 100, ("random", "cmd:node bot.js")))
    assert Autosaver(session, automatic=True).resume_command == "huntbox resume"
    command = Autosaver(session, resumed=Path("game.json")).resume_command
    assert command == 'huntbox resume game.json --bot "cmd:node bot.js"'
