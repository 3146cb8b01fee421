"""Where a page's garden comes from: a bundled scenario, a visitor's text or a share link."""

from dataclasses import dataclass

from huntbox.core.errors import BadInput
from huntbox.garden.files import limits
from huntbox.garden.files.scenario import Scenario
from huntbox.garden.files.scenarios import BUNDLED, LONGEST_NAME, load_scenario, parse_scenario
from huntbox.garden.files.settings import shown
from huntbox.storage.seeds import seed_in
from huntbox.storage.share_links import ASK_AGAIN, link_code, read_link
from huntbox.storage.text import MEGABYTE

MOST_APHIDS = 50_000
"""A garden with room for more would keep a browser's Python busy for too long."""

_KIND = "garden"


@dataclass
class Source:
    """A scenario's name and its text. A bundled one has no text."""

    name: str
    text: str | None

    def scenario(self) -> Scenario:
        """Read the scenario, or raise `BadInput`."""
        if self.text is None:
            if self.name not in BUNDLED:
                cause = f"There is no garden called {shown(self.name)}"
                raise BadInput(cause, "Choose one from the list.")
            return load_scenario(self.name)
        if len(self.text) > MEGABYTE:
            raise BadInput("the text is larger than 1 MB, the limit for a scenario", "Shorten it.")
        return parse_scenario(self.text, self.name[:LONGEST_NAME])


@dataclass
class SeededSource:
    """What a share link holds. The seed is text, since JavaScript would round a large number."""

    source: Source
    seed: str | None

    def link(self) -> str:
        """Return the code for a link."""
        data = {"name": self.source.name, "text": self.source.text, "seed": seed_in(self.seed)}
        return link_code(_KIND, data)

    @classmethod
    def of_link(cls, code: str) -> "SeededSource":
        """Read the code in a link, or raise `BadInput`."""
        match read_link(code, _KIND):
            case {"name": str(name), "text": str() | None as text, "seed": int() | None as seed}:
                if name.isprintable() and not any("\ud800" <= c <= "\udfff" for c in text or ""):
                    return cls(Source(name, text), None if seed is None else str(seed))
        raise BadInput("This link does not hold a whole garden", ASK_AGAIN)


def why_too_large(scenario: Scenario) -> str:
    """Say why a garden cannot run in a browser, which has only the plain engine, if it cannot."""
    animals, aphids = (
        limits.animals_at_start(scenario.settings),
        limits.aphid_room(scenario.settings),
    )
    if animals > limits.MOST_PLAIN_ANIMALS:
        size = f"begins with {animals:,} animals, and a browser holds {limits.MOST_PLAIN_ANIMALS:,}"
    elif aphids > MOST_APHIDS:
        size = f"has room for {aphids:,} aphids, and a browser holds {MOST_APHIDS:,}"
    else:
        return ""
    return f"This garden {size} at most"


def check_size(scenario: Scenario) -> None:
    """Refuse a garden that is too large for a browser."""
    if cause := why_too_large(scenario):
        raise BadInput(cause, "Install Huntbox to run it compiled.")
