from dataclasses import replace

import pytest

from huntbox.core.replay import resume
from huntbox.drawing.input import Click
from huntbox.storage.recordings import read_recording
from huntbox.storage.saves import Autosaver, automatic_saves
from huntbox.tomb.actions import Action
from huntbox.tomb.commands import show_screens
from huntbox.tomb.events import Ate, Bitten, Ended, Fired, Hit, Missed, Woke
from huntbox.tomb.files.campaign import CAMPAIGN
from huntbox.tomb.files.course_output import CourseOutput
from huntbox.tomb.game import GAME
from huntbox.tomb.level import Level
from huntbox.tomb.rules.outcome import Outcome
from huntbox.tomb.rules.rulesets import Rules
from huntbox.tomb.screens.challenge import Challenge
from huntbox.tomb.screens.choosing import CampaignScreen
from huntbox.tomb.screens.logbook import Logbook
from huntbox.tomb.screens.playing import PlayScreen, Ways
from huntbox.tomb.screens.progress import Progress
from huntbox.tomb.screens.scoreboard import STRIP_HEIGHT
from huntbox.tomb.screens.tunes import DRY_CLICK, STAR, tune_of
from tests.tomb.screens.rig import CORRIDOR, Rig, pixel_of

ROOMY = Level(300 + 400j, 9, 900 + 700j, (900 + 100j,))


@pytest.fixture
def play(sitting, monkeypatch):
    def open_(level, rules=Rules.CLASSIC):
        sitting.screens.push(PlayScreen(sitting, Challenge(level, rules, "mine.csv"), Ways()))
        return Rig(sitting.screens, STRIP_HEIGHT, monkeypatch)

    return open_


@pytest.fixture
def campaign(sitting, monkeypatch):
    sitting.screens.push(CampaignScreen(sitting))
    return Rig(sitting.screens, STRIP_HEIGHT, monkeypatch)


@pytest.fixture
def replayed(sitting, tmp_path):
    """The game so far, as its recording plays it again."""

    def match(name="game.json"):
        sitting.logbook.save()
        return resume(GAME, read_recording(tmp_path / name)).match

    return match


def at(point):
    return pixel_of(point, CORRIDOR, STRIP_HEIGHT)


def test_the_clock_waits_for_the_first_move_and_stops_for_a_pause(play, replayed):
    rig = play(ROOMY)
    rig.run(1)
    assert "The clock starts" in rig.look() and "0.00 s" in rig.look()
    rig.hold("d", 1)
    for pause in (lambda: rig.press("p")), rig.screen.on_blur:
        pause()
        ticks = replayed().ticks
        rig.run(1)
        assert "Paused" in rig.look() and replayed().ticks == ticks
        rig.hold("a", 0.5)
        assert replayed().ticks > ticks


@pytest.mark.parametrize(
    ("keys", "way"),
    [(["left"], -1), (["w"], -1j), (["s", "right"], (1 + 1j) / 2**0.5), (["a", "d"], 0)],
)
def test_a_tap_too_brief_to_be_held_takes_one_step(play, replayed, keys, way):
    rig = play(ROOMY)
    rig.press(*keys)
    rig.run(0.5)
    assert replayed().position == pytest.approx(ROOMY.start + 10 * way)


def test_she_walks_to_a_click_and_stays_there(play, replayed):
    rig = play(ROOMY)
    rig.click(at(404 + 333j))
    rig.run(1)
    there = replayed().position
    assert abs(there - (404 + 333j)) <= 7.5
    rig.run(0.05)
    assert replayed().position == there


def test_a_held_button_leads_her_and_a_key_overrules_it(play, replayed):
    rig = play(ROOMY)
    rig.screen.held.add("mouse left")
    rig.screen.on_press(Click(at(0 + 400j)))
    rig.screen.pointer = at(300 + 700j)
    rig.screen.on_move(rig.screen.pointer)
    rig.run(0.5)
    assert replayed().position.real == 300 and replayed().position.imag > 480
    rig.hold("left", 0.5)
    assert replayed().position.real < 220


def test_a_win_is_printed_recorded_heard_and_given_stars(play, sitting, replayed, capsys):
    rig = play(replace(CORRIDOR, sandwiches=(200 + 400j,)))
    rig.wait_for("par ")
    rig.hold("right", 4)
    assert "The treasure is hers!" in rig.look() and "She made the par" in rig.look()
    assert capsys.readouterr().out == "5,success!\n"
    assert replayed().outcome is Outcome.WON and not automatic_saves()
    events = Ate(0, 0j), Fired(0j, 0j), Hit(0, 0j), Ended(Outcome.WON)
    assert sitting.speaker.heard == [*map(tune_of, events), *STAR]


