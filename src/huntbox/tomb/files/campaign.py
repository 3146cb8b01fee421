"""Twelve levels that teach the game and then test it."""

from dataclasses import dataclass

from huntbox.tomb.files.level_file import BUNDLED, read_level
from huntbox.tomb.level import Level
from huntbox.tomb.rules.rulesets import Rules


@dataclass(frozen=True)
class CampaignLevel:
    """One level of the campaign."""

    number: int
    key: str
    """The name of its file, and its key in the saved best times. It never changes."""
    name: str
    rules: Rules
    par: int
    """In ticks, as `check_level` gives it. It is stored here so that the menu opens quickly."""
    lesson: str

    def level(self) -> Level:
        """Read its level file."""
        return read_level(BUNDLED / "campaign" / f"{self.key}.csv", self.rules)


# fmt: off
CAMPAIGN = (
    CampaignLevel(1, "antechamber", "The Antechamber", Rules.CLASSIC, 85,
            "Walk up to the zombie and she fires by herself. Then the treasure is hers."),
    CampaignLevel(2, "packed-lunch", "Packed Lunch", Rules.CLASSIC, 130,
            "A shot costs 3 energy and a sandwich gives 5. Eat first."),
    CampaignLevel(3, "colonnade", "The Colonnade", Rules.CLASSIC, 100,
            "She need only come within range. Find the line that passes everything."),
    CampaignLevel(4, "banquet", "The Banquet", Rules.CLASSIC, 195,
            "Two sandwiches pay for four zombies. Eat what lies on your way and leave the rest."),
    CampaignLevel(5, "light-sleepers", "Light Sleepers", Rules.RESTLESS, 105,
            "These ones wake, and now you do the firing. Let them come into range first."),
    CampaignLevel(6, "empty-pockets", "Empty Pockets", Rules.RESTLESS, 200,
            "With under 3 energy, one bite is the end. She is faster than they are: go round."),
    CampaignLevel(7, "echoes", "Echoes", Rules.RESTLESS, 175,
            "A shot wakes zombies from far off. Back away as you fire, and keep them in front."),
    CampaignLevel(8, "serpent", "The Serpent", Rules.CLASSIC, 205,
            "The serpent winds, but you need not. Cut its corners and count your energy."),
    CampaignLevel(9, "ankh", "The Ankh", Rules.CLASSIC, 235,
            "The nearest thing is seldom the best. Stock up, and save the loop for last."),
    CampaignLevel(10, "ring", "The Ring", Rules.RESTLESS, 185,
            "Your first shot will wake them. Know your way out before you fire it."),
    CampaignLevel(11, "hourglass", "The Hourglass", Rules.RESTLESS, 230,
            "Lead them away from the sandwiches, then double back to eat."),
    CampaignLevel(12, "pharaoh", "The Pharaoh's Guard", Rules.RESTLESS, 300,
            "Fifteen guards and little to spare. Keep moving, and keep 3 energy for a bite."),
)
# fmt: on
