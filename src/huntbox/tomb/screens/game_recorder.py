"""Records, saves and prints the result of each game that a person plays in one window."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Self

from huntbox.core.encoding import Json
from huntbox.core.recording import PERSON, Opening, Recording
from huntbox.core.session import Session
from huntbox.storage.saves import Autosaver
from huntbox.terminal.console import note
from huntbox.tomb.actions import Action
from huntbox.tomb.files.course_output import CourseOutput
from huntbox.tomb.files.start import start_of
from huntbox.tomb.game import GAME
from huntbox.tomb.level import Level
from huntbox.tomb.match import TombMatch
from huntbox.tomb.rules.events import Event
from huntbox.tomb.rules.rulesets import Rules


class GameRecorder:
    """Use it in a `with` block. The last game is saved even if the block ends with an error."""

    def __init__(
        self,
        record: Path | None = None,
        seed: int = 0,
        new_output: Callable[[], CourseOutput] | None = None,
        resumed: Autosaver[TombMatch] | None = None,
        *,
        automatic: bool = True,
    ) -> None:
        """With no `new_output`, it prints nothing. A `resumed` autosaver is left open."""
        self._record, self._seed, self._new_output = record, seed, new_output
        self._autosaver, self._is_automatic = resumed, automatic
        self._output = new_output() if resumed and new_output else None
        self._exits = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._exits.close()
        if not self._output:
            return
        if files := self._output.unwritten:
            note(f"The last game was left before its end, so it was not written to {files}.")
        if self._autosaver:
            self._autosaver.say_how_to_resume("game")

    def begin(self, level: Level, rules: Rules, notes: Mapping[str, Json]) -> TombMatch:
        """Start a game, and abandon the one before."""
        session = Session(GAME, Opening(str(rules), self._seed, start_of(level), (PERSON,), notes))
        if self._autosaver:
            self._autosaver.switch(session, abandon=True)
        else:
            autosaver = Autosaver(session, self._record, automatic=self._is_automatic)
            self._autosaver = self._exits.enter_context(autosaver)
        if self._new_output:
            self._output = self._new_output()
            self._output.follow(session.match)
        return session.match

    def step(self, action: Action) -> Sequence[Event]:
        """Play one step of the current game."""
        assert self._autosaver is not None
        session = self._autosaver.session
        events = session.step([action.as_json()])
        if session.match.is_over:
            self.save()
        else:
            self._autosaver.save_if_due()
        if self._output:
            self._output.follow(session.match)
        return events

    def recording(self) -> Recording:
        """Return the current game so far."""
        assert self._autosaver is not None
        return self._autosaver.session.recording()

    def save(self, *, even_if_new: bool = False) -> None:
        """Save the current game now. One that has made no step is not usually worth it."""
        if self._autosaver and (self._autosaver.session.steps or even_if_new):
            self._autosaver.save()
