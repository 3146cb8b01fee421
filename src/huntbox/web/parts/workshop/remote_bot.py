"""The referee's side of a bot that is in another worker.

Python cannot wait for a worker. So whatever needs the bot is a generator: it yields a `Request`,
which the page passes on, and is sent the JSON of the `Reply`.
"""

import json
from collections.abc import Generator
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

from pydantic import BaseModel

from huntbox.arena.faults import BotFault, Fault
from huntbox.arena.limits import DEFAULT_LIMITS
from huntbox.arena.script import bot_variables
from huntbox.core.encoding import Json, from_text, to_text
from huntbox.web.parts.workshop.moves import MoveLog

_START_TIME = DEFAULT_LIMITS.start_time
_MOVE_TIME = 3 * DEFAULT_LIMITS.move_time  # Python is slower in a browser.


@dataclass
class Request:
    """A message for `BotHost.handle`."""

    message: str
    seconds: float


class Reply(BaseModel):
    """What `BotHost` answers. The page writes one itself if it has had to end the worker."""

    action: str = ""
    fault: Fault | None = None
    reason: str = ""
    log: str = ""
    seconds: float = 0


_Result = TypeVar("_Result")
Asking: TypeAlias = Generator[Request | None, str, _Result]
"""Work that needs the bot. It yields None where it may pause, but has nothing to ask."""


class RemoteBot:
    """One match's bot. Its methods raise `BotFault`."""

    def __init__(self, file: str) -> None:
        self.name = file
        self.moves = MoveLog()
        self.slowest = 0.0
        """The seconds of its slowest move."""

    def load(self, source: str, game: str, seed: int) -> Asking[None]:
        """Run the bot's file."""
        message = {"file": self.name, "source": source, "seed": seed}
        message["variables"] = bot_variables(game, seed)
        reply = Reply.model_validate_json((yield Request(json.dumps(message), _START_TIME)))
        self._take(reply, f"{_START_TIME:g} s to start")

    def act(self, view: object, step: int) -> Asking[Json]:
        """Ask for an action, after so many steps."""
        text = to_text(view)
        reply = Reply.model_validate_json((yield Request(json.dumps({"view": text}), _MOVE_TIME)))
        self.moves.add_move(step, text, reply.action)
        self._take(reply, f"{_MOVE_TIME:g} s to move")
        self.slowest = max(self.slowest, reply.seconds)
        action: Json = from_text(reply.action)
        return action

    def _take(self, reply: Reply, limit: str) -> None:
        """Keep what the bot printed, and raise if it failed."""
        self.moves.add_prints(reply.log)
        if reply.fault:
            reason = f"took more than {limit}" if reply.fault is Fault.TIME else reply.reason
            raise BotFault(self.name, reply.fault, reason, reply.log)
