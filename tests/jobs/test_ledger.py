"""The ledger keeps what was finished, whatever happens to the run."""

import sys

import pytest

from huntbox.core.errors import BadInput
from huntbox.jobs.ledger import Ledger, recorded_settings

SETTINGS = {"seed": 1, "bots": {"ann": "a", "bob": "b"}, "sizes": (1, 2)}
VERSION_1 = (
    '{"format":"huntbox-ledger","version":1,"kind":"test","settings":{"seed":1}}\n'
    '[0,{"score":[1.5,"é"]},"bdefc8d44f2b0046"]\n'
)


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "ledger.jsonl"
    with Ledger(path, "test", SETTINGS) as ledger:
        for number in 2, 0, 1:
            ledger.add(number, {"number": number})
    return path


def numbers(path):
    with Ledger(path, "test", SETTINGS) as ledger:
        return [result["number"] for result in ledger.results()]


def test_results_come_back_in_the_order_of_their_jobs(path):
    assert numbers(path) == [0, 1, 2]
    assert recorded_settings(path, "test")["seed"] == 1
    assert recorded_settings(path.with_name("other"), "test") is None


def test_a_ledger_of_the_first_release_still_opens(tmp_path):
    (path := tmp_path / "old").write_text(VERSION_1, encoding="utf-8")
    with Ledger(path, "test", {"seed": 1}) as ledger:
        assert list(ledger.results()) == [{"score": [1.5, "é"]}]


def test_a_ledger_cut_anywhere_loses_only_what_was_cut(path):
    whole = path.read_bytes()
    for size in range(len(whole)):
        path = path.with_name(f"cut{size}")  # Rewriting one file makes Linux wait for the disk.
        path.write_bytes(whole[:size])
        with Ledger(path, "test", SETTINGS) as ledger:
            assert len(ledger) == max(whole[: size + 1].count(b"\n") - 1, 0)
            for number in range(3):
                if number not in ledger:
                    ledger.add(number, {"number": number})
        assert numbers(path) == [0, 1, 2]


def test_a_damaged_line_is_skipped(path):
    path.write_bytes(path.read_bytes().replace(b'{"number":0}', b'{"number":9}'))
    assert numbers(path) == [1, 2]


def test_windows_line_ends_change_nothing(path):
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert numbers(path) == [0, 1, 2]


@pytest.mark.parametrize(
    ("kind", "change", "words"),
    [
        ("test", {"seed": 2}, "seed was 1 and is now 2"),
        ("test", {"bots": {"ann": "a", "bob": "c"}}, 'bots: bob was "b" and is now "c"'),
        ("test", {"more": None}, "more has been added"),
        ("test", {"bots": {"ann": "a"}}, "bots: bob has been left out"),
        ("sweep", {}, "not the ledger of a sweep"),
    ],
)
def test_another_run_is_refused_and_the_file_left_alone(path, kind, change, words):
    before = path.read_bytes()
    with pytest.raises(BadInput, match=words):
        Ledger(path, kind, SETTINGS | change)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"my notes", "not the ledger"),
        (b"[1]\n", "not the ledger"),
        (b"\xff\xfe\x00\n", "not the ledger"),
        (b'{"format":"huntbox-ledger","version":2}\n', "Upgrade"),
    ],
)
def test_a_file_of_another_format_is_refused_and_left_alone(path, content, words):
    path.write_bytes(content)
    with pytest.raises(BadInput, match=words):
        Ledger(path, "test", SETTINGS)
    assert path.read_bytes() == content


def test_two_runs_cannot_share_a_ledger(path):
    with Ledger(path, "test", SETTINGS), pytest.raises(BadInput, match="another test is using"):
        Ledger(path, "test", SETTINGS)


def test_an_empty_or_discarded_ledger_leaves_no_file(path):
    with Ledger(path, "test", SETTINGS) as ledger:
        ledger.discard()
    assert not path.exists()
    with Ledger(path, "test", SETTINGS):
        assert path.exists()
    assert not path.exists()


def test_an_unwritable_place_is_bad_input(tmp_path):
    with pytest.raises(BadInput, match="cannot be written"):
        Ledger(tmp_path / "missing" / "ledger", "test", {})


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows locks open files")
def test_a_ledger_that_a_spreadsheet_holds_is_to_be_closed(path):
    import _winapi

    share_only_reading = 1
    handle = _winapi.CreateFile(
        str(path), _winapi.GENERIC_READ, share_only_reading, 0, _winapi.OPEN_EXISTING, 0, 0
    )
    with pytest.raises(BadInput, match="Close it"):
        Ledger(path, "test", SETTINGS)
    _winapi.CloseHandle(handle)
