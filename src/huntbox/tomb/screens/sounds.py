"""The tomb's sound effects."""

from collections.abc import Iterable

from huntbox.drawing.sound import Tone, Tune
from huntbox.tomb.rules.events import Ate, Bitten, Ended, Event, Fired, Hit, Missed, Woke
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
_TUNES: dict[type, Tune] = {
    Fired: (Tone(1300, 240, 0.14, 0.22, buzz=0.4, hiss=0.12),),
    Hit: (Tone(220, 90, 0.06, 0.4, hiss=0.55), Tone(150, 55, 0.24, 0.36, buzz=0.5)),
    Missed: (Tone(420, 200, 0.12, 0.16, hiss=0.6),),
    Ate: (Tone(330, 440, 0.06, hiss=0.35), Tone(440, 587, 0.06, hiss=0.3), Tone(659, 880, 0.13)),
    Woke: (Tone(82, 124, 0.3, 0.2, buzz=0.8, hiss=0.1),),
    Bitten: (Tone(520, 130, 0.08, 0.4, buzz=1, hiss=0.4), Tone(170, 70, 0.24, 0.4, buzz=1)),
}


def tunes_of(events: Iterable[Event]) -> set[Tune]:
    """Return the sounds of one step: each once, however many zombies woke together."""
    return {tune for event in events if (tune := tune_of(event))}


def tune_of(event: Event) -> Tune | None:
    """Return the sound of an event, if it has one."""
    if isinstance(event, Ended):
        return _WIN if event.outcome is Outcome.WON else _LOSS
    return _TUNES.get(type(event))
