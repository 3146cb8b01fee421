"""The garden's commands that draw. pygame is imported only when one of them runs."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from huntbox.cli.options import DebugOption, RecordOption, SeedOption, chosen_seed
from huntbox.core.errors import BadInput
from huntbox.core.game import Bot
from huntbox.core.session import Session
from huntbox.garden.commands.options import (
    BehaviourOption,
    BotOption,
    EngineOption,
    ScenarioArgument,
    SetOption,
)
from huntbox.garden.commands.session_manager import SessionManager
from huntbox.garden.engine.choice import EngineName
from huntbox.garden.files.behaviours import parse_behaviours, with_behaviours
from huntbox.garden.files.scenarios import load_scenario
from huntbox.garden.match import GardenMatch
from huntbox.garden.sessions import open_garden
from huntbox.storage.output import binary_output, check_outputs
from huntbox.storage.saves import Autosaver

if TYPE_CHECKING:
    from huntbox.garden.screens.panel import SidePanel
    from huntbox.garden.screens.stage import GardenStage

_HEADLESS_COMMAND = "huntbox garden run"
_WINDOW_SIZE = 1440, 940  # points


def watch(
    scenario: ScenarioArgument = "solo",
    seed: SeedOption = None,
    changes: SetOption = None,
    behaviours: BehaviourOption = None,
    engine: EngineOption = EngineName.AUTO,
    record: RecordOption = None,
    bots: BotOption = None,
    debug: DebugOption = False,
) -> None:
    """Watch a garden in a window, where you can zoom in and change it. It is saved as it runs."""
    chosen = with_behaviours(load_scenario(scenario, changes or ()), parse_behaviours(behaviours))
    players = bots or ()
    check_outputs([record], [*chosen.inputs, *map(Path, players)])
    with SessionManager(engine, record, players, debug) as manager:
        _show(manager, chosen.name, lambda: open_garden(chosen, chosen_seed(seed), engine, players))
    manager.say_how_to_resume()


def resume(autosaver: Autosaver[GardenMatch], bots: Mapping[int, Bot]) -> None:
    """Resume a saved garden in the window."""
    session = autosaver.session
    if set(bots) != set(range(len(session.match.scene().seats))):
        raise BadInput("this recording does not name one bot for each seat", "Replay it instead.")
    with SessionManager(players=session.opening.players) as manager:
        manager.take_over(autosaver, bots)
        _show(manager, session.match.scenario.name, lambda: session)
    manager.say_how_to_resume()


def make_stage(match: GardenMatch, names: Sequence[str] = ()) -> "GardenStage":
    """Make the stage that draws a garden, for replays and pictures."""
    from huntbox.garden.screens.stage import GardenStage

    return GardenStage(match, names)


def make_panel(match: GardenMatch) -> "SidePanel":
    """Make the charts for a replay."""
    from huntbox.garden.screens.panel import SidePanel

    return SidePanel(match)


def save_snapshot(match: GardenMatch, path: Path) -> None:
    """Draw the garden as it is now to a PNG file. This needs no display."""
    from huntbox.garden.pictures import picture_of

    with binary_output(path) as file:
        picture_of(match).save(file, "PNG")


def _show(manager: SessionManager, name: str, begin: Callable[[], Session[GardenMatch]]) -> None:
    """Open the window on the session that `begin` gives, and run it until it is closed."""
    from huntbox.display.tasks import ThreadTask
    from huntbox.display.window import require_display, show
    from huntbox.garden.screens.watch import WatchScreen

    require_display(_HEADLESS_COMMAND)
    screen = WatchScreen(manager, ThreadTask)
    screen.open(name, begin)
    show(screen, "Huntbox: the living garden", _WINDOW_SIZE, _HEADLESS_COMMAND)
