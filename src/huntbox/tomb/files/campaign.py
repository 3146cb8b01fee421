"""The two campaigns. Each has twelve levels that teach the game and then test it."""

from dataclasses import dataclass

from huntbox.tomb.files.best_times import MOST_STARS, BestTimes, stars_for
from huntbox.tomb.files.level_file import BUNDLED, read_level
from huntbox.tomb.level import Level
from huntbox.tomb.rules.rulesets import Rules


@dataclass(frozen=True)
class CampaignLevel:
    """One level of a campaign. Its `number` counts from 1 in that campaign."""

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
        folder = "labyrinths" if self.rules.properties.has_walls else "campaign"
        return read_level(BUNDLED / folder / f"{self.key}.csv", self.rules)

    def stars(self, best_times: BestTimes) -> int:
        """Count the stars won on it, which are 0 until it is won."""
        best = best_times.best(self.key)
        return 0 if best is None else stars_for(best, self.par)

    @property
    def title(self) -> str:
        """Its number and its name."""
        return f"{self.number}. {self.name}"

    @property
    def campaign(self) -> "Campaign":
        """The campaign that it is in."""
        return next(campaign for campaign in CAMPAIGNS if self in campaign.levels)

    @property
    def next_level(self) -> "CampaignLevel | None":
        """The level after it, unless it is the last of its campaign."""
        return next(iter(self.campaign.levels[self.number :]), None)


@dataclass(frozen=True)
class Campaign:
    """Levels in order, and the words that come before and after them."""

    key: str
    """Its name in the site's addresses."""
    name: str
    levels: tuple[CampaignLevel, ...]
    aim: str
    ending: str

    @property
    def most_stars(self) -> int:
        """How many stars there are to win."""
        return MOST_STARS * len(self.levels)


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
LABYRINTHS = (
    CampaignLevel(1, "threshold", "The Threshold", Rules.LABYRINTH, 730,
            "The treasure is behind bars. Follow the torchlight, and find the way round."),
    CampaignLevel(2, "scribes-maze", "The Scribe's Maze", Rules.LABYRINTH, 1080,
            "The map keeps what she has seen. At a dead end, look on it for an untried way."),
    CampaignLevel(3, "coil", "The Coil", Rules.LABYRINTH, 1580,
            "The torch burns energy, and dims when there is none. Eat, and keep 3 for the guard."),
    CampaignLevel(4, "whispers", "Hall of Whispers", Rules.LABYRINTH, 1980,
            "Zombies wait round corners, and a shot wakes all who hear it. You need not kill any."),
    CampaignLevel(5, "sealed-gate", "The Sealed Gate", Rules.LABYRINTH, 2215,
            "A key opens every door of its colour. Go round by the west to find the red one."),
    CampaignLevel(6, "four-sons", "The Four Sons", Rules.LABYRINTH, 3420,
            "Four wings hold four keys. Remember which door is where."),
    CampaignLevel(7, "stepped-pyramid", "The Step Pyramid", Rules.LABYRINTH, 1670,
            "Spikes cost 3 energy. They kill zombies for nothing, so stand behind them."),
    CampaignLevel(8, "embalmers", "The Embalmers", Rules.LABYRINTH, 2510,
            "A shot only dazes a mummy. Wake it, back away, and lead it onto the spikes."),
    CampaignLevel(9, "kennels", "The Kennels", Rules.LABYRINTH, 3120,
            "A jackal stops to aim, then charges. Step aside, and shoot while it is dazed."),
    CampaignLevel(10, "lean-years", "The Lean Years", Rules.LABYRINTH, 3070,
            "Food is scarce, and most of it is guarded. Count the guards before you fight."),
    CampaignLevel(11, "necropolis", "The Necropolis", Rules.LABYRINTH, 4240,
            "Three keys lie in the city of the dead. You will need all that you have learned."),
    CampaignLevel(12, "throne", "The Throne", Rules.LABYRINTH, 4740,
            "Dodge the pharaoh's curses, and shoot while he is dazed. Five hits cost 15 energy."),
)
# fmt: on

CAMPAIGNS = (
    Campaign(
        "chambers",
        "The Chambers",
        CAMPAIGN,
        "Put down every zombie, then reach the treasure.",
        "The last guard has fallen. Behind him, a stair leads down into the labyrinth.",
    ),
    Campaign(
        "labyrinth",
        "The Labyrinth",
        LABYRINTHS,
        "Find the treasure by torchlight, and choose your fights.",
        "The pharaoh is dust, and the dead can sleep. She carries his treasure up into the sun.",
    ),
)
CAMPAIGN_LEVELS = {entry.key: entry for campaign in CAMPAIGNS for entry in campaign.levels}
"""The levels of both campaigns, by their keys."""
