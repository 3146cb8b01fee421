"""The form for a new game: what it offers, and the checks on what people fill in."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from huntbox.core.errors import BadInput
from huntbox.core.recording import PERSON, Opening
from huntbox.pirate.files.journal import parse_journal, read_journal
from huntbox.pirate.files.start import COMPUTER_NAMES, start_as_json
from huntbox.pirate.game import GAME
from huntbox.pirate.presentation.commentary import GREETING, error_in_words
from huntbox.pirate.rules import spoken_lines
from huntbox.pirate.rules.registration import PLAYER_COUNTS, check_age, read_count, read_name
from huntbox.pirate.rules.ruleset import CAPTAIN, RULESETS, Ruleset, ruleset_named
from huntbox.pirate.rules.treasure import Journal, bury_at_random
from huntbox.storage.seeds import secret_seed, seed_in
from huntbox.storage.text import MEGABYTE

_Answer = TypeVar("_Answer")


@dataclass
class RulesSummary:
    """A ruleset in words."""

    name: str
    title: str
    outline: list[str]
    most_treasures: int
    buried_by_pete: int
    has_values: bool
    has_hint: bool

    @classmethod
    def of(cls, ruleset: Ruleset) -> "RulesSummary":
        """Describe a ruleset."""
        return cls(
            name=ruleset.name,
            title=ruleset.title.capitalize(),
            outline=spoken_lines.outline(ruleset),
            most_treasures=ruleset.most_treasures,
            buried_by_pete=ruleset.buried_by_pete,
            has_values=ruleset.has_varied_treasure,
            has_hint=ruleset.has_spyglass,
        )


@dataclass
class Choices:
    """What the form offers."""

    greeting: str
    rulesets: list[RulesSummary]
    bots: list[str]
    fewest_seats: int
    most_seats: int


@dataclass
class Seat:
    """Who takes a seat: a bot, or else a person with a name and an age."""

    bot: str | None
    name: str
    age: str


@dataclass
class Form:
    """The form as it was filled in. With neither kind of journal, Pete buries the treasure."""

    rules: str
    seats: list[Seat]
    journal_text: str | None
    journal_file: Path | None
    seed: str


def choices() -> Choices:
    """Return what the form offers."""
    rulesets = [RulesSummary.of(ruleset) for ruleset in RULESETS.values()]
    return Choices(GREETING, rulesets, list(GAME.bots), PLAYER_COUNTS[0], PLAYER_COUNTS[-1])


def read_form(form: Form) -> Opening | dict[str, str]:
    """Return the game's opening, or what is wrong with each field, by the field's name."""
    ruleset, problems = ruleset_named(form.rules), {}

    def checked(field: str, read: Callable[..., _Answer], *answers: object) -> _Answer | None:
        """Read one field, noting any refusal. The page has no options such as --rules."""
        try:
            return read(*answers)
        except BadInput as error:
            words = error_in_words(error)
            problems[field] = words.replace(f"--rules {CAPTAIN.name}", CAPTAIN.title)
            return None

    read_count(str(len(form.seats)), PLAYER_COUNTS)
    names, computer_names = [], iter(COMPUTER_NAMES)
    for number, seat in enumerate(form.seats):
        if seat.bot in GAME.bots:
            names.append(next(computer_names))
        else:
            names.append(checked(f"name-{number}", read_name, seat.name) or "")
            checked(f"age-{number}", check_age, seat.age.strip())
    seed = checked("seed", _read_seed, form.seed.strip()) or 0
    journal = checked("journal", _read_journal, form, ruleset, seed)
    if problems or journal is None:
        return problems
    players = tuple(str(seat.bot) if seat.bot in GAME.bots else PERSON for seat in form.seats)
    return Opening(ruleset.name, seed, start_as_json(names, journal), players)


def _read_seed(typed: str) -> int:
    """Return the seed that was typed, or else a secret one."""
    seed = seed_in(typed)
    return secret_seed() if seed is None else seed


def _read_journal(form: Form, ruleset: Ruleset, seed: int) -> Journal:
    """Return where the treasure lies."""
    if form.journal_file is not None:
        return read_journal(form.journal_file, ruleset)
    if form.journal_text is None:
        return bury_at_random(ruleset, seed)
    if len(form.journal_text) > MEGABYTE:
        raise BadInput("the journal is longer than 1 MB", "Write only its squares.")
    return parse_journal(form.journal_text, ruleset)
