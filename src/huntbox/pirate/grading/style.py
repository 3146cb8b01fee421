"""What is learnt, by trying, of how one program talks."""

from dataclasses import dataclass, field

from huntbox.pirate.grading.notations import TYPED, Notation
from huntbox.pirate.grading.phrases import Question

ORDERS: tuple[tuple[Question, ...] | None, ...] = (
    (Question.NAME, Question.AGE),
    None,
    (Question.FIRST_NAME, Question.SURNAME, Question.AGE),
    (Question.AGE, Question.NAME),
)
"""What each player may be asked, the rules' order first. None goes by the words of each prompt."""


@dataclass
class Style:
    """The ways of one program. All of its runs share this."""

    order: tuple[Question, ...] | None = ORDERS[0]
    notation: Notation = TYPED[0]
    is_row_known: bool = False
    """Whether we know which part of a typed square is the row, as two bare numbers do not show."""
    questions: dict[str, Question | None] = field(default_factory=dict)
    """What each prompt of the set-up asks. None is a prompt that got answers of several kinds."""
    false_pauses: set[str] = field(default_factory=set)
    """Prompts that read like a pause or a menu, but came back however often they were answered."""
    parts: dict[str, int] = field(default_factory=dict)
    """Which line of a square each prompt asks for, from 0, if a square takes two."""
    says_miss: bool = False
    """Whether it has said Pete's line for a miss, so that its other words need no reading."""
    says_find: bool = False
    journal_path: str = ""
    """What to type if it asks where the journal is."""

    @property
    def are_prompts_distinct(self) -> bool:
        """Whether each prompt got one kind of answer. One that was refused breaks this."""
        return None not in self.questions.values()
