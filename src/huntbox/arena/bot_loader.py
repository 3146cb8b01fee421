"""Opening any bot that `--bot` can name."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from huntbox.arena.faults import BotFault, Fault
from huntbox.arena.limits import DEFAULT_LIMITS, Limits
from huntbox.arena.specs import check_spec, is_built_in, is_command
from huntbox.core.encoding import Json, to_text
from huntbox.core.errors import IllegalMove
from huntbox.core.game import AnyGame, AnyMatch, Bot
from huntbox.core.wording import shortened


@contextmanager
def open_bot(
    game: AnyGame, spec: str, seed: int, *, debug: bool = False, limits: Limits = DEFAULT_LIMITS
) -> Iterator[Bot]:
    """Yield the bot that `spec` names, ready for one match, and stop it afterwards.

    A built-in bot plays in this process. Any other has a process of its own, unless it is a
    Python file and `debug` is set. An unknown bot raises `BadInput`, and a faulty one `BotFault`.
    """
    check_spec(game, spec)
    if is_built_in(game, spec):
        yield game.bots[spec](seed)
    elif debug and not is_command(spec):
        from huntbox.arena.inline_bot import InlineBot

        with closing(InlineBot(spec, Path(spec), game.name, seed)) as inline_bot:
            yield inline_bot
    else:
        from huntbox.arena.process_bot import ProcessBot

        with closing(ProcessBot(spec, game.name, seed, limits)) as process_bot:
            yield process_bot


def legal_action(bot: Bot, match: AnyMatch, seat: int) -> Json:
    """Ask a bot for its action, and make it the bot's fault if the rules refuse it."""
    action = bot.act(match.view(seat))
    try:
        match.check(seat, action)
    except IllegalMove as error:
        reason = f"played {shortened(to_text(action), 80)}, which is illegal: {error}"
        raise BotFault(getattr(bot, "name", f"in seat {seat + 1}"), Fault.ILLEGAL, reason) from None
    return action
