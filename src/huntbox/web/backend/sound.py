"""The browser's `Speaker`."""

from base64 import b64encode
from functools import lru_cache

from huntbox.drawing.sound import SAMPLE_RATE, Tune, samples_of
from huntbox.web.backend.browser import browser


class BrowserSpeaker:
    """Plays tunes, unless it is muted."""

    has_device = True

    def __init__(self) -> None:
        self.is_muted = False

    def play(self, tune: Tune) -> None:
        """Start a tune, over any that are playing."""
        if not self.is_muted:
            browser().play(_encoded(tune), SAMPLE_RATE)

    def toggle(self) -> None:
        """Mute at once, or stop being muted."""
        self.is_muted = not self.is_muted
        browser().silence()


SPEAKER = BrowserSpeaker()
"""Every page's speaker, so that it stays muted from one page to the next."""


@lru_cache(maxsize=64)
def _encoded(tune: Tune) -> str:
    """Synthesise a tune."""
    return b64encode(samples_of(tune)).decode()
