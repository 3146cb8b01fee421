"""A game's literal start, as a recording holds it: the players' names and the journal."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field, StrictInt, StrictStr

from huntbox.core.encoding import Json
from huntbox.core.errors import BadInput
from huntbox.pirate.match import PirateMatch
from huntbox.pirate.rules.entry import full_name
from huntbox.pirate.rules.rulebook import RULEBOOKS, SEATS, Rulebook
from huntbox.pirate.rules.square import SQUARES
from huntbox.pirate.rules.treasure import VALUES, Journal, bury_at_random
from huntbox.storage.checking import checked

COMPUTER_NAMES = ("Bonny Barnacle", "Morgan Cutlass", "Polly Grapeshot", "Silas Bilgewater")


@dataclass(frozen=True)
class _Burial:
    """One treasure. A list of these, not a mapping, keeps squares out of error messages."""

    square: StrictStr
    value: Annotated[StrictInt, Field(ge=VALUES[0], le=VALUES[-1])] | None = None


@dataclass(frozen=True)
class _Start:
    """The shape of a start."""

    players: Annotated[list[StrictStr], Field(min_length=SEATS[0], max_length=SEATS[-1])]
    treasures: Annotated[list[_Burial], Field(min_length=1)]


def written(names: Sequence[str], journal: Journal) -> Json:
    """Write a start. Ages are left out: no rule needs them again, and recordings get shared."""
    treasures: list[Json] = [
        {"square": square.name, "value": value} for square, value in journal.items()
    ]
    return {"players": list(names), "treasures": treasures}


def deal(rules: str, seats: int, seed: int) -> Json:
    """Make a start in which Pete has buried the treasure himself."""
    if seats not in SEATS:
        raise BadInput(f"the pirate game cannot seat {seats}", f"Seat {SEATS[0]} to {SEATS[-1]}.")
    return written(COMPUTER_NAMES[:seats], bury_at_random(rulebook_named(rules), seed))


def begin(rules: str, start: Json, seed: int) -> PirateMatch:
    """Make a match from a start that may come from anywhere."""
    rulebook = rulebook_named(rules)
    given = checked(_Start, start, "the pirate game's start")
    names = [full_name(name) for name in given.players]
    return PirateMatch(rulebook, names, _journal(given.treasures, rulebook), seed)


def rulebook_named(rules: str) -> Rulebook:
    """Look up a ruleset."""
    if rules not in RULEBOOKS:
        cure = f"Choose {' or '.join(RULEBOOKS)}."
        raise BadInput(f"the pirate game has no rules called {rules[:40]!r}", cure)
    return RULEBOOKS[rules]


def _journal(burials: Sequence[_Burial], rulebook: Rulebook) -> Journal:
    """Hold a start's treasure to the limits of a journal file."""
    journal = {SQUARES[it.square]: it.value for it in burials if it.square in SQUARES}
    if len(journal) < len(burials):
        raise BadInput("the start has a treasure that is off the map or repeated")
    if len(journal) > rulebook.most_treasures:
        raise BadInput(f"the start has more than {rulebook.most_treasures} treasures")
    if any(journal.values()) and not rulebook.has_varied_treasure:
        raise BadInput("the start gives a treasure a value, which needs captain's rules")
    return journal
