"""A challenge: a level as a person meets it, with a name, a word of advice and a par."""

from dataclasses import dataclass, field
from functools import cached_property

from huntbox.core.encoding import Json
from huntbox.drawing.screen_stack import ScreenStack
from huntbox.drawing.sound import Speaker
from huntbox.drawing.tasks import BackgroundTask, StartTask
from huntbox.tomb.bots.par import LevelCheck, check_level
from huntbox.tomb.files.campaign import CampaignLevel
from huntbox.tomb.level import Level
from huntbox.tomb.rules.rulesets import Rules
from huntbox.tomb.screens.logbook import Logbook
from huntbox.tomb.screens.pictures import Pictures
from huntbox.tomb.screens.progress import Progress

CHAMBER_NOTE = "chamber"
"""The note in a recording that holds the key of its campaign level."""


class Challenge:
    """A level of the campaign has its par already. For any other the planner finds one."""

    def __init__(
        self, level: Level, rules: Rules, name: str, chamber: CampaignLevel | None = None
    ) -> None:
        self.level, self.rules, self.name, self.chamber = level, rules, name, chamber
        self._check: BackgroundTask[LevelCheck] | None = None

    @classmethod
    def of(cls, chamber: CampaignLevel) -> "Challenge":
        """Make the challenge of one level of the campaign."""
        return cls(chamber.level(), chamber.rules, f"{chamber.number}. {chamber.name}", chamber)

    @property
    def advice(self) -> str:
        """What to tell the player before she sets off."""
        return self.chamber.lesson if self.chamber else self.rules.properties.advice

    def par(self, start_task: StartTask) -> int | None:
        """Return the ticks that earn three stars; None while the planner works, or if it fails."""
        if self.chamber:
            return self.chamber.par
        self._check = self._check or start_task(lambda: check_level(self.level, self.rules))
        return self._check.result().par if self._check.is_done() else None

    @property
    def notes(self) -> dict[str, Json]:
        """What a recording must hold for the challenge to be taken up again."""
        return {CHAMBER_NOTE: self.chamber.key} if self.chamber else {}


@dataclass
class Sitting:
    """What all the screens of one window share."""

    logbook: Logbook
    pictures: Pictures
    speaker: Speaker
    start_task: StartTask
    screens: ScreenStack = field(default_factory=ScreenStack)

    @cached_property
    def progress(self) -> Progress:
        """The best times, which are read only for the campaign."""
        return Progress()
