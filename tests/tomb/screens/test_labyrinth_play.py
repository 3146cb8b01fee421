from dataclasses import replace
from typing import get_args

import pytest

from huntbox.core.recording import Opening
from huntbox.core.replay import Replay
from huntbox.core.session import Session
from huntbox.drawing.replay_screen import ReplayScreen
from huntbox.tomb.files.level_generator import generate_level
from huntbox.tomb.files.start import start_of
from huntbox.tomb.game import GAME
from huntbox.tomb.labyrinth_view import Enemy
from huntbox.tomb.rules import events
from huntbox.tomb.rules.labyrinth.enemy import EnemyKind
from huntbox.tomb.rules.outcome import Outcome
from huntbox.tomb.rules.rulesets import Rules
from huntbox.tomb.rules.zombie import Mood
from huntbox.tomb.screens.controls import target_of
from huntbox.tomb.screens.messages import ending_in_words, play_time
from huntbox.tomb.screens.play_screen import Navigation, PlayScreen
from huntbox.tomb.screens.playable_level import PlayableLevel
from huntbox.tomb.screens.scoreboard import STRIP_HEIGHT
from huntbox.tomb.screens.sounds import tune_of
from huntbox.tomb.screens.stages import replay_stage
from tests.tomb.labyrinth.building import labyrinth
from tests.tomb.playing import HERE
from tests.tomb.screens.screen_driver import ScreenDriver


@pytest.fixture
def play(context, monkeypatch):
    def open_(**things):
        monkeypatch.setattr(PlayScreen, "par", 1500)  # The planner would take long to find one.
        playable = PlayableLevel(labyrinth(**things).level, Rules.LABYRINTH, "mine.csv")
        context.screens.push(screen := PlayScreen(context, playable, Navigation()))
        return screen, ScreenDriver(context.screens, STRIP_HEIGHT, monkeypatch)

    return open_


def test_the_large_map_pauses_and_opens_by_key_or_by_a_click_on_the_small_one(play):
    screen, driver = play()
    driver.hold("right", 0.2)
    for open_map in lambda: driver.press("v"), lambda: driver.click(960 + 100j):
        open_map()
        assert "closes the map" in driver.text() and screen.is_paused
        driver.hold("right", 0.1)
        assert "closes the map" not in driver.text() and not screen.is_paused
    assert screen.scene.energy == 30, "The click must not fire."


def test_space_keeps_its_shot_without_a_target_and_a_win_is_told_truly(play):
    screen, driver = play(treasure=90 + 0j, zombies=[-290 + 0j])
    driver.press("space", "space")
    driver.run(0.1)
    assert "no target" in driver.text() and screen.scene.energy == 30
    driver.hold("right", 2)
    assert "She found her way in" in driver.text() and "par 1:15.00" in driver.text()


@pytest.mark.parametrize(
    ("enemies", "chosen"),
    [
        ("jackal chasing 50, zombie chasing 120", 1),
        ("zombie asleep 50, mummy chasing 120", 1),
        ("mummy dazed 50, zombie chasing 120, zombie chasing 90", 2),
        ("zombie chasing 50, pharaoh dazed 140", 1),
        ("pharaoh aiming 50, jackal charging 60, zombie chasing 165", None),
        ("jackal asleep 164", 0),
    ],
)
def test_space_fires_where_a_shot_does_most_good(enemies, chosen):
    seen = tuple(
        Enemy(number, HERE + int(gap), Mood(mood), kind=EnemyKind(kind), aim=0j, shots_to_kill=1)
        for number, (kind, mood, gap) in enumerate(map(str.split, enemies.split(",")))
    )
    target = target_of(replace(labyrinth().scene(), zombies=seen))
    assert (target and target.id) == chosen


def test_each_event_has_its_own_sound_and_the_pharaoh_has_two_more():
    kinds = get_args(events.LabyrinthEvent)
    happenings = [kind(*[0] * len(kind.__slots__)) for kind in kinds]
    happenings += events.Struck(7, 0j, is_hurt=True), events.Hit(7, 0j), events.Hit(6, 0j)
    tunes = {tune_of(event, pharaoh=7) for event in happenings}
    assert len(tunes - {None}) == len(happenings)


@pytest.mark.parametrize(
    ("outcome", "words"),
    [(Outcome.SPIKED, "A trap"), (Outcome.CURSED, "A curse"), (Outcome.EXHAUSTED, "The pharaoh")],
)
def test_a_loss_names_its_cause(outcome, words):
    assert words in ending_in_words(replace(labyrinth().scene(), outcome=outcome))


def test_only_a_labyrinth_counts_minutes():
    times = [play_time(ticks, Rules.LABYRINTH) for ticks in (1199, 1200, 2469)]
    assert times == ["59.95 s", "1:00.00", "2:03.45"]
    assert play_time(1200, Rules.RESTLESS) == "60.00 s"


@pytest.mark.parametrize("rules", [Rules.LABYRINTH, Rules.RESTLESS])
def test_only_a_labyrinth_s_replay_has_a_large_map(context, monkeypatch, rules):
    session = Session(GAME, Opening(rules, 0, start_of(generate_level(1)), ("person",)))
    replay = Replay(GAME, session.recording())
    context.screens.push(ReplayScreen(replay_stage(replay.match, context.pictures), replay))
    driver = ScreenDriver(context.screens, 0, monkeypatch)
    for open_map in lambda: driver.press("v"), lambda: driver.click(960 + 100j):
        open_map()
        assert ("closes the map" in driver.text()) == rules.properties.has_walls
        driver.press("tab")
        assert "closes the map" not in driver.text()
