"""pygame's `Speaker`. With no sound device it is silent, and prints no error."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

import pygame

from huntbox.drawing.sound import SAMPLE_RATE, Tune, samples_of


class PygameSpeaker:
    """Plays tunes, unless it is muted or has no device."""

    def __init__(self) -> None:
        self.is_muted = False
        self._sounds: dict[Tune, pygame.mixer.Sound] = {}

    @cached_property
    def has_device(self) -> bool:
        """Whether the mixer starts, in the format of our samples. It is tried when first asked."""
        try:
            with _without_standard_error():
                pygame.mixer.init(SAMPLE_RATE, -16, 1, 512, allowedchanges=0)
        except (pygame.error, NotImplementedError):  # The second is a pygame built with no mixer.
            return False
        return True

    def play(self, tune: Tune) -> None:
        """Start a tune, over any that are playing."""
        if self.has_device and not self.is_muted:
            if tune not in self._sounds:
                self._sounds[tune] = pygame.mixer.Sound(buffer=samples_of(tune))
            self._sounds[tune].play()

    def toggle(self) -> None:
        """Mute at once, or stop being muted."""
        self.is_muted = not self.is_muted
        if self.has_device:
            pygame.mixer.stop()


@contextmanager
def _without_standard_error() -> Iterator[None]:
    """Drop what C libraries write there: ALSA prints a page as it looks for a sound card."""
    kept, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    try:
        os.dup2(nowhere, 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
        os.close(nowhere)
