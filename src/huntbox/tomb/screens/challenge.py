"""A challenge: a level as a person meets it, with a name, a word of advice and a par."""

from dataclasses import dataclass, field
from functools import cached_property

from huntbox.core.encoding import Json
from huntbox.display.sound import Speaker
from huntbox.display.stack import ScreenStack
from huntbox.tomb.bots.par import LevelCheck, check_level
from huntbox.tomb.files.campaign import CampaignLevel
from huntbox.tomb.level import Level
from huntbox.tomb.rules.rulesets import Rules
from huntbox.tomb.screens.logbook import Logbook
from huntbox.tomb.screens.pictures import Pictures
from huntbox.tomb.screens.progress import Progress
from huntbox.tomb.screens.thinking import Thought

CHAMBER_NOTE = "chamber"
"""The note in a recording that holds the key of its campaign level."""


class Challenge:
    """A level of the campaign has its par already. For any other the planner finds one."""

    def __init__(
        self, level: Level, rules: Rules, name: str, chamber: CampaignLevel | None = None
    ) -> None:
        self.level, self.rules, self.name, self.chamber = level, rules, name, chamber

    @classmethod
    def of(cls, chamber: CampaignLevel) -> "Challenge":
        """Make the challenge of one level of the campaign."""
        return cls(chamber.level(), chamber.rules, f"{chamber.number}. {chamber.name}", chamber)

    @property
    def advice(self) -> str:
        """What to tell the player before she sets off."""
        return self.chamber.lesson if self.chamber else self.rules.properties.advice

    @property
    def par(self) -> int | None:
        """The ticks that earn three stars; None while the planner thinks, or if it cannot win."""
        if self.chamber:
            return self.chamber.par
        return self._verdict.answer().par if self._verdict.is_ready() else None

    @property
    def notes(self) -> dict[str, Json]:
        """What a recording must hold for the challenge to be taken up again."""
        return {CHAMBER_NOTE: self.chamber.key} if self.chamber else {}

    @cached_property
    def _verdict(self) -> Thought[LevelCheck]:
        """The planner's work on the level, begun when it is first asked for."""
        return Thought(lambda: check_level(self.level, self.rules))


@dataclass
class Sitting:
    """What all the screens of one window share."""

    logbook: Logbook
    pictures: Pictures
    screens: ScreenStack = field(default_factory=ScreenStack)

    @cached_property
    def speaker(self) -> Speaker:
        """The sound device, which is opened only once a game is played."""
        return Speaker()

    @cached_property
    def progress(self) -> Progress:
        """The best times, which are read only for the campaign."""
        return Progress()
