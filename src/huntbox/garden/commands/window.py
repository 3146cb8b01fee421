"""The garden's commands that draw. pygame is imported only when one of them runs."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from huntbox.cli.options import DebugOption, RecordOption, SeedOption, chosen_seed
from huntbox.core.errors import BadInput
from huntbox.core.game import Bot
from huntbox.core.session import Session
from huntbox.garden.commands.options import BotOption, EngineOption, ScenarioArgument, SetOption
from huntbox.garden.engine.choice import EngineName
from huntbox.garden.match import GardenMatch
from huntbox.storage.output import binary_output, check_outputs

if TYPE_CHECKING:
    from huntbox.garden.commands.session_manager import Host
    from huntbox.garden.screens.stage import GardenStage
    from huntbox.storage.saves import Autosaver

_INSTEAD = "huntbox garden run"
_WINDOW = 1440, 940  # points


def watch(
    scenario: ScenarioArgument = "solo",
    seed: SeedOption = None,
    changes: SetOption = None,
    engine: EngineOption = EngineName.AUTO,
    record: RecordOption = None,
    bots: BotOption = None,
    debug: DebugOption = False,
) -> None:
    """Watch a garden in a window, look closely and meddle. It saves itself as it goes."""
    from huntbox.garden.commands.session_manager import Host
    from huntbox.garden.commands.sessions import open_garden
    from huntbox.garden.files.scenarios import load_scenario

    chosen = load_scenario(scenario, changes or [])
    check_outputs([record], [chosen.file, *(Path(bot) for bot in bots or ())])
    with Host(engine, record, bots or (), debug) as host:
        _show(host, chosen.name, lambda: open_garden(chosen, chosen_seed(seed), engine, bots or ()))
    host.say_how_to_resume()


def resume(autosaver: "Autosaver[GardenMatch]", bots: Mapping[int, Bot]) -> None:
    """Carry on a saved garden in the window."""
    from huntbox.garden.commands.session_manager import Host

    session = autosaver.session
    if set(bots) != set(range(len(session.match.scene().seats))):
        raise BadInput("this recording does not name one bot for each seat", "Replay it instead.")
    with Host(players=session.opening.players) as host:
        host.carry_on(autosaver, bots)
        _show(host, session.match.scenario.name, lambda: session)
    host.say_how_to_resume()


def stage(match: GardenMatch) -> "GardenStage":
    """Make what draws a garden, for replays and pictures."""
    from huntbox.garden.screens.stage import GardenStage

    return GardenStage(match)


def save_snapshot(match: GardenMatch, path: Path) -> None:
    """Write the garden as it stands to a PNG. This needs no display."""
    from huntbox.display.canvas import blank_canvas

    picture = stage(match)
    canvas = blank_canvas(*picture.size)
    picture.draw(canvas, 1.0)
    with binary_output(path) as file:
        canvas.image().save(file, "PNG")


def _show(host: "Host", name: str, begin: Callable[[], Session[GardenMatch]]) -> None:
    """Open the window on the session that `begin` gives, and run it until it is closed."""
    from huntbox.display.tasks import ThreadTask
    from huntbox.display.window import require_display, show
    from huntbox.garden.screens.watch import WatchScreen

    require_display(_INSTEAD)
    screen = WatchScreen(host, ThreadTask)
    screen.open(name, begin)
    show(screen, "Huntbox: the living garden", _WINDOW, _INSTEAD)
