"""Short synthesised sounds, and the protocol of what plays them."""

import math
from array import array
from typing import NamedTuple, Protocol, TypeAlias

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


class Speaker(Protocol):
    """Plays tunes, unless it is muted or has no device."""

    is_muted: bool

    @property
    def has_device(self) -> bool:
        """Whether sound can be played at all."""

    def play(self, tune: Tune) -> None:
        """Start a tune, over any that are playing."""

    def toggle(self) -> None:
        """Mute at once, or stop being muted."""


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
