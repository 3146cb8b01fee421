from dataclasses import replace

import pytest

from huntbox.core.replay import resume
from huntbox.drawing.input import Click
from huntbox.storage.recordings import read_recording
from huntbox.storage.saves import Autosaver, automatic_saves
from huntbox.tomb.actions import Action
from huntbox.tomb.commands import show_screens
from huntbox.tomb.files.best_times import BestTimes
from huntbox.tomb.files.campaign import CAMPAIGN
from huntbox.tomb.files.course_output import CourseOutput
from huntbox.tomb.game import GAME
from huntbox.tomb.level import Level
from huntbox.tomb.rules.events import Ate, Bitten, Ended, Fired, Hit, Missed, Woke
from huntbox.tomb.rules.outcome import Outcome
from huntbox.tomb.rules.rulesets import Rules
from huntbox.tomb.screens.campaign_screen import CampaignScreen
from huntbox.tomb.screens.game_recorder import GameRecorder
from huntbox.tomb.screens.play_screen import Navigation, PlayScreen
from huntbox.tomb.screens.playable_level import PlayableLevel
from huntbox.tomb.screens.scoreboard import STRIP_HEIGHT
from huntbox.tomb.screens.sounds import EMPTY_CLICK, STAR_TUNES, tune_of
from tests.tomb.screens.screen_driver import CORRIDOR, ScreenDriver, pixel_of

OPEN_LEVEL = Level(300 + 400j, 9, 900 + 700j, (900 + 100j,))


@pytest.fixture
def play(context, monkeypatch):
    def open_(level, rules=Rules.CLASSIC):
        playable = PlayableLevel(level, rules, "mine.csv")
        context.screens.push(PlayScreen(context, playable, Navigation()))
        return ScreenDriver(context.screens, STRIP_HEIGHT, monkeypatch)

    return open_


@pytest.fixture
def campaign(context, monkeypatch):
    context.screens.push(CampaignScreen(context))
    return ScreenDriver(context.screens, STRIP_HEIGHT, monkeypatch)


@pytest.fixture
def replayed(context, tmp_path):
    """Return a function that replays the recording of the game so far."""

    def match(name="game.json"):
        context.recorder.save()
        return resume(GAME, read_recording(tmp_path / name)).match

    return match


def at(point):
    return pixel_of(point, CORRIDOR, STRIP_HEIGHT)


def test_the_clock_waits_for_the_first_move_and_stops_for_a_pause(play, replayed):
    driver = play(OPEN_LEVEL)
    driver.run(1)
    assert "The clock starts" in driver.text() and "0.00 s" in driver.text()
    driver.hold("d", 1)
    for pause in (lambda: driver.press("p")), driver.screen.on_blur:
        pause()
        ticks = replayed().ticks
        driver.run(1)
        assert "Paused" in driver.text() and replayed().ticks == ticks
        driver.hold("a", 0.5)
        assert replayed().ticks > ticks


@pytest.mark.parametrize(
    ("keys", "direction"),
    [(["left"], -1), (["w"], -1j), (["s", "right"], (1 + 1j) / 2**0.5), (["a", "d"], 0)],
)
def test_a_tap_too_brief_to_be_held_takes_one_step(play, replayed, keys, direction):
    driver = play(OPEN_LEVEL)
    driver.press(*keys)
    driver.run(0.5)
    assert replayed().position == pytest.approx(OPEN_LEVEL.start + 10 * direction)


def test_the_explorer_walks_to_a_click_and_stays_there(play, replayed):
    driver = play(OPEN_LEVEL)
    driver.click(at(404 + 333j))
    driver.run(1)
    there = replayed().position
    assert abs(there - (404 + 333j)) <= 7.5
    driver.run(0.05)
    assert replayed().position == there


def test_a_held_button_follows_the_pointer_and_a_key_overrides_it(play, replayed):
    driver = play(OPEN_LEVEL)
    driver.screen.held.add("mouse left")
    driver.screen.on_press(Click(at(0 + 400j)))
    driver.screen.pointer = at(300 + 700j)
    driver.screen.on_move(driver.screen.pointer)
    driver.run(0.5)
    assert replayed().position.real == 300 and replayed().position.imag > 480
    driver.hold("left", 0.5)
    assert replayed().position.real < 220


def test_a_win_is_printed_recorded_heard_and_given_stars(play, context, replayed, capsys):
    driver = play(replace(CORRIDOR, sandwiches=(200 + 400j,)))
    driver.wait_for("par ")
    driver.hold("right", 4)
    assert "The treasure is hers!" in driver.text() and "She made the par" in driver.text()
    assert capsys.readouterr().out == "5,success!\n"
    assert replayed().outcome is Outcome.WON and not automatic_saves()
    events = Ate(0, 0j), Fired(0j, 0j), Hit(0, 0j), Ended(Outcome.WON)
    assert context.speaker.played == [*map(tune_of, events), *STAR_TUNES]


