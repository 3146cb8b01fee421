"""A labyrinth as a level file and in a recording."""

import pytest

from huntbox.core.errors import BadInput
from huntbox.tomb.files.level_file import BUNDLED, find_level, level_text, read_level
from huntbox.tomb.files.level_generator import generate_level
from huntbox.tomb.files.start import read_start, start_of
from huntbox.tomb.game import GAME

BASE = "Player,100,100,9\nTreasure,900,100\n"
EVERY_ROW = BASE + (
    "Mummy,300,300\nJackal,400,300\nPharaoh,800,300\nTrap,200.5,100\nKey,100,200,red\n"
    "Door,600,0,32,96,red\nWall,0.1,400.7,0.2e2,33.3\nLook,crypt\n"
)


@pytest.fixture
def read(tmp_path):
    def read_text(text, rules="labyrinth"):
        (tmp_path / "level.csv").write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_level(tmp_path / "level.csv", rules)

    return read_text


def test_a_level_survives_its_file_and_a_recording(read):
    for level in read(EVERY_ROW), generate_level(1, rules="labyrinth"):
        assert read(level_text(level)) == level == read_start(start_of(level))[0]
        assert level.rows == level_text(level).count("\n")


def test_a_wall_is_written_as_it_was_typed(read):
    assert "Wall,0.1,400.7,20,33.3\n" in level_text(read(EVERY_ROW))


def test_a_spreadsheet_s_file_reads_like_a_clean_one(read):
    saved = EVERY_ROW.upper().replace(",", ";").replace(".", ",").replace("\n", ";;\r\n")
    assert read(saved.encode("utf-16")) == read(EVERY_ROW)


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("Wall,0,0,10", "height is missing"),
        ("Wall,0,0,0.9,10", "width is 0.9. Make it 1 or more"),
        ("Wall,1,0,100000,10", "takes it out of range"),
        ("Wall,0,0,10,10,red", "has 5 values, not 4"),
        ("Door,0,0,10,10", "colour is missing. Write red, green, blue or gold"),
        ("Key,0,0,pink", "'pink', is unknown"),
        ("Look,dark", "Write sandstone, crypt, jade or royal"),
        ("Wal,0,0,10,10", "Did you mean Wall"),
        ("Mummy,486.1,500\nWall,500,400,10,200", "Mummy starts in a wall.*14 or more"),
        ("Key,505,500,red\nDoor,500,400,10,200,red", "Key starts in a wall or a door"),
    ],
)
def test_a_bad_row_is_refused_with_its_line(read, row, words):
    with pytest.raises(BadInput, match=f"line 3: .*{words}"):
        read(BASE + row)


def test_there_is_one_pharaoh_at_most(read):
    with pytest.raises(BadInput, match="line 4: there is a second Pharaoh"):
        read(BASE + "Pharaoh,1,1\nPharaoh,2,2")


def test_a_labyrinth_holds_500_things_and_more_walls(read):
    full = BASE + "Trap,500,500\n" * 498
    assert read(full + "Wall,0,0,9,9\n" * 600).rows == 1100
    with pytest.raises(BadInput, match="more than 500 rows that are not walls"):
        read(full + "Trap,500,500")


@pytest.mark.parametrize("rules", ["classic", "encounter", "restless"])
def test_other_rules_refuse_a_labyrinth_and_point_to_its_own(read, rules):
    with pytest.raises(BadInput, match=r"line 3: .* Use --rules labyrinth"):
        read(EVERY_ROW, rules)
    with pytest.raises(BadInput, match="Use --rules labyrinth"):
        GAME.begin(rules, start_of(read(EVERY_ROW)), 0)


def test_a_header_that_begins_with_a_labyrinth_s_word_still_reads_under_other_rules(read):
    assert read("Key,x,y,energy\n" + BASE, "classic") == read(BASE, "classic")


@pytest.mark.parametrize("wall", [[5, 5, 5, 9], [5, 5, 9], [0, 0, 1e9, 9], "wall"])
def test_a_recording_with_a_bad_wall_is_refused(read, wall):
    start = start_of(read(EVERY_ROW))
    start["layout"]["walls"] = [wall]
    with pytest.raises(BadInput, match=r"malformed at layout\.walls\.0"):
        read_start(start)


@pytest.mark.parametrize(("key", "is_warned"), [("", True), ("Key,100,200,red\n", False)])
def test_a_run_warns_of_a_missing_key_and_still_plays(huntbox, tmp_path, key, is_warned):
    (level := tmp_path / "level.csv").write_text(BASE + "Door,600,0,32,768,red\n" + key)
    result = huntbox("tomb", "run", str(level), "--rules", "labyrinth", "--max-ticks", "5")
    assert ("there is no red key" in result.stderr) == is_warned
    assert "after 5 ticks" in result.stderr and result.stdout == ""


def test_the_course_s_level_is_not_the_default_labyrinth(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "res").mkdir()
    (tmp_path / "res/environment.csv").write_text(BASE)
    assert find_level(None, "restless").name == "environment.csv"
    assert find_level(None, "labyrinth") == BUNDLED / "labyrinth.csv"
