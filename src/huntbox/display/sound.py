"""Short synthesised sounds. With no sound device there is silence, and no complaint."""

import math
import os
from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple, TypeAlias

import pygame

from huntbox.core.chance import Stream, seeded

SAMPLE_RATE = 22_050

_ATTACK = 0.004  # seconds; a sudden start would click
_FULL_SCALE = 32_767


class Tone(NamedTuple):
    """A note that slides from one pitch to another, in hertz, as it dies away."""

    pitch: float
    end_pitch: float
    seconds: float
    loudness: float = 0.3
    buzz: float = 0.0  # from 0, a pure note, to 1, nearly a square wave
    hiss: float = 0.0  # the share of it that is noise


Tune: TypeAlias = tuple[Tone, ...]


class Speaker:
    """Plays tunes, unless it is muted or has no device."""

    def __init__(self) -> None:
        self.is_muted = False
        self._sounds: dict[Tune, pygame.mixer.Sound] = {}
        self.has_device = _open_device()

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


def samples_of(tune: Tune) -> "array[int]":
    """Return the tones one after another, as 16-bit mono samples."""
    samples, noise = array("h"), seeded(0, Stream.LOOKS)
    for tone in tune:
        count, phase = round(tone.seconds * SAMPLE_RATE), 0.0
        for index in range(count):
            share = index / count
            phase += math.tau * tone.pitch * (tone.end_pitch / tone.pitch) ** share / SAMPLE_RATE
            wave = math.tanh(math.sin(phase) * (1 + 6 * tone.buzz))
            if tone.hiss:
                wave += (noise.between(-1, 1) - wave) * tone.hiss
            envelope = min(index / SAMPLE_RATE / _ATTACK, 1) * (1 - share) ** 1.5
            samples.append(round(wave * envelope * tone.loudness * _FULL_SCALE))
    return samples


def _open_device() -> bool:
    """Try to start the mixer in just the format of our samples, and tell whether it did."""
    try:
        with _without_standard_error():
            pygame.mixer.init(SAMPLE_RATE, -16, 1, 512, allowedchanges=0)
    except (pygame.error, NotImplementedError):  # The second is a pygame built with no mixer.
        return False
    return True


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
