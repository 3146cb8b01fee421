"""A level together with what the play screen shows about it."""

from collections.abc import Mapping
from typing import NamedTuple

from huntbox.core.encoding import Json
from huntbox.tomb.files.campaign import CAMPAIGN_LEVELS, CampaignLevel
from huntbox.tomb.level import Level
from huntbox.tomb.match import TombMatch
from huntbox.tomb.rules.rulesets import Rules

CAMPAIGN_NOTE = "chamber"
"""The note in a recording that holds a campaign level's key. Saved games use this name."""


class PlayableLevel(NamedTuple):
    """A level, its rules and its name. `campaign_level` is None for the user's own level."""

    level: Level
    rules: Rules
    name: str
    campaign_level: CampaignLevel | None = None

    @classmethod
    def in_campaign(cls, entry: CampaignLevel) -> "PlayableLevel":
        """Read a level of the campaign."""
        return cls(entry.level(), entry.rules, entry.title, entry)

    @property
    def advice(self) -> str:
        """What the player is told before the first move."""
        return self.campaign_level.lesson if self.campaign_level else self.rules.properties.advice

    @property
    def notes(self) -> dict[str, Json]:
        """The notes that a recording needs so that it can resume in the campaign."""
        return {CAMPAIGN_NOTE: self.campaign_level.key} if self.campaign_level else {}


def campaign_level_of(match: TombMatch, notes: Mapping[str, Json]) -> CampaignLevel | None:
    """Return the campaign level that a saved game is of, unless that level has changed since."""
    entry = CAMPAIGN_LEVELS.get(str(notes.get(CAMPAIGN_NOTE)))
    return entry if entry and (entry.level(), entry.rules) == (match.level, match.rules) else None