def test_restless_she_fires_at_a_click_but_not_at_the_one_that_starts(play, sitting, replayed):
    rig = play(ROOMY, Rules.RESTLESS)
    rig.click(at(300 + 100j))
    rig.run(0.2)
    assert replayed().energy == 9
    rig.click(at(300 + 100j))
    rig.run(0.1)
    assert replayed().scene().bullet.direction == pytest.approx(-1j)
    assert "-3" in rig.look()
    rig.run(0.4)
    assert "miss" in rig.look() and tune_of(Missed(0j)) in sitting.speaker.heard
    assert (replayed().energy, replayed().position) == (6, ROOMY.start)


def test_restless_can_be_won_with_the_keyboard_alone(play, replayed):
    rig = play(CORRIDOR, Rules.RESTLESS)
    rig.hold("right", 0.5)
    rig.press("space")
    rig.run(0.3)
    rig.hold("right", 2)
    assert replayed().outcome is Outcome.WON


def test_a_wasted_shot_is_explained(play):
    rig = play(replace(ROOMY, energy=3), Rules.RESTLESS)
    rig.press("return", "space")
    rig.run(2)
    assert "Out of energy" in rig.look() and "she needs 3 energy" in rig.look()


def test_a_dry_pistol_and_a_fatal_bite_are_explained(play, sitting):
    rig = play(replace(CORRIDOR, energy=0, sandwiches=(900 + 100j,)), Rules.RESTLESS)
    rig.press("space", "space")
    rig.run(0.1)
    assert "no energy" in rig.look()
    rig.run(5)
    assert "Caught!" in rig.look() and "A bite takes 3" in rig.look()
    assert {DRY_CLICK, tune_of(Woke(0, 0j)), tune_of(Bitten(0, 0j))} <= set(sitting.speaker.heard)


def test_retry_is_instant_and_overwrites_no_recording(play, replayed):
    rig = play(ROOMY)
    rig.hold("right", 0.5)
    rig.press("r")
    assert "0.00 s" in rig.look()
    rig.hold("left", 0.25)
    assert replayed().position.real > 300 > replayed("game-2.json").position.real
    assert len(automatic_saves()) == 1


def test_m_mutes(play, sitting):
    rig = play(ROOMY)
    rig.press("m")
    assert sitting.speaker.is_muted and "unmute" in rig.look()


def test_a_level_that_is_won_before_a_step_shows_its_card(play):
    rig = play(Level(5j, 2, 5j))
    rig.run(1.5)
    assert "The treasure is hers!" in rig.look()
    rig.screen.on_escape()
    rig.run(0.05)
    assert rig.screen.is_done


def test_the_campaign_keeps_the_best_time_and_leads_on(campaign):
    first, second = CAMPAIGN[:2]
    assert "0 of 36" in campaign.look() and first.lesson in campaign.look()
    campaign.press("return", "space")
    campaign.run(3)
    campaign.hold("right", 7)
    slow = Progress().best(first.key)
    assert slow > first.par and "Three stars need" in campaign.look()
    campaign.press("r")
    campaign.hold("right", 7)
    assert Progress().best(first.key) <= first.par and "A new best" in campaign.look()
    campaign.press("return")
    assert second.name in campaign.look() and "The clock starts" in campaign.look()
    campaign.press("l")
    assert "3 of 36" in campaign.look()


def test_a_level_is_chosen_with_arrows_or_the_mouse(campaign):
    campaign.press("down", "right")
    assert CAMPAIGN[5].lesson in campaign.look()
    campaign.click(850 + 640j)
    assert CAMPAIGN[11].name in campaign.look() and "The clock starts" in campaign.look()


def test_the_campaign_opens_on_the_first_level_still_to_win(sitting):
    sitting.progress.record(CAMPAIGN[0].key, 999)
    assert CampaignScreen(sitting).chosen == CAMPAIGN[1]
    assert CampaignScreen(sitting, Rules.RESTLESS).chosen.rules == Rules.RESTLESS


@pytest.mark.parametrize(
    ("level", "note", "name"),
    [
        (CAMPAIGN[0].level(), CAMPAIGN[0].key, CAMPAIGN[0].name),
        (CORRIDOR, CAMPAIGN[0].key, "A saved game"),
        (CORRIDOR, ["no", "key"], "A saved game"),
    ],
)
def test_a_save_rejoins_the_campaign_only_on_its_own_level(sitting, monkeypatch, level, note, name):
    monkeypatch.setattr(show_screens, "show", lambda *arguments: None)
    show_screens.show_resumed(
        sitting, sitting.logbook.begin(level, "classic", {}), {"chamber": note}
    )
    assert name in Rig(sitting.screens, STRIP_HEIGHT, monkeypatch).look()


def test_leaving_a_resumed_file_names_that_file(tmp_path, capsys):
    file = tmp_path / "mine.json"
    with Logbook(file) as logbook:
        logbook.begin(CORRIDOR, Rules.CLASSIC, {})
    with (
        Autosaver(resume(GAME, read_recording(file)), resumed=file) as autosaver,
        Logbook(None, 0, CourseOutput, resumed=autosaver) as logbook,
    ):
        logbook.step(Action())
    assert f"huntbox resume {file}" in capsys.readouterr().err
