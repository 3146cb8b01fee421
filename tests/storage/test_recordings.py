import json

import pytest

from huntbox.core.errors import BadInput
from huntbox.storage import recordings
from huntbox.storage.recordings import read_recording, recording_text, write_recording
from tests.support.counting import session_after


@pytest.fixture
def text():
    session = session_after(1, 1, 2)
    session.intervene("halve")
    return recording_text(session.recording())


def refusal(tmp_path, text):
    path = tmp_path / "game.json"
    path.write_text(text)
    with pytest.raises(BadInput) as caught:
        read_recording(path)
    assert str(caught.value).startswith(str(path))
    return str(caught.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_it_reads_back_whole_even_if_windows_saved_it(tmp_path, text, encoding):
    (tmp_path / "game.json").write_text(text, encoding, newline="\r\n")
    assert recording_text(read_recording(tmp_path / "game.json")) == text


def test_a_file_cut_anywhere_is_refused(tmp_path, text):
    for end in range(1, len(text) - 1, 7):
        assert "cut short" in refusal(tmp_path, text[:end])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": "other"}, "not a Huntbox recording"),
        ({"version": 2}, "newer"),
        ({"version": True}, "format version"),
        ({"seed": -1}, "at seed"),
        ({"seed": 1.5}, "at seed"),
        ({"start": float("nan")}, "impossible number"),
        ({"actions": [[0, [1]]]}, "at actions.0.0"),
        ({"actions": [[10**12, [1]]]}, "more than"),
        ({"digests": []}, "at digests"),
        ({"interventions": [[4, "halve"]]}, "after its last step"),
    ],
)
def test_a_malformed_file_is_refused_with_its_cause(tmp_path, text, change, cause):
    assert cause in refusal(tmp_path, json.dumps(json.loads(text) | change))


def test_other_formats_and_deeply_nested_files_are_refused(tmp_path):
    assert "not a Huntbox recording" in refusal(tmp_path, "Player,1,2,3")
    assert "nested too deeply" in refusal(tmp_path, '{"a":' + "[" * 100_000)


def test_nothing_too_large_to_open_is_written_or_read(tmp_path, text, monkeypatch):
    monkeypatch.setattr(recordings, "SIZE_LIMIT", 100)
    assert "larger than" in refusal(tmp_path, text)
    with pytest.raises(BadInput, match="limit"):
        write_recording(tmp_path / "new.json", session_after(1).recording())
