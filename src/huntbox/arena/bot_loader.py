"""Opening any bot that `--bot` can name."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from huntbox.arena.limits import DEFAULT_LIMITS, Limits
from huntbox.arena.specs import check_spec, is_built_in, is_command, is_project
from huntbox.core.game import AnyGame, Bot
from huntbox.core.recording import PERSON
from huntbox.core.session import bot_seed

if TYPE_CHECKING:
    from huntbox.arena.entrant import Entrant
    from huntbox.programs.sandbox import Sandbox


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
    elif is_project(game, spec):
        from huntbox.arena.building import built
        from huntbox.arena.submitted_bots import bot_at

        with open_entrant(game, built(None, bot_at(Path(spec), spec)), seed, limits) as bot:
            yield bot
    elif debug and not is_command(spec):
        from huntbox.arena.inline_bot import InlineBot

        with closing(InlineBot(spec, game.name, seed)) as inline_bot:
            yield inline_bot
    else:
        from huntbox.arena.process_bot import ProcessBot

        with closing(ProcessBot(spec, game.name, seed, limits)) as process_bot:
            yield process_bot


@contextmanager
def open_entrant(
    game: AnyGame,
    entrant: "Entrant",
    seed: int,
    limits: Limits,
    sandbox: "Sandbox | None" = None,
    *,
    debug: bool = False,
) -> Iterator[Bot]:
    """Like `open_bot`, for a bot that may have been built, bring its own files or be sandboxed."""
    from huntbox.arena.process_bot import ProcessBot
    from huntbox.arena.workspace import open_workspace

    spec = entrant.spec
    with ExitStack() as stack:
        if entrant.files or entrant.program or (sandbox and not is_built_in(game, spec)):
            workspace = stack.enter_context(open_workspace(entrant, limits.memory, sandbox))
            spec = workspace.spec
            if workspace.command or not debug:
                yield stack.enter_context(
                    closing(ProcessBot(spec, game.name, seed, limits, workspace))
                )
                return
        yield stack.enter_context(open_bot(game, spec, seed, debug=debug, limits=limits))


@contextmanager
def open_bots(
    game: AnyGame, players: Sequence[str], seed: int, *, debug: bool = False
) -> Iterator[dict[int, Bot]]:
    """Yield the bot of each seat that no person plays, given the game's seed, then stop them."""
    with ExitStack() as stack:
        yield {
            seat: stack.enter_context(open_bot(game, spec, bot_seed(seed, seat), debug=debug))
            for seat, spec in enumerate(players)
            if spec != PERSON
        }
