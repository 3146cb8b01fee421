"""A game's start, as a recording holds it: the players' names and the treasure."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field, StrictInt, StrictStr

from huntbox.core.encoding import Json
from huntbox.core.errors import BadInput
from huntbox.core.recording import Opening
from huntbox.pirate.match import PirateMatch
from huntbox.pirate.rules.registration import PLAYER_COUNTS, read_name
from huntbox.pirate.rules.ruleset import Ruleset, ruleset_named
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

    players: Annotated[
        list[StrictStr], Field(min_length=PLAYER_COUNTS[0], max_length=PLAYER_COUNTS[-1])
    ]
    treasures: Annotated[list[_Burial], Field(min_length=1)]


def start_as_json(names: Sequence[str], journal: Journal) -> Json:
    """Return a start. It holds no ages: no rule needs them again, and recordings get shared."""
    treasures: list[Json] = [
        {"square": square.name, "value": value} for square, value in journal.items()
    ]
    return {"players": list(names), "treasures": treasures}


def deal(rules: str, seats: int, seed: int) -> Json:
    """Make a start in which Pete has buried the treasure himself."""
    if seats not in PLAYER_COUNTS:
        raise BadInput(
            f"the pirate game cannot seat {seats}",
            f"Seat {PLAYER_COUNTS[0]} to {PLAYER_COUNTS[-1]}.",
        )
    return start_as_json(COMPUTER_NAMES[:seats], bury_at_random(ruleset_named(rules), seed))


def reburied(opening: Opening, seed: int) -> Opening:
    """Return a new game for the same crew and rules, in which Pete buries the treasure."""
    journal = bury_at_random(ruleset_named(opening.rules), seed)
    return Opening(opening.rules, seed, start_as_json(names_in(opening), journal), opening.players)


def names_in(opening: Opening) -> list[str]:
    """List the players' names."""
    scene = begin(opening.rules, opening.start, opening.seed).scene()
    return [player.name for player in scene.players]


def begin(rules: str, start: Json, seed: int) -> PirateMatch:
    """Make a match from a start, which is checked first because it may come from any file."""
    ruleset = ruleset_named(rules)
    given = checked(_Start, start, "the pirate game's start")
    names = [read_name(name) for name in given.players]
    return PirateMatch(ruleset, names, _journal(given.treasures, ruleset), seed)


def _journal(burials: Sequence[_Burial], ruleset: Ruleset) -> Journal:
    """Check a start's treasure against the same limits as a journal file."""
    journal = {SQUARES[it.square]: it.value for it in burials if it.square in SQUARES}
    if len(journal) < len(burials):
        raise BadInput("the start has a treasure that is off the map or repeated")
    if len(journal) > ruleset.most_treasures:
        raise BadInput(f"the start has more than {ruleset.most_treasures} treasures")
    if any(journal.values()) and not ruleset.has_varied_treasure:
        raise BadInput("the start gives a treasure a value, which needs captain's rules")
    return journal
