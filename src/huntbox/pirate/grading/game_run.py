"""One run of a student's program: answering its questions, and digging."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from huntbox.pirate.files.notation import Axis
from huntbox.pirate.grading import phrases
from huntbox.pirate.grading.phrases import Question
from huntbox.pirate.grading.style import Style
from huntbox.pirate.rules.square import Square
from huntbox.programs.dialogue import Dialogue
from huntbox.programs.run import RunFault, RunResult

_AGES = ("34", "19", "27", "38")  # No score can be mistaken for one of these.
_MOST_PAUSES = 25  # in a row
_MOST_LINES_FOR_A_SQUARE = 5
_FIRST_SIGNAL_STATUS = 126
_ENDED = "(the end)"


class CannotFollow(Exception):
    """The program ended, or asked something that cannot be answered."""


class Exchange(NamedTuple):
    """A line that was typed, and the reply."""

    typed: str | None
    """None at the start."""
    reply: str
    seat: int | None
    """The player for whom it was typed."""


class Dig(NamedTuple):
    """A dig that the program carried out."""

    seat: int | None
    square: Square
    is_find: bool
    exchange: int
    """The place in the transcript of the reply that reported it."""


class GameRun:
    """Plays every player's part in one run, and keeps the transcript."""

    def __init__(self, dialogue: Dialogue, style: Style, names: list[str]) -> None:
        self._dialogue, self._style, self.names = dialogue, style, names
        self.exchanges: list[Exchange] = []
        self.digs: list[Dig] = []
        self.journal: bytes | None = None
        """What its journal held, if we wrote one."""
        self.is_journal_sound = True
        self.last_answer = 0
        """The place in the transcript of the last answer that was not to a pause."""
        self.seat: int | None = None
        """Whose turn it is."""
        self.is_playing = False
        """Whether the set-up is over, and it has asked for a square."""
        self._name_words = tuple(" ".join(names).split())
        self._answered: Counter[Question] = Counter()
        self._opening: set[str] = set()
        self._paths = [style.journal_path, ""]
        self._has_announced_end = False

    @property
    def result(self) -> RunResult | None:
        """How the program ended, once it has."""
        return self._dialogue.result

    @property
    def log(self) -> str:
        """Its error output, once the run is over."""
        return self._dialogue.log

    @property
    def has_crashed(self) -> bool:
        """Whether it failed or passed a limit. Choosing to exit with a status is no crash."""
        if self.result is None or self.result.fault is not RunFault.CRASHED:
            return bool(self.result and self.result.fault)
        is_killed = self.result.status not in range(_FIRST_SIGNAL_STATUS)
        return is_killed or bool(phrases.STACK_TRACE.search(self.result.log))

    @property
    def is_at_known_prompt(self) -> bool:
        """Whether it is waiting at a prompt that it also shows when every answer is right."""
        return self.pattern_of(self.prompt) in self._style.questions

    @property
    def has_all_answers(self) -> bool:
        """Whether every player has given a name and an age."""
        return min(self._named, self._answered[Question.AGE]) >= len(self.names)

    @property
    def is_amid_players(self) -> bool:
        """Whether some of the players' answers have been given, but not all."""
        return self._answered.total() > 1 and not self.has_all_answers

    @property
    def is_calling(self) -> bool:
        """Whether its reply has the line that calls a player to dig."""
        return "your turn to dig" in self.reply.lower() and bool(self._answered[Question.AGE])

    @property
    def _named(self) -> int:
        """How many players have begun their name."""
        return self._answered[Question.NAME] + self._answered[Question.FIRST_NAME]

    @property
    def is_over(self) -> bool:
        """Whether the program has ended, or has said that the game has."""
        return self.result is not None or self._has_announced_end

    @property
    def reply(self) -> str:
        """All that it has printed since the last answer."""
        return self.text_from(self.last_answer)

    @property
    def all_output(self) -> str:
        """All that it printed in a run that is over, and then its error output."""
        return f"{self.text_from()}\n{phrases.plain(self.log)}"

    @property
    def prompt(self) -> str:
        """The question that it is waiting at."""
        return phrases.last_line(self.exchanges[-1].reply)

    def text_from(self, exchange: int = 0) -> str:
        """Return all that it has printed, from one exchange on."""
        return "\n".join(each.reply for each in self.exchanges[exchange:])

    def pattern_of(self, line: str) -> str:
        """Return a line without its names and numbers, so that its repeats can be recognised."""
        return phrases.pattern_of(line, self._name_words)

    def new_lines(self, text: str) -> list[str]:
        """Leave out the lines that it printed before the first dig too, such as a map's legend."""
        return [line for line in text.split("\n") if self.pattern_of(line) not in self._opening]

    def type(self, line: str | None) -> None:
        """Type a line, or just listen at the start. Get past any pause or offer that follows."""
        if self.result:
            raise CannotFollow
        self.last_answer = len(self.exchanges)
        for _ in range(_MOST_PAUSES):
            said = self._dialogue.listen() if line is None else self._dialogue.say(line)
            self.exchanges.append(Exchange(line, phrases.plain(said), self.seat))
            if self.result or (line := self._way_past()) is None:
                return
        if len({each.reply for each in self.exchanges[-_MOST_PAUSES // 2 :]}) > 1 or self.digs:
            raise CannotFollow
        self._style.false_pauses.add(self.pattern_of(self.prompt))

    def _way_past(self) -> str | None:
        """Return the answer to a question that is not one of the game's own, if it asks one."""
        # A program that could read no treasure from its journal may end the game before any dig.
        if self._answered and phrases.ends_game(self.reply):
            self._has_announced_end = True
            return None
        if self.pattern_of(self.prompt) in self._style.false_pauses:
            return None
        if phrases.asks_for_journal(self.prompt) and not self._is_answer_due():
            if not self._paths:
                raise CannotFollow
            return self._paths.pop(0)
        typed, reply, _ = self.exchanges[-1]
        if typed == "" and not reply and len(self.exchanges) > self.last_answer + 1:
            return "y"  # A pause that reads a word, as Java's `next` does, skips an empty line.
        return phrases.way_past(reply, is_starting=not self._answered, is_playing=self.is_playing)

    def _is_answer_due(self) -> bool:
        """Tell whether the rules have it asking a player now, whatever its prompt mentions."""
        if self.is_calling:
            return True
        if self.is_playing:  # Some programs open the journal only at the first dig.
            return not phrases.FILE_TROUBLE.search(self.reply)
        return bool(self._answered) and not self.has_all_answers

    def asked(self) -> Question | None:
        """Return what it is asking during the set-up, if the prompt shows that."""
        if self.result:
            return self._style.questions.get(_ENDED)
        if self.is_calling:
            return Question.SQUARE
        known = self._style.questions.get(self.pattern_of(self.prompt))
        return known or phrases.question_in(self.prompt)

    def set_up(self, until: tuple[Question, int] | None = None, *, learns: bool = False) -> None:
        """Answer properly until the game begins, or until a question is put to a seat."""
        if not self.exchanges:
            self.type(None)
        while (question := self._next_question()) is not Question.SQUARE:
            if self.result:
                raise CannotFollow
            if learns:
                self._learn(self.pattern_of(self.prompt), question)
            if (question, self._answered[question]) == until:
                return
            self.answer(question)
        if learns:
            self._learn(_ENDED if self.result else self.pattern_of(self.prompt), Question.SQUARE)
        if until or self.is_over:
            raise CannotFollow
        self.is_playing = True
        self.seat = phrases.called_seat(self.reply, self.names)
        self._opening = set(map(self.pattern_of, self.text_from().split("\n")))

    def answer(self, question: Question, line: str | None = None) -> None:
        """Give the next player's answer to a question. `line` replaces the usual one."""
        seat = self._answered[question]
        if self.has_answered(question):
            raise CannotFollow
        first_name, surname = self.names[seat].split(maxsplit=1)
        usual = {
            Question.COUNT: str(len(self.names)),
            Question.FIRST_NAME: first_name,
            Question.SURNAME: surname,
            Question.AGE: _AGES[seat],
        }.get(question, self.names[seat])
        if line and question not in (Question.COUNT, Question.AGE):
            self._name_words += tuple(line.split())  # Its next question may repeat the name.
        self._answered[question] += 1
        self.seat = None if question is Question.COUNT else seat
        self.type(usual if line is None else line)

    def has_answered(self, question: Question) -> bool:
        """Tell whether a question has had all the answers that it needs."""
        return self._answered[question] >= (1 if question is Question.COUNT else len(self.names))

    def take_back(self, question: Question) -> None:
        """Note that the last answer to a question was refused, and must be given again."""
        self._answered[question] -= 1

    def _next_question(self) -> Question:
        """Return what it is asking: by its order of questions, or else by its words."""
        answered, named, aged = self._answered, self._named, self._answered[Question.AGE]
        if not answered[Question.COUNT]:
            return Question.COUNT
        if self.has_all_answers:
            return Question.SQUARE
        if order := self._style.order:
            return order[(answered.total() - 1) % len(order)]
        asked = self.asked()
        if asked is Question.SURNAME and not answered[Question.FIRST_NAME]:
            # A plain "name" turns out to have been the first name.
            return asked if answered[asked] < named else Question.NAME
        return asked or (Question.NAME if named <= aged else Question.AGE)

    def _learn(self, pattern: str, question: Question) -> None:
        """Remember what a prompt asks."""
        if self._style.questions.setdefault(pattern, question) is not question:
            self._style.questions[pattern] = None

    def dig(self, square: Square) -> Dig | None:
        """Type a square. Return the dig, or None if the program reported none."""
        notation = self._style.notation
        lines = notation.written(square).split("\n")
        parts: dict[str, int] = {}
        for place, (axis, line) in enumerate(zip(notation.axes, lines, strict=False)):
            parts[self.pattern_of(self.prompt)] = place
            self.type(line)
            if dig := self._note_dig(square):
                if len(parts) > 1 and len(self.digs) == 1:
                    self._style.parts |= parts
                return dig
            # Until a dig has shown what its prompts ask, their words may mislead.
            if self.is_over or (self._style.parts and self._part_asked() is axis):
                break
        return None

    def is_refused(self, square: Square, wrong: Mapping[Axis, str]) -> bool:
        """Type a square with wrong parts, and then properly. Tell whether it waited for that."""
        notation, seat = self._style.notation, self.seat
        right, wrong = notation.parts(square), dict(wrong)
        is_split, typed = "\n" in notation.separator, dict(right)
        axis = notation.axes[0]
        for _ in range(_MOST_LINES_FOR_A_SQUARE):
            typed |= {a: wrong.pop(a, right[a]) for a in ((axis,) if is_split else notation.axes)}
            self.type(typed[axis] if is_split else notation.joined(typed))
            if self._note_dig(square):
                return typed == right
            if self.is_over or self.seat != seat:
                return False
            axis = self._part_asked() or axis
        raise CannotFollow

    def _part_asked(self) -> Axis | None:
        """Return the part of a square that it is asking for, if the prompt shows that."""
        if (place := self._style.parts.get(self.pattern_of(self.prompt))) is not None:
            return self._style.notation.axes[place]
        mentioned = phrases.axes_in(self.prompt)
        return mentioned[0] if len(mentioned) == 1 else None

    def _note_dig(self, square: Square) -> Dig | None:
        """Read the reply to a square: the dig, whose turn is next, or that the game ended."""
        seat, is_find = self.seat, self._outcome()
        called = phrases.called_seat(self.reply, self.names)
        self.seat = seat if called is None and is_find is None else called
        news = "\n".join(self.new_lines(self.reply))
        has_own_ending = phrases.OWN_VICTORY.search(news) or phrases.GAME_OVER.search(news)
        is_asking = self.asked() is Question.SQUARE
        if has_own_ending and not is_asking:
            self._has_announced_end = True
        if is_find is None:
            return None
        self.digs.append(Dig(seat, square, is_find, self.last_answer))
        return self.digs[-1]

    def _outcome(self) -> bool | None:
        """Tell whether the reply reports a find or a miss. None is neither, or both."""
        style = self._style
        is_find, is_miss = phrases.FIND.search(self.reply), phrases.MISS.search(self.reply)
        if bool(is_find) != bool(is_miss):
            style.says_find |= bool(is_find)
            style.says_miss |= bool(is_miss)
            return bool(is_find)
        # A question, such as "Which column holds the gold?", reports nothing.
        is_split = "\n" in style.notation.separator and not self.result
        report = self.reply.replace(self.prompt, "") if is_split else self.reply
        for line in () if is_find else self.new_lines(report):
            if phrases.REFUSAL.search(line):
                break
            if not style.says_miss and phrases.OWN_MISS.search(line):
                return False
            if not style.says_find and phrases.OWN_FIND.search(line):
                return True
        return None
