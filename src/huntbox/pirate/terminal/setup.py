"""The questions before a game, in the rules' order: who plays, and where the treasure is."""

import os
from collections.abc import Sequence
from pathlib import Path

from huntbox.core.errors import BadInput
from huntbox.core.recording import PERSON, Opening
from huntbox.pirate.files.journal import read_journal
from huntbox.pirate.files.start import COMPUTER_NAMES, start_as_json
from huntbox.pirate.game import GAME
from huntbox.pirate.match import PirateMatch
from huntbox.pirate.presentation.commentary import GREETING, burial_in_words, journal_in_words
from huntbox.pirate.presentation.expression import Expression
from huntbox.pirate.rules.registration import check_age, people_allowed, read_count, read_name
from huntbox.pirate.rules.ruleset import Ruleset
from huntbox.pirate.rules.treasure import Journal, bury_at_random
from huntbox.pirate.terminal import palette
from huntbox.pirate.terminal.narrator import Narrator
from huntbox.pirate.terminal.portrait import portrait
from huntbox.pirate.terminal.terminal_io import Quit, TerminalIO
from huntbox.storage.output import check_outputs


def ask_players(terminal: TerminalIO, bots: Sequence[str]) -> tuple[str, ...]:
    """Ask how many people play, and return who plays each seat: the people, then the bots."""
    _welcome(terminal)
    allowed, people = people_allowed(len(bots)), 0
    if any(allowed):  # Bots may have taken every seat.
        who = "people play" if bots else "players"
        question = f"How many {who} ({allowed[0]} to {allowed[-1]})?"
        people = terminal.ask(question, lambda typed: read_count(typed, allowed))
    return (PERSON,) * people + tuple(bots)


def ask_opening(
    terminal: TerminalIO,
    ruleset: Ruleset,
    seed: int,
    players: tuple[str, ...],
    journal_file: Path | None,
    record: Path | None,
) -> Opening:
    """Ask the other questions. With no `journal_file`, Pete buries the treasure himself."""
    names = [_ask_name_and_age(terminal, seat) for seat in range(players.count(PERSON))]
    names += COMPUTER_NAMES[: len(players) - len(names)]
    # Shovels and the map come before the journal. The seed alone decides the shovels, so a match
    # with no treasure shows them just as the real one will.
    preview = PirateMatch(ruleset, names, {}, seed).scene()
    narrator = Narrator(terminal, preview, players)
    narrator.show_rules(ruleset)
    narrator.show_start(preview)
    journal = _ask_for_journal(terminal, journal_file, ruleset, record) if journal_file else None
    if journal:
        terminal.say(journal_in_words(len(journal)))
    else:
        journal = bury_at_random(ruleset, seed)
        terminal.say(burial_in_words(len(journal)))
    if terminal.is_short and PERSON in players:  # The board has pushed the rules off the screen.
        narrator.repeat_rules(ruleset)
    return Opening(ruleset.name, seed, start_as_json(names, journal), players)


def _welcome(terminal: TerminalIO) -> None:
    """Show Pete and the game's name."""
    pete = portrait(Expression.HAPPY, in_blocks=terminal.has_blocks)
    pete = [line.append("   ") for line in pete]
    pete[2].append(GAME.title.upper(), palette.GOLD)
    pete[4].append(GREETING)
    terminal.draw(pete)


def _ask_name_and_age(terminal: TerminalIO, seat: int) -> str:
    """Ask one player's name and age, and return the name."""
    name = terminal.ask(f"Player {seat + 1}, what is your full name?", read_name)
    terminal.ask(f"Player {seat + 1}, what is your age?", check_age)
    return name


def _ask_for_journal(
    terminal: TerminalIO, path: Path, ruleset: Ruleset, record: Path | None
) -> Journal | None:
    """Read the journal, asking for another while it is missing or broken. Enter gives None."""

    def read(answer: str) -> Journal | None:
        """Open the path that was typed, or dragged in with quotes around it."""
        if not answer:
            return None
        if answer.lower() == "quit":
            raise Quit
        typed = Path(os.path.expanduser(answer.strip("\"'")))  # noqa: PTH111 (it never raises)
        journal = read_journal(typed, ruleset)
        check_outputs([record], [typed])
        return journal

    try:
        return read_journal(path, ruleset)
    except BadInput as error:
        terminal.show_error(error)
    question = "Type a journal's path, or press Enter to have Pete bury the treasure:"
    return terminal.ask(question, read)
