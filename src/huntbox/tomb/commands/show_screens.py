"""Opening the tomb's windows."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from huntbox.core.encoding import Json
from huntbox.display.sound import PygameSpeaker
from huntbox.display.tasks import ThreadTask
from huntbox.display.window import require_display, show
from huntbox.drawing.screen import Screen
from huntbox.drawing.widgets.keybar import KEYBAR_HEIGHT
from huntbox.storage.output import check_outputs
from huntbox.tomb.bots.bot_run import BotRun
from huntbox.tomb.files.campaign import CAMPAIGN
from huntbox.tomb.game import GAME
from huntbox.tomb.level import Level
from huntbox.tomb.match import TombMatch
from huntbox.tomb.rules.rulesets import Rules
from huntbox.tomb.screens.challenge import CHAMBER_NOTE, Challenge, Sitting
from huntbox.tomb.screens.choosing import CampaignScreen
from huntbox.tomb.screens.editing import TOOLBAR_HEIGHT, EditScreen
from huntbox.tomb.screens.logbook import Logbook
from huntbox.tomb.screens.pictures import Pictures
from huntbox.tomb.screens.playing import PlayScreen, Ways
from huntbox.tomb.screens.scoreboard import STRIP_HEIGHT
from huntbox.tomb.screens.stage import TombStage
from huntbox.tomb.screens.watching import WatchScreen

RUN_INSTEAD = "huntbox tomb run"
GENERATE_INSTEAD = "huntbox tomb generate"


def check_window(
    outputs: Iterable[Path | None], inputs: Iterable[Path | None], instead: str
) -> None:
    """Refuse bad outputs, and then the lack of a display, naming the command to use `instead`."""
    check_outputs(outputs, inputs)
    require_display(instead)


def desktop_sitting(logbook: Logbook, pictures: Pictures) -> Sitting:
    """Gather what the screens of one window share, with pygame's sound and with threads."""
    return Sitting(logbook, pictures, PygameSpeaker(), ThreadTask)


def show_watching(bot_run: BotRun, pictures: Pictures, *, paused: bool = False) -> None:
    """Let a bot's game be watched."""
    _show(WatchScreen(bot_run, pictures, ThreadTask, paused=paused), 0)


def show_level(
    sitting: Sitting, level: Level, rules: Rules, name: str, resumed: TombMatch | None = None
) -> None:
    """Let one level be played."""
    sitting.screens.push(PlayScreen(sitting, Challenge(level, rules, name), Ways(), resumed))
    _show(sitting.screens, STRIP_HEIGHT)


def show_campaign(sitting: Sitting, rules: Rules | None) -> None:
    """Let a level of the campaign be chosen and played."""
    sitting.screens.push(CampaignScreen(sitting, rules))
    _show(sitting.screens, STRIP_HEIGHT)


def show_resumed(sitting: Sitting, match: TombMatch, notes: Mapping[str, Json]) -> None:
    """Carry on a person's game: in the campaign, if its level is still the one that it names."""
    chamber = next((c for c in CAMPAIGN if c.key == notes.get(CHAMBER_NOTE)), None)
    if chamber is None or (chamber.level(), chamber.rules) != (match.level, match.rules):
        show_level(sitting, match.level, match.rules, "A saved game", match)
        return
    campaign = CampaignScreen(sitting)
    sitting.screens.push(campaign)
    campaign.play(chamber, match)
    _show(sitting.screens, STRIP_HEIGHT)


def show_editor(sitting: Sitting, level: Level, rules: Rules, path: Path | None) -> None:
    """Let a level be edited. Work that Ctrl-C or a closed terminal cuts short is kept."""
    editor = EditScreen(sitting, level, rules, path)
    sitting.screens.push(editor)
    try:
        _show(sitting.screens, TOOLBAR_HEIGHT)
    finally:
        if not editor.is_done:
            editor.filing.rescue()


def _show(screen: Screen, strip_height: int) -> None:
    """Open a window with room for the field, a strip above it and the keys below."""
    width, height = TombStage.size
    show(screen, GAME.title, (width, strip_height + height + KEYBAR_HEIGHT), RUN_INSTEAD)
