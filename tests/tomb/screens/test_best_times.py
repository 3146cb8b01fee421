import pytest

from huntbox.tomb.files.best_times import FILE_NAME, BestTimes, stars_for


@pytest.mark.parametrize(("ticks", "stars"), [(100, 3), (101, 2), (135, 2), (136, 1), (9999, 1)])
def test_stars_against_a_par_of_100(ticks, stars):
    assert stars_for(ticks, 100) == stars


def test_only_a_better_time_is_kept():
    assert [BestTimes().record("ring", ticks) for ticks in (90, 90, 95, 80)] == [1, 0, 0, 1]
    assert (BestTimes().best("ring"), BestTimes().best("ankh")) == (80, None)


def test_a_version_1_file_opens(data_folder):
    line = b'{"version": 1, "level": "ring", "ticks": 181}\r\n'
    (data_folder / FILE_NAME).write_bytes(b"\xef\xbb\xbf" + line + b"\r\n")
    assert BestTimes().best("ring") == 181


def test_two_games_at_once_lose_nothing():
    one, other = BestTimes(), BestTimes()
    one.record("ring", 70)
    other.record("ankh", 200)
    assert not other.record("ring", 75)
    assert (BestTimes().best("ring"), BestTimes().best("ankh")) == (70, 200)


@pytest.mark.parametrize(
    "line",
    [
        b'{"version": 2, "level": "ring", "ticks": 5}\n',
        b'{"version": 1, "level": "ring", "ti',
        b'{"version": 1, "level": "ring", "ticks": true}\n',
        b'{"version": 1, "level": "ring", "ticks": -4}\n',
        b"\x00\xff\xfe\x00",
        pytest.param(b"[" * 100_000, id="deep"),
    ],
)
def test_a_damaged_or_newer_line_is_reported_once_and_kept(data_folder, capsys, line):
    before = b'{"version": 1, "level": "ankh", "ticks": 7}\n' + line
    (data_folder / FILE_NAME).write_bytes(before)
    assert BestTimes().record("ring", 90)
    assert capsys.readouterr().err.count("line 2 is damaged or from a newer") == 1
    assert (data_folder / FILE_NAME).read_bytes().startswith(before)
    assert (BestTimes().best("ring"), BestTimes().best("ankh")) == (90, 7)


def test_an_unwritable_folder_warns_once_and_play_goes_on(tmp_path, monkeypatch, capsys):
    (tmp_path / "file").touch()
    monkeypatch.setenv("HUNTBOX_DATA", str(tmp_path / "file" / "data"))
    best_times = BestTimes()
    assert best_times.record("ring", 90) and best_times.record("ring", 80)
    assert best_times.best("ring") == 80
    assert capsys.readouterr().err.count("cannot be saved") == 1
