import pygame
import pytest

from huntbox.display.sound import PygameSpeaker
from huntbox.drawing.sound import SAMPLE_RATE, samples_of
from huntbox.tomb.rules.events import Ate, Bitten, Ended, Fired, Hit, Missed, Woke
from huntbox.tomb.rules.outcome import Outcome
from huntbox.tomb.screens.sounds import tune_of

EVENTS = [kind(0, 0j) for kind in (Fired, Hit, Ate, Woke, Bitten)]
EVENTS += [Missed(0j), Ended(Outcome.WON), Ended(Outcome.BITTEN)]


@pytest.fixture
def speaker_on(monkeypatch):
    def open_(driver):
        monkeypatch.setenv("SDL_AUDIODRIVER", driver)
        return PygameSpeaker()

    yield open_
    pygame.mixer.quit()


def test_each_event_has_its_own_short_sound_with_no_click_at_the_ends():
    assert len({tune_of(event) for event in EVENTS}) == len(EVENTS)
    for event in EVENTS:
        samples = samples_of(tune_of(event))
        assert len(samples) < 1.2 * SAMPLE_RATE and max(samples) > 2000
        assert abs(samples[0]) < 50 and abs(samples[-1]) < 50


def test_muting_stops_what_is_playing_and_starts_nothing(speaker_on):
    speaker, tune = speaker_on("dummy"), tune_of(Ended(Outcome.BITTEN))
    speaker.play(tune)
    assert pygame.mixer.get_busy()
    speaker.toggle()
    speaker.play(tune)
    assert not pygame.mixer.get_busy()


def test_with_no_device_the_speaker_plays_and_prints_nothing(speaker_on, capfd):
    speaker = speaker_on("none-such")
    speaker.play(tune_of(EVENTS[0]))
    speaker.toggle()
    assert not speaker.has_device and capfd.readouterr() == ("", "")
