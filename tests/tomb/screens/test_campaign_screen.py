"""The menu of two campaigns, its previews, and the ending."""

from dataclasses import replace

import pygame
import pytest

from huntbox.display.canvas import blank_canvas
from huntbox.tomb.commands import show_screens
from huntbox.tomb.files.best_times import BestTimes
from huntbox.tomb.files.campaign import CAMPAIGN, CAMPAIGNS, LABYRINTHS, CampaignLevel
from huntbox.tomb.level import Level
from huntbox.tomb.rules.rulesets import Rules
from huntbox.tomb.screens.campaign_ending import EndingScreen
from huntbox.tomb.screens.campaign_screen import CampaignScreen
from huntbox.tomb.screens.level_preview import LevelPreview
from huntbox.tomb.screens.scoreboard import STRIP_HEIGHT
from tests.tomb.screens.screen_driver import ScreenDriver


@pytest.fixture
def menu(context, monkeypatch):
    def open_(rules=None):
        context.screens.push(CampaignScreen(context, rules))
        return ScreenDriver(context.screens, STRIP_HEIGHT, monkeypatch)

    return open_


def test_tab_or_a_click_shows_the_other_campaign_with_its_own_stars(context, menu):
    context.best_times.record(LABYRINTHS[0].key, LABYRINTHS[0].par)
    driver = menu()
    assert "The Chambers 0 of 36 The Labyrinth 3 of 36" in driver.text()
    driver.press("tab")
    assert LABYRINTHS[1].lesson in driver.text() and CAMPAIGN[0].name not in driver.text()
    driver.press("up")
    assert LABYRINTHS[9].lesson in driver.text()
    driver.click(380 + 200j)
    assert CAMPAIGN[0].lesson in driver.text()


def test_the_menu_opens_on_the_labyrinth_by_its_rules_or_after_the_chambers(context):
    assert CampaignScreen(context, Rules.LABYRINTH).chosen == LABYRINTHS[0]
    for entry in CAMPAIGN:
        context.best_times.record(entry.key, 999)
    assert CampaignScreen(context).chosen == LABYRINTHS[0]


def test_a_preview_gives_no_map_away_until_the_level_is_won(monkeypatch):
    def previews(level):
        monkeypatch.setattr(CampaignLevel, "level", lambda entry: level)
        for is_won in False, True:
            canvas = blank_canvas(124, 102)
            LevelPreview(LABYRINTHS[0]).draw(canvas, is_won=is_won)
            yield pygame.image.tobytes(canvas.as_sprite().image, "RGB")

    level, other = LABYRINTHS[0].level(), LABYRINTHS[4].level()
    other = replace(other, layout=replace(other.layout, look=level.layout.look))
    (before, after), (other_before, other_after) = previews(level), previews(other)
    assert before == other_before and after != other_after


def test_a_win_leads_to_the_next_labyrinth_and_the_last_to_the_ending(menu, monkeypatch):
    monkeypatch.setattr(CampaignLevel, "level", lambda entry: Level(300 + 300j, 3, 400 + 300j))
    driver = menu(Rules.LABYRINTH)
    driver.press("left", "left", "return")
    for entry, button in zip(LABYRINTHS[10:], ("Next level", "The end"), strict=True):
        assert entry.title in driver.text()
        driver.hold("right", 3)
        assert BestTimes().best(entry.key) and button in driver.text()
        driver.press("return")
    assert "The pharaoh is dust" in driver.text()
    assert "6 of 36 stars, and 10 levels still to win" in driver.text()
    driver.press("return")
    assert "The Labyrinth 6 of 36" in driver.text()


def test_the_ending_adds_up_the_best_times_of_a_campaign_that_is_won(context):
    for entry in LABYRINTHS:
        context.best_times.record(entry.key, 150)
    assert (
        "36 of 36 stars. Your best times add up to 1:30"
        in EndingScreen(context, CAMPAIGNS[1]).words
    )


def test_a_saved_labyrinth_resumes_in_its_campaign(context, monkeypatch):
    monkeypatch.setattr(show_screens, "show", lambda *arguments: None)
    entry = LABYRINTHS[1]
    match = context.recorder.begin(entry.level(), entry.rules, {})
    show_screens.show_resumed(context, match, {"chamber": entry.key})
    driver = ScreenDriver(context.screens, STRIP_HEIGHT, monkeypatch)
    assert entry.title in driver.text()
    driver.press("l")
    assert LABYRINTHS[-1].title in driver.text()
