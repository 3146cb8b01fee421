"""The tomb's sound effects."""

from collections.abc import Iterable

from huntbox.drawing.sound import Tone, Tune
from huntbox.tomb.rules.events import (
    Aimed,
    Ate,
    Bitten,
    Burned,
    Cursed,
    Ended,
    Event,
    Fired,
    Hit,
    Missed,
    Opened,
    Spiked,
    Sprang,
    Struck,
    Threw,
    TookKey,
    Trapped,
    Woke,
)
from huntbox.tomb.rules.outcome import Outcome

EMPTY_CLICK: Tune = (Tone(900, 600, 0.04, 0.2, hiss=0.5),)
STAR_TUNES: list[Tune] = [(Tone(pitch, pitch, 0.25, 0.22),) for pitch in (1047, 1319, 1568)]

_WIN: Tune = (
    *(Tone(pitch, pitch, 0.11, 0.26, buzz=0.2) for pitch in (392, 523, 659)),
    Tone(784, 784, 0.5, 0.26, buzz=0.2),
)
_LOSS: Tune = (
    *(Tone(pitch, pitch, 0.2, 0.24, buzz=0.3) for pitch in (311, 294, 277)),
    Tone(262, 220, 0.5, 0.24, buzz=0.3),
)
_PHARAOH_HURT: Tune = Tone(700, 200, 0.06, 0.4, hiss=0.5), Tone(196, 185, 0.55, 0.38, buzz=0.6)
_PHARAOH_FALLS: Tune = (
    *(Tone(110 * 1.19**step, 131 * 1.19**step, 0.2, 0.3, buzz=0.8) for step in range(7)),
    Tone(140, 35, 0.6, 0.5, buzz=0.5, hiss=0.6),
    *(Tone(pitch, pitch, 0.16, 0.24, buzz=0.2) for pitch in (587, 740, 880, 1175)),
)
_TUNES: dict[type, Tune] = {
    Fired: (Tone(1300, 240, 0.14, 0.22, buzz=0.4, hiss=0.12),),
    Hit: (Tone(220, 90, 0.06, 0.4, hiss=0.55), Tone(150, 55, 0.24, 0.36, buzz=0.5)),
    Missed: (Tone(420, 200, 0.12, 0.16, hiss=0.6),),
    Ate: (Tone(330, 440, 0.06, hiss=0.35), Tone(440, 587, 0.06, hiss=0.3), Tone(659, 880, 0.13)),
    Woke: (Tone(82, 124, 0.3, 0.2, buzz=0.8, hiss=0.1),),
    Bitten: (Tone(520, 130, 0.08, 0.4, buzz=1, hiss=0.4), Tone(170, 70, 0.24, 0.4, buzz=1)),
    TookKey: (*(Tone(n, n, 0.07, 0.22) for n in (1175, 1480, 1760)), Tone(2349, 2349, 0.3, 0.2)),
    Opened: (Tone(900, 500, 0.05, 0.3, buzz=0.6), Tone(70, 96, 0.45, 0.4, buzz=0.7, hiss=0.35)),
    Struck: (Tone(240, 160, 0.04, 0.3, hiss=0.5), Tone(2100, 900, 0.2, 0.16)),
    Aimed: (Tone(130, 170, 0.12, 0.24, buzz=1, hiss=0.3), Tone(170, 420, 0.36, 0.24, buzz=0.9)),
    Threw: (Tone(880, 140, 0.4, 0.26, buzz=0.5, hiss=0.4),),
    Sprang: (Tone(300, 200, 0.03, 0.3, hiss=0.6), Tone(2600, 3400, 0.14, 0.14, hiss=0.45)),
    Trapped: (Tone(180, 70, 0.1, 0.36, hiss=0.7), Tone(120, 45, 0.4, 0.32, buzz=0.4, hiss=0.3)),
    Spiked: (Tone(1100, 500, 0.07, 0.34, buzz=1), Tone(240, 80, 0.24, 0.36, buzz=1, hiss=0.2)),
    Cursed: tuple(Tone(n, n * 0.7, 0.11, 0.3, buzz=0.7) for n in (740, 523, 370)),
    Burned: (Tone(500, 260, 0.05, 0.1, hiss=0.9), Tone(320, 180, 0.26, 0.1, hiss=0.8)),
}


def tunes_of(events: Iterable[Event], pharaoh: int | None = None) -> set[Tune]:
    """Return the sounds of one step: each once, however many zombies woke together."""
    return {tune for event in events if (tune := tune_of(event, pharaoh))}


def tune_of(event: Event, pharaoh: int | None = None) -> Tune | None:
    """Return the sound of an event, if it has one. `pharaoh` is his id, if there is one."""
    if isinstance(event, Hit) and event.zombie == pharaoh:
        return _PHARAOH_FALLS
    if isinstance(event, Struck) and event.is_hurt:
        return _PHARAOH_HURT
    if isinstance(event, Ended):
        return _WIN if event.outcome is Outcome.WON else _LOSS
    return _TUNES.get(type(event))
