"""Running one student's program as often as the checks need, each time with a chosen journal."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import TypeVar

from huntbox.core.chance import Stream, seeded
from huntbox.pirate.grading.game_run import CannotFollow, GameRun
from huntbox.pirate.grading.journal_files import USUAL_NAME, JournalFiles
from huntbox.pirate.grading.notations import JournalFormat
from huntbox.pirate.grading.style import Style
from huntbox.pirate.rules.square import SIZE, SQUARES, Square
from huntbox.programs.built_program import BuiltProgram
from huntbox.programs.dialogue import start_dialogue

# No name is part of another, or of a word that a game is likely to print.
_FIRST_NAMES = ("Zelda", "Quincy", "Oswald", "Ingrid", "Matilda", "Rufus", "Bertha", "Hugo")
_SURNAMES = ("Okafor", "Nguyen", "Kowalski", "Duffy", "Haddad", "Jensen", "Moreau", "Tanaka")

_Item = TypeVar("_Item")

PLAIN_SQUARES = tuple(s for s in SQUARES.values() if max(s.row, s.column) < SIZE)
"""Every square but those of the last row and column, which some programs cannot read."""


class Runner:
    """Starts runs, and keeps what they have shown of the program."""

    def __init__(self, program: BuiltProgram, files: JournalFiles, seed: int) -> None:
        self._program, self.files = program, files
        self._random = seeded(seed, Stream.PLAY)
        self._names = [
            f"{first} {last}"
            for first, last in zip(self.shuffled(_FIRST_NAMES), _SURNAMES, strict=True)
        ]
        self._prompts: set[str] = set()
        self.style = Style(journal_path=USUAL_NAME)
        self.format: JournalFormat | None = None
        """How to write its journal, once that is known."""
        self.usual_journal: bytes | None = None
        """A journal with which it starts. None leaves its own in place."""
        self.most_players = 4
        self.fewest_players = 2
        self.runs: list[GameRun] = []

    def shuffled(self, items: Sequence[_Item]) -> list[_Item]:
        """Return the items in an order that the seed decides."""
        return sorted(items, key=lambda _: self._random.word())

    def hiding_places(self, treasures: int = 4) -> list[Square]:
        """Choose squares for a journal. None is on the diagonal, where the order would not show."""
        return self.shuffled([s for s in PLAIN_SQUARES if s.row != s.column])[:treasures]

    def journal_of(self, squares: list[Square]) -> bytes | None:
        """Write a journal that holds these squares, if its format is known."""
        return self.format.written(squares) if self.format else None

    @contextmanager
    def start(
        self,
        players: int = 3,
        journal: bytes | None = None,
        changes: Mapping[str, bytes | None] | None = None,
    ) -> Iterator[GameRun]:
        """Run the program with a journal. The block ends early on `CannotFollow`."""
        journal = self.usual_journal if journal is None else journal
        placed = {} if journal is None else self.files.holding(journal)
        changes = {**self.files.redirected, **placed, **(changes or {})}
        with start_dialogue(self._program, changes, self._prompts) as dialogue:
            run = GameRun(dialogue, self.style, self._names[:players])
            run.journal = changes.get(self.files.places[0])
            self.runs.append(run)
            with suppress(CannotFollow):
                yield run

    def original_code(self) -> dict[str, bytes | None]:
        """Return the changes that undo the redirection of its journal's path."""
        return {name: self._program.files[name] for name in self.files.redirected}


def empty_squares(treasures: Sequence[Square]) -> Iterator[Square]:
    """Yield each plain square that holds no treasure."""
    return (square for square in PLAIN_SQUARES if square not in treasures)
