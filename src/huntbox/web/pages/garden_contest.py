"""Playing a contest in the garden."""

from dataclasses import dataclass

from huntbox.core.errors import BadInput
from huntbox.core.recording import PERSON
from huntbox.drawing.screen import Screen
from huntbox.garden.best_scores import BestScores, Score, stored_scores
from huntbox.garden.files.settings import shown
from huntbox.garden.game import GAME
from huntbox.garden.rules.constants import MOST_SEATS, TICKS_PER_SECOND
from huntbox.garden.screens.captions import format_time
from huntbox.garden.screens.play.screen import PlayScreen
from huntbox.garden.screens.play.standings import ordinal
from huntbox.web.backend.sound import SPEAKER
from huntbox.web.parts.garden.page import GardenPage
from huntbox.web.parts.garden.sources import SeededSource


@dataclass
class Rivals:
    """The built-in bots, how many may play, and those in the contest that is open."""

    bots: list[str]
    most: int
    playing: list[str]


@dataclass
class BestScore:
    """One row of the best scores."""

    score: str
    seed: str
    date: str


@dataclass
class ContestStatus:
    """The contest in words, for small displays and screen readers."""

    seed: str
    time_left: str
    score: str
    energy: str
    place: str
    is_waiting: bool
    is_muted: bool
    ending: str
    """How she fared, once the contest is over."""


class Contest(GardenPage):
    """A person in the first seat, against built-in bots."""

    _screen: PlayScreen
    _scores: BestScores

    def open(self, garden: SeededSource, rivals: list[str]) -> Rivals:
        """Get ready to play. `forager` takes any other seats."""
        for rival in rivals:
            if rival not in GAME.bots:
                cure = f"Choose {' or '.join(GAME.bots)}."
                raise BadInput(f"There is no bot called {shown(rival)}", cure)
        self._open(garden, (PERSON, *rivals))
        self._scores = BestScores(stored_scores())
        self._new = self._scores.entered(self._new)
        return Rivals(list(GAME.bots), MOST_SEATS - 1, list(self._new.opening.players[1:]))

    def play(self, is_compact: bool) -> Screen:
        """Show the contest, paused."""
        sessions = self._sessions
        self._screen = PlayScreen(sessions, self._scores, SPEAKER, sessions.current)
        self._screen.is_compact = is_compact
        return self._screen

    def best_scores(self) -> list[BestScore]:
        """List the best scores for these settings and rivals."""
        key = self._scores.key_of(self._sessions.current.opening)
        table: list[Score] = self._scores.table(key) if key else []
        return [BestScore(f"{row.score:.1f}", str(row.seed), row.date) for row in table]

    def status(self) -> ContestStatus:
        """Describe the contest that is being played."""
        contest, result = self._screen.contest, self._screen.result
        scene, own, row = contest.match.scene(), contest.own_standing, contest.row
        return ContestStatus(
            seed=str(contest.session.opening.seed),
            time_left=format_time((scene.ticks_left or 0) + TICKS_PER_SECOND - 1),
            score=f"{own.score:.1f}",
            energy="dead" if row is None else f"{scene.ladybirds.fullness[row]:.0%}",
            place=f"{ordinal(own.place)} of {len(contest.names)}",
            is_waiting=self._screen.child() is not None,
            is_muted=SPEAKER.is_muted,
            ending=f"{result.title.rstrip('!')}. {result.words}" if result else "",
        )


PAGE = Contest
