"""Ghosts: how they are stored, and racing one."""

import json
import os
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from huntbox.core.replay import resume
from huntbox.storage.folders import data_folder
from huntbox.storage.saves import Autosaver
from huntbox.tomb.files.best_times import BestTimes
from huntbox.tomb.files.campaign import CAMPAIGN
from huntbox.tomb.files.ghosts import MOST_GHOSTS, MOST_POINTS, Ghost, GhostGroup, Ghosts, ghost_key
from huntbox.tomb.files.level_generator import generate_level
from huntbox.tomb.files.start import read_start, start_of
from huntbox.tomb.game import GAME
from huntbox.tomb.rules.labyrinth.layout import Layout
from huntbox.tomb.rules.labyrinth.rectangle import Rectangle
from huntbox.tomb.rules.rulesets import PLAYABLE_RULES, Rules
from huntbox.tomb.screens.game_recorder import GameRecorder
from huntbox.tomb.screens.play_screen import Navigation, PlayScreen
from huntbox.tomb.screens.playable_level import PlayableLevel
from huntbox.tomb.screens.scoreboard import STRIP_HEIGHT
from tests.tomb.screens.screen_driver import CORRIDOR, ScreenDriver

STORED = Path(__file__).parent / "stored"
EMPTY_HALL = replace(CORRIDOR, zombies=())
KEY = ghost_key(EMPTY_HALL, Rules.CLASSIC)


def walk(ticks):
    return Ghost.of_win([complex(10 * tick, 5) for tick in range(ticks + 1)])


def files():
    return sorted((data_folder() / "ghosts").iterdir())


@pytest.fixture
def play(context, monkeypatch):
    def open_(playable=None, resumed=None):
        playable = playable or PlayableLevel(EMPTY_HALL, Rules.CLASSIC, "mine.csv")
        context.screens.push(PlayScreen(context, playable, Navigation(), resumed))
        return ScreenDriver(context.screens, STRIP_HEIGHT, monkeypatch)

    return open_


def win(driver, dawdle=0):
    """Stand still for some seconds, walk to the treasure, and return the card's text."""
    driver.press("p")
    driver.run(dawdle)
    driver.hold("right", 6)
    return driver.text()


def test_a_ghost_stored_in_format_1_is_found_for_its_level():
    shutil.copytree(STORED / "ghosts", data_folder() / "ghosts")
    ghost = Ghosts().best(ghost_key(CAMPAIGN[0].level(), CAMPAIGN[0].rules))
    assert (ghost.ticks, ghost.position(0)) == (70, CAMPAIGN[0].level().start)
    assert ghost.position(2.5) == CAMPAIGN[0].level().start + 25


def test_the_key_depends_on_the_content_and_the_rules_alone():
    level = generate_level(1, rules="labyrinth")
    key = ghost_key(level, Rules.LABYRINTH)
    assert key == ghost_key(read_start(start_of(level))[0], Rules.LABYRINTH)
    fewer_walls = replace(level, layout=replace(level.layout, walls=level.layout.walls[1:]))
    for other in fewer_walls, replace(level, energy=level.energy + 1):
        assert ghost_key(other, Rules.LABYRINTH) != key
    assert ghost_key(EMPTY_HALL, Rules.RESTLESS) != KEY


@settings(max_examples=10, derandomize=True, deadline=None)
@given(st.integers(1, 3 * MOST_POINTS), st.floats(0, 1))
def test_a_ghost_of_any_length_is_small_and_keeps_its_pace(ticks, share):
    ghost = walk(ticks)
    assert ghost.ticks == ticks and len(ghost.route) <= MOST_POINTS
    assert ghost.position(share * ticks) == pytest.approx(10 * share * ticks + 5j, abs=0.51)
    assert (ghost.position(-1), ghost.position(ticks + 1)) == (5j, 10 * ticks + 5j)


def test_of_two_windows_the_quicker_win_is_kept_in_either_order():
    one, other = Ghosts(), Ghosts()
    assert one.keep(KEY, walk(30), GhostGroup.OWN) and other.keep(KEY, walk(20), GhostGroup.OWN)
    assert not one.keep(KEY, walk(25), GhostGroup.OWN)
    assert not one.keep(KEY, walk(20), GhostGroup.OWN)
    assert one.best(KEY) == walk(20) and len(files()) == 1


