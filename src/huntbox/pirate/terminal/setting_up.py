"""The questions before a game, in the rules' order: who plays, and where the treasure is."""

import os
from collections.abc import Sequence
from pathlib import Path

from huntbox.core.errors import BadInput
from huntbox.core.recording import PERSON, Opening
from huntbox.core.wording import counted
from huntbox.pirate.files.journal import read_journal
from huntbox.pirate.files.start import COMPUTER_NAMES, written
from huntbox.pirate.game import GAME
from huntbox.pirate.match import PirateMatch
from huntbox.pirate.rules.entry import check_age, full_name
from huntbox.pirate.rules.rulebook import SEATS, Rulebook
from huntbox.pirate.rules.treasure import Journal, bury_at_random
from huntbox.pirate.terminal import palette
from huntbox.pirate.terminal.deck import Deck, Quit
from huntbox.pirate.terminal.narrator import Narrator
from huntbox.pirate.terminal.pete import Mood, portrait
from huntbox.storage.output import check_outputs


def take_seats(deck: Deck, bots: Sequence[str]) -> tuple[str, ...]:
    """Ask the first question, and say who plays each seat: the people, and then the bots."""
    _welcome(deck)
    return (PERSON,) * _count_people(deck, len(bots)) + tuple(bots)


def set_up(
    deck: Deck,
    rulebook: Rulebook,
    seed: int,
    players: tuple[str, ...],
    journal_file: Path | None,
    record: Path | None,
) -> Opening:
    """Ask the rest. With no `journal_file`, Pete buries the treasure himself."""
    names = [_enrol(deck, seat) for seat in range(players.count(PERSON))]
    names += COMPUTER_NAMES[: len(players) - len(names)]
    narrator = Narrator(deck, names, players)
    narrator.outline(rulebook)
    # Shovels and the map come before the journal. The seed alone decides the shovels, so a match
    # with no treasure shows them just as the real one will.
    preview = PirateMatch(rulebook, names, {}, seed).scene()
    narrator.show_first_shovels(preview)
    narrator.show_board(preview)
    journal = _find_journal(deck, journal_file, rulebook, record) if journal_file else None
    if journal:
        deck.say(f"Pete's journal marks {counted(len(journal), 'treasure')}.")
    else:
        journal = bury_at_random(rulebook, seed)
        deck.say(f"Pete has buried {counted(len(journal), 'treasure')} at random.")
    if deck.is_short and PERSON in players:
        deck.say(("Name a square like B7, or type help to see the rules again.", palette.QUIET))
    return Opening(rulebook.name, seed, written(names, journal), players)


def _welcome(deck: Deck) -> None:
    """Show Pete and the game's name."""
    words = {
        2: (GAME.title.upper(), palette.GOLD),
        4: ("Ahoy! Gather round, and bring a shovel.", ""),
    }
    pete = portrait(Mood.GLEEFUL, in_blocks=deck.has_blocks)
    deck.draw(
        [line.append("   ").append(*words.get(row, ("", ""))) for row, line in enumerate(pete)]
    )


def _count_people(deck: Deck, bots: int) -> int:
    """Ask how many play, within the seats that the bots leave. A table of bots needs no asking."""
    allowed = [str(count) for count in range(max(SEATS[0] - bots, 0), SEATS[-1] - bots + 1)]
    if len(allowed) == 1:
        return 0
    span = f"{allowed[0]} to {allowed[-1]}"

    def read(answer: str) -> int:
        """Take only a number of people that there are seats for."""
        if (answer.lstrip("0") or answer[:1]) not in allowed:
            problem = "that number cannot play" if answer.isdecimal() else "that is not a number"
            raise BadInput(problem, f"Give a whole number from {span}.")
        return int(answer[-1])

    return deck.ask(f"How many {'people play' if bots else 'players'} ({span})?", read)


def _enrol(deck: Deck, seat: int) -> str:
    """Ask one player's name and age, and return the name."""
    name = deck.ask(f"Player {seat + 1}, what is your full name?", full_name)
    deck.ask(f"Player {seat + 1}, what is your age?", check_age)
    return name


def _find_journal(
    deck: Deck, path: Path, rulebook: Rulebook, record: Path | None
) -> Journal | None:
    """Read the journal, asking for another while it is missing or broken. Enter gives None."""

    def read(answer: str) -> Journal | None:
        """Open the path that was typed, or dragged in with quotes round it."""
        if not answer:
            return None
        if answer.lower() == "quit":
            raise Quit
        typed = Path(os.path.expanduser(answer.strip("\"'")))  # noqa: PTH111 (it never raises)
        journal = read_journal(typed, rulebook)
        check_outputs([record], [typed])
        return journal

    try:
        return read_journal(path, rulebook)
    except BadInput as error:
        deck.complain(error)
    return deck.ask("Type a journal's path, or press Enter to have Pete bury the treasure:", read)
