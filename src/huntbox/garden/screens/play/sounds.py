"""The sounds of a contest."""

from huntbox.drawing.sound import Tone, Tune

COUNT: Tune = (Tone(523, 523, 0.12, 0.24),)
GO: Tune = (Tone(1047, 1047, 0.3, 0.24),)
CLOCK: Tune = (Tone(1200, 1000, 0.05, 0.18),)
MEAL: Tune = (Tone(520, 700, 0.04, 0.22, hiss=0.25), Tone(780, 1040, 0.08, 0.2))
HUNTED: Tune = (Tone(2600, 1700, 0.09, 0.2), Tone(2800, 1500, 0.16, 0.2))
STARVING: Tune = (Tone(196, 165, 0.18, 0.26, buzz=0.5), Tone(165, 131, 0.26, 0.26, buzz=0.5))
DEATH: Tune = (Tone(700, 160, 0.1, 0.36, buzz=1, hiss=0.4), Tone(220, 70, 0.45, 0.3, buzz=0.6))
WIN: Tune = (
    *(Tone(pitch, pitch, 0.1, 0.24) for pitch in (523, 659, 784, 659)),
    Tone(1047, 1047, 0.5, 0.24),
)
END: Tune = (Tone(440, 440, 0.16, 0.24), Tone(349, 349, 0.4, 0.24))
