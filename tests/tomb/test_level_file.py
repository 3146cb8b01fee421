"""Reading, writing and finding levels."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from huntbox.core.errors import BadInput
from huntbox.tomb.files.level_file import find_level, read_level, write_level
from huntbox.tomb.level import Level
from huntbox.tomb.rules.outcome import Outcome
from huntbox.tomb.rules.rulesets import Rules
from tests.tomb.playing import played

GOOD = "Player,1,2,3\nTreasure,4,5\n"


@pytest.fixture
def read(tmp_path):
    def read(text, rules="classic"):
        (tmp_path / "level.csv").write_text(text, encoding="utf-8", newline="")
        return read_level(tmp_path / "level.csv", rules)

    return read


def test_an_untidy_file_reads_like_a_clean_one(read):
    text = "\ufeffZombie, 7.5 ,-8,\r\nTreasure,4,5,,\r\n sandwich,1e3,0\r\nPlayer,1,2,3.0"
    assert read(text) == Level(1 + 2j, 3, 4 + 5j, (7.5 - 8j,), (1000,))


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("Treasure,4,5", None, "no Player row"),
        ("Player,1,2,3\nZombie,1,2", None, "no Treasure row"),
        (GOOD + "Player,1,2,3", 3, "second Player row, after the one on line 1"),
        (GOOD + "\nTreasure,1,2", 4, "second Treasure row"),
        (GOOD + "Ghost,1,2", 3, "unknown type 'Ghost'"),
        (GOOD + "Zombie,1", 3, "y is missing"),
        (GOOD + "Zombie,,2", 3, "x is missing"),
        (GOOD + "Zombie,nan,2", 3, "not a finite number"),
        (GOOD + "Zombie,1,5,2,5", 3, "4 values, not 2"),
        (GOOD + "Zombie,0,-100000.5", 3, "out of range"),
        ("Player,1,2\nTreasure,4,5", 1, "energy is missing"),
        ("Player,1,2,-1\nTreasure,4,5", 1, "negative"),
        ("Player,1,2,2.5\nTreasure,4,5", 1, "not a whole number"),
        ("Player,1,2,1e99\nTreasure,4,5", 1, "too large"),
    ],
)
def test_a_wrong_level_is_refused_with_the_line_and_the_cause(read, text, line, cause):
    with pytest.raises(BadInput, match=cause) as refusal:
        read(text)
    assert (refusal.value.file.name, refusal.value.line) == ("level.csv", line)
    assert refusal.value.cure


def test_the_limits_are_inclusive(read):
    text = GOOD + "Zombie,100000,-100000\n" * 9_998
    assert read(text).rows == 10_000
    with pytest.raises(BadInput, match="line 10001: the level has more than 10,000 rows"):
        read(text + "Sandwich,1,1")


def test_an_encounter_level_needs_encounter_rules_and_the_other_way_round(read):
    encounter = "Player,1,2,3\nZombie,4,5\nSandwich,6,7\n"
    assert read(encounter, "encounter").treasure is None
    with pytest.raises(BadInput, match="use --rules encounter"):
        read(encounter)
    for extra in "Treasure,1,1", "Zombie,1,1", "Sandwich,1,1":
        with pytest.raises(BadInput, match="encounter rules need one Zombie row"):
            read(encounter + extra, "encounter")


points = st.builds(complex, *[st.floats(-100_000, 100_000) | st.just(123.456)] * 2)


@given(st.builds(Level, points, st.integers(0, 10**15), points, st.tuples(points), st.tuples()))
def test_a_written_level_reads_back_exactly(tmp_path_factory, level):
    path = tmp_path_factory.getbasetemp() / "written.csv"
    write_level(path, level)
    assert read_level(path) == level


def test_the_default_level_is_looked_for_in_order_and_announced(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert find_level(None, "classic").name == "classic.csv"
    assert "bundled" in capsys.readouterr().err
    for name in "res/IO/environment.csv", "res/environment.csv":
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).touch()
        assert find_level(None, "classic") == Path(name)
        assert capsys.readouterr() == ("", f"Level: {name}\n")


@pytest.mark.parametrize("rules", Rules)
def test_every_bundled_level_can_be_won(rules, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    level = read_level(find_level(None, rules), rules)
    bot = "planner" if rules.properties.has_walls else "autopilot"
    assert played(level, bot, rules, max_ticks=3000).scores()[0][0] == 1


def test_the_level_at_the_root_can_be_won():
    level = read_level(Path(__file__).parents[2] / "res" / "environment.csv")
    assert played(level, "autopilot").outcome == Outcome.WON
