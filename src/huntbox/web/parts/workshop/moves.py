"""What a bot saw, printed and answered in each move of one game."""

import json
import zlib
from bisect import bisect_right
from dataclasses import dataclass

_LOG_LIMIT = 300_000  # characters in one game
_LOG_IS_FULL = "[The bot has printed too much in this game, so no more is kept]\n"


@dataclass
class Moment:
    """The bot's latest move at some step, as text."""

    step: int
    view: list[tuple[str, str]]
    """Each field's name and value."""
    action: str
    prints: str
    earlier_print: int | None
    """The step of the nearest earlier move that printed something."""
    later_print: int | None


@dataclass
class _Move:
    """One move. Its view is compressed JSON, since a long trial keeps tens of thousands."""

    step: int
    view: bytes
    action: str


class MoveLog:
    """A bot's moves, by the number of steps that had been played before each."""

    def __init__(self) -> None:
        self._moves: list[_Move] = []
        self._prints: dict[int, str] = {}
        self._printed = 0

    def add_move(self, step: int, view: str, action: str) -> None:
        """Keep the JSON of a view, and of the answer to it. A failed move's answer is empty."""
        self._moves.append(_Move(step, zlib.compress(view.encode(), 1), action))

    def add_prints(self, text: str) -> None:
        """Keep what the latest move printed, or what the bot printed as it loaded."""
        if text and self._printed <= _LOG_LIMIT:
            self._printed += len(text)
            note = _LOG_IS_FULL if self._printed > _LOG_LIMIT else ""
            step = self._moves[-1].step if self._moves else 0
            self._prints[step] = self._prints.get(step, "") + text + note

    def at(self, step: int) -> Moment:
        """Describe the last move at or before a step. Before the first there is no view."""
        made = bisect_right(self._moves, step, key=lambda move: move.step)
        move = self._moves[made - 1] if made else _Move(0, zlib.compress(b"{}"), "")
        view = json.loads(zlib.decompress(move.view), parse_float=_rounded)
        return Moment(
            step=move.step,
            view=[(name, _shown(value)) for name, value in view.items()],
            action=move.action and repr(json.loads(move.action, parse_float=_rounded)),
            prints=self._prints.get(move.step, ""),
            earlier_print=max((at for at in self._prints if at < move.step), default=None),
            later_print=min((at for at in self._prints if at > move.step), default=None),
        )


def _rounded(number: str) -> float:
    """Read a number, to as many places as a person wants to see."""
    return round(float(number), 2)


def _shown(value: object) -> str:
    """Write a value as Python does, with a line for each object in a list."""
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return "\n".join(map(repr, value))
    return repr(value)
