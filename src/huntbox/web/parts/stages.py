"""What draws each game in a replay. A game's art is imported only when it is shown."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from huntbox.core.recording import Recording
from huntbox.drawing.stage import Panel, Stage

if TYPE_CHECKING:
    from huntbox.garden.match import GardenMatch
    from huntbox.tomb.match import TombMatch

StageAndPanel: TypeAlias = tuple[Stage[Any, Any], Panel[Any] | None]


def check_fits_browser(recording: Recording) -> None:
    """Refuse a recording whose game is too large to begin. Only a garden can be."""
    if recording.game == "garden":
        from huntbox.garden.files.scenarios import scenario_of_start
        from huntbox.web.parts.garden.sources import check_size

        check_size(scenario_of_start(recording.opening.start))


def _tomb(match: "TombMatch", names: Sequence[str]) -> StageAndPanel:
    """Make the tomb's stage."""
    from huntbox.tomb.screens.pictures import Pictures
    from huntbox.tomb.screens.stages import replay_stage

    return replay_stage(match, Pictures({})), None


def _garden(match: "GardenMatch", names: Sequence[str]) -> StageAndPanel:
    """Make the garden's stage and its charts."""
    from huntbox.garden.screens.panel import SidePanel
    from huntbox.garden.screens.stage import GardenStage

    return GardenStage(match, names), SidePanel(match)


STAGES: dict[str, Callable[[Any, Sequence[str]], StageAndPanel]] = {
    "tomb": _tomb,
    "garden": _garden,
}
"""By the game's name, a function of (match, players' names). The pirate game has a board."""
