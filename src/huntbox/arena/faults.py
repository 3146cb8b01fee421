"""The ways in which a bot can go wrong."""

from enum import StrEnum

from huntbox.core.encoding import Json, to_text
from huntbox.core.errors import IllegalMove, Stopped
from huntbox.core.game import AnyMatch, Bot
from huntbox.core.wording import shortened

_REASON_LIMIT = 400  # characters
_LINES_SHOWN = 30
_LINE_WIDTH = 300


class Fault(StrEnum):
    """Why a bot forfeits. These words are written in `matches.csv`."""

    START = "start"
    CRASH = "crash"
    EXIT = "exit"
    TIME = "time"
    MEMORY = "memory"
    NONSENSE = "nonsense"
    ILLEGAL = "illegal"


class BotFault(Stopped):
    """A bot cannot continue. This holds what it did, and its log, which ends with any traceback."""

    def __init__(self, bot: str, fault: Fault, reason: str, log: str = "") -> None:
        super().__init__(bot, fault, reason, log)
        self.bot, self.fault, self.log = bot, fault, log
        self.reason = shortened(reason, _REASON_LIMIT)

    def __str__(self) -> str:
        return f"the bot {self.bot} {self.reason}\n{log_tail(self.log)}".rstrip()


def log_tail(log: str) -> str:
    """Return the last lines of a log, short enough for a message."""
    lines = log.rstrip().lstrip("\n").expandtabs(4).splitlines()[-_LINES_SHOWN:]
    return "\n".join(shortened(line, _LINE_WIDTH) for line in lines)


def legal_action(bot: Bot, match: AnyMatch, seat: int) -> Json:
    """Ask a bot for its action, and make it the bot's fault if the rules refuse it."""
    action = bot.act(match.view(seat))
    check_action(getattr(bot, "name", f"in seat {seat + 1}"), match, seat, action)
    return action


def check_action(name: str, match: AnyMatch, seat: int, action: Json) -> None:
    """Raise `BotFault` if the rules refuse the action of the bot with this name."""
    try:
        match.check(seat, action)
    except IllegalMove as error:
        reason = f"played {shortened(to_text(action), 80)}, which is illegal: {error}"
        raise BotFault(name, Fault.ILLEGAL, reason) from None


def missing_return_advice(reason: str) -> str:
    """Advise a Python bot that forfeited because `act` gave None. Otherwise return nothing."""
    if reason.startswith("played null,"):
        return "act(view) gave None. Does every path through it end by returning an action?"
    return ""