def test_the_oldest_ghost_of_the_same_group_makes_room():
    ghosts = Ghosts()
    ghosts.keep("first", walk(9), GhostGroup.CAMPAIGN)
    ghosts.keep("first", walk(8), GhostGroup.OWN)  # a copy of the campaign's level
    ghosts.keep("floor", walk(9), GhostGroup.DESCENT)
    ghosts.keep("oldest", walk(9), GhostGroup.OWN)
    for path in files():
        os.utime(path, (1, 1))
    for number in range(MOST_GHOSTS):
        assert ghosts.best("oldest")
        ghosts.keep(f"level{number}", walk(2), GhostGroup.OWN)
    assert not ghosts.best("oldest") and ghosts.best("first") and ghosts.best("floor")


@pytest.mark.parametrize(
    "change", [{"version": 2}, {"ticks": 0}, {"route": [[1, 2]]}, {"level": "other"}, "{", "\0"]
)
def test_a_damaged_or_newer_ghost_is_ignored_with_one_note_and_left_alone(change, capsys):
    ghosts = Ghosts()
    ghosts.keep(KEY, walk(5), GhostGroup.OWN)
    (path,) = files()
    text = change if isinstance(change, str) else json.dumps(json.loads(path.read_text()) | change)
    path.write_text(text)
    assert ghosts.best(KEY) is None
    assert ghosts.keep(KEY, walk(9), GhostGroup.OWN) and ghosts.best(KEY) == walk(9)
    assert path.read_text() == text and capsys.readouterr().err.count("Warning") == 1


def test_play_goes_on_if_a_ghost_cannot_be_saved(play, capsys):
    data_folder().mkdir(parents=True, exist_ok=True)
    (data_folder() / "ghosts").touch()
    card = win(play())
    assert "Retry" in card and "ghost" not in card
    assert "the ghost cannot be saved" in capsys.readouterr().err


def test_the_player_is_told_of_a_damaged_ghost(play):
    Ghosts().keep(KEY, walk(5), GhostGroup.OWN)
    files()[0].write_text("[]")
    assert "damaged" in play().text()


@pytest.mark.parametrize("rules", PLAYABLE_RULES)
def test_the_card_says_how_she_did_against_the_ghost(play, rules):
    driver = play(PlayableLevel(EMPTY_HALL, rules, "mine.csv"))
    assert "ghost" not in driver.text()
    assert "now your ghost" in win(driver, 1)
    for dawdle, verdict in (1.5, "was 0.50 s quicker"), (0.25, "by 0.75 s"), (0.25, "tied"):
        driver.press("r")
        assert verdict in win(driver, dawdle)


def test_a_best_time_from_before_ghosts_gets_one_at_the_next_win(play):
    BestTimes().record(CAMPAIGN[0].key, 60)
    driver = play(PlayableLevel.in_campaign(CAMPAIGN[0]))
    assert "ghost" not in driver.text()
    assert "Your best is 3.00 s" in win(driver)
    driver.press("r")
    assert "Your ghost takes 3.50 s" in driver.text()


def test_the_ghost_of_a_resumed_game_has_its_whole_route(play, context):
    driver = play()
    driver.hold("right", 1)
    session = resume(GAME, context.recorder.recording())
    driver.hold("right", 2)
    unbroken = Ghosts().best(KEY)
    files()[0].unlink()
    context.recorder = GameRecorder(resumed=Autosaver(session))
    play(resumed=session.match).hold("right", 2)
    assert Ghosts().best(KEY) == unbroken and unbroken.ticks == session.match.ticks


@pytest.mark.parametrize(
    ("rules", "place", "is_seen"),
    [
        (Rules.CLASSIC, 100 + 560j, True),
        (Rules.LABYRINTH, 200 + 400j, True),
        (Rules.LABYRINTH, 100 + 560j, False),
    ],
)
def test_a_ghost_is_drawn_unless_it_is_hidden_or_behind_a_wall(play, rules, place, is_seen):
    layout = Layout(walls=(Rectangle.at(0, 448, 500, 32), Rectangle.at(0, 700, 500, 32)))
    level = replace(EMPTY_HALL, layout=layout) if rules.properties.has_walls else EMPTY_HALL
    Ghosts().keep(ghost_key(level, rules), Ghost(100, [place, place]), GhostGroup.OWN)
    driver = play(PlayableLevel(level, rules, "mine.csv"))
    driver.press("p")
    driver.run(0.5)

    def field(words):
        driver.text(), driver.text()  # The torchlight may be two frames behind.
        assert words in driver.text()
        return driver.canvas.image().crop((0, STRIP_HEIGHT, 1024, 768)).tobytes()

    shown = field("hide ghost")
    driver.press("g")
    assert (field("show ghost") != shown) == is_seen