def test_in_restless_every_click_but_the_first_fires(play, context, replayed):
    driver = play(OPEN_LEVEL, Rules.RESTLESS)
    driver.click(at(300 + 100j))
    driver.run(0.2)
    assert replayed().energy == 9
    driver.click(at(300 + 100j))
    driver.run(0.1)
    assert replayed().scene().bullet.direction == pytest.approx(-1j)
    assert "-3" in driver.text()
    driver.run(0.4)
    assert "miss" in driver.text() and tune_of(Missed(0j)) in context.speaker.played
    assert (replayed().energy, replayed().position) == (6, OPEN_LEVEL.start)


def test_restless_can_be_won_with_the_keyboard_alone(play, replayed):
    driver = play(CORRIDOR, Rules.RESTLESS)
    driver.hold("right", 0.5)
    driver.press("space")
    driver.run(0.3)
    driver.hold("right", 2)
    assert replayed().outcome is Outcome.WON


def test_a_wasted_shot_is_explained(play):
    driver = play(replace(OPEN_LEVEL, energy=3), Rules.RESTLESS)
    driver.press("return", "space")
    driver.run(2)
    assert "Out of energy" in driver.text() and "she needs 3 energy" in driver.text()


def test_a_shot_without_energy_and_a_fatal_bite_are_explained(play, context):
    driver = play(replace(CORRIDOR, energy=0, sandwiches=(900 + 100j,)), Rules.RESTLESS)
    driver.press("space", "space")
    driver.run(0.1)
    assert "no energy" in driver.text()
    driver.run(5)
    assert "Caught!" in driver.text() and "A bite takes 3" in driver.text()
    tunes = {EMPTY_CLICK, tune_of(Woke(0, 0j)), tune_of(Bitten(0, 0j))}
    assert tunes <= set(context.speaker.played)


def test_retry_is_instant_and_overwrites_no_recording(play, replayed):
    driver = play(OPEN_LEVEL)
    driver.hold("right", 0.5)
    driver.press("r")
    assert "0.00 s" in driver.text()
    driver.hold("left", 0.25)
    assert replayed().position.real > 300 > replayed("game-2.json").position.real
    assert len(automatic_saves()) == 1


def test_m_mutes(play, context):
    driver = play(OPEN_LEVEL)
    driver.press("m")
    assert context.speaker.is_muted and "unmute" in driver.text()


def test_a_level_that_is_won_before_a_step_shows_its_card(play):
    driver = play(Level(5j, 2, 5j))
    driver.run(1.5)
    assert "The treasure is hers!" in driver.text()
    driver.screen.on_escape()
    driver.run(0.05)
    assert driver.screen.is_done


def test_the_campaign_keeps_the_best_time_and_opens_the_next_level(campaign):
    first, second = CAMPAIGN[:2]
    assert "0 of 36" in campaign.text() and first.lesson in campaign.text()
    campaign.press("return", "space")
    campaign.run(3)
    campaign.hold("right", 7)
    slow = BestTimes().best(first.key)
    assert slow > first.par and "Three stars need" in campaign.text()
    campaign.press("r")
    campaign.hold("right", 7)
    assert BestTimes().best(first.key) <= first.par and "A new best" in campaign.text()
    campaign.press("return")
    assert second.name in campaign.text() and "The clock starts" in campaign.text()
    campaign.press("l")
    assert "3 of 36" in campaign.text()


def test_a_level_is_chosen_with_arrows_or_the_mouse(campaign):
    campaign.press("down", "right")
    assert CAMPAIGN[5].lesson in campaign.text()
    campaign.click(850 + 640j)
    assert CAMPAIGN[11].name in campaign.text() and "The clock starts" in campaign.text()


def test_the_campaign_opens_on_the_first_level_still_to_win(context):
    context.best_times.record(CAMPAIGN[0].key, 999)
    assert CampaignScreen(context).chosen == CAMPAIGN[1]
    assert CampaignScreen(context, Rules.RESTLESS).chosen.rules == Rules.RESTLESS


@pytest.mark.parametrize(
    ("level", "note", "name"),
    [
        (CAMPAIGN[0].level(), CAMPAIGN[0].key, CAMPAIGN[0].name),
        (CORRIDOR, CAMPAIGN[0].key, "A saved game"),
        (CORRIDOR, ["no", "key"], "A saved game"),
    ],
)
def test_a_save_rejoins_the_campaign_only_on_its_own_level(context, monkeypatch, level, note, name):
    monkeypatch.setattr(show_screens, "show", lambda *arguments: None)
    match = context.recorder.begin(level, "classic", {})
    show_screens.show_resumed(context, match, {"chamber": note})
    assert name in ScreenDriver(context.screens, STRIP_HEIGHT, monkeypatch).text()


def test_leaving_a_resumed_file_names_that_file(tmp_path, capsys):
    file = tmp_path / "mine.json"
    with GameRecorder(file) as recorder:
        recorder.begin(CORRIDOR, Rules.CLASSIC, {})
    with (
        Autosaver(resume(GAME, read_recording(file)), resumed=file) as autosaver,
        GameRecorder(None, 0, CourseOutput, resumed=autosaver) as recorder,
    ):
        recorder.step(Action())
    assert f"huntbox resume {file}" in capsys.readouterr().err
