"""Understanding what a program prints, in its author's own words."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache

from huntbox.pirate.files.notation import Axis
from huntbox.pirate.rules.square import SIZE

_TERMINAL_CODE = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|.)|[\x00-\x08\x0b-\x1f]")
_LINES_REMEMBERED = 4096
_LONGEST_LINE = 500  # characters that are read of each
_MOST_LINES = 400  # that are read of each reply: half from its start and half from its end


class Question(Enum):
    """What a program can ask."""

    COUNT = auto()
    NAME = auto()
    FIRST_NAME = auto()
    SURNAME = auto()
    AGE = auto()
    SQUARE = auto()


def _words(pattern: str) -> re.Pattern[str]:
    """Compile a pattern that ignores case."""
    return re.compile(pattern, re.IGNORECASE)


_COUNT = _words(r"how many|(number|amount|quantity) of (play|pira|peop)")
_AGE = _words(r"\bage\b|\bold\b|\byears\b")
_FIRST_NAME = _words(r"(first|given|fore) ?name")
_SURNAME = _words(r"(sur|last |family |second |last)name")
_NAME = _words(r"(?<!last )(?<!family )(?<!second )\bname\b")
_AXIS = _words(r"\b(?:(rows?|line)|col(?:umn)?s?)\b")
_SQUARE = _words(r"\b(row|col|column|square|coordinates?|where)\b")
_PAUSE = _words(r"\b(press|hit|push|tap)\b.{0,12}\b(enter|return|key)\b|\b(enter|return)\W* to \w")
_TYPING = _words(r"\b(type|enter|write|give)\b.*\b(and|then) (press|hit)\b")
_YES_OR_NO = _words(r"\b(y|yes)\W*(?:/|\bor\b|\|)\W*(n|no)\b")
_GOING_ON = _words(r"continue|ready|sure|confirm|correct")
_MENU_KEY = r"(?:^|(?<!\d to)(?<!\d or)\s)[\[(]?(\w)(?:\s*[\]).:=>-]+|(?<=\d) to )\s*"
_PLAY_ITEM = _words(rf"{_MENU_KEY}(?:play|start|new game|begin)\b")
_DIG_ITEM = _words(rf"{_MENU_KEY}dig\b(?! ?point)")
_CHOICE = _words(rf"option|choice|menu|choose|select|what (do|would)|{_MENU_KEY}")
_MENU_LINES = 10
_PLAY_AGAIN = _words(r"play again|another game|rematch")
_ROW_LABEL = re.compile(r"[\s|\[(│║]*(\d{1,2})\b")
_WORD_OR_LETTER = re.compile(r"[^\W\d]{2}|^\s*[A-Za-z]\s*(\(.*\))?[\s:?=>]+$")
_PATH = _words(r"\bpath\b|\bfile|journal")

FIND = _words(r"yo\W*ho|bottle of rum|found me some")
MISS = _words(r"walk the plank|there be no treasure")
OWN_FIND = _words(r"\bfound\b|treasure\s*!|\bgold\b|congrat|\bstruck\b")
OWN_MISS = _words(r"no treasure|nothing|empty|\bmiss(ed)?\b|luck|n.t find|not find|\bsand\b")
REFUSAL = _words(r"invalid|not valid|already|not found|error|exception|\boff\b|must")
VICTORY = _words(r"(?s)sure hasn|keelhaul the rest|shiver me.{0,200}\bwon\b")
WINNERS = _words(r"(?s)(?:shiver me|sure has)(.{0,300}?)(?:won the game|keelhaul)")
OWN_VICTORY = _words(r"\b(winners?|wins?|won|champions?|victor\w*|draw|drew|tied?)\b")
DRAW = _words(r"\b(draw|drew|tied?)\b")
GAME_OVER = _words(r"game\W*(is )?over")
COMPLAINT = _words(
    r"journal|file|\.txt|error|invalid|not valid|cannot|can't|could ?n|unable|missing|broken|wrong"
    r"|too many|more than|only|ignor|skip|twice|duplicate|repeat|outside|\boff\b|random|\bbad\b"
)
FILE_TROUBLE = _words(r"journal|\.txt|\bfile\b(?! \")|FileNotFound|NoSuchFile|IOException|ENOENT")
UNREADABLE_ANSWER = _words(r"NumberFormat|InputMismatch|StringIndexOut|invalid literal|to unpack")
STACK_TRACE = re.compile(r"^Traceback \(|^\s+at \S.*[:(]", re.MULTILINE)


def plain(text: str) -> str:
    """Return a reply without its colours, and without the middle of a very long one."""
    lines = _TERMINAL_CODE.sub("", text).split("\n")
    if len(lines) > _MOST_LINES:
        lines = [*lines[: _MOST_LINES // 2], "[...]", *lines[-_MOST_LINES // 2 :]]
    return "\n".join(line[:_LONGEST_LINE] for line in lines)


@lru_cache(maxsize=_LINES_REMEMBERED)
def pattern_of(line: str, names: tuple[str, ...]) -> str:
    """Return a line without these names, and without numbers and columns' letters."""
    words = "|".join(map(re.escape, names))
    return " ".join(re.sub(rf"(?i:{words}|\d+(st|nd|rd|th)?)|\b[A-K]\b", " ", line).lower().split())


