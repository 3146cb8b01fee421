"""One contest with a person in it: its pace, its sounds and what has happened to her."""

from collections import deque
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from huntbox.arena.faults import legal_action
from huntbox.core.game import Bot
from huntbox.core.recording import PERSON
from huntbox.core.session import Session
from huntbox.core.vectors import Vector
from huntbox.drawing.pace import UNLIMITED, Pace
from huntbox.drawing.sound import Speaker
from huntbox.garden.events import Event
from huntbox.garden.match import GardenMatch
from huntbox.garden.rules.constants import TICKS_PER_SECOND
from huntbox.garden.rules.kinds import EventKind
from huntbox.garden.screens.play import sounds
from huntbox.garden.screens.play.dangers import Danger, dangers_to
from huntbox.garden.screens.play.standings import Standing, standings
from huntbox.garden.screens.play.steering import Steering
from huntbox.garden.screens.stage import GardenStage

LAST_SECONDS = 10
"""For so long before the end, the clock is red and ticks."""

_DEATHS = {
    EventKind.EATEN: "You were eaten",
    EventKind.STARVED: "You starved",
    EventKind.AGED: "You died of old age",
}
_SPEED_WITHOUT_HER = 4.0
_DEATH_TICKS = 30  # for which her death is seen at the usual speed
_MEALS_SHOWN = 6


class Meal(NamedTuple):
    """An aphid that she ate."""

    tick: int
    position: Vector
    points: float


class PlayedContest:
    """Plays a session in which `steering` has the person's seat. Every move is recorded."""

    def __init__(
        self, session: Session[GardenMatch], bots: Mapping[int, Bot], speaker: Speaker
    ) -> None:
        self.session, self.match, self._speaker = session, session.match, speaker
        self.seat = session.opening.players.index(PERSON)
        self.names = ["You" if n == self.seat else p for n, p in enumerate(session.opening.names)]
        self.steering = Steering()
        self._bots = {**bots, self.seat: self.steering}
        self.stage = GardenStage(self.match, self.names)
        self.stage.has_header, self.stage.unmarked_seat = False, self.seat
        self.stage.minimap.is_shown = False  # It would cover her in that corner.
        self.pace = Pace(TICKS_PER_SECOND)
        self.meals: deque[Meal] = deque(maxlen=_MEALS_SHOWN)
        self.death = "You died"  # A resumed game has no events to say how.
        self._death_tick = 0
        self.row: int | None = None
        """Her row in the scene's ladybirds, while she lives."""
        self.dangers: list[Danger] = []
        self._find_her()

    @property
    def standings(self) -> list[Standing]:
        """Every seat, the leader first."""
        return standings(self.match.scene().seats, self.names)

    @property
    def own_standing(self) -> Standing:
        """Her place and her score."""
        return next(row for row in self.standings if row.seat == self.seat)

    @property
    def is_hunted(self) -> bool:
        """Whether anything is after her."""
        return any(danger.is_chasing for danger in self.dangers)

    @property
    def is_starving(self) -> bool:
        """Whether she is alive, but too weak to sprint."""
        return self.row is not None and bool(self.match.scene().ladybirds.sick[self.row])

    def update(self, seconds: float) -> None:
        """Play the ticks that are due. Once she is dead, the rivals play on more quickly."""
        if self._is_death_seen():
            self.pace.speed = max(self.pace.speed, _SPEED_WITHOUT_HER)
        self.pace.run(seconds, self._step, lambda: not self.match.is_over)

    def skip_to_end(self) -> None:
        """Play the rest as fast as it will go, if she is dead."""
        if self._is_death_seen():
            self.pace.speed = UNLIMITED

    def _is_death_seen(self) -> bool:
        """Tell whether she died a while ago. A click before then was meant to steer her."""
        return self.row is None and self.match.tick > self._death_tick + _DEATH_TICKS

    def _step(self) -> None:
        """Play one tick, and sound whatever has just begun."""
        match, was_hunted, was_starving = self.match, self.is_hunted, self.is_starving
        actions = [legal_action(self._bots[seat], match, seat) for seat in match.seats_to_act]
        events = self.session.step(actions)
        self.stage.advance(events)
        self._note(events)
        self._find_her()
        if self.is_hunted and not was_hunted:
            self._speaker.play(sounds.HUNTED)
        if self.is_starving and not was_starving:
            self._speaker.play(sounds.STARVING)
        seconds, ticks = divmod(match.scene().ticks_left or 0, TICKS_PER_SECOND)
        if self.row is not None and not ticks and 0 < seconds <= LAST_SECONDS:
            self._speaker.play(sounds.CLOCK)

    def _note(self, events: Sequence[Event]) -> None:
        """Take note of her meals and her death."""
        her = self.match.scene().seats[self.seat].id
        for event in events:
            if event.what == EventKind.EATEN and event.by == her:
                self.meals.append(Meal(self.match.tick, event.position, event.radius))
                self._speaker.play(sounds.MEAL)
            elif event.id == her and event.what in _DEATHS:
                self.death, self._death_tick = _DEATHS[event.what], self.match.tick
                self._speaker.play(sounds.DEATH)

    def _find_her(self) -> None:
        """Find her row in the latest scene, and what threatens her."""
        scene = self.match.scene()
        her = scene.seats[self.seat].id
        self.row = next((row for row, id in enumerate(scene.ladybirds.id) if id == her), None)
        self.dangers = [] if self.row is None else dangers_to(scene, self.row)