def last_line(text: str) -> str:
    """Return the last line that has a word or is like "X:", which is where a question stands."""
    return next(filter(_WORD_OR_LETTER.search, reversed(text.split("\n"))), "")


def seats_in(text: str, names: Sequence[str]) -> list[int]:
    """List the players whom a text names, by first name or by surname, in its order."""
    text = text.lower()
    places = {
        place: seat
        for seat, name in enumerate(names)
        for word in name.lower().split()
        if (place := text.rfind(word)) >= 0
    }
    return list(dict.fromkeys(places[place] for place in sorted(places)))


def called_seat(text: str, names: Sequence[str]) -> int | None:
    """Return the player whom a reply calls to dig, if it calls one."""
    lines = text.lower().split("\n")[::-1]
    calls = [line for words in ("your turn", "turn") for line in lines if words in line]
    for line in (*calls, last_line(text)):
        if len(seats := seats_in(line, names)) == 1:
            return seats[0]
        if number := re.search(rf"(?i)(?:player|pirate) #?([1-{len(names)}])\b", line):
            return int(number[1]) - 1
    return None


def question_in(prompt: str) -> Question | None:
    """Return what a prompt of the set-up asks for, if its words show that."""
    if _AGE.search(prompt):
        return Question.AGE
    has_first, has_last = _FIRST_NAME.search(prompt), _SURNAME.search(prompt)
    if has_first and not has_last and not re.search(r"(?i)\b(and|full|last)\b", prompt):
        return Question.FIRST_NAME
    if has_first or _NAME.search(prompt):
        return Question.NAME
    if has_last:
        return Question.SURNAME
    return Question.COUNT if _COUNT.search(prompt) else None


def axes_in(prompt: str) -> list[Axis]:
    """List the parts of a square that a prompt mentions, in its order."""
    return list(dict.fromkeys(Axis.ROW if row else Axis.COLUMN for row in _AXIS.findall(prompt)))


def ends_game(reply: str) -> bool:
    """Tell whether a reply has Pete's line for the winner, or offers another game."""
    return bool(VICTORY.search(reply) or _PLAY_AGAIN.search(last_line(reply)))


def maps_in(lines: Sequence[str]) -> Iterator[list[int]]:
    """Yield the places of each ten lines that are numbered in order, from 0 or from 1."""
    labels = {i: int(label[1]) for i, line in enumerate(lines) if (label := _ROW_LABEL.match(line))}
    places, numbers = list(labels), list(labels.values())
    for start in range(len(places)):
        if numbers[start : start + SIZE] in (list(range(SIZE)), list(range(1, SIZE + 1))):
            yield places[start : start + SIZE]


@lru_cache(maxsize=_LINES_REMEMBERED)
def asks_for_journal(prompt: str) -> bool:
    """Tell whether a prompt asks for the journal's path."""
    return bool(_PATH.search(prompt)) and not _is_about_the_game(prompt)


def way_past(reply: str, *, is_starting: bool, is_playing: bool) -> str | None:
    """Return the line that gets past a pause, a menu or an offer, if the reply ends in one."""
    prompt = last_line(reply)
    if answers := _YES_OR_NO.search(prompt):
        return answers[1] if not is_playing or _GOING_ON.search(prompt) else answers[2]
    if _is_about_the_game(prompt) or _TYPING.search(prompt):
        return None
    if _PAUSE.search(prompt):
        return ""
    menu = "\n".join(reply.split("\n")[-_MENU_LINES:])
    item = (_PLAY_ITEM if is_starting else _DIG_ITEM).search(menu)
    return item[1] if item and (is_starting or _CHOICE.search(prompt)) else None


@lru_cache(maxsize=_LINES_REMEMBERED)
def _is_about_the_game(prompt: str) -> bool:
    """Tell whether a prompt asks one of the game's own questions."""
    return bool(
        question_in(re.sub(r"(?i)file ?name|name of", "", prompt)) or _SQUARE.search(prompt)
    )
